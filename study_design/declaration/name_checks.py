"""Whether the names that a study file gives would clash with one another, or with ours."""

from collections.abc import Collection, Iterable

from study_design.errors import listing
from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import SCORE
from study_design.experiment.keys import refuse_repeats
from study_design.experiment.questions import CHECK, CONSENT, DECLINED
from study_design.experiment.survey import UNSURE, believed

# Names that already mean something where a trait's or a question's name goes. A name that a release
# allowed must stay allowed, so these lists cannot grow.
IN_THE_DATA = {
    *("arrived_at", "assigned_at", "assistant", "averaged", "batch", "bonus", "check_tries"),
    *("condition", "confidence", "consented_at", "currency", "decision", "design_id", "ended_at"),
    *("first_decision", "first_guess", "first_response_ms", "first_server_ms", "guess", "guesses"),
    *("id", "in_first_group", "n", "pair", "participant", "pilot", "position", "profile_id"),
    *("prolific_id", "purpose", "reliance", "response_ms", "score", "seconds", "server"),
    *("server_ms", "session", "source", "status", "verified", "wording_id", "wording_key"),
    "wording_text",
}
IN_THE_STUDY_FILE = {"file", "qualtrics_rows"}
IN_THE_PAGES = {
    *CONSENT,
    *CHECK,
    *("stage", "progress", "ask", "earlier", "sender", "everyone", UNSURE, DECLINED),
    *("task", "survey", "unavailable", "action", "elements", "inert", "item", "length"),
    *("kind", "role", "payoff", "withdrawn", "pseudonym", "earned", "id_in_group"),
    *("must_fail", "error_fields", "back_button", "timeout_happened"),
}
IN_THE_RESULTS = {
    *("sd", "passed", "estimate", "ci_low", "ci_high", "data", "guessed", "finished", "squares"),
    *("pool", "pool_score", "pool_sd", "pool_passed", "profile_weight"),
    *("answer_points", "flag_constant", "flag_copied", "flag_fast"),
}
# And where a level's goes.
TAKEN_LEVELS = {"column", "missing", "not_missing", DECLINED, "all", "difference"}


def check_names(experiment: Experiment) -> None:
    own = [*experiment.trait_names, *(question.name for question in experiment.survey)]
    taken = IN_THE_DATA | IN_THE_STUDY_FILE | IN_THE_PAGES | IN_THE_RESULTS
    _refuse_taken(own, taken, "a trait or a question", "a column or a field")
    plurals = experiment.protected_trait.plurals
    refuse_repeats((plurals.get(level, level) for level in experiment.gap), "group in `plurals`")
    derived = [*believed(experiment), f"participant_{experiment.protected}"]
    derived += [trait.band_column for trait in experiment.traits if trait.is_number]
    refuse_repeats([*own, *derived], "column of the data")
    in_population = {"id", SCORE, *experiment.trait_names, *derived}
    _refuse_taken(experiment.columns, in_population, "one of [population.columns]", "a column")
    for trait in experiment.traits:
        _refuse_taken(trait.levels, TAKEN_LEVELS, f"a level of {trait.name!r}", "a key or a row")
    rows = [*experiment.arms, *(contrast.name for contrast in experiment.contrasts)]
    for contrast in experiment.contrasts:
        rows += filter(None, [contrast.control_name, contrast.treated_name])
    _refuse_taken(rows, {"all", DECLINED}, "an arm or a contrast", "a row")
    refuse_repeats(rows, "arm or contrast")


def _refuse_taken(names: Iterable[str], taken: Collection[str], what: str, holder: str) -> None:
    if found := [name for name in names if name.casefold() in taken]:
        raise ValueError(
            f"{listing(found)} cannot name {what}, as {holder} already has that name. Choose "
            "another"
        )
