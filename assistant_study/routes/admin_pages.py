"""What the study adds to oTree's own admin pages."""

from functools import cached_property
from typing import Any

from assistant_study.storage import records
from assistant_study.storage.admission import entry_of, linked_session
from assistant_study.storage.pooling import can_be_pooled
from assistant_study.storage.sessions import RunningSession, is_paid, running_session
from study_design.people import Kind, Stage


class StudyInAdmin:
    """`the_study` in the admin's templates. Each part is worked out only if the page shows it."""

    def __init__(self, context: dict[str, Any]) -> None:
        self.context = context

    @property
    def is_paid(self) -> bool:
        return is_paid(self.context["session"].code)

    @property
    def link(self) -> str:
        linked = linked_session()
        if linked is None:
            return "The study link admits nobody until you create a paid session."
        report = f'<a href="/AdminReport/{linked.code}">session {linked.code}</a>'
        return f"The study link leads to {report}, where entry is {entry_of(linked).state}."

    @property
    def sessions(self) -> list[tuple[Any, int, str]]:
        """Each session, its size and its state. oTree's size would count quitters' slots too."""
        entries = {ours.code: entry_of(ours) for ours in records.listed_sessions()}
        listed = []
        for session in self.context["sessions"]:
            if entry := entries.get(session.code):
                listed.append((session, entry.places, entry.state.capitalize()))
            else:
                listed.append((session, session.num_participants, ""))
        return listed

    @property
    def is_test_stage(self) -> bool:
        return running_session(self.context["session"].code).frozen.stage == Stage.COLLECT

    @cached_property
    def downloads(self) -> list[dict[str, object]]:
        """The paid sessions that can be pooled together, and then every session by itself."""
        sessions, groups = records.listed_sessions(), list[list[RunningSession]]()
        paid = [session for session in reversed(sessions) if session.kind == Kind.PAID]
        for session in paid:
            if alike := next((each for each in groups if can_be_pooled(each[0], session)), None):
                alike.append(session)
            else:
                groups.append([session])
        some_of = "All {} paid sessions" if len(groups) == 1 else "{} of the {} paid sessions"
        listed = [
            _download(some_of.format(len(alike), len(paid)), alike, f"design={alike[0].frozen.id}")
            for alike in groups
            if len(alike) > 1
        ]
        for session in sessions:
            name = f"Session {session.code} ({session.kind}{' pilot' if session.is_pilot else ''})"
            listed.append(_download(name, [session], f"session={session.code}"))
        return listed


def _download(name: str, sessions: list[RunningSession], query: str) -> dict[str, object]:
    ids = ", ".join(dict.fromkeys(session.frozen.id for session in sessions))
    is_test = sessions[0].frozen.stage == Stage.COLLECT
    return {"name": name, "id": ids, "is_test": is_test, "query": query}
