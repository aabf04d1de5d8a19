"""Commands for before the study."""

from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter, validators

from study_design.declaration.study_file import MAX_PLACES
from study_tools import serving
from study_tools.cli.options import STUDY, Out, People, Port, SeedOption, StudyFile
from study_tools.study_folder import copying
from study_tools.terminal import say


def init(folder: Path, /) -> None:
    """Start a study: a complete oTree project of your own. It overwrites nothing."""
    copying.start_study(folder)
    say(f"Started a study in {folder}. Go there, edit study.toml, and run `assistant-study demo`.")


def design(*, out: Out, study: StudyFile = STUDY) -> None:
    """Build the panel and assistants from the study file, and describe them."""
    from study_tools.commands import design as command

    command.design(study, out)


def demo(*, port: Port = serving.DEFAULT_PORT, study: StudyFile = STUDY) -> None:
    """Serve the study on this computer, to try it out."""
    serving.demo(study, port)


def simulate(
    *,
    out: Out,
    participants: People = 1241,
    seed: SeedOption = 1,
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
    from study_tools.commands import simulate as command

    beliefs = {
        "education_premium": education_premium,
        "age_slope": age_slope,
        "gender_gap": gender_gap,
    }
    habits = {"kind": kind, "reliance": reliance, "noise": noise, "dropout": dropout}
    command.simulate(study, out, participants, seed, {**beliefs, **habits})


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
    seed: SeedOption = 1,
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
    from study_tools.commands import power as command

    command.power(
        study, effect=effect, sizes=participants, studies=studies, pilot=pilot, seed=seed, out=out
    )


def packet(*, out: Out, url: str = "https://YOUR-SERVER", study: StudyFile = STUDY) -> None:
    """Write every screen, a codebook, a Prolific set-up sheet and a preregistration draft.

    Parameters
    ----------
    url
        The server's address, for the study link.
    """
    from study_tools.commands import packet as command

    command.write_packet(study, out, url)


COMMANDS = (init, design, demo, simulate, power, packet)
