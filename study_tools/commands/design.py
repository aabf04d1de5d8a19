"""`design`."""

from decimal import Decimal
from statistics import fmean

from study_design.building import BuiltStudy
from study_design.data_folder.writing import design_files, population_csv
from study_design.declaration.conditions import CONDITIONS
from study_design.design import Design
from study_design.pay.bonus import strategy_shares
from study_design.pay.money import written
from study_design.population.takers import GENDERS, Population
from study_tools.options import STUDY, Out, StudyFile
from study_tools.output import refuse_to_overwrite, write_files
from study_tools.terminal import say, show_table


def design(*, out: Out, study: StudyFile = STUDY) -> None:
    declared, population, built = BuiltStudy.load(study)
    refuse_to_overwrite(out, declared, simulated_may_go=False)
    write_files(out, design_files(built) | {"population.csv": population_csv(population.takers)})
    say(f"Design {built.design_id}")
    _describe_population(built, population)
    _describe_assistants(built)
    if built.max_bonus:
        _describe_bonus(built, population)
    say(f"Wrote population.csv, profiles.csv, assistants.csv and design.json to {out}")


def _describe_population(design: Design, population: Population) -> None:
    kind = "simulated test-takers" if population.simulated else "test-takers"
    questions = f" with {design.test.questions} questions" if design.test.questions else ""
    say(f"{len(population.takers):,} {kind} of a {design.test.name}{questions}.")
    ages = [taker.age for taker in population.takers]
    say(f"They are aged {min(ages)} to {max(ages)}.")
    for reason, rows in population.left_out.most_common():
        say(f"Left out: {rows:,} whose {reason}.")
    rows_by_gender = []
    for gender in GENDERS:
        takers = [taker for taker in population.takers if taker.gender == gender]
        degree = fmean(taker.education == "degree" for taker in takers)
        mean = fmean(taker.score for taker in takers)
        label = getattr(design.labels, gender)
        rows_by_gender.append([label, f"{len(takers):,}", f"{mean:.1f}%", f"{degree:.0%}"])
    show_table(["Gender", "People", "Mean score", design.labels.degree], rows_by_gender)


def _describe_assistants(design: Design) -> None:
    say(f"The panel is {len(design.pairs)} matched pairs. The assistant averages the other rows:")
    rows = []
    for name, condition in CONDITIONS.items():
        averages = design.assistants[name].values()
        shown = sorted({average.shown for average in averages})
        span = f"{shown[0]}% to {shown[-1]}%" if len(shown) > 1 else f"{shown[0]}%"
        smallest = min(average.n for average in averages)
        rows.append([name, ", ".join(condition.traits) or "nothing", span, f"{smallest:,}"])
    show_table(["Condition", "Shares", "Shows", "Smallest group"], rows)


def _describe_bonus(design: Design, population: Population) -> None:
    currency = design.bonus.currency
    say(f"The bonus is at most {written(design.max_bonus, currency)}. Expected pay:")
    rows = [
        [name, written(round(design.max_bonus * Decimal(share), 3), currency), f"{share:.1%}"]
        for name, share in strategy_shares(population.takers).items()
    ]
    show_table(["Strategy", "Bonus", "Of the maximum"], rows)
