"""Study files, wording, data and payment batches of every released format still open whole."""

import json
import tomllib
from decimal import Decimal

import pandas as pd
import pytest

from analysis import load_data
from analysis.estimation.measures import GAP
from analysis.estimation.results import Results
from study_design.formats.data_folder import design_files
from study_design.formats.older import read_description
from study_design.launch.building import BuiltStudy, load_stage
from study_design.launch.readiness import study_problems
from study_design.people import Stage
from study_design.release.record import digest, read_record
from study_tools.downloading import csv_rows
from study_tools.study_folder.releases import FORMAT_1
from tests.formats.stored import (
    FIRST,
    FORMATS,
    GUESSING_SITES,
    SITES,
    TESTING_SITES,
    as_before,
    at,
    every_format,
    snapshot,
    unpack_folder,
)

DESIGNS = {
    f"{name}/{design.name}": design
    for name, stored in FORMATS.items()
    for design in sorted((stored / "designs").iterdir())
}


@pytest.mark.parametrize("design", DESIGNS.values(), ids=DESIGNS)
def test_a_study_file_builds_the_same_id_panel_and_assistants(design):
    files = design_files(BuiltStudy.load(design.parents[1] / f"study/{design.name}.toml").design)
    old = json.loads((design / "design.json").read_bytes())
    assert json.loads(files["design.json"])["design_id"] == old["design_id"]
    then, now = (
        read_description(text, "design.json")["baseline"]
        for text in (json.dumps(old), files["design.json"])
    )
    assert then.keys() == now.keys()
    assert then["shares"] == {trait: pytest.approx(each) for trait, each in now["shares"].items()}
    for name in ("profiles.csv", "assistants.csv"):
        old_rows = csv_rows((design / name).read_bytes())
        assert as_before(csv_rows(files[name]), old_rows) == old_rows


@at([site for site in SITES if site.has("record.json")])
def test_a_study_file_gives_the_id_and_terms_that_its_last_session_froze(site, tmp_path):
    stage = Stage.COLLECT if site in TESTING_SITES else Stage.GUESS
    frozen = load_stage(site.study_in(tmp_path), stage)
    then = json.loads(site.text("record.json"))["sessions"][site.typed["sessions"]["main"]]
    terms = frozen.recruiter.terms
    assert (frozen.id, frozen.recruiter.pays_people, frozen.bonus.currency, terms.base_pay) == (
        then["design_id"],
        then["on_prolific"],
        then["currency"],
        Decimal(then["base_pay"]),
    )
    assert all(name in frozen.recruiter.made_up() for name in site.people[0]["link"])
    assert study_problems(frozen) == []


@every_format
def test_participants_read_every_text_of_an_edited_wording_file(stored):
    def texts(table, prefix=""):
        for key, value in table.items():
            yield from (
                texts(value, f"{prefix}{key}.")
                if isinstance(value, dict)
                else [(prefix + key, value)]
            )

    own = dict(texts(tomllib.loads((stored / "study/wording.toml").read_text("utf-8"))))
    frozen = BuiltStudy.load(stored / "study/study.toml").freeze()
    assert own.items() <= frozen.wording.items()
    assert "under approval № 7" in frozen.say("consent.body")


@at(GUESSING_SITES)
@pytest.mark.parametrize("folder", ["data", "public"])
def test_a_data_folder_gives_the_same_estimates_and_is_not_rewritten(site, folder):
    path, keys = site.folder / folder, ["weighting", "series", "participants", "arm"]
    before, data = snapshot(path), load_data(path)
    own = f"{folder}-estimates.csv"
    old = pd.read_csv(site.folder / (own if site.has(own) else "estimates.csv")).set_index(keys)
    old = old.drop(columns="data", errors="ignore").rename(columns={"se": "se_large"})
    new = Results(data).estimates.set_index(keys).loc[old.index, old.columns]
    if site.release == FIRST:  # whose intervals were too narrow, and are now wider or not given
        assert not (new["ci_low"] > old["ci_low"]).any()
        assert not (new["p_two_sided"] < old["p_two_sided"]).any()
        new, old = (frame[["estimate", "se_large"]] for frame in (new, old))
    pd.testing.assert_frame_equal(new, old, rtol=0, atol=1e-9)
    listed = csv_rows(before["participants.csv"])
    assert len(data.everyone) == len(listed)
    assert len(data.participants) == sum(row.get("pilot") != "yes" for row in listed)
    assert snapshot(path) == before


@at([site for site in GUESSING_SITES if site.has("public/expected.csv")])
def test_a_replication_package_gives_the_main_table_that_it_was_published_with(site):
    table = Results(load_data(site.folder / "public")).table_of(GAP)
    published = pd.read_csv(site.folder / "public/expected.csv")
    pd.testing.assert_frame_equal(table[published.columns], published, rtol=0, atol=1e-9)


def test_data_from_before_code_was_named_is_put_down_to_the_first_release():
    assert load_data(FIRST / "sqlite/data").made_by == {"0.1.0"}


def test_upgrade_knows_exactly_what_the_first_release_put_in_a_folder(tmp_path):
    released = snapshot(unpack_folder(FIRST, tmp_path)).keys() - {"study.toml", "wording.toml"}
    assert read_record(FORMAT_1).digests == {name: digest(tmp_path / name) for name in released}
