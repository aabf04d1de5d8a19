"""The study file's [prolific], [link] and [lab]: the terms on which people are recruited."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from study_design.experiment.keys import KeyGroup, Text

MAX_PLACES = 50_000

# Normalised, so that writing 0.1 for 0.10 does not make another design.
Amount = Annotated[Decimal, Field(ge=0, le=100_000), AfterValidator(Decimal.normalize)]
Places = Annotated[int, Field(ge=1, le=MAX_PLACES)]
Minutes = Annotated[int, Field(ge=1, le=240)]
CompletionCode = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{0,40}$")]


class CompletionCodes(KeyGroup):
    finished: CompletionCode = ""
    declined: CompletionCode = ""
    failed_check: CompletionCode = ""

    @property
    def given(self) -> set[str]:
        return {code for _, code in self if code}


class Terms(KeyGroup):
    places: Places = 1241
    base_pay: Amount = Decimal(0)
    minutes: Minutes = 7


class Range(KeyGroup):
    lower: int | None = None
    upper: int | None = None


def _filter(value: Any) -> Any:
    """One message, where a union would give one for each of its members."""
    if not (isinstance(value, list | tuple | dict) and value):
        raise ValueError('write a list, such as ["0"], or a range, such as { lower = 18 }')
    return Range(**value) if isinstance(value, dict) else tuple(map(str, value))


Filters = dict[str, Annotated[tuple[str, ...] | Range, BeforeValidator(_filter)]]


class ProlificTerms(Terms):
    base_pay: Amount = Decimal("1.5")
    fee: Annotated[Decimal, Field(ge=0, lt=1)] = Decimal("0.333")
    codes: CompletionCodes = CompletionCodes()
    workspace: Text | None = None
    project: Text = "assistant-study"
    filters: Filters = Field(default={})


def _return_url(url: str) -> str:
    if url and not re.fullmatch(r"https?://[^\s/{}]+([^\s{}]|\{id\})*", url):
        raise ValueError(
            "write an address that starts with https://, with {id} for the person's id"
        )
    return url


ReturnUrl = Annotated[str, Field(max_length=2000), AfterValidator(_return_url)]


class LinkTerms(Terms):
    id_parameter: Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,39}$")] = "id"
    return_url: ReturnUrl = ""
    failed_url: ReturnUrl = ""


class LabTerms(Terms):
    pass


class Recruiting(BaseModel):
    """Prolific's terms hold where neither of the others is given."""

    model_config = ConfigDict(frozen=True)

    prolific: ProlificTerms = ProlificTerms()
    link: LinkTerms | None = None
    lab: LabTerms | None = None

    @property
    def sections(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in Recruiting.model_fields}


class CollectKeys(KeyGroup):
    """A term that is None is as in the main study."""

    questions: Path | None = None
    title: Text | None = None
    per_right: Amount | None = None
    places: Places = 400
    base_pay: Amount | None = None
    minutes: Minutes | None = None
    codes: CompletionCodes = CompletionCodes()
    filters: Filters | None = None
    return_url: ReturnUrl | None = None

    def recruiting(self, main: Recruiting) -> dict[str, Terms]:
        """The main study's sections, with the terms that are set here in place of their own."""
        return {name: self._over(terms) for name, terms in main.sections.items() if terms}

    def _over(self, terms: Terms) -> Terms:
        own = {key: value for key, value in self if key in type(terms).model_fields}
        return terms.model_copy(update={key: own[key] for key in own if own[key] is not None})
