"""A command that is refused says why, and changes nothing."""

import pytest

from tests.studies import command

pytestmark = pytest.mark.slow


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "study.toml").write_text("mine")
    assert "Nothing was written" in command(tmp_path, "init", ".", fails=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("design --out d --study absent.toml", "no study file"),
        ("design --out study.toml/d", "Cannot use"),
        ("analyze absent --out r", "no file or folder absent"),
        ("analyze . --out r", "no file population.csv"),
        ("simulate --out d --reliance 2", "simulation.reliance"),
        ("simulate --out d --participants 0", "participants"),
        ("export", "Give --out"),
        ("export --out d --url http://127.0.0.1:1", "No answer"),
        ("payments absent.csv --out p", "no file absent.csv"),
    ],
)
def test_a_mistake_gets_one_message_and_writes_nothing(tmp_path, arguments, message):
    (tmp_path / "study.toml").touch()
    assert message in command(tmp_path, *arguments.split(), fails=True)
    assert len(list(tmp_path.iterdir())) == 1
