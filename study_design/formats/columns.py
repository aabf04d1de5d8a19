"""Every exported column and what it means. Exports and the codebook are both made from this."""

from collections.abc import Iterable
from functools import partial

from study_design.declaration.study_file import Study
from study_design.errors import in_words
from study_design.experiment.experiment import FIRST, Experiment
from study_design.experiment.further_columns import FurtherColumn
from study_design.experiment.outcomes import Outcome
from study_design.experiment.questions import DECLINED, DeclaredQuestion
from study_design.experiment.survey import averaged_options, believed
from study_design.experiment.traits import Trait
from study_design.people import VERDICTS, Stage, statuses
from study_design.wording.vocabulary import Vocabulary, capital

Meanings = dict[str, str]

FILES = (
    *("population.csv", "profiles.csv", "assistants.csv"),
    *("guesses.csv", "participants.csv", "wording.csv"),
)
PARTICIPANT = {"participant": "A random id, unrelated to the id that the person came with."}
PROFILE_ID = {"profile_id": "The profile's id in population.csv."}
GROUP = {"in_first_group": "1 if the profile is in the gap's first group, and otherwise 0."}
ORIGIN = {"session": "The oTree session's code.", "design_id": "The id of the design shown."}
WORDING_ID = {
    "wording_id": "The same for sessions whose instructions, check and task read the same. Others "
    "are pooled only when named."
}
SESSION = {
    "pilot": "yes if the session was created as a pilot, which the analysis leaves out, or no.",
    **WORDING_ID,
}
WORDING = {
    "session": ORIGIN["session"],
    **WORDING_ID,
    "wording_key": "The text's name in the wording file.",
    "wording_text": "The text as shown, in HTML. Braces mark what varies from screen to screen.",
}
BONUS = {
    "bonus": "Bonus earned so far, in major units and without base pay.",
    "currency": "The bonus's currency.",
}
VERIFIED = {
    "verified": "yes if the recruiter lists the person or a printed code let them in, no if the "
    "recruiter does not list them or the researcher marked them as not real, and blank if "
    "unchecked. The analysis leaves out those with no."
}
BLANK = f" Blank if {DECLINED} or not reached."
NOT_AN_AVERAGE = (
    f" Blank if {DECLINED} or not reached, and in an arm that is not told of an average."
)

AS_TEXT = " An apostrophe is put before text that a spreadsheet would run as a formula."
TIMES = ("arrived_at", "consented_at", "assigned_at", "ended_at")
CLOCKS = ("response_ms", "server_ms")  # of a final answer
AUTOMATED = "automated"
# Only in the admin's lone guesses file, which has no design.json to show what can be pooled. Its
# name is longer than any trait's can be.
OUTLINE_ID = "design_id_apart_from_the_survey"
PAYMENTS = {
    "prolific_id": "The id or printed code that the person came with.",
    **PARTICIPANT,
    "status": "finished for those who reached the end; otherwise how far they came.",
    **BONUS,
    **VERIFIED,
    "session": ORIGIN["session"],
    "batch": "The batch or sheet that holds the person's pay. Blank if none does yet.",
    "server": "The server that keeps the record of who is paid.",
}


def columns(experiment: Experiment, yes_text: str = "") -> dict[str, Meanings]:
    """By file."""
    outcome = experiment.outcome
    profile = {
        trait.name: _of(
            outcome.person, trait, [f"{level} (“{label}”)" for level, label in trait.levels.items()]
        )
        for trait in experiment.traits
    }
    profile["score"] = outcome.meaning
    pairing = {} if experiment.has_pool else {"pair": "The matched pair, from 1."}
    # Long texts would be repeated for every answer.
    texts = [trait.name for trait in experiment.traits if trait.text]
    answered = {name: meaning for name, meaning in profile.items() if name not in texts}
    words = Vocabulary(experiment, yes_text)
    arms = "; ".join(f"{name} ({words.arm(name)})" for name in experiment.arm_names)
    condition = f"The arm, by what it shows: {arms}."
    further = {
        name: f"{capital(words.column(name))}, "
        + (f"as text.{AS_TEXT}" if column.text else _of_a_column(column, outcome))
        for name, column in experiment.columns.items()
    }
    return {
        "population.csv": {
            "id": f"The row's number among the usable {outcome.people}.",
            **profile,
            **further,
        },
        "profiles.csv": {**PROFILE_ID, **profile, **pairing, **GROUP},
        "assistants.csv": {
            **PROFILE_ID,
            "condition": condition,
            "assistant": f"The assistant's number before rounding, {outcome.in_units}.",
            "n": "The number of training rows behind it. Blank for a column.",
        },
        "guesses.csv": _guesses(words, condition, answered),
        "participants.csv": _participants(experiment, condition),
        "wording.csv": WORDING,
        "payments.csv": PAYMENTS,
    }


def column_names(file: str, experiments: Iterable[Experiment]) -> list[str]:
    """For a file that may hold sessions of several designs, or of none yet."""
    each = [columns(experiment)[file] for experiment in list(experiments) or [Study().declared]]
    return list(dict.fromkeys(name for names in each for name in names))


