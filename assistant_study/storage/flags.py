"""Who seems to be a program, and who failed an attention check. Neither affects anyone's pay.

With each answer, study.js sends one word: `driven` if the browser says that it is, `person` if it
saw typing, pointing, touch or dictation on that screen, and otherwise `nothing`.
"""

from assistant_study.models import ProgressRow
from assistant_study.storage.guesses import TaskRow
from assistant_study.storage.slots import answers_in
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.people import Stage, Status
from study_design.release.record import code_version

OF_A_PERSON = "person"


def verdict_after(person: TaskRow, sign: str | None) -> bool | None:
    """Whether they seem automated. One answer without a sign of a person decides it for good.

    No word at all comes from a program that posts by itself, or from a page that was open while
    the server was upgraded.
    """
    if person.seems_automated or (sign is None and person.code_version != code_version()):
        return person.seems_automated
    return sign != OF_A_PERSON


def possible_flags(frozen: FrozenStage) -> list[str]:
    if frozen.stage != Stage.GUESS:
        return []
    return ["automated", "inattentive"] if frozen.experiment.attention_checks else ["automated"]


def flags_of(person: ProgressRow, frozen: FrozenStage) -> list[str]:
    flags = ["automated"] if person.seems_automated else []
    has_survey = person.status == Status.FINISHED and not person.withdrawn
    is_checked = has_survey and "inattentive" in possible_flags(frozen)
    if is_checked and frozen.experiment.fails_attention(answers_in(person.answers)):
        flags.append("inattentive")
    return flags
