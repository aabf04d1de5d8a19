"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from study_design.declaration.study_file import MAX_PLACES

DEFAULT_PORT = 8000
STUDY = Path("study.toml")
StudyFile = Annotated[Path, Parameter(help="The study file.")]
Out = Annotated[Path, Parameter(help="The folder to write to.")]
Port = Annotated[int, Parameter(env_var="PORT", validator=validators.Number(gte=0, lte=65535))]
People = Annotated[int, Parameter(validator=validators.Number(gte=1, lte=MAX_PLACES))]
SeedOption = Annotated[
    int, Parameter(validator=validators.Number(gte=0), help="Fixes the random draws.")
]
Sessions = Annotated[
    tuple[str, ...], Parameter(show_default=False, help="Only this session. May be repeated.")
]
