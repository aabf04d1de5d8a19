"""What the task and the ending show. Both the pages and the routes need these."""

from html import escape
from typing import Any

from assistant_study.models import Player
from assistant_study.storage.guesses import card_of, cards_for, due_screen, person_at_task
from assistant_study.storage.previews import is_link_preview
from assistant_study.storage.sessions import frozen_study_of, session_of
from study_design.experiment.experiment import INTRO
from study_design.fieldwork.cards import BUTTON, REASONS, TRUTH
from study_design.people import Kind, Status

SHORT_PROFILE = 4  # traits, with which a phone also has room for the assistant and the field


def task_context(player: Player) -> dict[str, Any]:
    frozen, person = frozen_study_of(player), person_at_task(player.participant.code)
    assert person is not None
    screen = due_screen(frozen.design, person, person.guesses_made)
    assert screen is not None  # or the status would have moved on
    experiment, cards = frozen.experiment, cards_for(frozen, person, screen)
    card = card_of(frozen, person, screen)
    context = {"card": card, "typed": "", "error": ""}
    if screen.step == INTRO:
        intro = frozen.words.texts.paragraphs(cards.keys.intro or "")
        second_round = frozen.say("task.second_round") if experiment.has_round else ""
        return context | {"template": "Intro", "intro": intro, "second_round": second_round}
    shown, (before, after) = experiment.shown_traits, frozen.words.around_a_field
    return context | {
        "template": "Task",
        # By the study and not the arm, so that the layout is no second treatment.
        "is_long": len(shown) > SHORT_PROFILE or any(trait.text for trait in shown),
        "before": before,
        "after": after,
        "longest": experiment.outcome.scale.longest,
        "is_signed": experiment.outcome.scale.low < 0,  # a phone's number pad has no minus
        "traits": [
            {"name": trait.name, "label": frozen.words.label(trait), "value": card[trait.name]}
            | {"is_text": trait.text}
            for trait in experiment.shown_in(cards.arm)
        ],
        "label": cards.advice.label if cards.advice else "",
        "has_reasons": REASONS in card,
        "reasons": card.get(REASONS),
        "twice": cards.keys.first_guess,
        "has_feedback": cards.keys.feedback,
        "feedback": card.get(TRUTH),
        "button": card.get(BUTTON),
        "options": [(a, frozen.say(key)) for a, key in experiment.response.labels.items()],
        "total": frozen.design.task.profiles,
    }


def ending_context(player: Player) -> dict[str, Any]:
    """Codes and return addresses are worth money or credit, so a trial run gets neither."""
    session, ending = session_of(player), Status(player.status)
    frozen, finished = session.frozen, ending == Status.FINISHED
    # The admin's preview came with no id.
    way = frozen.recruiter.way_out(ending, player.field_maybe_none("id_as_sent") or "preview")
    how = way.instruction(ending) if player.kind == Kind.PAID else "trial"
    code, address = way.code, way.address
    is_valuable = bool(code) or address not in ("", frozen.recruiter.home)
    withheld = is_valuable and (session.kind != Kind.PAID or is_link_preview(player))
    if withheld:
        code, address = "", address and frozen.recruiter.trial_address
    texts = frozen.text["ending"]
    return {
        "how": texts[how],
        "return_url": escape(address),
        "button": texts["button"] if finished else texts.get("leaving_button", texts["button"]),
        "code": escape(code),
        "code_label": texts["code" if finished else "leaving_code"],
        "withheld": withheld,
    }
