"""What a comparison of costs assumes, and what it advises, in words."""

from decimal import Decimal

from analysis.planning.alternatives import ROUND, Keys
from analysis.planning.assumptions import REAL_PEOPLE, of_the_round
from analysis.planning.cheapest import Comparison, Option
from analysis.planning.power import MIN_PEOPLE
from study_design.errors import in_words


def of_the_costs(comparison: Comparison) -> list[str]:
    pace, declared = comparison.pace, comparison.options[0]
    source = "As in the pilot, minutes grow" if pace.is_measured else "Minutes are taken to grow"
    model = (
        f"{source} from a fixed {round(pace.fixed / 60, 1):g} by {round(pace.per_screen, 1):g} "
        "seconds for each screen of the task."
    )
    if declared.money:
        bonus = f", {comparison.bonus_share:.0%} of the largest bonus" * bool(
            comparison.bonus_share
        )
        model += (
            f" Pay keeps its hourly rate. Each place costs its base pay{bonus} and any fee, since "
            "people who leave are replaced."
        )
    sentences = [model]
    if any(option.size.people == MIN_PEOPLE for option in comparison.options[1:]):
        sentences.append(f"No size under {MIN_PEOPLE} is tried, so that many may give more power.")
    for option in comparison.options[1:]:
        if option.scenario.planner.adjusts and not declared.scenario.planner.adjusts:
            sentences.append(_of_a_round(option))
    return sentences + [f"{name} is left out: {why}." for name, why in comparison.left_out.items()]


def _of_a_round(option: Option) -> str:
    planner, pilot = option.scenario
    noise, real = planner.simulator.behaviour.revision_noise, REAL_PEOPLE.revision_noise
    gain = (
        f"A round's gain rests on revising adding noise of only {noise:g}"
        f"{f', where real people added {real:g}' * (noise < real)}, which a pilot can check."
    )
    gain = of_the_round(pilot) if pilot else gain
    if option.name != ROUND:
        return gain
    return (
        f"Guessing first may change how people use advice, so a round is a choice of design. {gain}"
    )


def advice(comparison: Comparison, study_file: str) -> list[str]:
    """It ends with the lines to paste, if there are any."""
    declared, best = comparison.options[0], comparison.cheapest
    close = [option.name.lower() for option in comparison.options if option.cost < best.cost]
    doubt = (
        f" Any saving from {in_words(close, 'or')} is within the Monte Carlo error."
        if close
        else ""
    )
    if best is declared:
        return [f"Keep the study as declared.{doubt}"]
    has_others = len(best.scenario.planner.simulator.design.experiment.contrasts) > 1
    others = " With fewer places, the other contrasts may lose power." * has_others
    return [
        f"{best.name} is cheapest.{doubt}{others} In {study_file}, set these keys in their "
        "sections, and add any section that it lacks:",
        *as_lines(best.keys),
    ]


def as_lines(keys: Keys) -> list[str]:
    lines = []
    for section, own in keys.items():
        lines += ["", f"[{section}]", *(f"{key} = {_as_toml(own[key])}" for key in own)]
    return lines


def _as_toml(value: str | int | Decimal) -> str:
    return f'"{value}"' if isinstance(value, str) else f"{Decimal(value):f}"
