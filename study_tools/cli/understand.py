"""Commands for results."""

from pathlib import Path

from study_tools.cli.options import STUDY, Out, Sessions, StudyFile


def analyze(
    data: Path,
    /,
    *more: Path,
    out: Out,
    session: Sessions = (),
    pass_mark: float | None = None,
    study: StudyFile = STUDY,
) -> None:
    """Estimate the gaps, and write the report.

    Parameters
    ----------
    data
        A data folder, or a guesses file from oTree's admin.
    more
        Further data of the same design, to pool with it.
    pass_mark
        Another pass mark to explore in the fairness section, in percent.
    """
    from study_tools.commands import analyze as command

    command.analyze([data, *more], study, session, pass_mark, out)


def theory(
    *,
    mu: tuple[float, float] = (0.0, 0.2),
    prior: tuple[float, float] = (-0.2, 0.4),
    sigma: float = 1.0,
    tau: float = 1.0,
    n: tuple[int, int] = (100, 100),
    share: float = 0.5,
    atom: list[tuple[float, float, float]] | None = None,
    json: bool = False,
    out: Path | None = None,
) -> None:
    """Work out the paper's model: does blinding help or hurt? The defaults are a worked example.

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
    json
        Print JSON.
    out
        A folder for the figures.
    """
    from analysis.theory import DiscretePrior, NormalPrior, World
    from study_tools.commands import theory as command

    belief = DiscretePrior(atom) if atom else NormalPrior(prior, tau)
    command.theory(World(mu, sigma, n, share), belief, as_json=json, out=out)


COMMANDS = (analyze, theory)
