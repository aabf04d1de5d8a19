"""oTree's admin sockets, none of which may touch the participants' answers."""

from contextlib import nullcontext
from copy import copy
from html import escape
from typing import Any

from otree.channels import consumers

from assistant_study.patches import transactions


def create_sessions_under_lock() -> None:
    """Stock oTree does this in a thread on the shared connection, without the lock."""
    create = consumers.BaseCreateSession.create_session_then_send_start_link

    async def under_lock(consumer: Any, **options: Any) -> None:
        answer = consumer.send_response_to_browser
        events: list[dict[str, str]] = []
        quiet = _recording(consumer, "send_response_to_browser", events)
        async with transactions.write_transaction():
            await create(quiet, **options)
        for event in events:
            if "StudyError: " in event.get("traceback", ""):  # a refusal, which needs no traceback
                cause = event["error"].removeprefix("Failed to create session: ")
                event.update(error="The session was not created.", traceback=cause)
            if "traceback" in event and isinstance(consumer, consumers.WSCreateSession):
                event["traceback"] = escape(event["traceback"])  # that page inserts it as HTML
            await answer(event)

    consumers.BaseCreateSession.create_session_then_send_start_link = under_lock


def read_on_own_connection() -> None:
    """Stock oTree runs the Export page and the monitor's first load with everyone else waiting."""
    _read_on_snapshot(consumers.WSExportData, "post_receive_json")
    _read_on_snapshot(consumers.WSSessionMonitor, "post_connect")


def _read_on_snapshot(consumer_class: Any, method: str) -> None:
    read = getattr(consumer_class, method)

    async def moved(consumer: Any, *args: Any, **kwargs: Any) -> None:
        messages: list[Any] = []
        quiet = _recording(consumer, "send_json", messages)
        try:
            await transactions.read_snapshot(lambda: read(quiet, *args, **kwargs))
        finally:
            for message in messages:
                await consumer.send_json(message)

    consumer_class.lock = nullcontext()
    setattr(consumer_class, method, moved)


def _recording(consumer: Any, sender: str, messages: list[Any]) -> Any:
    """A stand-in whose messages are kept, to be sent once the database work is over."""

    async def record(message: Any) -> None:
        messages.append(message)

    stand_in = copy(consumer)
    setattr(stand_in, sender, record)
    return stand_in
