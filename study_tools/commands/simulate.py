"""`simulate`."""

from typing import Literal

from analysis.planning.simulated_folder import simulated_folder
from study_design.building import BuiltStudy
from study_design.declaration.reading import validated
from study_tools.options import STUDY, Out, People, SeedOption, StudyFile
from study_tools.output import refuse_to_overwrite, write_files
from study_tools.terminal import say


def simulate(
    *,
    out: Out,
    participants: People = 1241,
    seed: SeedOption = 1,
    kind: Literal["updating", "blend"] | None = None,
    education_premium: float | None = None,
    age_slope: float | None = None,
    gender_gap: float | None = None,
    reliance: float | None = None,
    noise: float | None = None,
    dropout: float | None = None,
    study: StudyFile = STUDY,
) -> None:
    declared, population, design = BuiltStudy.load(study)
    refuse_to_overwrite(out, declared, simulated_may_go=True)
    options = {
        "kind": kind,
        "education_premium": education_premium,
        "age_slope": age_slope,
        "gender_gap": gender_gap,
        "reliance": reliance,
        "noise": noise,
        "dropout": dropout,
    }
    given = {name: value for name, value in options.items() if value is not None}
    settings = {"simulation": declared.simulation.model_dump() | given}
    behaviour = validated(settings, "The command").simulation
    write_files(out, simulated_folder(design, population, behaviour, participants, seed))
    say(f"Wrote {participants:,} simulated participants of design {design.design_id} to {out}")
