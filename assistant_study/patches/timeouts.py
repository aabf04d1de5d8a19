"""Page timeouts for other apps. oTree's subprocess for them dies when the database restarts."""

import asyncio
import logging
import time
from typing import Any, NamedTuple

import httpx
from otree import tasks
from otree.models_concrete import TaskQueueMessage

from assistant_study.patches.transactions import OUTAGES, UnavailableError, write_transaction

POLL_SECONDS = 1

log = logging.getLogger(__name__)


class Visit(NamedTuple):
    method: str
    url: str
    form: dict[str, Any] | None = None


class DueTask(NamedTuple):
    """A row of oTree's task queue, which outlives the transaction that read it."""

    id: int
    method: str  # of oTree's worker
    arguments: dict[str, Any]


class NotingWorker(tasks.Worker):
    """oTree's worker, with its requests noted down: they must wait until the lock is free."""

    base_url = "http://127.0.0.1"

    def __init__(self) -> None:
        self.visits: list[Visit] = []
        tasks.post = lambda url, data: self.visits.append(Visit("POST", url, data))
        tasks.get = lambda url: self.visits.append(Visit("GET", url))


async def enforce_timeouts(app: Any) -> None:
    """The requests go to `app` within this process, and never over a network."""
    transport = httpx.ASGITransport(app)
    async with httpx.AsyncClient(transport=transport, follow_redirects=True) as client:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            try:
                await _run_due_tasks(client)
            except OUTAGES:
                continue  # the task is still stored, and is tried again
            except Exception:
                log.exception("The timeouts could not be read")


async def _run_due_tasks(client: httpx.AsyncClient) -> None:
    async with write_transaction():
        rows = TaskQueueMessage.objects_filter(TaskQueueMessage.epoch_time <= time.time())
        due = [DueTask(row.id, row.method, row.kwargs()) for row in rows.order_by("epoch_time")]
    for task in due:
        try:
            await _run_task(client, task)
        except OUTAGES:
            raise
        except Exception:  # a fault in the app's own page, which must not hold up the rest
            log.exception("A page could not be timed out")
        async with write_transaction():
            TaskQueueMessage.objects_filter(id=task.id).delete()


async def _run_task(client: httpx.AsyncClient, task: DueTask) -> None:
    worker = NotingWorker()
    async with write_transaction():
        getattr(worker, task.method)(**task.arguments)
    for visit in worker.visits:
        reply = await client.request(visit.method, visit.url, data=visit.form)
        if reply.status_code == 503:
            raise UnavailableError(reply.text)
