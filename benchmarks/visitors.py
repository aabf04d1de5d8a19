"""The baseline's load driver, taught our pages. Both count bytes as sent, compressed or not."""

import asyncio
import random
import secrets
import time
from itertools import product
from urllib.parse import urlencode

from benchmarks.baseline.drive import GUESSES, Visitor
from study_design.declaration.study_file import MAX_PROFILES
from study_design.experiment.questions import CHECK_KEY
from study_design.fieldwork.recruiters.prolific import PARAMETERS
from study_design.fieldwork.recruiters.recruiter import ENTRY_PATH

SURVEY = {"confidence": "3", "reliance": "4", "gender": "female", "age": "30", "purpose": "Bias"}


class Textbook(Visitor):
    arrival_window = 0.0

    async def fetch(self, path: str, data: dict[str, str] | None = None) -> tuple[str, str]:
        async with self.http.request("GET" if data is None else "POST", path, data=data) as reply:
            body = await reply.read()
            self.tally.received += reply.content_length or len(body)
            return reply.url.path, body.decode(errors="replace")

    async def take_study(self) -> None:
        await asyncio.sleep(random.uniform(0, self.arrival_window))
        await self.go_through()

    async def go_through(self) -> None:
        await super().take_study()


class Ours(Textbook):
    """Makes the requests that study.js makes."""

    stages = ("final",)
    profiles = GUESSES

    async def send_questions(self, answers: dict[str, str]) -> None:
        await self.pause()
        start, by_script = time.perf_counter(), {"accept": "application/json"}
        async with self.http.post(self.path, data=answers, headers=by_script) as reply:
            self.tally.received += reply.content_length or 0
            next_page = (await reply.json())["go_to"]
        self.path, self.page = await self.fetch(next_page)
        self.tally.waits.append(time.perf_counter() - start)

    async def go_through(self) -> None:
        link = f"{ENTRY_PATH}?{urlencode({name: secrets.token_hex(12) for name in PARAMETERS})}"
        await self.pause()
        await self.navigate(link)
        await self.navigate(link, {})
        await self.pause()
        await self.navigate(self.path, {"consent": "yes"})
        await self.send_questions(CHECK_KEY)
        save = "/guess/" + self.path.split("/")[2]
        steps = list(product(range(1, self.profiles + 1), self.stages))
        for position, stage in steps:
            await self.pause()
            start, guess = time.perf_counter(), random.randint(0, 100)
            form = {"position": position, "stage": stage, "guess": guess, "response_ms": 5}
            await self.fetch(save, {name: str(value) for name, value in form.items()})
            if (position, stage) == steps[-1]:
                self.path, _ = await self.fetch(self.path)
            self.tally.waits.append(time.perf_counter() - start)
        await self.send_questions(SURVEY)
        if "Your bonus" not in self.page:
            raise RuntimeError("did not finish")


class Twice(Ours):
    stages = ("first", "final")


class WithFeedback(Ours):
    stages = ("final", "feedback")


class InAPool(Ours):
    profiles = MAX_PROFILES
