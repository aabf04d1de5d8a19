"""A new measure is one class, as docs/architecture.md says."""

from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm

from analysis import estimate_gaps, randomisation_test
from analysis.estimation import randomisation
from analysis.estimation.estimators import Plain
from analysis.estimation.measures import Gap, Loss
from analysis.estimation.results import Results
from tests.analysis.simulated import simulated_data


class Overshoot(Loss):
    """The mean miss, among the answers above the score."""

    def values(self, answers):
        return answers.points[self.step] - answers.panel.score.take(answers.profile)

    def counts(self, answers):
        return answers.made & (self.values(answers) > 0)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return simulated_data(tmp_path_factory.mktemp("data"), 300)


def test_a_new_level_and_its_error_are_those_of_statsmodels(data):
    results = Results(data)
    sizes = data.population["gender"].value_counts()
    g = data.guesses.assign(w=results.w * data.guesses["gender"].map(sizes))
    g = g.assign(y=g["guess"] - g["score"]).query("y > 0 and condition == '1+'")
    clusters = {"groups": g["participant"].factorize()[0], "use_correction": False}
    fit = sm.WLS(g["y"], np.ones(len(g)), g["w"]).fit(cov_type="cluster", cov_kwds=clusters)
    ours, people = results.sample.estimates(Overshoot())["1+"], len(results.sample.ids)
    assert ours.value == pytest.approx(fit.params.iloc[0], abs=1e-9)
    assert ours.se_large == pytest.approx(fit.bse.iloc[0] * (people / (people - 1)) ** 0.5)


def test_the_randomisation_statistic_of_a_level_is_its_t(data):
    sums = Plain.of(Results(data).answers, Overshoot())
    strata = [(treated[None], moments) for treated, moments in randomisation._strata(sums)]
    [t], contrast, people = randomisation._t(strata, sums.signs), sums.contrast(), sums.w.shape[1]
    assert t * ((people - 1) / people) ** 0.5 == pytest.approx(contrast.value / contrast.se_large)


def test_people_who_copy_the_assistant_have_its_loss_if_they_see_every_profile_alike(data):
    results = Results(data)
    everything = results.shown.stack().rename("assistant").reset_index()
    guesses = everything.assign(
        participant=everything["condition"], guess=everything["assistant"], position=1
    ).merge(data.profiles)
    copied = Results(replace(data, guesses=guesses.assign(participant_gender=None)))
    found = {row: each.value for row, each in copied.sample.estimates(Loss()).items()}
    assert found == pytest.approx(results.of_assistants(Loss()))


def test_measures_that_differ_only_in_a_parameter_are_kept_apart(data):
    class Above(Gap):
        def __init__(self, mark):
            self.mark = mark

        def values(self, answers):
            return 100.0 * (super().values(answers) > self.mark)

    sample = Results(data).sample
    found = [sample.estimates(Above(mark))["0-"].value for mark in (30, 70)]
    assert found == [Plain.of(sample.answers, Above(mark)).in_arm("0-").value for mark in (30, 70)]


def test_the_within_estimate_refuses_a_level(data):
    with pytest.raises(ValueError, match="for gaps"):
        Results(data).sample.estimates(Loss(), "within")


def test_the_randomisation_test_needs_no_scores(data):
    both = (data.profiles, data.profiles.drop(columns="score"))
    assert len({randomisation_test(data.population, p, data.guesses, draws=99) for p in both}) == 1


def test_a_guess_of_an_unknown_profile_is_refused(data):
    with pytest.raises(ValueError, match="a profile that"):
        estimate_gaps(data.population, data.profiles, data.guesses.assign(profile_id="0"))
