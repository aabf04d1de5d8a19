"""Taking the simulator's noise from a pilot. Nothing here depends on the pilot's effect."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import special

from analysis.data.study_data import StudyData
from analysis.estimation.inference import Floats
from analysis.planning.beliefs import shown_features
from analysis.planning.simulation import SPREADS
from study_design.declaration.behaviour import SLOPE_UNITS, Behaviour, belief_key
from study_design.errors import StudyError
from study_design.experiment.experiment import FIRST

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

    # The SDs of how people's own levels and gaps change between the rounds.
    revision_level: float = 0
    revision_gap: float = 0


class Pilot(NamedTuple):
    beliefs: Behaviour
    variances: dict[str, Variance]  # in the final guesses, by the key of [simulation]
    revisions: dict[str, Variance]  # the part of each that a first round does not foretell

    def behaviour(self, quantile: float = 0.5) -> Behaviour:
        spreads = {key: variance.spread(quantile) for key, variance in self.variances.items()}
        for key, variance in self.revisions.items():
            spreads[SPREADS[key]] = revised = variance.spread(quantile)
            spreads[key] = max(spreads[key] ** 2 - revised**2, 0) ** 0.5
        return self.beliefs.model_copy(update=spreads)


def measured(
    pilot: StudyData, declared: Behaviour | None = None, *, adjusts: bool = False
) -> Pilot:
    """Split the guesses' spread into noise, people's levels, and people's own gaps.

    The final guesses already hold what the assistant did to them, so the simulated people ignore
    it. But no pilot shows how its effect differs between a pool's cases. There they rely on it, and
    believe, as `declared`.

    If the planned estimate `adjusts` for first answers, the pilot's round says how much of each
    spread those foretell. If it has no round, the noise of revising is as `declared`.
    """
    if pilot.public:
        raise StudyError("A public folder has only bands of numbers. Give --pilot the full export.")
    guesses, experiment = pilot.guesses, pilot.experiment
    if experiment.response.name != "guess":
        raise StudyError(
            "Yes-or-no decisions do not show the noise behind them. Leave out --pilot, and set "
            "`noise` and the spreads under [simulation]."
        )
    declared, final = declared or Behaviour(), _in_percent(pilot, "guess")
    slopes, variances = _split(pilot, final)
    beliefs: dict[str, Any] = {"reliance": 0.0}
    for (trait, level), slope in zip(shown_features(experiment), slopes, strict=True):
        key = belief_key(experiment.trait(trait), experiment)
        beliefs[key] = slope if level is None else beliefs.get(key, {}) | {level: slope}
    if experiment.has_pool:
        beliefs = {"reliance": declared.reliance, "insight": declared.insight}
        beliefs |= (declared.model_extra or {}) | {"reliance_spread": 0, "case_spread": 0}
    revisions, first = {}, experiment.answer_column(FIRST)
    if adjusts and experiment.has_round and first in guesses:
        revisions = _split(pilot, final, _in_percent(pilot, first))[1]
    people = Measured.model_construct(
        level=float(final.mean()),
        # The noise of final guesses holds that of revising, so only `adjusted` needs it apart.
        revision_noise=declared.revision_noise if adjusts else 0,
        dropout=_dropout(pilot),
        **beliefs,
    )
    return Pilot(people, variances, revisions)


def _in_percent(pilot: StudyData, column: str) -> "pd.Series[float]":
    outcome = pilot.experiment.outcome
    return (pilot.guesses[column] - outcome.scale.low) / (outcome.width / 100)


def _split(
    pilot: StudyData, final: "pd.Series[float]", *earlier: "pd.Series[float]"
) -> tuple[list[float], dict[str, Variance]]:
    """The slopes on the shown traits, and the variances that any `earlier` answers leave."""
    guesses, experiment = pilot.guesses, pilot.experiment
    halves, gap = [guesses["participant"], guesses[experiment.protected]], list(experiment.gap)
    features = [
        guesses[trait] / SLOPE_UNITS if level is None else guesses[trait] == level
        for trait, level in shown_features(experiment)
    ]
    table = pd.concat([*features, *earlier, final], axis=1, ignore_index=True).astype(float)
    within = (table - table.groupby(halves).transform("mean")).to_numpy()
    traits, answers = np.split(within, [len(features)], axis=1)
    slopes = np.linalg.lstsq(traits, answers)[0]
    rest = (
        table.iloc[:, len(features) :]
        - (table - table.mean()).to_numpy()[:, : len(features)] @ slopes
    )
    by_half = rest.groupby([guesses["condition"], *halves]).mean()
    both = [by_half[each].unstack().reindex(columns=gap).dropna() for each in by_half]
    sizes = final.groupby(halves).size()
    spare = len(both[0]) - both[0].index.get_level_values("condition").nunique()
    freedom = len(guesses) - len(sizes) - len(features) - len(earlier)
    if spare < MIN_SPARE or freedom <= 0:
        raise StudyError(
            f"The pilot is too small. It needs {len(experiment.arms) + MIN_SPARE} finishers."
        )
    noise = Variance(_unexplained(answers - traits @ slopes), freedom)
    gap_noise = noise.squares / freedom * (1 / sizes).unstack()[gap].dropna().sum(axis=1).mean()

    def between_people(columns: "list[pd.Series[float]]", from_noise: float) -> Variance:
        values = pd.concat(columns, axis=1)
        deviations = values - values.groupby(level="condition").transform("mean")
        return Variance(_unexplained(deviations.to_numpy()), spare - len(earlier), from_noise)

    return slopes[:, -1].clip(-100, 100).tolist(), {
        "noise": noise,
        "level_spread": between_people([each.mean(axis=1) for each in both], gap_noise / 4),
        "gap_spread": between_people([each[gap[0]] - each[gap[1]] for each in both], gap_noise),
    }


def _unexplained(columns: Floats) -> float:
    """The last column's sum of squares, less what the others explain."""
    others, last = columns[:, :-1], columns[:, -1]
    return float(np.sum((last - others @ np.linalg.lstsq(others, last)[0]) ** 2))


def _dropout(pilot: StudyData) -> float:
    """The dropout that loses as many guesses, given that a simulated quitter stops anywhere."""
    listed, length = pilot.participants, pilot.last_position
    assigned = (
        pilot.guesses["participant"].nunique() if listed is None else listed["condition"].count()
    )
    lost = 1 - len(pilot.guesses) / (assigned * length)
    once_dealt = float(min(lost * 2 * length / (length + 1), 1))
    # As many again are taken to leave in a first round, and they cost no final guess.
    return 2 * once_dealt / (1 + once_dealt) if pilot.experiment.has_round else once_dealt
