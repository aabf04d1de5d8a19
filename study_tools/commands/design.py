"""`design`."""

import math
from collections import Counter
from decimal import Decimal
from statistics import fmean

from analysis.data.study_data import frame_of, profiles_of
from analysis.data.withholding import withholding
from analysis.estimation.inference import TARGET_POWER
from analysis.estimation.measure_words import answer_unit
from analysis.estimation.taker_error import true_gap
from analysis.planning.strategies import PEOPLE, strategy_pay
from analysis.replication.given_away import number_given_away
from analysis.report.numbers import amount, bare
from study_design.declaration.reading import load_study
from study_design.design.design import Design
from study_design.experiment.assistants import Advice
from study_design.experiment.experiment import Experiment
from study_design.experiment.keys import in_form
from study_design.formats.data_folder import design_files, population_csv
from study_design.launch.building import BuiltStudy
from study_design.launch.panel_doubts import identical_arms, notices
from study_design.money import written
from study_design.tables.limits import MAX_ROWS
from study_design.test_takers.takers import Population, Taker
from study_design.wording.vocabulary import Vocabulary
from study_tools.options import STUDY, Out, StudyFile
from study_tools.output import refuse_to_overwrite, write_files
from study_tools.study_folder.private_columns import ignore_takers_file, renew_copy
from study_tools.study_folder.releases import holds_code
from study_tools.terminal import say, show_table


def design(*, out: Out, study: StudyFile = STUDY) -> None:
    declared = load_study(study)
    is_deployed = holds_code(study.parent)  # which a study file on its own is not
    if is_deployed:
        ignore_takers_file(declared)
    loaded = BuiltStudy.of(declared)
    population, built = loaded.population, loaded.design
    refuse_to_overwrite(out, declared, simulated_may_go=False)
    write_files(
        out,
        design_files(built) | {"population.csv": population_csv(population, built.experiment)},
    )
    say(f"Design {built.design_id}")
    _describe_population(built, population)
    _describe_gap(built, population)
    _describe_assistants(built)
    for notice in identical_arms(built) + notices(loaded) + _not_for_publishing(built, population):
        say(notice)
    if built.max_bonus:
        _describe_bonus(built, population)
    say(f"Wrote population.csv, profiles.csv, assistants.csv and design.json to {out}")
    if is_deployed:
        renew_copy(loaded)


def _describe_population(design: Design, population: Population) -> None:
    experiment, outcome = design.experiment, design.experiment.outcome
    questions = f" with {design.test.questions} questions" if design.test.questions else ""
    test = f" of a {design.test.name}{questions}" * outcome.is_of_a_test
    say(f"{len(population.takers):,} {'simulated ' * population.simulated}{outcome.people}{test}.")
    for number in (trait for trait in experiment.traits if trait.is_number):
        values = [experiment.value(number.name, taker.values) for taker in population.takers]
        says = "They are aged" if number.in_years else f"Their {number.noun} runs from"
        say(f"{says} {min(values)} to {max(values)}.")
    for reason, rows in population.left_out.most_common():
        say(f"Left out: {rows:,} whose {reason}.")
    columns = [
        _of_a_group([t for t in population.takers if experiment.level(t.values) == g], experiment)
        for g in experiment.groups
    ]
    protected = experiment.protected_trait
    show_table(
        [protected.label, *(protected.levels[level] for level in experiment.groups)],
        [[name, *(column[name] for column in columns)] for name in columns[0]],
    )


def _of_a_group(takers: list[Taker], experiment: Experiment) -> dict[str, str]:
    outcome, mark = experiment.outcome, experiment.pass_mark
    mean = outcome.written(fmean(taker.score for taker in takers), ",.1f")
    column = {"People": f"{len(takers):,}", outcome.axis.partition(" (")[0]: mean}
    if mark is not None and not outcome.is_yes_or_no:
        reached = f"{'Scored ' * outcome.is_of_a_test}{outcome.written(mark)} or more"
        column[reached] = f"{fmean(taker.score >= mark for taker in takers):.0%}"
    for trait in experiment.other_traits:
        values = [experiment.value(trait.name, taker.values) for taker in takers]
        if trait.has_groups:
            groups = Counter(map(trait.group, values))
            for group in trait.groups:
                name = f"{trait.label}: {trait.group_label(group)}"
                column[name] = f"{groups[group] / len(takers):.0%}"
        elif trait.is_number:
            column[f"{trait.label}: mean"] = f"{fmean(map(float, values)):,.2f}"
    return column


