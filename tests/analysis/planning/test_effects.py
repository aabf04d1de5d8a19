"""Power for any measure, against studies in which the effect is real."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from analysis.planning.power import Planner
from analysis.planning.simulation import spreads_of
from analysis.planning.studies import Studies
from study_design.declaration.study_file import Study
from study_design.experiment.experiment import FINAL
from study_design.launch.building import BuiltStudy
from tests.analysis.framing import USES, contrasts, framing, power_both_ways
from tests.declarations import write_study
from tests.studies import command


def for_power(settings):
    study, population, design = BuiltStudy.of(Study(**settings))
    return Planner.for_power(design, population, study.simulation)


@pytest.mark.parametrize(
    ("measure", "response", "people"),
    [("reliance", "guess", 120), ("over_reliance", "decision", 600)],
)
def test_the_forecast_is_the_share_that_detects_a_real_effect(measure, response, people):
    settings = framing(measure, response=response, simulation={"kind": "blend"})
    _, counted, forecast = power_both_ways(settings, 0.6, people, 2000)
    assert 0.4 < counted < 0.95
    assert forecast == pytest.approx(counted, abs=0.045)


def test_the_forecast_is_the_share_that_detects_misses_that_really_shrink():
    planner, found = for_power(framing("error")), []
    spreads = np.array([spreads_of(planner.simulator.behaviour)] * 4000)
    for crowd in planner.simulator.crowds(np.random.default_rng(2), 120, spreads):
        score = crowd.panel.score.take(crowd.profile)
        is_treated = crowd.condition == crowd.experiment.arm_names.index("machine")
        closer = score + np.where(is_treated, 0.9, 1)[:, None] * (crowd.points[FINAL] - score)
        found.append(planner.analysed(replace(crowd, points={FINAL: closer})))
    direct, null = Studies.joined(found), planner.studies(120, 4000, seed=1)
    counted, forecast = direct.power(0, "less")[0], null.power(direct.theta.mean(), "less")[0]
    assert 0.4 < counted < 0.95
    assert forecast == pytest.approx(counted, abs=0.03)


@pytest.mark.parametrize(
    ("measure", "response"), [("error", "guess"), ("over_reliance", "decision")]
)
def test_the_forecast_errs_low_where_people_come_to_copy_the_assistant(measure, response):
    """They then grow more alike than their mean alone would say."""
    settings = framing(measure, response=response, simulation={"kind": "blend"})
    _, counted, forecast = power_both_ways(settings, 0.9, 120, 2000)
    assert counted - 0.1 < forecast < counted


@pytest.mark.parametrize(
    ("measure", "arms"),
    [
        ("gap", {"people": {}, "machine": {"hide": ["education", "gender"]}}),
        ("error", {"people": {"assistant": False}, "machine": {"uses": USES}}),
        ("over_reliance", {"people": {}, "machine": {"uses": [*USES, "gender"]}}),
    ],
)
def test_arms_that_truly_differ_are_centred(measure, arms):
    simulation = {"gender_gap": 8, "kind": "blend"}
    studies = for_power(framing(measure, arms=arms, simulation=simulation)).studies(300, 1000, 1)
    assert abs(studies.effects.truth) > 2 * studies.theta.std()
    assert 0.03 < studies.power(0, "two-sided")[0] < 0.07
    assert 0.93 < studies.coverage()[0] < 0.97


def test_a_fall_in_squared_error_is_easier_to_detect_than_a_rise():
    studies = for_power(framing("error")).studies(60, 1000, 1)
    fall, rise = (studies.smallest_effect(way)[0] for way in ("less", "greater"))
    assert 0 < -1.15 * fall < rise
    assert studies.power(fall, "less")[0] == pytest.approx(0.8, abs=0.005)


def test_no_effect_is_named_where_none_on_the_scale_would_be_detected():
    nearly_copying = {"kind": "blend", "reliance": 0.95}
    studies = for_power(framing("reliance", simulation=nearly_copying)).studies(24, 200, 1)
    assert np.isnan(studies.smallest_effect("greater")[0])


@pytest.mark.slow
def test_the_command_and_the_packet_follow_the_contrast(tmp_path):
    planned = contrasts(["error", "survey.trust", "reliance"], alternative="less")
    write_study(tmp_path, framing(contrasts=planned))

    def power(*options, **how):
        said = command(tmp_path, "power", "--participants=200", "--studies=100", *options, **how)
        return " ".join(said.split())

    said = power()
    assert "-50 squared points on the mean squared error" in said
    assert "mean reliance of 0.45" in said
    said, row = power("--contrast=c1"), pd.read_csv(tmp_path / "power/power.csv").iloc[0]
    assert list(row[["contrast", "measure", "effect"]]) == ["c1", "survey.trust", -0.1]
    assert "as likely as any other" in said
    assert "noise in one guess" not in said
    assert "plans only 'c0', 'c1', 'c2'" in power("--contrast=c3", fails=True)
    assert "the contrast's `alternative`" in power("--effect=5", fails=True)
    assert "from -1 to 1" in power("--contrast=c2", "--effect=-5", fails=True)
    assert "off the scale" in power("--contrast=c2", "--effect=-0.9", fails=True)
    assert "does not settle reliance" in power("--contrast=c2", "--pilot=.", fails=True)
    command(tmp_path, "packet", "--out", ".")
    draft = (tmp_path / "preregistration.html").read_text("utf-8")
    assert "squared points on the mean squared error with 80% power" in draft
