"""Other apps' live pages, which share oTree's one database connection with the study."""

import asyncio
import types
from collections.abc import Coroutine, Generator
from typing import Any

from otree.channels.consumers import LiveConsumer
from otree.database import db, session_scope
from otree.live import get_participant_scoped_lock, live_method_is_async
from otree.middleware import lock2

from assistant_study.patches.transactions import write_transaction


def run_live_methods_under_lock() -> None:
    """Stock oTree runs an async one without the lock, so it and others undo each other's writes."""

    async def on_receive(consumer: Any, _websocket: Any, message: Any) -> None:
        address = consumer.clean_kwargs()
        async with write_transaction():
            if not live_method_is_async(address["participant_code"]):
                await consumer.post_receive_json(message, **address)
                return

        async def receive() -> None:
            with session_scope():
                await consumer.post_receive_json(message, **address)

        async with get_participant_scoped_lock(address["participant_code"]):
            await _locked_between_awaits(receive())

    LiveConsumer.on_receive = on_receive


async def _locked_between_awaits(work: Coroutine[Any, Any, None]) -> None:
    """Step through `work` as a task would, holding the lock only while its own code runs.

    It may wait a minute for a language model, and nobody else can be kept waiting for that.
    """
    awaited: Any = None
    interruption: BaseException | None = None
    while True:
        try:
            await _wait_for(awaited)
            await lock2.acquire()
        except (Exception, asyncio.CancelledError) as error:
            awaited, interruption = None, error
            continue
        try:
            awaited = work.throw(interruption) if interruption else work.send(None)
        except StopIteration:
            return
        else:
            interruption = _commit_what_was_sent()
        finally:
            lock2.release()


@types.coroutine
def _wait_for(awaited: Any) -> Generator[Any, None, None]:
    yield awaited


def _commit_what_was_sent() -> Exception | None:
    """Not `db.commit()`: that would reload the objects that the method is still changing."""
    try:
        db._db.connection().connection.commit()
    except Exception as error:
        return error
    return None
