"""Keeping the columns that a study does not map out of git, and so off the server."""

from study_design.declaration.study_file import Study
from study_design.errors import in_words, listing
from study_design.launch.building import BuiltStudy
from study_design.tables.headers import column_key
from study_design.tables.reader import read_table
from study_design.test_takers.reduced_copy import copy_path, copy_text, mapping_digest
from study_tools.output import write_whole
from study_tools.study_folder.git import deployed_folder, keep_out_of_git, rule_for, taken_by_git
from study_tools.terminal import say


def ignore_takers_file(study: Study) -> None:
    """Call this before the file is read, since a file that cannot be read is private too."""
    source = study.population
    if source.file and source.origin and source.file.is_file():
        keep_out_of_git(source.file, source.origin.study_file)


def renew_copy(built: BuiltStudy) -> None:
    source = built.study.population
    if not (source.file and source.origin and source.file.exists()):
        return
    copy = copy_path(source.origin)
    mapping = mapping_digest(source, built.design.experiment)
    text = copy_text(source.origin, mapping, built.population)
    outcome = built.design.experiment.outcome
    held = ["traits", f"{outcome.noun}s", *map(repr, built.population.columns)]
    digests = ", and digests of their random ids" if built.population.fingerprints else ""
    try:
        if not copy.exists() or copy.read_text("utf-8", errors="replace") != text:
            write_whole(copy, text)
            say(
                f"Wrote {copy.name}, a copy of the {outcome.people} with only their "
                f"{in_words(held)}{digests}. Commit it: a server reads it in place of "
                f"{source.file.name}."
            )
    except OSError as error:  # a folder that is only read can still be checked
        say(f"Could not prepare {copy.parent} for git: {error.strerror}.")


def exposed_columns(built: BuiltStudy) -> list[str]:
    """A problem if git would take the researcher's file, and that has more than is mapped."""
    source, private = built.study.population, _private_columns(built)
    if not (source.file and source.origin and private):
        return []
    study_file, file = source.origin.study_file, source.file.resolve()
    root = deployed_folder(study_file)
    if not file.is_relative_to(root):
        return []
    name = file.relative_to(root)
    if name not in taken_by_git(root, study_file.relative_to(root)):
        return []
    return [
        f"git would take {name.as_posix()}, whose columns {listing(private, 6)} the study does not "
        f"use. The server needs only {copy_path(source.origin).name}. If git already tracks the "
        f'file, run `git rm --cached "{name.as_posix()}"`, and mind that earlier commits still '
        f"hold it: see docs/deploying.md. Otherwise add the line {rule_for(name)} to .gitignore."
    ]


def _private_columns(built: BuiltStudy) -> list[str]:
    """The unmapped columns, unless the only one just numbers the rows, as in population.csv."""
    source, unmapped = built.study.population, built.population.unmapped_columns
    if source.file and list(map(column_key, unmapped)) == ["id"]:
        ids = read_table(source.file, unmapped, (), source.file_encoding).columns[unmapped[0]]
        if ids == [str(number) for number in range(1, len(ids) + 1)]:
            return []
    return unmapped
