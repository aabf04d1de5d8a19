"""Every screen, as a throwaway server renders it from the real templates."""

import re
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import httpx

from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.fieldwork.recruiters.recruiter import ENTRY_PATH
from study_design.launch.apps import PRACTICE_CONFIGS
from study_design.people import Status
from study_design.wording.texts import safe
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.server import throwaway
from study_tools.rehearsal.visitor import Visitor
from study_tools.terminal import doing

# What would make the document a working form, or repeat an id in it.
LIVE_PARTS = re.compile(
    r'<(noscript|template).*?</\1>|<input type="(hidden|submit)"[^>]*>| role="\w+"| autofocus'
    r'| (id|for|action|href|aria-describedby|aria-labelledby|aria-live)="[^"]*"'
)
OUTSIDE_LINK = re.compile(r'<a href="((?:https?|mailto|tel):[^"]*)"[^>]*>(.*?)</a>', re.I | re.S)

Frozen = TypeVar("Frozen", bound=FrozenStage)


class Screen(NamedTuple):
    name: str
    html: str


def with_addresses(html: str) -> str:
    """On paper, a link shows where it leads. The study's own buttons are not such links."""
    return OUTSIDE_LINK.sub(r'<u>\2</u> <span class="address">(\1)</span>', html)


class Tour(ABC, Generic[Frozen]):
    """The way in and the ways out, which both stages share."""

    for_whom = ""  # follows a screen's name, unless it has words of its own
    admin: Admin
    http: httpx.Client
    session: str

    def __init__(self, frozen: Frozen) -> None:
        self.frozen = frozen

    @abstractmethod
    def own_screens(self, visitor: Visitor) -> list[Screen]:
        """Takes someone from just after consent to the last page before the debrief."""

    def other_endings(self) -> list[Screen]:
        return []

    def debrief(self, name: str, page: str) -> Screen:
        return self.shot(name, page)

    def capture(self, study: Path) -> list[Screen]:
        doing("Capturing the screens")
        with throwaway(study, stage=self.frozen.stage) as server, server.client() as self.http:
            self.admin = Admin(server)
            self.session = self.admin.create_session(PRACTICE_CONFIGS[self.frozen.stage], 6)
            return self._screens()

    def _screens(self) -> list[Screen]:
        visitor = Visitor(self.http, recruiter=self.frozen.recruiter)
        shots = [self._advert()]
        if self.frozen.recruiter.prints_codes:
            shots.append(self.shot("Code", self.http.get(ENTRY_PATH).text))
        shots.append(self.shot("Welcome", self.http.get(ENTRY_PATH, params=visitor.link).text))
        visitor.enter()
        shots.append(self.shot("Consent", visitor.html))
        consent_page = visitor.path
        visitor.submit({"consent": "yes"})
        shots += self.own_screens(visitor)
        visitor.submit({})
        highest = self.frozen.say("finished.bonus", bonus=self.frozen.money(self.frozen.max_bonus))
        debrief = re.sub(
            r'(id="bonus"[^>]*>).*(?=</p>)', lambda m: f"{m[1]}{highest}", visitor.html
        )
        name = "Debrief, here with the highest bonus" if self.frozen.pays_bonus else "Debrief"
        shots.append(self.debrief(name, self.with_code(debrief, Status.FINISHED)))
        visitor.submit({"consent": "no"}, consent_page)
        shots.append(self.shot("The offer to withdraw, in a second tab", visitor.html))
        shots += self._withdrawal()
        declined = self.with_code(self._past_consent("no").html, Status.DECLINED)
        shots += [self.shot("After declining consent", declined), *self.other_endings()]
        self.admin.post(f"/fieldwork/{self.session}/entry", open="no")
        closed = self.http.get(ENTRY_PATH, params=self.frozen.recruiter.made_up()).text
        return [*shots, self.shot("Turned away", closed)]

    def _advert(self) -> Screen:
        advert = f"<h1>{safe(self.frozen.title)}</h1>{self.frozen.say('advert.body')}"
        return Screen(f"Advert ({self.frozen.recruiter.advert_place})", with_addresses(advert))

    def _withdrawal(self) -> list[Screen]:
        leaving = self._past_consent("yes")
        leaving.show(self.http.get(f"/withdraw/{leaving.path.split('/')[2]}"))
        asked = self.shot("Confirming a withdrawal before the end", leaving.html)
        leaving.submit({})
        return [asked, self.shot("After withdrawing before the end", leaving.html)]

    def _past_consent(self, answer: str) -> Visitor:
        visitor = Visitor(self.http, recruiter=self.frozen.recruiter)
        visitor.enter()
        visitor.submit({"consent": answer})
        return visitor

    def with_code(self, page: str, ending: Status) -> str:
        """Show where a paid session's code goes, but not the code: a packet may be published."""
        recruiter, say = self.frozen.recruiter, self.frozen.say
        label = say("ending.code" if ending == Status.FINISHED else "ending.leaving_code")
        place = f"{label} <strong>(the code)</strong>" if recruiter.ends_with_code else ""
        how = recruiter.way_out(ending, "id").instruction(ending)
        page = page.replace(say("ending.trial"), say(f"ending.{how}"))
        return page.replace(say("ending.no_code"), place)

    def shot(self, name: str, page: str, for_whom: str = "") -> Screen:
        """The page as a paid participant sees it, without what would make it a working form."""
        html = page.partition("<main>")[2].partition("</main>")[0]
        html = html.replace(self.frozen.say("notice.unpaid"), "")
        html = with_addresses(html.replace('<p class="notice"></p>', ""))
        tags = re.sub(
            r"<(noscript|template).*?</\1>|<[^>]+>", lambda tag: LIVE_PARTS.sub("", tag[0]), html
        )
        whom = for_whom or self.for_whom
        return Screen(f"{name} ({whom})" if whom else name, tags)
