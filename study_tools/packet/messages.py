"""What a participant of this study may read besides the screens."""

from study_design.experiment.questions import Refusal, Whole
from study_design.experiment.survey import PURPOSE
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.people import Stage
from study_tools.packet.screens import Screen, with_addresses

SECTIONS = ("turned_away.", "notice.", "ending.erased", "second_tab.", "trouble.")
ONLY_IN_TRIALS = ("notice.simulated", "notice.unpaid", "notice.no_contact")


def other_messages(frozen: FrozenStage, own: list[str], screens: list[Screen]) -> list[str]:
    keys = [key for key in frozen.in_force if key.startswith(SECTIONS)]
    keys += [*frozen.recruiter.own_texts, *(f"errors.{name}" for name in frozen.text["errors"])]
    unused = {*ONLY_IN_TRIALS, *frozen.recruiter.unused_texts, *_unused_texts(frozen)}
    texts = [_text(frozen, key) for key in keys if key not in unused]
    messages = dict.fromkeys(map(with_addresses, [*texts, *own]))
    return [text for text in messages if not any(f">{text}<" in each.html for each in screens)]


def _unused_texts(frozen: FrozenStage) -> list[str]:
    """Of the texts that only some studies can show, those that this one cannot."""
    is_study = frozen.stage == Stage.GUESS
    can_show = {
        "advert.failed_check": is_study,
        "turned_away.credit": frozen.recruiter.offers_credit,
        "turned_away.failed_check": is_study,
        "second_tab.check": is_study,
        "second_tab.time": "time_limit" in frozen.situations,
        "notice.other_screen": is_study,
        "errors.empty": not is_study or isinstance(frozen.experiment.response.question, Whole),
        "errors.too_long": PURPOSE in frozen.survey(None).values(),
    }
    return [key for key in can_show if not can_show[key]]


def _text(frozen: FrozenStage, key: str) -> str:
    section, _, name = key.partition(".")
    if section == "errors":
        return frozen.complaint(
            Refusal(name), PURPOSE if name == "too_long" else frozen.experiment.outcome.scale
        )
    return frozen.say(key)
