from decimal import Decimal

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from study_design.declaration.reading import load_study
from study_design.declaration.study_file import Study
from study_design.errors import StudyError
from study_design.release.layout import CODE
from tests.studies import built, write_ready_study


def load(tmp_path, text, encoding="utf-8"):
    (tmp_path / "study.toml").write_text(text, encoding)
    return load_study(tmp_path / "study.toml")


def test_an_empty_file_pays_ten_cents_a_guess_at_most(tmp_path):
    rule = load(tmp_path, "").bonus
    assert (rule.max_per_guess, rule.currency) == (Decimal("0.10"), "USD")


def test_the_shipped_file_states_only_defaults_a_steeper_bonus_and_the_within_estimate():
    shipped = load_study(CODE / "study.toml")
    defaults = Study(bonus={"zero_at": 50}, analysis={"estimator": "within"})
    aside = {"wording"}
    assert shipped.model_dump(exclude=aside) == defaults.model_dump(exclude=aside)


def test_paths_are_relative_to_the_study_file(tmp_path):
    assert load(tmp_path, '[population]\nfile = "a/b.csv"').population.file == tmp_path / "a/b.csv"


@given(st.text(st.characters(categories=["L", "So"]), min_size=1, max_size=30))
@example("淡兵驾妓" * 8)
def test_utf_8_is_never_taken_for_something_else(tmp_path_factory, title):
    assert load(tmp_path_factory.mktemp("study"), f'title = "{title}"').title == title


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[bonus]\nmax_per_gues = 1", "Did you mean `bonus.max_per_guess`"),
        ("[analysis]\ncontact = 'me'", "above the first"),
        ("[populaton]", "Did you mean `population`"),
        ("[task]\ncurrency = 'GBP'", "Did you mean `bonus.currency`"),
        ("[population]\nfile='a'\nscore = { outof = 5 }", "`population.score.out_of`"),
        ("[population]\nfile='a'\ngender = { female = [1], male = ['1.0'] }", "both groups"),
        ("[population]\nfile='a'\ngender = { female = 'F' }", "write a list"),
        ("[population]\nscore = { out_of = 5 }", "`file` is not set"),
        ("[task]\nprofiles = 7", "task.profiles"),
        ("[task]\ncheck_tries = 1", "task.check_tries"),
        ("[bonus]\nmax_per_guess = nan", "bonus.max_per_guess"),
        ("[bonus]\nmax_per_guess = 0,10", "not valid TOML"),
        ("[analysis]\nalternative = 'up'", "'two-sided'"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    with pytest.raises(StudyError, match=message):
        load(tmp_path, text)


def test_the_design_id_follows_the_science_and_not_the_fieldwork(tmp_path):
    def design_id(extra="", old="", new=""):
        path = write_ready_study(tmp_path, extra)
        path.write_text(path.read_text().replace(old, new))
        return built(path)[0].design_id

    same = {design_id(), design_id("[bonus]\nmax_per_guess = 0.100"), design_id("", "FINISH", "X")}
    others = {design_id("[task]\npanel_seed = 2"), design_id("", "greater", "less")}
    assert len(same) == 1
    assert len(same | others) == 3


def test_the_bundled_design_keeps_its_id():
    """Guesses files name their design, so the same study file must build the same id for good."""
    assert built()[0].design_id == "d-15137e3ab114"
