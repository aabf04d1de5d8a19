"""Reading the tables of the people who are judged, and of what assistants said of them."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from analysis.data import cells
from analysis.data.cells import Parser, or_blank
from analysis.data.checked_tables import CheckedTable
from analysis.data.score_pools import from_published, published_figures
from analysis.data.study_data import PASSED, Withheld
from study_design.declaration.study_file import MAX_POOL
from study_design.errors import listing
from study_design.experiment.experiment import Experiment
from study_design.experiment.outcomes import nearest_whole
from study_design.tables.limits import MAX_ROWS
from study_design.tables.parsing import one_of, percent, whole
from study_design.tables.reader import read_table

# A spreadsheet that shows whole numbers saves whole numbers.
ROUNDING = 0.5 + 1e-9
IN_PERCENT = "Give it in percent, from 0 to 100."


def of_a_person(experiment: Experiment, withheld: Collection[Withheld] = ()) -> dict[str, Parser]:
    """Less the number that pairs are matched on, which may be a band. No result needs a text."""
    traits = [experiment.protected_trait] if Withheld.TRAITS in withheld else experiment.traits
    read = [trait for trait in traits if not trait.text and trait != experiment.number]
    return {trait.name: cells.of_trait(trait) for trait in read} | {
        "score": cells.truth(experiment)
    }


def name_the_band(checked: CheckedTable, experiment: Experiment) -> None:
    if (trait := experiment.number) and trait.name not in checked.frame:
        checked.frame = checked.frame.rename(columns={trait.band_column: trait.name})


def _read_people(
    path: Path, required: dict[str, Parser], optional: dict[str, Parser], experiment: Experiment
) -> CheckedTable:
    with CheckedTable.read(path, required, cells.matched_number(experiment) | optional) as checked:
        name_the_band(checked, experiment)
        frame, protected, trait = checked.frame, experiment.protected, experiment.number
        if trait and (trait.name not in frame or frame[trait.name].isna().any()):
            checked.note_of_file(
                f"needs a column named '{trait.name}', or in a replication package "
                f"'{trait.band_column}', with a value in every row."
            )
        compared = {level for each in experiment.contrasts for level in experiment.gap_of(each)}
        if missing := sorted({*experiment.gap, *compared} - set(frame[protected])):
            checked.note_of_file(f"has nobody whose {protected} is {listing(missing)}.")
    return checked


def _with_blanks(frame: pd.DataFrame, experiment: Experiment) -> pd.DataFrame:
    unread = (trait for trait in experiment.traits if trait.name not in frame)
    return frame.assign(**{trait.name: "" if trait.text else np.nan for trait in unread})


def looks_like_shares(values: "pd.Series[float]", experiment: Experiment) -> bool:
    """Whether a column of percents seems to run from 0 to 1."""
    return experiment.outcome.is_in_percent and bool(0 < values.max() <= 1)


def read_population(path: Path, experiment: Experiment) -> pd.DataFrame:
    with _read_people(path, of_a_person(experiment), {"id": cells.key}, experiment) as checked:
        if "id" in checked.frame:
            checked.note_repeats("id")
        if looks_like_shares(checked.frame["score"], experiment):
            kind = 'If it says whether something happened, set `kind = "event"` under [outcome].'
            checked.note_of_file(f"has no score above 1. {IN_PERCENT} {kind}")
    return _in_order(_with_blanks(checked.frame, experiment), experiment)


def read_public_population(
    path: Path, experiment: Experiment, withheld: Collection[Withheld]
) -> pd.DataFrame:
    """A replication folder has a row for each group of people."""
    figures = dict.fromkeys(published_figures(experiment), or_blank(cells.amount))
    required = of_a_person(experiment, withheld) | figures
    required["n"] = partial(whole, low=1, high=MAX_ROWS)
    optional = {"pool": cells.key} | {f"pool_{name}": figures[name] for name in figures}
    with _read_people(path, required, optional, experiment) as checked:
        frame = from_published(_with_blanks(checked.frame, experiment), experiment)
        checked.note(frame["score"].isna(), "it has no score, nor a pool's.")
    return _in_order(frame, experiment)


def _in_order(population: pd.DataFrame, experiment: Experiment) -> pd.DataFrame:
    return population.sort_values([*experiment.trait_names, "score"], ignore_index=True)


def is_grouped(path: Path, experiment: Experiment) -> bool:
    """For a folder that lost the design.json which says so."""
    if not (trait := experiment.number):
        return False
    columns = read_table(path, ["score"], [trait.name, trait.band_column]).columns
    return trait.band_column in columns and trait.name not in columns


def read_profiles(
    path: Path, population: pd.DataFrame, experiment: Experiment, withheld: Collection[Withheld]
) -> pd.DataFrame:
    required = {"profile_id": cells.key, **of_a_person(experiment, withheld)}
    if Withheld.SCORES in withheld:
        del required["score"]
        required[PASSED] = percent
    pair: dict[str, Parser] = {"pair": partial(whole, low=1, high=MAX_POOL)}
    with _read_people(path, required, {} if experiment.has_pool else pair, experiment) as checked:
        frame, protected = checked.frame, experiment.protected
        checked.note_repeats("profile_id")
        if "id" in population:
            note_strangers(checked, population.set_index("id"), "population.csv", experiment)
        elif missing := sorted(set(frame[protected]) - set(population[protected])):
            checked.note_of_file(f"has {protected} {listing(missing)}, and population.csv has not.")
    frame = _with_blanks(frame, experiment)
    return frame.sort_values("profile_id", key=lambda ids: ids.str.zfill(20), ignore_index=True)


def note_strangers(
    checked: CheckedTable,
    known: pd.DataFrame,
    source: str,
    experiment: Experiment,
    advice: str = "",
) -> None:
    """Each row's profile must be in the source, and the same there."""
    frame, ids = checked.frame, checked.frame["profile_id"]
    places = known.index.get_indexer(pd.Index(ids))
    checked.note(places < 0, lambda row: f"profile {ids[row]} is not in {source}.")
    for trait in frame.columns.intersection([*experiment.trait_names, "score"]):
        found, expected = frame[trait].to_numpy(), known[trait].to_numpy()[places]
        differs = abs(found - expected) > ROUNDING if found.dtype == float else found != expected
        differs &= places >= 0
        row = int(differs.argmax())
        values = [f"{v:.15g}" if isinstance(v, float) else v for v in (found[row], expected[row])]
        problem = f"profile {ids[row]} has {trait} {values[0]}, but {values[1]} in {source}."
        checked.note(differs, f"{problem} {advice}".strip())


def read_assistants(path: Path, experiment: Experiment) -> pd.DataFrame:
    required: dict[str, Parser] = {
        "profile_id": cells.key,
        "condition": one_of(experiment.assisted),
        "assistant": lambda text: nearest_whole(experiment.outcome.read(text)),
    }
    with CheckedTable.read(path, required, {}) as checked:
        checked.note_repeats("profile_id", "condition")
    return checked.frame
