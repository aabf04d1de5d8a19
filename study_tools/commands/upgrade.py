"""`upgrade`."""

from study_design.errors import StudyError
from study_design.release.layout import CODE
from study_design.release.record import NEXT_RECORD, RECORD, read_record, running_release
from study_tools.options import STUDY, StudyFile
from study_tools.study_folder.releases import holds_code, release_of
from study_tools.study_folder.upgrading import Changes, apply_changes, plan_changes, set_aside
from study_tools.terminal import say


def upgrade(*, keep_edits_aside: bool = False, study: StudyFile = STUDY) -> None:
    """
    Parameters
    ----------
    keep_edits_aside
        Copy edited files that the release replaces into my-edits, and go on.
    """
    folder = study.parent.resolve()
    if not holds_code(folder):
        raise StudyError(f"{folder} is not a study folder. Run this in one that `init` made.")
    if folder == CODE.resolve():
        raise StudyError(
            "This is the folder's own code, which cannot upgrade itself. Install the new release, "
            "and run its `assistant-study upgrade` here. A source checkout is upgraded with git."
        )
    old, new = release_of(folder), running_release()
    if old.order > new.order:
        raise StudyError(
            f"{folder} has release {old.version}, which is newer than the installed {new.version}. "
            "Nothing was changed. Install that release or a later one."
        )
    changes = plan_changes(folder, old, new)
    settled = read_record(folder / RECORD) == new and not (folder / NEXT_RECORD).exists()
    if settled and not (changes.to_write or changes.to_remove):
        _name_edits_that_stay(changes)
        say(f"{folder} already has the installed release, {new.name}.")
        return
    if in_the_way := changes.edits_in_the_way:
        if not keep_edits_aside:
            raise StudyError(
                f"Nothing was changed. You edited files that release {new.version} replaces or "
                f"removes:{_lines(in_the_way)}\n"
                "To go on, run `assistant-study upgrade --keep-edits-aside`. It copies them into "
                "my-edits first, and you can then carry your changes over."
            )
        aside = set_aside(folder, in_the_way)
        say(f"These edits no longer apply. Your files are in {aside}:{_lines(in_the_way)}")
    apply_changes(folder, changes, new)
    _name_edits_that_stay(changes)
    say(
        f"Upgraded {folder} to {new.name}: {len(changes.to_write)} files written and "
        f"{len(changes.to_remove)} removed.\n"
        "Run `assistant-study check`. If a server is running, back up its database, then deploy or "
        "restart it. It upgrades the database as it starts, and people mid-task carry on."
    )


def _name_edits_that_stay(changes: Changes) -> None:
    if changes.edits_that_stay:
        say(
            f"This release leaves these alone, so your edits stay:{_lines(changes.edits_that_stay)}"
        )


def _lines(names: list[str]) -> str:
    return "".join(f"\n- {name}" for name in names)
