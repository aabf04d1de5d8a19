"""Reading the tables of the participants: their answers, their survey and what they read."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from analysis.data import cells
from analysis.data.cells import ORIGIN, Parser, or_blank
from analysis.data.checked_tables import CheckedTable
from analysis.data.people_tables import (
    IN_PERCENT,
    looks_like_shares,
    name_the_band,
    note_strangers,
    of_a_person,
)
from analysis.data.study_data import Withheld
from study_design.declaration.study_file import MAX_PROFILES
from study_design.errors import StudyError, in_words, listing
from study_design.experiment.experiment import FIRST, Experiment
from study_design.experiment.questions import FreeText
from study_design.experiment.responses import YES_KEY
from study_design.experiment.survey import SCALES, own_question, survey_of
from study_design.formats.columns import CLOCKS
from study_design.people import Stage, statuses
from study_design.tables.headers import MissingColumnError
from study_design.tables.limits import MAX_ROWS
from study_design.tables.parsing import THOUSANDS, fold, number, one_of, whole
from study_design.tables.reader import read_table


def read_yes_texts(path: Path) -> dict[str, str]:
    """From wording.csv, by session."""
    table = read_table(path, ["session", "wording_key", "wording_text"]).columns
    rows = zip(table["session"], table["wording_key"], table["wording_text"], strict=True)
    return {fold(session): text for session, key, text in rows if key == YES_KEY}


def read_guesses(
    path: Path,
    profiles: pd.DataFrame,
    experiment: Experiment,
    design_ids: Sequence[str],
    sessions: Collection[str] = (),
    withheld: Collection[Withheld] = (),
) -> pd.DataFrame:
    """Traits come from `profiles`, once the file's own are seen to agree.

    Of a pool's many, only the protected one is compared, since reading all would double the time.
    """
    unread = [Withheld.TRAITS] * experiment.has_pool
    traits = of_a_person(experiment, unread) | cells.matched_number(experiment)
    has_numbers = bool(experiment.assisted) and Withheld.ASSISTANTS not in withheld
    required, optional = _of_a_guess(experiment, has_numbers=has_numbers)
    try:
        checked = CheckedTable.read(path, required, traits | optional, sessions)
    except MissingColumnError as error:
        raise MissingColumnError(
            f"{error}\nIt needs a row for each answer, with {listing(required)}. A file with one "
            "row for each participant must be reshaped first."
        ) from None
    name_the_band(checked, experiment)
    frame, answer = checked.frame, experiment.response.name
    frame["assistant"] = frame.get("assistant", np.nan)
    for name in frame.columns.intersection(["assistant", answer, experiment.answer_column(FIRST)]):
        frame[name] = frame[name].astype(float)
    if frame[answer].isna().all():
        raise StudyError(f"{path} has no {'final answers' if len(frame) else 'guesses'} yet.")
    _refuse_other_designs(checked, design_ids)
    with checked:
        advice = "If that column is not about the profile, rename it."
        known = profiles.set_index("profile_id")
        note_strangers(checked, known, "profiles.csv", experiment, advice)
        _note_muddled_people(checked, experiment)
        note_blanks = _note_blanks_of_a_round if experiment.has_round else _note_wrong_blanks
        note_blanks(checked, experiment, has_numbers=has_numbers)
        if "design_id" not in frame:
            _note_other_habits(checked, experiment)
    if "position" in frame and "design_id" not in frame:  # which may count other screens too
        frame["position"] = frame.groupby("participant")["position"].rank().astype(int)
    own = frame.drop(columns=list(traits), errors="ignore")
    return own.merge(profiles[["profile_id", *experiment.trait_names, "score"]], on="profile_id")


def _of_a_guess(
    experiment: Experiment, *, has_numbers: bool
) -> tuple[dict[str, Parser], dict[str, Parser]]:
    """The columns that are needed, and then the others."""
    answer, shown = cells.answer(experiment), experiment.outcome.read
    arm, has_round = one_of(experiment.arm_names), experiment.has_round
    required: dict[str, Parser] = {
        "participant": cells.name,
        "condition": or_blank(arm) if has_round else arm,
        "profile_id": cells.key,
        experiment.response.name: or_blank(answer) if experiment.asked_twice else answer,
    }
    if has_numbers:
        required["assistant"] = or_blank(shown) if experiment.unassisted or has_round else shown
    optional: dict[str, Parser] = {
        "position": partial(whole, low=0, high=MAX_ROWS),
        "assistant": or_blank(shown),
        **ORIGIN,
        **dict.fromkeys(CLOCKS, or_blank(lambda text: float(number(text, 0, 1e12, decimal=".")))),
        "source": fold,
    }
    if experiment.own_column:
        optional[experiment.own_column] = cells.reply(own_question(experiment.protected_trait))
    if experiment.asked_twice:
        is_planned = any(contrast.measure == "reliance" for contrast in experiment.contrasts)
        columns = required if is_planned or has_round else optional
        columns[experiment.answer_column(FIRST)] = answer if has_round else or_blank(answer)
    return required, optional


def _note_muddled_people(checked: CheckedTable, experiment: Experiment) -> None:
    frame, people = checked.frame, checked.frame["participant"]
    if "position" in frame:
        checked.note_repeats("participant", "position")
    checked.note_repeats("participant", "profile_id", advice="Keep one answer to each profile.")
    person = pd.factorize(people)[0]
    first_row = np.unique(person, return_index=True)[1][person]
    advice = {"condition": " Each is in one arm only, under an id that nobody else has."}
    for name in frame.columns.intersection(["condition", experiment.own_column or ""]):
        values = pd.factorize(frame[name])[0]
        changes = values != values[first_row]
        problem = f"participant {people[changes.argmax()]} has two of {name}."
        checked.note(changes, problem + advice.get(name, ""))


def _note_wrong_blanks(checked: CheckedTable, experiment: Experiment, *, has_numbers: bool) -> None:
    frame, first, final = checked.frame, experiment.answer_column(FIRST), experiment.response.name
    is_shown = frame["condition"].isin(list(experiment.assisted)) & has_numbers
    checked.note(
        frame["assistant"].notna() != is_shown,
        "assistant must be blank in an arm without one, and only there.",
    )
    twice = frame["condition"].isin(experiment.asked_twice) & (first in frame)
    if first in frame:
        problem = f"{first} must be blank in an arm that asks for none, and only there."
        checked.note(frame[first].notna() != twice, problem)
    checked.note(frame[final].isna() & ~twice, f"it has no {final}.")


def _note_blanks_of_a_round(
    checked: CheckedTable, experiment: Experiment, *, has_numbers: bool
) -> None:
    """A row has no condition until the round is over, nor an assistant until its final answer."""
    frame, final = checked.frame, experiment.response.name
    is_whole, has_number = frame[final].notna(), frame["assistant"].notna()
    is_shown = frame["condition"].isin(list(experiment.assisted)) & has_numbers
    checked.note(
        is_whole & frame["condition"].isna(),
        f"it has a {final} but no condition. Only those who left during the first round have none.",
    )
    checked.note(has_number & ~is_shown, "assistant must be blank outside an arm that has one.")
    checked.note(is_whole & is_shown & ~has_number, f"it has a {final} but no assistant.")


def _note_other_habits(checked: CheckedTable, experiment: Experiment) -> None:
    """Those of another program, which would be read without a fault and give a wrong result."""
    frame, outcome = checked.frame, experiment.outcome
    typed = pd.Series(checked.table.columns["participant"])
    as_first_typed = typed.groupby(frame["participant"]).transform("first")
    checked.note(
        typed != as_first_typed,
        lambda row: (
            f"participant {typed[row]!r} differs from {as_first_typed[row]!r} only in case or "
            "spacing. Write one person's id in one way, and give two people unlike ids."
        ),
    )
    for name in frame.columns.intersection(list(map(experiment.answer_column, experiment.steps))):
        if not experiment.response.is_yes_or_no and looks_like_shares(frame[name], experiment):
            checked.note_of_file(
                f"has no {name} above 1. {IN_PERCENT} For a yes or a no, name the column decision, "
                'and set `response = "decision"` under [experiment].'
            )
        dotted = [cell for cell in set(checked.table.columns[name]) if "." in cell]
        if dotted and outcome.scale.high >= 1000 and all(map(THOUSANDS.fullmatch, dotted)):
            checked.note_of_file(
                f"has {name} {min(dotted)!r}, whose point may mark thousands. Save it without."
            )
    for arm in experiment.assisted:
        shown = frame["assistant"][frame["condition"] == arm]
        column = experiment.columns.get(experiment.arms[arm].column or "")
        top = column.out_of if column and column.out_of else 0
        # On a scale nearly as long as the outcome's, low numbers may be just that.
        is_unscaled = 0 < shown.max() <= top < outcome.scale.low + outcome.width / 4
        if is_unscaled or looks_like_shares(shown, experiment):
            checked.note_of_file(
                f"has no assistant above {shown.max():g} in {arm!r}. Give it {outcome.in_units}, "
                f"from {outcome.scale.low} to {outcome.scale.high}, however it was shown."
            )


def _refuse_other_designs(checked: CheckedTable, design_ids: Sequence[str]) -> None:
    with checked:
        if "design_id" in checked.frame and len(ids := checked.frame["design_id"]):
            expected = design_ids or [ids[0]]
            problem = (
                f"is not {in_words(expected, 'or')}, and no design.json here says how it differs. "
                "Designs cannot be mixed by hand: give `analyze` each one's own folder."
            )
            checked.note(~ids.isin(expected), lambda row: f"design {ids[row]} {problem}")
        elif len(design_ids) > 1 and "design_id" not in checked.frame:
            checked.note_of_file("pools several designs, so it needs its column design_id.")


def read_participants(
    path: Path, experiment: Experiment, design_ids: Sequence[str]
) -> pd.DataFrame:
    required: dict[str, Parser] = {
        "participant": cells.name,
        "status": one_of(status.value for status in statuses(Stage.GUESS)),
        "condition": or_blank(one_of(experiment.arm_names)),
    }
    scale = or_blank(partial(whole, low=1, high=5))
    answers = {
        name: scale if name in SCALES else cells.reply(question)
        for name, question in survey_of(experiment).items()
        if not isinstance(question, FreeText)
    }
    made = or_blank(partial(whole, low=0, high=MAX_PROFILES))
    optional = {**cells.matched_number(experiment), **answers, **ORIGIN, "guesses": made}
    try:
        checked = CheckedTable.read(path, required, optional)
    except MissingColumnError as error:
        raise StudyError(
            f"{error}\nThe analysis can do without this file, if you move it."
        ) from None
    name_the_band(checked, experiment)
    _refuse_other_designs(checked, design_ids)
    with checked:
        checked.note_repeats("participant")
    return checked.frame.assign(**{name: None for name in answers if name not in checked.frame})
