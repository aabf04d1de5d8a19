"""Reading a study file, and explaining its mistakes."""

import re
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from study_design.declaration.score_keys import FurtherKeys
from study_design.declaration.study_file import Study
from study_design.declaration.terms import Range
from study_design.errors import StudyError, did_you_mean, listing
from study_design.experiment.keys import KeyGroup
from study_design.tables.toml_files import BACKSLASH, read_toml

Keys = TypeVar("Keys", bound=KeyGroup)
MOST_EXPLAINED = 100  # mistakes in one message


def load_study(path: Path) -> Study:
    """Read a study file. Its paths come back absolute."""
    if not path.is_file():
        raise StudyError(
            f"There is no study file {path}. Go to the study's folder, give --study FILE, "
            "or start a study with `assistant-study init DIR`."
        )
    study = validated(read_toml(path), str(path))
    _refuse_escapes(path, study.named_files | {"population.file": study.population.file})
    folder = path.resolve().parent
    questions = _own_file(folder, study.collect.questions, "questions.toml")
    return study.model_copy(
        update={
            "population": study.population.named_in(path),
            "wording": _own_file(folder, study.wording, "wording.toml"),
            "collect": study.collect.model_copy(update={"questions": questions}),
        }
    )


def _own_file(folder: Path, named: Path | None, usual: str) -> Path | None:
    """None stands for the bundled one."""
    path = folder / (named or usual)
    return path if named or path.exists() else None


def _refuse_escapes(source: Path, paths: dict[str, Path | None]) -> None:
    """TOML takes a backslash and a t for a tab, and finds no fault in such a path."""
    for key, path in paths.items():
        if path and re.search(r"[\x00-\x1f]", str(path)):
            raise StudyError(f"{source}: `{key}` reads as {str(path)!r}. {BACKSLASH}")


def validated(settings: dict[str, Any], source: str) -> Study:
    return validated_as(Study, settings, source)


def validated_as(file: type[Keys], settings: dict[str, Any], source: str) -> Keys:
    try:
        return file.model_validate(settings)
    except ValidationError as error:
        raise _explained(source, error, study_keys(file)) from None


def _explained(source: str, error: ValidationError, keys: list[str]) -> StudyError:
    causes, problems = [], error.errors()
    for problem in problems[:MOST_EXPLAINED]:
        key = _dotted(problem["loc"])
        if problem["type"] == "extra_forbidden":
            causes.append(f"unknown key `{key}`.{_suggestion(problem['loc'], keys)}")
        elif not _follows_from_another(problem, problems):
            advice = ADVICE.get(problem["type"], problem["msg"].removeprefix("Value error, "))
            causes.append(f"`{key}`: {advice}." if key else f"{advice}.")
    return StudyError("\n- ".join([f"{source} needs a change:", *causes]))


def _follows_from_another(problem: ErrorDetails, problems: list[ErrorDetails]) -> bool:
    """A list also counts as too short for want of the entries that have mistakes."""
    inside = (other["loc"][:-1] for other in problems)
    is_short = problem["type"] == "too_short" and any(
        place[: len(problem["loc"])] == problem["loc"] for place in inside
    )
    return is_short or problem["type"] == "default_factory_not_called"


def _dotted(place: tuple[int | str, ...]) -> str:
    """The entries of a list are counted from 1."""
    parts = [f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in place]
    return "".join(parts).removeprefix(".").removesuffix(".[key]")


ADVICE = {
    "missing": "this is needed",
    "int_type": "write a whole number",
    "dict_type": 'write a table, such as { name = "value" }',
    "tuple_type": 'write a list in square brackets, such as ["a", "b"] or [1, 2]',
    "model_type": 'write a table, such as { column = "name" }',
}


def study_keys(section: type[KeyGroup] = Study) -> list[str]:
    """Every valid key, dotted."""
    keys = []
    for name, field in section.model_fields.items():
        keys.append(name)
        for kind in (field.annotation, *get_args(field.annotation)):
            if isinstance(kind, type) and issubclass(kind, KeyGroup):
                keys += [f"{name}.{key}" for key in study_keys(kind)]
    return keys


def _suggestion(place: tuple[int | str, ...], keys: list[str]) -> str:
    *sections, name = (part for part in place if isinstance(part, str))
    section = "arms" if sections[:1] == ["arms"] else ".".join(sections)  # less the arm's name
    siblings = [k.rpartition(".")[2] for k in keys if k.rpartition(".")[0] == section]
    if sections[:2] == ["population", "columns"]:
        siblings = study_keys(FurtherKeys)
    if not siblings:  # in a table whose name the researcher chose
        return f" It may hold only {listing(Range.model_fields)}."
    if not section and len(siblings) <= 2:
        return f" The file may hold only {listing(siblings)}."
    near = did_you_mean(name, siblings, "`{}`" if section == "" else f"`{section}.{{}}`")
    is_entry = section in ("traits", "arms", "contrasts", "survey", "questions")
    misplaced = [k for k in keys if k.rpartition(".")[2] == name]
    if section and name in keys:
        return f" `{name}` goes above the first [section], or is a section itself."
    if misplaced and not is_entry:
        return f" Did you mean `{misplaced[0]}`?"
    return near if near and not is_entry else f"{near} Its keys are {listing(siblings, 30)}."