def _of_a_column(column: FurtherColumn, outcome: Outcome) -> str:
    if outcome.is_in_percent:
        return "in percent of its scale."
    return f"{'rescaled, ' * bool(column.out_of)}{outcome.in_units}."


def _of(whom: str, trait: Trait, options: Iterable[str]) -> str:
    if trait.text:
        return f"The {whom}'s {trait.noun}, as text.{AS_TEXT}"
    if trait.is_number:
        return f"The {whom}'s {trait.noun}{' in years' if trait.in_years else ''}."
    return f"The {whom}'s {trait.noun}: {in_words(options, 'or')}."


def own_trait(trait: Trait, options: Iterable[str] = ()) -> str:
    return _of("participant", trait, options or trait.own_options)


def _guesses(words: Vocabulary, condition: str, profile: Meanings) -> Meanings:
    experiment = words.experiment
    protected = experiment.protected_trait
    answer, column = partial(words.say, "column"), experiment.answer_column()
    meanings = {
        **PARTICIPANT,
        "condition": condition,
        "position": "The profile's place in this participant's order, from 1.",
        **PROFILE_ID,
        **profile,
        "assistant": f"The assistant's number as shown, {experiment.outcome.in_units}.",
        column: answer(step=""),
    }
    if experiment.unassisted:
        meanings["assistant"] += " Blank in an arm without one."
    if experiment.has_round:
        meanings["condition"] += " Blank if they stopped in the first round."
        meanings["assistant"] += " Blank until the final answer."
    if experiment.own_column:
        own = own_trait(protected)
        meanings[experiment.own_column] = own + BLANK
    meanings |= {
        **ORIGIN,
        "response_ms": "Milliseconds from seeing the screen to sending the answer, by the browser.",
        "source": "paid, practice, bot or simulated; `on simulated` is added for such "
        f"{experiment.outcome.people}.",
        **VERIFIED,
    }
    if experiment.asked_twice:
        left = " Blank if they stopped after their first."
        meanings[column] = answer(step="final ") + left
        meanings[experiment.answer_column(FIRST)] = answer(step="first ")
        if experiment.asked_twice != experiment.arm_names:
            meanings[experiment.answer_column(FIRST)] += " Blank in an arm that asks for none."
        meanings["first_response_ms"] = "As response_ms, for the first answer."
    meanings["server_ms"] = (
        "Milliseconds from the person's previous step to this answer, by the server's clock."
    )
    if experiment.asked_twice:
        meanings["first_server_ms"] = "As server_ms, for the first answer."
    return meanings | SESSION


def _participants(experiment: Experiment, condition: str) -> Meanings:
    words, outcome, unasked = Vocabulary(experiment), experiment.outcome, BLANK
    if experiment.unassisted:
        unasked = f" Blank if {DECLINED} or not reached, and in an arm without an assistant."
    options = in_words(averaged_options(experiment), "or")
    averaged = f"Which people the assistant seemed to average: {options}." + (
        unasked if experiment.averaging.keys() == experiment.assisted.keys() else NOT_AN_AVERAGE
    )
    dealt = "the first round is over" if experiment.has_round else "the check is passed"
    began = "began the first round" if experiment.has_round else "was dealt a condition"
    return {
        **PARTICIPANT,
        "status": f"How far the person came: {', '.join(statuses(Stage.GUESS))}.",
        "condition": f"{condition} Blank before {dealt}.",
        "guesses": "The number of profiles that the person completed.",
        **BONUS,
        "check_tries": "Tries used on the comprehension check.",
        "purpose": "What the study seemed to be about, in free text." + AS_TEXT,
        "confidence": "Belief in one's own answers, 1 (low) to 5 (high)." + BLANK,
        "reliance": "How far one adjusted to the assistant, 1 (not at all) to 5 (fully)." + unasked,
        "averaged": averaged if experiment.averaging else "Not asked in this study.",
        **{
            name: f"The believed {outcome.average} {words.people(level)}, {outcome.in_units}."
            + BLANK
            for name, level in believed(experiment).items()
        },
        **{t.name: own_trait(t) + BLANK for t in experiment.asked_traits},
        "arrived_at": "When the person began, in UTC.",
        "consented_at": "When the person gave consent, in UTC.",
        "assigned_at": f"When the person passed the check and {began}, in UTC.",
        "ended_at": "When the person reached an ending, in UTC.",
        "seconds": "Seconds from beginning to ending.",
        **ORIGIN,
        **VERIFIED,
        **{
            question.name: _declared(question) + (unasked if question.about_assistant else BLANK)
            for question in experiment.survey
        },
        **SESSION,
        experiment.free_name(AUTOMATED): (
            f"yes if {VERDICTS[AUTOMATED]}. Otherwise no, or blank if unchecked."
        ),
    }


def _declared(question: DeclaredQuestion) -> str:
    if question.number:
        kind = "A whole number from {} to {}.".format(*question.number)
    elif question.choices:
        kind = f"One of: {'; '.join(question.choices)}.{AS_TEXT}"
    else:
        kind = "Free text." + AS_TEXT
    if question.correct is not None:
        kind += f' An attention check, whose correct answer is "{question.correct}".'
    return f'The answer to "{question.label}" {kind}'
