import re
from pathlib import Path

import pytest

from study_design.launch.building import BuiltStudy
from study_design.people import Stage
from study_design.release.layout import CODE
from study_tools.study_folder.left_by_git import left_by_git
from study_tools.study_folder.private_columns import renew_copy
from tests.deploying import SERVER, git
from tests.neighbour.project import add_neighbour, add_setting
from tests.studies import command, write_ready_study


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "my study"
    folder.mkdir()
    (folder / ".gitignore").write_bytes((CODE / ".gitignore").read_bytes())
    renew_copy(BuiltStudy.load(write_ready_study(folder)))
    return folder


def move_wording(folder, name):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / "wording.toml").rename(folder / name)
    study = folder / "study.toml"
    study.write_text(f'wording = "{name}"\n{study.read_text()}', "utf-8")
    return study


@pytest.mark.parametrize("repository", [False, True], ids=["before git init", "after"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("data/words.toml", "git would leave data/words.toml behind"),
        ("input/words.dump", "git would leave input/words.dump behind"),
        ("our wording.txt", "git would leave our wording.txt behind"),
        ("../words.toml", "../words.toml is a path on this computer only"),
        ("../my study/words.toml", "is a path on this computer only"),
        ("input/Prüflinge [2].toml", None),
    ],
)
def test_wording_that_would_not_reach_the_server_are_named(folder, repository, name, cause):
    if repository:
        git(folder, "init")
    problems = left_by_git(move_wording(folder, name))
    assert [cause in problem for problem in problems] == ([True] if cause else [])
    assert (folder / ".git").exists() == repository


@pytest.mark.parametrize("repository", [".", ".."])
def test_a_file_that_git_already_tracks_is_taken(folder, repository):
    study = move_wording(folder, "data/words.toml")
    git(folder / repository, "init")
    assert left_by_git(study)
    git(folder, "add", "--force", "data/words.toml")
    assert left_by_git(study) == []


@pytest.mark.parametrize(("rule", "problems"), [("words.*", 1), ("*", 0)])
def test_an_enclosing_repositorys_rules_count_if_it_holds_the_study(folder, rule, problems):
    git(folder.parent, "init")
    (folder.parent / ".gitignore").write_text(rule)
    assert len(left_by_git(move_wording(folder, "texts/words.toml"))) == problems


def test_a_path_of_this_computer_is_named_even_inside_the_folder(folder):
    [problem] = left_by_git(move_wording(folder, folder / "words.toml"))
    assert "words.toml is a path on this computer only" in problem


@pytest.mark.parametrize(
    ("link", "target", "cause"),
    [
        ("in", "real", None),
        ("in", "{folder}/real", "is a path on this computer only"),
        ("in", "../my study/real", "is a path on this computer only"),
        ("in", "data", "git would leave data/words.toml behind"),
        ("hidden.dump", "real", "git would leave hidden.dump behind"),
    ],
)
def test_a_link_is_followed_as_the_server_would(folder, link, target, cause):
    (folder / Path(target).name).mkdir()
    with (folder / ".gitignore").open("a") as rules:
        rules.write("!/in\n")  # to git, a link is a file
    (folder / link).symlink_to(target.format(folder=folder))
    problems = left_by_git(move_wording(folder, f"{link}/words.toml"))
    assert [cause in problem for problem in problems] == ([True] if cause else [])


def test_a_repository_within_the_folder_is_not_taken_along(folder):
    study = move_wording(folder, "cloned/words.toml")
    git(folder / "cloned", "init")
    assert "cloned/words.toml is in another git repository" in left_by_git(study)[0]


def test_the_copy_of_the_test_takers_must_be_taken(folder):
    with (folder / ".gitignore").open("a") as rules:
        rules.write("*.jsonl\n")
    [problem] = left_by_git(folder / "study.toml")
    assert "git would leave study.takers.jsonl behind" in problem


@pytest.mark.slow
def test_check_covers_wording_code_and_other_apps_and_only_where_git_deploys(tmp_path):
    command(tmp_path, "init", ".")
    write_ready_study(tmp_path)
    add_neighbour(tmp_path)
    (tmp_path / "analysis/payments.csv").touch()  # an export, which nothing needs
    assert "Fit to launch" in command(tmp_path, "check", **SERVER)
    (tmp_path / "bargain/participants.csv").touch()
    with (tmp_path / ".gitignore").open("a") as rules:
        rules.write("wording.toml\n*.css\nProcfile\n")
    output = command(tmp_path, "check", fails=True, **SERVER)
    left = ["Procfile", "_static/study/study.css", "bargain/participants.csv", "wording.toml"]
    assert sorted(re.findall(r"leave (.*) behind", output)) == left
    assert "git, which is not installed" in command(
        tmp_path, "check", fails=True, PATH="", **SERVER
    )
    assert "Fit to launch" in command(tmp_path, "check", "--no-git", PATH="", **SERVER)
    assert "Fit to launch" in command(tmp_path, "check", DYNO="run.1", PATH="", **SERVER)

    for name in ("requirements.txt", "assistant_study/Task.html"):
        (tmp_path / name).unlink()
    add_setting(tmp_path, 'SESSION_CONFIGS.insert(0, {"name": "q", "app_sequence": ["quizz"]})')
    output = command(tmp_path, "check", fails=True, **SERVER)
    assert re.findall(r"- (.*) is missing", output) == [
        "assistant_study/Task.html",
        "requirements.txt",
    ]
    assert "names the app 'quizz'" in output
    add_setting(tmp_path, 'SESSION_CONFIGS[-1]["app_sequence"].append("bargain")')
    assert "'study' in settings.py mixes" in command(
        tmp_path, "check", "--no-git", fails=True, **SERVER
    )
    add_setting(tmp_path, 'SESSION_CONFIGS.append({"name": "bare"})')
    assert "settings.py has a mistake" in command(tmp_path, "check", fails=True, **SERVER)


def test_the_test_stage_needs_its_questions_and_no_test_takers(folder):
    study = folder / "study.toml"
    study.write_text('[population]\nfile = "not-yet.csv"\n[collect]\nquestions = "data/test.toml"')
    (folder / "study.takers.jsonl").unlink()
    [problem] = left_by_git(study, Stage.COLLECT)
    assert "git would leave data/test.toml behind" in problem
