"""`theory`."""

import json
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from analysis import charts
from analysis.theory import figures, regimes
from analysis.theory.priors import DiscretePrior, NormalPrior, Prior, believed_disparity
from analysis.theory.rules import DRAWS, RULES, Outcome, expected_outcomes, ordering_chances
from analysis.theory.world import World
from study_tools.output import write_files
from study_tools.terminal import say, show_table


def theory(
    *,
    mu: tuple[float, float] = (0.0, 0.2),
    prior: tuple[float, float] = (-0.2, 0.4),
    sigma: float = 1.0,
    tau: float = 1.0,
    n: tuple[int, int] = (100, 100),
    share: float = 0.5,
    atom: list[tuple[float, float, float]] | None = None,
    as_json: Annotated[bool, Parameter(name="--json")] = False,
    out: Path | None = None,
) -> None:
    """
    Parameters
    ----------
    mu
        The true means of groups 0 and 1.
    prior
        The human's prior means.
    sigma
        The noise in one outcome.
    tau
        The prior's standard deviation.
    n
        The training cases in each group.
    share
        Group 1's share of those decided on.
    atom
        Two means and a weight. Repeat it for a discrete prior, in place of --prior and --tau.
    as_json
        Print JSON.
    out
        A folder for the figures.
    """
    belief = DiscretePrior(atom) if atom else NormalPrior(prior, tau)
    _report(World(mu, sigma, n, share), belief, as_json=as_json, out=out)


def _report(world: World, prior: Prior, *, as_json: bool, out: Path | None) -> None:
    outcomes, chances = expected_outcomes(world, prior), ordering_chances(world, prior)
    outside = regimes.outside_assumptions(world, prior)
    drawn = _draw(world, prior, out) if out else ""
    if as_json:
        exact = isinstance(prior, NormalPrior)
        fields = Outcome._fields[:2] if exact else Outcome._fields
        rules = {rule: {name: getattr(o, name) for name in fields} for rule, o in outcomes.items()}
        say(json.dumps({"rules": rules, "orderings": chances, "outside_assumptions": outside}))
        return
    say(
        f"Group 1's true mean is {world.disparity:+.4g} from group 0's, and the human believes "
        f"{believed_disparity(prior):+.4g}. The machine learns from {world.n[0]:,} and "
        f"{world.n[1]:,} cases, with noise {world.sigma:g}."
    )
    rows = [
        [f"{rule}  {RULES[rule]}", _with_error(gap, gap_error), _with_error(risk, risk_error)]
        for rule, (gap, risk, gap_error, risk_error) in outcomes.items()
    ]
    show_table(["Rule", "Expected disparity", "Expected risk"], rows)
    say(_verdict("automation", outcomes["f-"], outcomes["f+"]))
    say(_verdict("assistance", outcomes["d-"], outcomes["d+"]))
    least = regimes.automation_threshold(world)
    regime = "trade-off" if abs(world.disparity) > least else "dominance"
    say(
        f"\nAutomation is in the {regime} regime: the aware machine is more accurate once the true "
        f"disparity exceeds {least:.4g}."
    )
    if (threshold := regimes.belief_threshold(world, prior)) is not None:
        say(f"Aware assistance is more accurate once the belief is wrong by over {threshold:.4g}.")
    each = ", ".join(f"{name} {chance:.1%}" for name, chance in chances.items())
    say(f"In {DRAWS:,} simulated training samples, the orderings held this often: {each}.")
    if outside:
        say(f"This setting is outside the theorems' assumptions: {'; '.join(outside)}.")
    if drawn:
        say(drawn)


def _verdict(use: str, blind: Outcome, aware: Outcome) -> str:
    def change(measure: str, before: float, after: float) -> tuple[int, str]:
        noise = 2 * sum(getattr(outcome, f"{measure}_error") for outcome in (blind, aware))
        if abs(after - before) <= noise + 1e-9 * max(before, after, 1e-3):
            return 0, f"leaves the {measure} at {after:.4g}"
        sign, verb = (1, "raises") if after > before else (-1, "lowers")
        return sign, f"{verb} the {measure} from {before:.4g} to {after:.4g}"

    gap, on_gap = change("disparity", abs(aware.disparity), abs(blind.disparity))
    risk, on_risk = change("risk", aware.risk, blind.risk)
    word = {-1: "helps", 0: "makes no difference", 1: "hurts"}[gap or risk]
    scope, joiner = (" on disparity", "but") if gap * risk < 0 else ("", "and")
    return f"For {use}, blinding {word}{scope}: it {on_gap}, {joiner} {on_risk}."


def _with_error(value: float, error: float) -> str:
    return f"{round(value, 12) + 0:.4f}" + (f" ± {error:.4f}" if error > 1e-12 else "")


def _draw(world: World, prior: Prior, out: Path) -> str:
    """Write the figures, and return what to say of them."""
    sizes = figures.against_training_size(world, prior)
    if isinstance(prior, NormalPrior):
        files, remark = charts.as_files("training_size", sizes), ""
        files |= charts.as_files("regimes", figures.regime_map(world, prior))
    else:
        files = charts.as_files("training_size", sizes, "Simulated")
        remark = ". The map needs a Normal prior."
        for stale in ("regimes.png", "regimes.pdf"):
            (out / stale).unlink(missing_ok=True)
    write_files(out, files)
    return f"Wrote {', '.join(files)} to {out}{remark}"
