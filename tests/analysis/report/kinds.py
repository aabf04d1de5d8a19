"""A study of each kind that a report must be true of. Each writes its study file in a folder."""

from functools import partial

from tests.pools import ARMS, CONTRASTS, EVENT, NUMBER, TRAITS, workers, write_pool

PREDICTED = {"column": "predicted_event", "source": "a vendor's model"}
PAIRED_TRAITS = [
    {"name": "region", "label": "Region", "levels": {"north": "North", "south": "South"}},
    {"name": "tenure", "label": "Tenure", "cells": [15], "ranges": [15]},
    {"name": "union", "label": "In a union", "levels": {"yes": "Yes", "no": "No"}},
]
PAIRED_ARMS = {
    "alone": {"assistant": False, "first_guess": True},
    "blind": {"uses": ["union"], "first_guess": True},
    "aware": {"uses": ["union", "region"], "first_guess": True},
}


def in_pairs(folder, outcome):
    rows = [row | {"tenure": int(row["tenure"])} for row in workers() if row["region"] != "west"]
    own = {"traits": PAIRED_TRAITS, "arms": PAIRED_ARMS, "contrasts": CONTRASTS[:1]}
    population = {"file": "takers.csv", "score": {"column": outcome["kind"]}}
    task = {"pairs": 12, "profiles": 8}
    return write_pool(folder, outcome, rows, task=task, population=population, **own)


def of_scores(folder):
    rows = [row | {"score": round(row["number"] / 30)} for row in workers()]
    population = {"file": "takers.csv", "columns": {"predicted": PREDICTED}}
    return write_pool(folder, {"kind": "score"}, rows, population=population)


def rescaled(folder, low, high, shown_as=None):
    """The number on another scale, and with the primary contrast's own gap."""

    def moved(value):
        return round(low + (value - 200) / 2800 * (high - low), 2)

    names = ("number", "predicted_number")
    rows = [row | {name: moved(row[name]) for name in names} for row in workers()]
    outcome = {key: NUMBER[key] for key in ("kind", "person", "people")}
    outcome |= {"what": "rating", "range": [low, high]} | (
        {"shown_as": shown_as} if shown_as else {}
    )
    return write_pool(folder, outcome, rows, contrasts=[CONTRASTS[1], CONTRASTS[0], *CONTRASTS[2:]])


def in_deciles(folder):
    rows = [row | {"decile": 1 + int(row["predicted_event"] / 10)} for row in workers()]
    decile = {"column": "decile", "floor": 1, "out_of": 10, "source": "a vendor's rating"}
    population = {"file": "takers.csv", "score": {"column": "event"}}
    population["columns"] = {"predicted": decile}
    arms = ARMS | {"vendor": ARMS["vendor"] | {"shown_as": "{number} out of 10"}}
    return write_pool(folder, EVENT, rows, population=population, arms=arms)


def unassisted(folder):
    arms = {"shown": {"assistant": False}, "hidden": {"assistant": False, "hide": ["region"]}}
    contrast = {"treated": ["shown"], "control": ["hidden"]}
    contrasts = [
        contrast | {"name": f"on_{m}", "measure": m} for m in ("false_positive_gap", "gap")
    ]
    population = {"file": "takers.csv", "score": {"column": "event"}}
    own = {"traits": TRAITS[:-1], "arms": arms, "contrasts": contrasts, "population": population}
    return write_pool(folder, EVENT, response="decision", **own)


KINDS = {
    "event": write_pool,
    "event-decision": partial(write_pool, response="decision"),
    "number-gaps": partial(write_pool, outcome=NUMBER, contrasts=CONTRASTS[:2]),
    "number": partial(write_pool, outcome=NUMBER),
    "number-decision": partial(write_pool, outcome=NUMBER, response="decision"),
    "event-pairs": partial(in_pairs, outcome=EVENT),
    "number-pairs": partial(in_pairs, outcome=NUMBER),
    "score": of_scores,
    "narrow": partial(rescaled, low=-3, high=3),
    "wide": partial(rescaled, low=0, high=1_000_000, shown_as="{number} kr"),
    "deciles": in_deciles,
    "unassisted": unassisted,
}
