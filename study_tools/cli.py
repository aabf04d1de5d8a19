"""The commands. Each imports its own module, so that none pays for another's libraries."""

import sys
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import App, Parameter, validators

from study_design import VERSION
from study_design.errors import StudyError
from study_design.study_file import MAX_PLACES
from study_tools import project, serving
from study_tools.terminal import say

STUDY = Path("study.toml")
StudyFile = Annotated[Path, Parameter(help="The study file.")]
Out = Annotated[Path, Parameter(help="The folder to write to.")]
Port = Annotated[int, Parameter(env_var="PORT", validator=validators.Number(gte=0, lte=65535))]
People = Annotated[int, Parameter(validator=validators.Number(gte=1, lte=MAX_PLACES))]
Seed = Annotated[int, Parameter(validator=validators.Number(gte=0), help="Fixes the random draws.")]
Sessions = Annotated[
    tuple[str, ...], Parameter(show_default=False, help="Only this session. May be repeated.")
]

app = App(
    name="assistant-study",
    help="Field and analyse an experiment on gender-blind and gender-aware assistants.",
    version=VERSION,
    default_parameter=Parameter(negative=()),
)


@app.command
def init(folder: Path, /) -> None:
    """Start a study: a complete oTree project of your own. It overwrites nothing."""
    project.start_study(folder)
    say(f"Started a study in {folder}. Go there, edit study.toml, and run `assistant-study demo`.")


@app.command
def demo(*, port: Port = serving.DEFAULT_PORT, study: StudyFile = STUDY) -> None:
    """Serve the study on this computer, to try it out."""
    serving.demo(study, port)


@app.command
def design(*, out: Out, study: StudyFile = STUDY) -> None:
    """Build the panel and assistants from the study file, and describe them."""
    from study_tools import designing

    designing.design(study, out)


@app.command
def simulate(
    *,
    out: Out,
    participants: People = 1241,
    seed: Seed = 1,
    kind: Literal["updating", "blend"] | None = None,
    education_premium: float | None = None,
    age_slope: float | None = None,
    gender_gap: float | None = None,
    reliance: float | None = None,
    noise: float | None = None,
    dropout: float | None = None,
    study: StudyFile = STUDY,
) -> None:
    """Write a data folder of simulated participants. Options override the study file's."""
    from study_tools import simulating

    beliefs = {
        "education_premium": education_premium,
        "age_slope": age_slope,
        "gender_gap": gender_gap,
    }
    habits = {"kind": kind, "reliance": reliance, "noise": noise, "dropout": dropout}
    simulating.simulate(study, out, participants, seed, {**beliefs, **habits})


@app.command
def export(
    *,
    out: Path | None = None,
    payments: Path | None = None,
    public: bool = False,
    url: str | None = None,
    session: Sessions = (),
    study: StudyFile = STUDY,
) -> None:
    """Pull data from a running server: by default, every paid session's.

    Parameters
    ----------
    out
        The data folder to write.
    payments
        The payment file to write. It holds Prolific ids.
    public
        Make the data folder fit to publish.
    url
        The server's address, if not the local demo. Needs OTREE_REST_KEY.
    """
    from study_tools import exporting

    if not (out or payments):
        raise StudyError("Give --out DIR for the data, --payments FILE for payments, or both.")
    if out and payments and out.resolve() in payments.resolve().parents:
        raise StudyError("The payment file holds Prolific ids. Put it outside the data folder.")
    url = url or serving.demo_url(study)
    if out:
        exporting.export_data(url, session, out, public=public)
    if payments:
        exporting.export_payments(url, session, payments)


@app.command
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
    from study_tools import analysing

    analysing.analyze([data, *more], study, session, pass_mark, out)


@app.command
def serve(
    *, port: Port = serving.DEFAULT_PORT, host: str = "0.0.0.0", study: StudyFile = STUDY
) -> None:
    """Serve the live study. Needs PostgreSQL, an admin password and a secret key."""
    serving.serve(study, host, port)


@app.command
def rehearse(
    *,
    participants: People = 36,
    faults: bool = False,
    postgres: bool = False,
    seed: Seed = 1,
    study: StudyFile = STUDY,
) -> None:
    """Play a simulated crowd against a throwaway server, and check that nothing is lost.

    Parameters
    ----------
    faults
        Also export, create a session, and kill and restart the server and database.
    postgres
        Use a throwaway PostgreSQL cluster in place of SQLite.
    """
    from study_tools.rehearsal import command

    command.rehearse(study, participants, faults=faults, postgres=postgres, seed=seed)


@app.command
def check(*, study: StudyFile = STUDY) -> None:
    """Say whether this study and environment are fit to launch."""
    from study_tools import checking

    checking.check(study)


@app.command
def payments(
    file: Path, /, *, out: Out, prolific: Path | None = None, study: StudyFile = STUDY
) -> None:
    """Write approval lists, bonus batches and cases to review. Always use the same folder.

    Parameters
    ----------
    file
        payments.csv, from `export --payments` or the admin.
    prolific
        Prolific's demographic export, to check each person's status there.
    """
    from study_tools.payments import command

    command.pay(study, file, prolific, out)


@app.command
def packet(*, out: Out, url: str = "https://YOUR-SERVER", study: StudyFile = STUDY) -> None:
    """Write every screen, a codebook, a Prolific set-up sheet and a preregistration draft.

    Parameters
    ----------
    url
        The server's address, for the study link.
    """
    from study_tools.packet import command

    command.write_packet(study, out, url)


@app.command
def power(
    *,
    effect: float | None = None,
    participants: Annotated[
        tuple[int, ...],
        Parameter(
            consume_multiple=True,
            show_default=False,
            validator=validators.Number(lte=MAX_PLACES),
        ),
    ] = (),
    studies: Annotated[int, Parameter(validator=validators.Number(gte=20, lte=100_000))] = 1000,
    pilot: Path | None = None,
    seed: Seed = 1,
    out: Out = Path("power"),
    study: StudyFile = STUDY,
) -> None:
    """Simulate power against sample size, with the smallest detectable effect and the cost.

    Parameters
    ----------
    effect
        Aware minus blind, in percentage points. By default, one point in the declared direction.
    participants
        The sample sizes to try.
    studies
        How many studies to simulate at each size.
    pilot
        A data folder to take the noise from, in place of the study file's.
    """
    from study_tools import planning

    planning.power(
        study, effect=effect, sizes=participants, studies=studies, pilot=pilot, seed=seed, out=out
    )


@app.command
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
    from study_tools import theorising

    belief = DiscretePrior(atom) if atom else NormalPrior(prior, tau)
    theorising.theory(World(mu, sigma, n, share), belief, as_json=json, out=out)


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app()
    except StudyError as error:
        sys.exit(str(error))
    except OSError as error:
        if not error.filename:
            raise
        sys.exit(f"Cannot use {error.filename2 or error.filename}: {error.strerror}.")
