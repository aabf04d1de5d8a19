"""What participants read: the wording with this study's numbers filled in, as safe HTML."""

from collections import defaultdict
from decimal import Decimal
from functools import cached_property
from html import escape
from typing import Annotated

from markdown_it import MarkdownIt
from pydantic import AfterValidator

from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.questions import Question, Refusal
from study_design.declaration.study_file import Recruiting, Study
from study_design.design import Design
from study_design.pay.bonus import earnings
from study_design.pay.money import written
from study_design.population.assistant import whole_percent
from study_design.population.takers import OLDER_FROM, age_range
from study_design.recruiting.choice import recruiter_of
from study_design.recruiting.recruiter import Recruiter
from study_design.wording.links import with_links_filled
from study_design.wording.wording_file import (
    BUNDLED,
    PLACEHOLDER,
    Wording,
    check_placeholders,
    completed,
    in_force,
    own_wording,
)

# No raw HTML and no images, so that wording cannot make a page load anything.
MARKDOWN = MarkdownIt("zero").enable(["emphasis", "list", "link", "heading", "escape"])
# The bonus example gives distances, not a guess or score that could anchor anyone.
EXAMPLE_MISSES = {"near": 10, "far": 50}


def as_html(key: str, text: str) -> str:
    return str(MARKDOWN.render(text) if key.endswith("body") else MARKDOWN.renderInline(text))


class FrozenStudy(Recruiting):
    """All that a session freezes: the design, and how it is put to participants."""

    design: Design
    title: str
    contact: str
    wording: Annotated[Wording, AfterValidator(completed)]

    @cached_property
    def recruiter(self) -> Recruiter:
        return recruiter_of(self)

    @property
    def pays_bonus(self) -> bool:
        return bool(self.design.bonus.max_per_guess)

    @property
    def pays_money(self) -> bool:
        return self.pays_bonus or bool(self.recruiter.terms.base_pay)

    @property
    def situations(self) -> list[str]:
        """Those under [when] in the wording that hold for this study. A later one prevails."""
        lacks = {
            "no_base_pay": not self.recruiter.terms.base_pay,
            "no_bonus": not self.pays_bonus,
            "no_money": not self.pays_money,
        }
        return [*self.recruiter.situations, *(name for name in lacks if lacks[name])]

    @cached_property
    def in_force(self) -> Wording:
        return in_force(self.wording, self.situations)

    @cached_property
    def facts(self) -> dict[str, object]:
        """The placeholders that any text may use."""
        design, baseline = self.design, self.design.baseline
        women, older = whole_percent(baseline.women), whole_percent(baseline.older)
        degree = whole_percent(baseline.degree)
        facts = {
            "title": self.title,
            "contact": self.contact or "[contact]",
            "minutes": self.recruiter.terms.minutes,
            "base_pay": self.money(self.recruiter.terms.base_pay),
            "max_per_guess": self.money(design.bonus.max_per_guess),
            "max_bonus": self.money(design.max_bonus),
            "profiles": design.task.profiles,
            "tries": design.task.check_tries,
            "test": design.test.name,
            "questions": design.test.questions,
            "count": f"{baseline.count:,}",
            "average": whole_percent(baseline.average),
            "percent_women": women,
            "percent_men": 100 - women,
            "percent_older": older,
            "percent_younger": 100 - older,
            "percent_degree": degree,
            "percent_no_degree": 100 - degree,
            "older_from": OLDER_FROM,
            **design.labels.model_dump(),
        }
        for name, miss in EXAMPLE_MISSES.items():
            facts[f"{name}_miss"] = miss
            facts[f"{name}_pay"] = self.money(earnings(design.bonus, [(miss, 0)]))
        return facts

    @cached_property
    def _html(self) -> dict[str, str]:
        return {key: as_html(key, text) for key, text in self.in_force.items()}

    @cached_property
    def text(self) -> dict[str, dict[str, str]]:
        """By section and key, for templates."""
        sections: dict[str, dict[str, str]] = defaultdict(dict)
        for key in self.in_force:
            section, _, name = key.partition(".")
            sections[section][name] = self.say(key)
        return dict(sections)

    def say(self, key: str, **local: object) -> str:
        values = self.facts | local
        html = with_links_filled(self._html[key], values)
        return PLACEHOLDER.sub(lambda m: escape(str(values.get(m[1], m[0]))), html)

    def complaint(self, refusal: Refusal, question: Question) -> str:
        return self.say(f"errors.{refusal}", **question._asdict())

    def money(self, amount: Decimal) -> str:
        return written(amount, self.design.bonus.currency)

    def card(self, condition: str, profile_id: int, position: int) -> dict[str, str]:
        """All that the browser learns of a profile."""
        profile, labels = self.design.profiles[profile_id], self.design.labels
        return {
            "position": str(position),
            "progress": self.say("task.progress", position=position),
            "gender": escape(getattr(labels, profile.gender)),
            "age": str(profile.age),
            "education": escape(getattr(labels, profile.education)),
            "assistant": f"{self.design.assistants[condition][profile_id].shown}%",
            "averaged": self.say(
                f"assistant.{CONDITIONS[condition].key}",
                gender=labels.women if profile.gender == "female" else labels.men,
                age_range=age_range(profile.older),
            ),
        }


def freeze_study(study: Study, design: Design) -> FrozenStudy:
    frozen = FrozenStudy(
        design=design,
        title=study.title,
        contact=study.contact,
        prolific=study.prolific,
        link=study.link,
        lab=study.lab,
        wording=own_wording(study.wording),
    )
    check_placeholders(study.wording or BUNDLED, frozen.wording, frozen.facts)
    return frozen
