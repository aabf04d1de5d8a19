"""Which sessions can be exported together, and under which columns."""

from collections.abc import Sequence
from functools import lru_cache

from assistant_study.storage.sessions import RunningSession, running_session
from study_design.design.outline import Outline, Takers, unlike_the_first
from study_design.errors import in_words, refuse
from study_design.formats.surveys import Survey, Surveys
from study_design.people import Stage


@lru_cache(maxsize=64)
def outline_of(code: str) -> Outline:
    session = running_session(code)
    frozen = session.frozen
    if frozen.stage == Stage.COLLECT:
        return Outline(frozen.keys)
    takers = Takers.in_text(session.population_csv(), are_simulated=frozen.shows_simulated)
    return Outline(frozen.keys, takers)


def can_be_pooled(one: RunningSession, other: RunningSession) -> bool:
    return one.frozen.id == other.frozen.id or outline_of(one.code) == outline_of(other.code)


def refuse_unlike(sessions: Sequence[RunningSession], heading: str) -> None:
    """Each side of a difference names all of the sessions that can go together."""
    groups: list[list[RunningSession]] = []
    for session in sessions:
        if group := next((each for each in groups if can_be_pooled(each[0], session)), None):
            group.append(session)
        else:
            groups.append([session])
    if len(groups) > 1:
        named = {
            in_words(f"{s.code} ({s.frozen.id})" for s in group): outline_of(group[0].code)
            for group in groups
        }
        refuse(heading, unlike_the_first(named))


def main_first(sessions: Sequence[RunningSession]) -> list[RunningSession]:
    """So that a pilot names no folder, and takes no column's name from the main study."""
    return sorted(sessions, key=lambda session: session.is_pilot)


def surveys_of(sessions: Sequence[RunningSession]) -> Surveys:
    if not (ordered := [session.frozen for session in main_first(sessions)]):
        return Surveys({})
    surveys = {frozen.id: Survey.of(frozen.experiment) for frozen in ordered}
    return Surveys.joined(surveys, ordered[0].experiment)
