"""This study's app among the others in settings.py."""

from collections.abc import Iterable, Mapping
from typing import Any

from study_design.people import Stage

APP = "assistant_study"
# The session configs in settings.py. Any other that runs this app is a practice of the study.
PRACTICE_CONFIGS = {Stage.GUESS: "practice", Stage.COLLECT: "collect_practice"}
PILOT_CONFIG, COLLECT_CONFIGS = "pilot", ("collect", "collect_practice")
PAID_CONFIGS = ("study", PILOT_CONFIG, "collect")

SessionConfigs = Iterable[Mapping[str, Any]]


def stage_of_config(name: str) -> Stage:
    return Stage.COLLECT if name in COLLECT_CONFIGS else Stage.GUESS


def runs_the_study(config: Mapping[str, Any]) -> bool:
    return APP in config["app_sequence"]


def other_apps(configs: SessionConfigs) -> list[str]:
    apps = dict.fromkeys(app for config in configs for app in config["app_sequence"])
    return [app for app in apps if app != APP]


def mixed_sessions(configs: SessionConfigs) -> list[str]:
    """Entry, slots and endings all assume that the study is a participant's whole session."""
    return [
        f"The session config {config['name']!r} in settings.py mixes {APP} with "
        f"{', '.join(others)} in its app_sequence. {APP} must run alone: give the other apps a "
        "session config of their own."
        for config in configs
        if runs_the_study(config) and (others := other_apps([config]))
    ]
