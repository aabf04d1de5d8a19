"""The study file's [population]: the test-takers' file, and what its columns hold."""

from collections.abc import Collection
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BeforeValidator, ConfigDict, Field, PrivateAttr, TypeAdapter

from study_design.declaration.score_keys import FurtherKeys, TruthColumn
from study_design.declaration.trait_keys import TraitColumn, refuse_unknown, trait_column
from study_design.experiment.experiment import Experiment
from study_design.experiment.keys import ColumnName, KeyGroup

NAME_AN_ENCODING = 'write the name of an encoding, such as "windows-1250"'
MAX_FURTHER = 24


class Origin(NamedTuple):
    study_file: Path
    typed_path: str  # of the test-taker file, the same on any system


# With the path to them in the study file, so that a mistake is reported in its place.
IN_THE_FILE = TypeAdapter(
    dict[str, dict[str, Annotated[dict[ColumnName, FurtherKeys], Field(max_length=MAX_FURTHER)]]],
    config=ConfigDict(defer_build=True),
)


def _known_encoding(given: Any) -> Any:
    """A table is the mapping of a trait that is named `encoding`."""
    if given is None or isinstance(given, dict):
        return given
    try:
        "".encode(given)
    except (LookupError, TypeError, ValueError):
        raise ValueError(NAME_AN_ENCODING) from None
    return given


class PopulationFile(KeyGroup):
    """Its other keys are the traits' names, and `columns` unless that is one of them."""

    model_config = ConfigDict(extra="allow")

    file: Path | None = None
    score: TruthColumn = TruthColumn()
    qualtrics_rows: Literal["finished", "all"] | None = None
    encoding: Annotated[str | dict[str, Any] | None, BeforeValidator(_known_encoding)] = None
    _origin: Origin | None = PrivateAttr(default=None)

    @property
    def origin(self) -> Origin | None:
        return self._origin

    @property
    def file_encoding(self) -> str | None:
        return self.encoding if isinstance(self.encoding, str) else None

    def named_in(self, study_file: Path) -> Self:
        """With an absolute path, and a note of where and how it was typed."""
        if self.file is None:
            return self
        folder = study_file.resolve().parent
        located = self.model_copy(update={"file": folder / self.file.expanduser()})
        located._origin = Origin(study_file.resolve(), PureWindowsPath(self.file).as_posix())
        return located

    def further(self, trait_names: Collection[str]) -> dict[str, FurtherKeys]:
        """[population.columns], by name. Raises ValueError."""
        given = (self.model_extra or {}).get("columns")
        if given is None or "columns" in trait_names:
            return {}
        read = IN_THE_FILE.validate_python({"population": {"columns": given}})
        return {
            name: keys.named(name) for name, keys in sorted(read["population"]["columns"].items())
        }

    def column_names(self, experiment: Experiment) -> list[str]:
        """In the file, those of the traits and the score."""
        traits = self.of_traits(experiment).values()
        return [*(mapped.column for mapped in traits), *self.score.columns]

    def of_traits(self, experiment: Experiment) -> dict[str, TraitColumn]:
        """By trait. What is not stated goes by its own name. Raises ValueError."""
        given = dict(self.model_extra or {})
        if isinstance(self.encoding, dict):
            if "encoding" not in experiment.trait_names:
                raise ValueError(f"`population.encoding`: {NAME_AN_ENCODING}")
            given["encoding"] = self.encoding
        known = [*type(self).model_fields, "columns", *experiment.trait_names]
        refuse_unknown("population", given, known)
        self.score.check(experiment.outcome)
        unmapped = {"file", "columns"} - set(experiment.trait_names)  # the simulated have some too
        if self.file is None and self.model_fields_set - unmapped:
            raise ValueError("`population`: columns are mapped, but `file` is not set")
        return {
            trait.name: trait_column(trait, given.get(trait.name, {}))
            for trait in experiment.traits
        }
