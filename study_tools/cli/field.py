"""Commands for running the study."""

from pathlib import Path

from study_design.errors import StudyError
from study_tools import serving
from study_tools.cli.options import STUDY, Out, People, Port, SeedOption, Sessions, StudyFile


def check(*, study: StudyFile = STUDY) -> None:
    """Say whether this study and environment are fit to launch."""
    from study_tools.commands import check as command

    command.check(study)


def rehearse(
    *,
    participants: People = 36,
    faults: bool = False,
    postgres: bool = False,
    seed: SeedOption = 1,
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
    from study_tools.commands import rehearse as command

    command.rehearse(study, participants, faults=faults, postgres=postgres, seed=seed)


def serve(
    *, port: Port = serving.DEFAULT_PORT, host: str = "0.0.0.0", study: StudyFile = STUDY
) -> None:
    """Serve the live study. Needs PostgreSQL, an admin password and a secret key."""
    serving.serve(study, host, port)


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
    from study_tools.commands import export as command

    if not (out or payments):
        raise StudyError("Give --out DIR for the data, --payments FILE for payments, or both.")
    if out and payments and out.resolve() in payments.resolve().parents:
        raise StudyError("The payment file holds Prolific ids. Put it outside the data folder.")
    url = url or serving.demo_url(study)
    if out:
        command.export_data(url, session, out, public=public)
    if payments:
        command.export_payments(url, session, payments)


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

    from study_tools.commands import payments as command

    command.pay(study, file, prolific, out)


COMMANDS = (check, rehearse, serve, export, payments)
