"""What the task's page shows, both when it is opened and when it has refused an answer."""

from typing import Any

from assistant_study.models import Player
from assistant_study.storage.guesses import due_card
from assistant_study.storage.sessions import frozen_study_of


def task_page(player: Player) -> dict[str, Any]:
    frozen = frozen_study_of(player)
    experiment, card = frozen.experiment, due_card(frozen, player, player.guesses_made)
    assert card is not None  # or the status would have moved on
    return {
        "card": card,
        "traits": [
            {"name": trait.name, "label": frozen.words.label(trait), "value": card[trait.name]}
            for trait in experiment.shown_traits
        ],
        "assisted": experiment.assistant(player.condition) is not None,
        "twice": experiment.first_guess,
        "options": [(a, frozen.say(key)) for a, key in experiment.response.labels.items()],
        "total": frozen.design.task.profiles,
        "typed": "",
        "error": "",
    }
