"""`export`: pulling data from a running server."""

from collections.abc import Sequence
from pathlib import Path

from study_design.errors import StudyError, in_words, listing
from study_design.fieldwork.test_stage_files import ANSWERS, TAKERS
from study_design.formats.older import read_description
from study_design.formats.surveys import Surveys, why_pooled
from study_design.launch.readiness import UNFINISHED
from study_design.people import Kind
from study_design.tables.reader import read_table
from study_tools.downloading import csv_rows, data_files, download
from study_tools.options import STUDY, Sessions, StudyFile
from study_tools.output import description_in, write_files, write_whole
from study_tools.serving import demo_url
from study_tools.study_folder.git import keep_out_of_git
from study_tools.study_folder.releases import holds_code
from study_tools.terminal import doing, say


def export(
    *,
    out: Path | None = None,
    payments: Path | None = None,
    takers: Path | None = None,
    answers: Path | None = None,
    public: bool = False,
    scores_are_public: bool = False,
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
    takers
        The file of test-takers to write, from those who finished the test stage.
    answers
        A file to write with all that anyone answered in the test stage.
    public
        Write a replication package, which is fit to publish, in place of the data folder.
    scores_are_public
        Write it even if what assistants showed would give away a score or an exact trait.
    url
        The server's address, if not the local demo. Needs OTREE_REST_KEY.
    """
    files = [path.resolve() for path in (payments, takers, answers) if path]
    if not (out or files):
        raise StudyError(
            "Give --out DIR for the data, --payments FILE for payments, or --takers FILE for the "
            "test stage."
        )
    if len(set(files)) < len(files):
        raise StudyError("Give each of --payments, --takers and --answers a file of its own.")
    if out and payments and out.resolve() in payments.resolve().parents:
        raise StudyError("The payment file holds people's ids. Put it outside the data folder.")
    url = url or demo_url(study)
    if out:
        _export_data(url, session, out, public=public, scores_are_public=scores_are_public)
    if takers:
        from study_tools.takers_export import write_takers

        write_takers(takers, download(url, TAKERS, session))
    if answers:
        _export_people(url, session, ANSWERS, answers, "participant", "test_id")
    for path in filter(None, [takers, answers] if holds_code(study.parent) else []):
        keep_out_of_git(path, study)
    if payments:
        _export_people(url, session, "payments.csv", payments, "prolific_id")


def _export_data(
    url: str, sessions: Sequence[str], out: Path, *, public: bool, scores_are_public: bool
) -> None:
    doing("Downloading the data")
    files = data_files(url, sessions)
    about = read_description(files["design.json"], "design.json")
    _refuse_to_lose(out, files, public=public)
    if public:
        from analysis.replication.package import replication_package

        doing("Making the replication package")
        package = replication_package(
            files, sessions_are_named=bool(sessions), scores_are_public=scores_are_public
        )
        _keep_own_files(out, package.keys() - files.keys())
        write_files(out, package)
    else:
        write_files(out, files)
    guesses, people = (files[name].count(b"\n") - 1 for name in ("guesses.csv", "participants.csv"))
    simulated = ", simulated" if about["simulated"] else ""
    surveys = Surveys.model_validate(about.get("surveys", {}))
    say(
        f"Wrote {guesses:,} guesses, and the {people:,} {about['participants']} "
        f"participant{'s' * (people != 1)} who began "
        f"(design {' and '.join(surveys.design_ids) or about['design_id']}{simulated}) to {out}"
    )
    if "surveys" in about:
        say(why_pooled(surveys.design_ids, surveys.differences()))
    listed = csv_rows(files["participants.csv"])
    if pilots := {row["session"] for row in listed if row.get("pilot") == "yes"}:
        say(f"Marked as pilots: {in_words(sorted(pilots))}.")
    if public:
        say(f"Complete {out / 'README.md'} where it says [REPLACE ...], before you publish.")
    say(f"The server runs assistant-study {about['made_by']}")


def _refuse_to_lose(out: Path, files: dict[str, bytes], *, public: bool) -> None:
    """An export may refresh an earlier one, but never drop paid people whom that one holds."""
    before, advice = description_in(out), "Give --out a new folder."
    if not before and any((out / name).exists() for name in files):
        raise StudyError(f"{out} has files that an export would replace. {advice}")
    if before and bool(before.get("public")) != public:
        raise StudyError(f"Public and full data cannot share {out}. {advice}")
    guarded, listed = before.get("participants") == Kind.PAID and not public, "participants.csv"
    if guarded and (lost := _people_lost(out / listed, files[listed], "participant")):
        raise StudyError(f"{out} holds {lost:,} people who are not in this export. {advice}")


def _keep_own_files(out: Path, additions: set[str]) -> None:
    """Only an earlier package is replaced, and only until its README has been completed."""
    readme = out / "README.md"
    if readme.exists() and UNFINISHED.encode() in readme.read_bytes() and description_in(out):
        return
    if taken := sorted(name for name in additions if (out / name).exists()):
        raise StudyError(
            f"{out} has {listing(taken)}, where your own work would be lost. Give --out a new "
            "folder."
        )


def _people_lost(earlier: Path, replacement: bytes, column: str, *others: str) -> int:
    """Count those whom only the earlier file has. One that lacks any of the columns is refused."""
    if not earlier.exists():
        return 0
    now = {row[column] for row in csv_rows(replacement)}
    return len(set(read_table(earlier, [column, "status", *others]).columns[column]) - now)


def _export_people(url: str, sessions: Sequence[str], name: str, path: Path, *columns: str) -> None:
    """A file with a row for everyone who began, who is known by the first of the columns."""
    content = download(url, name, sessions)
    if lost := _people_lost(path, content, *columns):
        raise StudyError(f"{path} holds {lost:,} people whom {url} lacks. Name a new file.")
    write_whole(path, content)
    people = content.count(b"\n") - 1
    private = " It holds their ids." if "prolific_id" in columns else ""
    say(f"Wrote {people:,} people from {url} to {path}.{private}")
