"""The study file's [simulation]: how simulated people think, in percent of the outcome's range."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import BeforeValidator, ConfigDict, Field

from study_design.declaration.paper import PREMIUMS
from study_design.errors import did_you_mean, listing
from study_design.experiment.experiment import Experiment
from study_design.experiment.keys import KeyGroup
from study_design.experiment.traits import Trait

SimulatedKind = Literal["updating", "blend"]
Share = Annotated[float, Field(ge=0, le=1)]
Percent = Annotated[float, Field(ge=0, le=100)]
SLOPE_UNITS = 10
RELIANCE = 0.45


class Feature(NamedTuple):
    """What a belief is about: having a level of a trait or, with no level, ten of the number."""

    trait: str
    level: str | None = None


def _share_or_shares(given: Any) -> Any:
    """One message, where a union would give one for each of its members."""
    for share in given.values() if isinstance(given, dict) else [given]:
        if not (isinstance(share, int | float | Decimal) and 0 <= float(share) <= 1):
            raise ValueError("write a number from 0 to 1, or one for each arm, as { a = 0.6 }")
    return given


class Behaviour(KeyGroup):
    """The defaults follow real people's answers, as docs/planning.md sets out. No design id or
    session holds them. The other keys are beliefs, named after the traits: see `belief_key`.
    """

    model_config = ConfigDict(extra="allow")

    kind: SimulatedKind = "updating"
    level: Percent | None = None
    reliance: Annotated[Share | dict[str, Share], BeforeValidator(_share_or_shares)] = RELIANCE
    reliance_spread: Share = 0.25
    noise: Percent = 15.0
    revision_noise: Percent = 7.0
    level_spread: Percent = 13.0
    gap_spread: Percent = 3.0
    dropout: Share = 0.08
    # These two are for a pool alone.
    insight: Share = 0.5  # how much of what a trait really adds is believed, if no key says
    case_spread: Percent = 10.0  # of what everyone reads into a case, beyond its levels and numbers

    # Whether people's own levels and gaps are those left after any advice, as a pilot's are.
    spreads_are_final: ClassVar[bool] = False

    def dropout_in_round(self, experiment: Experiment) -> float:
        """Of all who begin. A first round has half of the answers, and so half of the leaving."""
        return self.dropout / 2 if experiment.has_round else 0

    def dropout_once_dealt(self, experiment: Experiment) -> float:
        """Of those who are dealt an arm."""
        before = self.dropout_in_round(experiment)
        return (self.dropout - before) / (1 - before)

    def reliance_by_arm(self, experiment: Experiment) -> dict[str, float]:
        """An arm that a table leaves out has the default. Raises ValueError."""
        assisted = experiment.assisted
        if not isinstance(self.reliance, dict):
            return dict.fromkeys(assisted, self.reliance)
        if unknown := [arm for arm in self.reliance if arm not in assisted]:
            raise ValueError(
                f"`simulation.reliance` names {listing(unknown)}, which is not an arm with an "
                f"assistant. Those are {listing(assisted) or 'none'}"
            )
        return dict.fromkeys(assisted, RELIANCE) | self.reliance

    def beliefs(
        self, experiment: Experiment, usual: Mapping[Feature, float] = {}
    ) -> dict[Feature, float]:
        """The points that each feature is believed to add. Raises ValueError.

        A trait that has no key takes its `usual` beliefs, if there are any.
        """
        given = self.model_extra or {}
        keys = {
            belief_key(trait, experiment): trait for trait in experiment.traits if not trait.text
        }
        for key in given:
            if key not in keys:
                meant = did_you_mean(key, [*keys, *type(self).model_fields], "`simulation.{}`")
                raise ValueError(
                    f"unknown key `simulation.{key}`.{meant} "
                    f"This study's beliefs are {listing(keys)}"
                )
        beliefs: dict[Feature, float] = {}
        for key, trait in keys.items():
            if key not in given and (own := {f: usual[f] for f in usual if f.trait == trait.name}):
                beliefs |= own
                continue
            if trait.name == experiment.protected:
                stated: dict[Any, Any] = {experiment.gap[0]: given.get(key, 0)}
            elif trait.is_number:
                stated = {None: given.get(key, 0)}
            else:
                stated = _premiums(trait, key, given.get(key))
            beliefs |= {Feature(trait.name, level): _points(key, stated[level]) for level in stated}
        return beliefs


def belief_key(trait: Trait, experiment: Experiment) -> str:
    if trait.name == experiment.protected:
        return f"{trait.name}_gap"
    return f"{trait.name}_slope" if trait.is_number else f"{trait.name}_premium"


def _premiums(trait: Trait, key: str, given: Any) -> dict[str, Any]:
    """A bare number will do where the default says which level has the premium."""
    usual = {level: n for level, n in PREMIUMS.get(trait.name, {}).items() if level in trait.levels}
    if given is None:
        return usual
    if usual and not isinstance(given, dict):
        return dict.fromkeys(usual, given)
    if not (isinstance(given, dict) and given.keys() <= trait.levels.keys()):
        raise ValueError(
            f"`simulation.{key}`: write points for any of {listing(trait.levels)}, such as "
            f"{{ {next(iter(trait.levels))} = 10 }}"
        )
    return dict(sorted(given.items()))


def _points(key: str, value: Any) -> float:
    if not (isinstance(value, int | float | Decimal) and -100 <= float(value) <= 100):
        raise ValueError(f"`simulation.{key}`: write a number from -100 to 100")
    return float(value)
