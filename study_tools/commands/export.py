"""`export`: pulling data from a running server."""

import csv
import io
import os
from collections.abc import Sequence
from pathlib import Path

from study_design.data_folder.description import read_description
from study_design.errors import StudyError
from study_design.people import Kind
from study_design.tables.reader import read_table
from study_tools.downloading import data_files, download
from study_tools.options import STUDY, Sessions, StudyFile
from study_tools.output import described, write_files, write_whole
from study_tools.serving import demo_url
from study_tools.terminal import say


def export(
    *,
    out: Path | None = None,
    payments: Path | None = None,
    public: bool = False,
    url: str | None = None,
    session: Sessions = (),
    study: StudyFile = STUDY,
) -> None:
    """
    Parameters
    ----------
    out
        The data folder to write.
    payments
        The payment file to write. It holds the ids that people came with.
    public
        Make the data folder fit to publish.
    url
        The server's address, if not the local demo. Needs OTREE_REST_KEY.
    """
    if not (out or payments):
        raise StudyError("Give --out DIR for the data, --payments FILE for payments, or both.")
    if out and payments and out.resolve() in payments.resolve().parents:
        raise StudyError("The payment file holds people's ids. Put it outside the data folder.")
    url = url or demo_url(study)
    if out:
        _export_data(url, session, out, public=public)
    if payments:
        _export_payments(url, session, payments)


def _export_data(url: str, sessions: Sequence[str], out: Path, *, public: bool) -> None:
    files = data_files(url, sessions, os.environ.get("OTREE_REST_KEY", ""))
    about = read_description(files["design.json"], "design.json")
    _refuse_to_lose(out, files, public=public)
    if public:
        from analysis.data.public_folder import public_files

        write_files(out, public_files(files))
    else:
        write_files(out, files)
    guesses, people = (files[name].count(b"\n") - 1 for name in ("guesses.csv", "participants.csv"))
    simulated = ", simulated" if about["simulated"] else ""
    say(
        f"Wrote {guesses:,} guesses by {people:,} {about['participants']} participants "
        f"(design {about['design_id']}{simulated}) to {out}"
    )
    say(f"The server runs assistant-study {about['made_by']}")


def _refuse_to_lose(out: Path, files: dict[str, bytes], *, public: bool) -> None:
    """An export may refresh an earlier one, but never drop paid people whom that one holds."""
    before, advice = described(out), "Give --out a new folder."
    if not before and any((out / name).exists() for name in files):
        raise StudyError(f"{out} has files that an export would replace. {advice}")
    if before and bool(before.get("public")) != public:
        raise StudyError(f"Public and full data cannot share {out}. {advice}")
    guarded, listed = before.get("participants") == Kind.PAID and not public, "participants.csv"
    if guarded and (lost := _people_lost(out / listed, files[listed], "participant")):
        raise StudyError(f"{out} holds {lost:,} people who are not in this export. {advice}")


def _people_lost(earlier: Path, replacement: bytes, column: str) -> int:
    if not earlier.exists():
        return 0
    now = {row[column] for row in csv.DictReader(io.StringIO(replacement.decode()))}
    return len(set(read_table(earlier, [column, "status"]).columns[column]) - now)


def _export_payments(url: str, sessions: Sequence[str], path: Path) -> None:
    content = download(url, "payments.csv", sessions, os.environ.get("OTREE_REST_KEY", ""))
    if lost := _people_lost(path, content, "prolific_id"):
        raise StudyError(f"{path} holds {lost:,} people whom {url} lacks. Name a new file.")
    write_whole(path, content)
    people = content.count(b"\n") - 1
    say(f"Wrote {people:,} people from {url} to {path}. It holds their ids.")