def _describe_gap(design: Design, population: Population) -> None:
    experiment, words = design.experiment, Vocabulary(design.experiment)
    gap = true_gap(frame_of(population.takers, experiment), experiment)
    measure, people = words.say("truth"), experiment.outcome.people
    unit = answer_unit(words)
    say(
        f"The true gap in {measure}, {words.first} minus {words.second}, is "
        f"{amount(gap.value, unit)} (95% interval {bare(gap.interval['ci_low'], unit)} to "
        f"{bare(gap.interval['ci_high'], unit)})."
    )
    if gap.sign_is_settled:
        say(f"These {people} settle its sign.")
    else:
        say(
            f"These {people} do not settle its sign. Others could reverse what an assistant that "
            f"uses {words.protected} shows, and your result with it."
        )
    needed = f"over {MAX_ROWS:,}"
    if gap.takers_needed <= MAX_ROWS:
        unit = 10 ** max(len(str(int(gap.takers_needed))) - 2, 1)  # two figures are plenty
        needed = f"about {math.ceil(gap.takers_needed / unit) * unit:,}"
    say(
        f"If the gap is as large as it seems, a new sample needs {needed} {people} to settle it "
        f"{TARGET_POWER:.0%} of the time."
    )


def _describe_assistants(design: Design) -> None:
    experiment, outcome = design.experiment, design.experiment.outcome
    say(f"{design.sampler.summary} The other rows are the training rows.")
    rows, words = (
        [[name, "no assistant", "", ""] for name in experiment.unassisted],
        Vocabulary(experiment),
    )
    for name, assistant in experiment.assisted.items():
        advice = design.assistants[name].values()
        ends = (end(advice, key=lambda each: each.mean) for end in (min, max))
        span = " to ".join(dict.fromkeys(_as_shown(each, name, experiment) for each in ends))
        fewest = min(each.n or 0 for each in advice)
        uses = ", ".join(assistant.uses) or ("nothing" if fewest else "not stated")
        rows.append([name, uses, span, f"{fewest:,}" if fewest else ""])
    show_table(["Condition", "Uses", "Shows", "Fewest rows behind it"], rows)
    for name in experiment.arm_names:
        if not experiment.arms[name].is_as_in_the_paper:
            say(f"{name}: {words.arm(name)}.")
    if (mark := experiment.response.mark) is not None:
        side = (
            outcome.written(mark) if outcome.mark else f"the pass mark of {outcome.written(mark)}"
        )
        for name, by_profile in design.assistants.items():
            if len({advice.shown >= mark for advice in by_profile.values()}) == 1:
                say(f"In {name}, every number is on the same side of {side}.")


def _as_shown(advice: Advice, arm: str, experiment: Experiment) -> str:
    keys, outcome = experiment.arms[arm], experiment.outcome
    if not (keys.shown_as and keys.column):
        return outcome.written(advice.shown)
    own = experiment.columns[keys.column].in_own_units(advice.mean, outcome)
    return in_form(keys.shown_as, f"{own:g}")


def _not_for_publishing(design: Design, population: Population) -> list[str]:
    """Better known now than when the answers have been paid for."""
    shown = {arm: [each.mean for each in own.values()] for arm, own in design.assistants.items()}
    takers, experiment = population.takers, design.experiment
    is_profile = [taker.id in design.profiles for taker in takers]
    hiding = withholding(population.rows_of(takers), is_profile, experiment, design.analysis)
    cause = hiding.objection or number_given_away(profiles_of(design), shown, experiment)
    return [f"{cause} So `export --public` will need --scores-are-public."] if cause else []


def _describe_bonus(design: Design, population: Population) -> None:
    takers, currency = population.takers, design.bonus.currency
    say(
        f"The bonus is at most {written(design.max_bonus, currency)}. Expected pay of {PEOPLE:,} "
        f"simulated people, on {design.experiment.outcome.people} in general and on this panel, "
        "with how often the floor of zero binds. The best answers are those from the profile alone."
    )
    in_general = strategy_pay(design, population, takers)
    on_panel = strategy_pay(design, population, list(design.profiles.values()))
    rows = [
        [
            name,
            f"{pay.share:.1%}",
            f"{pay.floored:.1%}",
            written(round(design.max_bonus * Decimal(on_panel[name].share), 3), currency),
            f"{on_panel[name].floored:.1%}",
        ]
        for name, pay in in_general.items()
    ]
    show_table(["Strategy", "Of the maximum", "Floored", "On this panel", "Floored"], rows)
