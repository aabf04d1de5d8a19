import json
from itertools import count
from pathlib import Path

import pytest

from study_design import VERSION
from study_design.errors import StudyError
from study_design.release.layout import CODE
from study_design.release.record import digest, running_release
from study_tools.commands.init import init
from study_tools.commands.upgrade import upgrade
from study_tools.study_folder.releases import upgrade_notice
from tests.formats.stored import FIRST, every_format, snapshot, unpack_folder
from tests.studies import command, installed_command

OWN = {
    "study.toml": b"[broken",
    "wording.toml": b"mine",
    "questions.toml": b"mine too",
    "takers.csv": b"gender",
    "data/guesses.csv": b"guess",
    "pay/bonus-001.csv": b"paid",
    ".demo/db.sqlite3": b"demo",
    "analysis/my_tables.R": b"library(survey)",
    "_static/logo.svg": b"<svg/>",
    "quiz/__init__.py": b"import otree",
}
REPLACED, REMOVED = "assistant_study/pages.py", "assistant_study/server/entry.py"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def run(folder, **options):
    upgrade(study=folder / "study.toml", **options)


@pytest.fixture
def old(tmp_path):
    return write(unpack_folder(FIRST, tmp_path / "old"), OWN)


@pytest.fixture
def new(tmp_path):
    init(tmp_path / "new")
    return write(tmp_path / "new", OWN)


@every_format
def test_an_old_folder_becomes_a_new_one_with_the_researchers_files_untouched(
    stored, new, tmp_path, capsys
):
    old = write(unpack_folder(stored, tmp_path / "old"), OWN)
    packages = [module.parent for module in old.rglob("__init__.py")]
    write(old, {package / "__pycache__/cached.pyc": b"" for package in packages})
    times = {name: (old / name).stat().st_mtime_ns for name in OWN}
    run(old)
    assert snapshot(old) == snapshot(new)
    assert {name: (old / name).stat().st_mtime_ns for name in OWN} == times
    assert all(each.exists() == (new / each.relative_to(old)).exists() for each in packages)
    run(old)
    assert "already has the installed release" in capsys.readouterr().out


def test_edits_in_the_way_are_named_and_nothing_changes_until_they_are_kept_aside(old, new):
    edits = {
        REPLACED: b"# mine",
        REMOVED: b"# mine too",
        "study_design/launch/building.py": b"# my own",
    }
    before = snapshot(write(old, edits))
    with pytest.raises(StudyError, match="upgrade --keep-edits-aside") as refusal:
        run(old)
    assert [line[2:] for line in str(refusal.value).splitlines() if line[0] == "-"] == sorted(edits)
    assert snapshot(old) == before
    run(old, keep_edits_aside=True)
    assert snapshot(old) == snapshot(new) | {f"my-edits/{name}": edits[name] for name in edits}


def test_edits_kept_aside_earlier_are_not_overwritten(old):
    run(write(old, {REPLACED: b"second", f"my-edits/{REPLACED}": b"first"}), keep_edits_aside=True)
    kept = [(old / aside / REPLACED).read_bytes() for aside in ("my-edits", "my-edits-2")]
    assert kept == [b"first", b"second"]


def test_an_edit_to_a_file_that_the_release_leaves_alone_stays(old, capsys):
    edited = (old / "Procfile").read_bytes() + b"worker: python my_reminders.py\n"
    run(write(old, {"Procfile": edited}))
    assert (old / "Procfile").read_bytes() == edited
    assert "your edits stay:\n- Procfile" in capsys.readouterr().out


def test_windows_line_ends_and_deleted_files_are_no_edits(old, new):
    write(
        old,
        {name: (old / name).read_bytes().replace(b"\n", b"\r\n") for name in (REPLACED, REMOVED)},
    )
    for name in ("docs/tutorial.md", "LICENSE", "assistant_study/server/gate.py"):
        (old / name).unlink()
    run(old)
    assert snapshot(old) == snapshot(new)


def test_an_upgrade_that_git_half_undid_can_be_made_again(old, new):
    """`git restore .` brings the old files back, and leaves the new ones and their record."""
    before = snapshot(old)
    run(old)
    run(write(old, before))
    assert snapshot(old) == snapshot(new)


