"""Taking the simulator's noise from a pilot. Nothing here depends on the pilot's effect."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import special

from analysis.data.study_data import StudyData
from analysis.planning.beliefs import shown_features
from study_design.declaration.behaviour import SLOPE_UNITS, Behaviour, belief_key
from study_design.errors import StudyError

MIN_SPARE = 6


class Variance(NamedTuple):
    """As a pilot measured it. `floor` is the part that the noise in single guesses explains."""

    squares: float
    freedom: int
    floor: float = 0

    def spread(self, quantile: float) -> float:
        """The SD beyond the floor, at this quantile of those that could lie behind the pilot.

        Those are squares/χ², given that the whole is not below its floor.
        """
        if not self.squares:
            return 0
        possible = special.chdtr(self.freedom, self.squares / self.floor) if self.floor else 1
        whole = self.squares / float(special.chdtri(self.freedom, 1 - possible * (1 - quantile)))
        return float(np.sqrt(np.clip(whole - self.floor, 0, 100**2)))


class Measured(Behaviour):
    spreads_are_final = True


class Pilot(NamedTuple):
    beliefs: Behaviour
    variances: dict[str, Variance]  # by the key of [simulation]

    def behaviour(self, quantile: float = 0.5) -> Behaviour:
        spreads = {key: variance.spread(quantile) for key, variance in self.variances.items()}
        return self.beliefs.model_copy(update=spreads)


def measured(pilot: StudyData, declared: Behaviour | None = None) -> Pilot:
    """Split the guesses' spread into noise, people's levels, and people's own gaps.

    The final guesses already hold what the assistant did to them, so the simulated people ignore
    it. But no pilot shows how its effect differs between a pool's cases. There they rely on it, and
    believe, as `declared`.
    """
    if pilot.public:
        raise StudyError("A public folder has only bands of numbers. Give --pilot the full export.")
    guesses, experiment = pilot.guesses, pilot.experiment
    if experiment.response.name != "guess":
        raise StudyError(
            "Yes-or-no decisions do not show the noise behind them. Leave out --pilot, and set "
            "`noise` and the spreads under [simulation]."
        )
    halves = [guesses["participant"], guesses[experiment.protected]]
    features = shown_features(experiment)
    table = pd.DataFrame(index=guesses.index)
    for trait, level in features:
        table[len(table.columns)] = (
            guesses[trait] / SLOPE_UNITS if level is None else guesses[trait] == level
        )
    in_percent = (guesses["guess"] - experiment.outcome.scale.low) / (
        experiment.outcome.width / 100
    )
    table = table.assign(guess=in_percent).astype(float)
    within = (table - table.groupby(halves).transform("mean")).to_numpy()
    slopes = np.linalg.lstsq(within[:, :-1], within[:, -1])[0]
    rest = table["guess"] - (table - table.mean()).to_numpy()[:, :-1] @ slopes
    means = rest.groupby([guesses["condition"], *halves]).mean().unstack()
    sizes = rest.groupby(halves).size()
    both = means.reindex(columns=list(experiment.gap)).dropna()
    spare = len(both) - both.index.get_level_values("condition").nunique()
    if spare < MIN_SPARE or (freedom := len(guesses) - len(sizes) - len(features)) <= 0:
        raise StudyError(
            f"The pilot is too small. It needs {len(experiment.arms) + MIN_SPARE} finishers."
        )
    noise = np.sum((within[:, -1] - within[:, :-1] @ slopes) ** 2) / freedom
    gap_noise = noise * (1 / sizes).unstack()[list(experiment.gap)].dropna().sum(axis=1).mean()

    def variance(values: "pd.Series[float]", from_noise: float) -> Variance:
        deviations = values - values.groupby(level="condition").transform("mean")
        return Variance(float((deviations**2).sum()), spare, from_noise)

    beliefs: dict[str, Any] = {"reliance": 0.0}
    for (trait, level), slope in zip(features, slopes.clip(-100, 100).tolist(), strict=True):
        key = belief_key(experiment.trait(trait), experiment)
        beliefs[key] = slope if level is None else beliefs.get(key, {}) | {level: slope}
    if experiment.has_pool:
        declared = declared or Behaviour()
        beliefs = {"reliance": declared.reliance, "insight": declared.insight}
        beliefs |= (declared.model_extra or {}) | {"reliance_spread": 0, "case_spread": 0}
    return Pilot(
        Measured.model_construct(
            level=float(in_percent.mean()),
            revision_noise=0,  # since the noise is measured in the final guesses
            dropout=_dropout(pilot),
            **beliefs,
        ),
        {
            "noise": Variance(noise * freedom, freedom),
            "level_spread": variance(both.mean(axis=1), gap_noise / 4),
            "gap_spread": variance(both[experiment.gap[0]] - both[experiment.gap[1]], gap_noise),
        },
    )


def _dropout(pilot: StudyData) -> float:
    """The dropout that loses as many guesses, given that a simulated quitter stops anywhere."""
    listed, length = pilot.participants, pilot.last_position
    assigned = (
        pilot.guesses["participant"].nunique() if listed is None else listed["condition"].count()
    )
    lost = 1 - len(pilot.guesses) / (assigned * length)
    return float(min(lost * 2 * length / (length + 1), 1))