def interrupt(monkeypatch, folder, steps, **options):
    """Stop at that rename or deletion. Returns whether there were so many."""
    done = count()

    def stopping(operation):
        def step(*arguments, **named):
            if next(done) == steps:
                raise KeyboardInterrupt
            return operation(*arguments, **named)

        return step

    with monkeypatch.context() as patch:
        for name in ("replace", "unlink"):
            patch.setattr(Path, name, stopping(getattr(Path, name)))
        try:
            run(folder, **options)
        except KeyboardInterrupt:
            return True
    return False


@pytest.mark.slow
@pytest.mark.parametrize("steps", [3, 20, 110])
def test_an_upgrade_that_is_interrupted_again_and_again_ends_the_same(old, new, monkeypatch, steps):
    write(old, {REPLACED: b"# mine"})
    interruptions, files = 0, len(snapshot(old) | snapshot(new))
    while interrupt(monkeypatch, old, steps, keep_edits_aside=True):
        interruptions += 1
        assert interruptions < files, "each run must get further"
    assert interruptions > 0
    assert snapshot(old) == snapshot(new) | {f"my-edits/{REPLACED}": b"# mine"}


def test_an_interrupted_upgrade_is_finished_by_a_still_later_release(old, new):
    between = {"version": "0.1.5", "files": {}}
    for name in (REPLACED, "study_design/short_lived.py"):
        between["files"][name] = digest(write(old, {name: b"# 0.1.5"}) / name)
    (old / "release.next.json").write_text(json.dumps(between))
    run(old)
    assert snapshot(old) == snapshot(new)


@pytest.mark.slow
def test_no_command_runs_half_upgraded_code(old, monkeypatch):
    assert interrupt(monkeypatch, old, 40)
    assert "was interrupted" in installed_command(old, "design", "--out", "d", fails=True)
    assert "Upgraded" in installed_command(old, "upgrade")


@pytest.mark.parametrize("record", ["kept", "lost"])
def test_a_newer_folder_is_not_downgraded(new, record):
    for name in ("release.json", "study_design/__init__.py"):
        (new / name).write_text((new / name).read_text().replace(f'"{VERSION}"', '"10.0.0rc1"'))
    if record == "lost":
        (new / "release.json").unlink()
    before = snapshot(new)
    with pytest.raises(StudyError, match=r"10\.0\.0rc1, which is newer"):
        run(new, keep_edits_aside=True)
    assert snapshot(new) == before
    assert upgrade_notice(new) == ""


def test_a_damaged_record_is_replaced(new):
    before = snapshot(new)
    run(write(new, {"release.json": b"<<<<<<< HEAD"}))
    assert snapshot(new) == before


def test_another_build_of_the_same_version_is_noticed_and_upgraded(new):
    before, release = snapshot(new), running_release()
    assert upgrade_notice(new) == ""
    earlier = release._replace(
        digests=release.digests | {REPLACED: digest(write(new, {REPLACED: b"#"}) / REPLACED)}
    )
    (new / "release.json").write_text(earlier.as_json())
    assert f"is {earlier.name}, and may be older" in upgrade_notice(new)
    run(new)
    assert snapshot(new) == before


def test_only_a_study_folder_is_upgraded_and_never_by_its_own_code(tmp_path):
    with pytest.raises(StudyError, match="not a study folder"):
        run(tmp_path)
    assert not list(tmp_path.iterdir())
    with pytest.raises(StudyError, match="cannot upgrade itself"):
        run(CODE)


@pytest.mark.slow
def test_commands_run_an_older_folders_code_and_say_so_apart_from_their_output(tmp_path):
    folder = unpack_folder(FIRST, tmp_path / "old")
    notice, version = installed_command(folder, "--version").splitlines()[::-1]
    assert f"release 0.1.0, older than the installed {VERSION}" in notice
    assert version == "0.1.0"
    (folder / "pilots").mkdir()
    (folder / "pilots/a.toml").touch()
    for where, study in ((tmp_path, "old/study.toml"), (folder, "pilots/a.toml")):
        assert notice in installed_command(where, "design", "--study", study, "--out", "d")
    assert "assistant-study upgrade" in command(tmp_path, "init", "old", fails=True)
    installed_command(folder, "upgrade")
    assert installed_command(folder, "--version") == running_release().name + "\n"
