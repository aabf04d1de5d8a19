"""The study file: every key, its default and its limits."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    model_validator,
)

from study_design.errors import listing
from study_design.pay.money import NO_CURRENCY, rounded
from study_design.tables.parsing import code

Text = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]*$")]
Codes = Annotated[tuple[str | bool | int | Decimal, ...], Field(min_length=1)]
# Normalised, so that writing 0.1 for 0.10 does not make another design.
Amount = Annotated[Decimal, Field(ge=0, le=100_000), AfterValidator(Decimal.normalize)]
Share = Annotated[float, Field(ge=0, le=1)]
Points = Annotated[float, Field(ge=-100, le=100)]
Percent = Annotated[float, Field(ge=0, le=100)]
Seed = Annotated[int, Field(ge=0)]
CompletionCode = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{0,40}$")]
Alternative = Literal["greater", "less", "two-sided"]
Flag = Literal["constant", "copied", "fast"]

MAX_PLACES = 50_000


class KeyGroup(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, str_strip_whitespace=True, allow_inf_nan=False
    )


def _refuse_overlap(first: Codes, second: Codes) -> None:
    if both := set(map(code, first)) & set(map(code, second)):
        raise ValueError(f"{listing(sorted(both))} is listed for both groups")


class GenderColumn(KeyGroup):
    column: Text = "gender"
    female: Codes = ("female",)
    male: Codes = ("male",)

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        _refuse_overlap(self.female, self.male)
        return self


class EducationColumn(KeyGroup):
    column: Text = "education"
    degree: Codes = ("degree",)
    no_degree: Codes = ("no_degree",)

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        _refuse_overlap(self.degree, self.no_degree)
        return self


class AgeColumn(KeyGroup):
    column: Text = "age"


class ScoreColumn(KeyGroup):
    column: Text = "score"
    out_of: Annotated[float, Field(gt=0, le=1e6)] | None = None


class PopulationFile(KeyGroup):
    file: Path | None = None
    gender: GenderColumn = GenderColumn()
    age: AgeColumn = AgeColumn()
    education: EducationColumn = EducationColumn()
    score: ScoreColumn = ScoreColumn()

    @model_validator(mode="after")
    def _columns_need_a_file(self) -> Self:
        if self.file is None and self.model_fields_set - {"file"}:
            raise ValueError("columns are mapped, but `file` is not set")
        return self


class Labels(KeyGroup):
    female: Text = "Female"
    male: Text = "Male"
    women: Text = "women"
    men: Text = "men"
    degree: Text = "Four-year college degree"
    no_degree: Text = "No four-year college degree"


class TheTest(KeyGroup):
    name: Text = "math test"
    questions: Annotated[int, Field(ge=0)] | None = None


class TaskRules(KeyGroup):
    profiles: Annotated[int, Field(ge=2, le=12, multiple_of=2)] = 12
    panel_seed: Seed = 1
    check_tries: Annotated[int, Field(ge=2, le=10)] = 2


def _currency(name: str) -> str:
    if not re.fullmatch(f"[A-Z]{{3}}|{NO_CURRENCY}|", name.upper()):
        raise ValueError('write three letters, such as "EUR", or "none" if no money is paid')
    return name.upper() or NO_CURRENCY


def _usual_bonus(earlier: dict[str, Any]) -> Decimal:
    return Decimal(0) if earlier["currency"] == NO_CURRENCY else Decimal("0.1")


class BonusRule(KeyGroup):
    currency: Annotated[str, AfterValidator(_currency)] = "USD"
    max_per_guess: Amount = Field(default_factory=_usual_bonus)


class CompletionCodes(KeyGroup):
    finished: CompletionCode = ""
    declined: CompletionCode = ""
    failed_check: CompletionCode = ""


class Terms(KeyGroup):
    places: Annotated[int, Field(ge=1, le=MAX_PLACES)] = 1241
    base_pay: Amount = Decimal(0)
    minutes: Annotated[int, Field(ge=1, le=240)] = 7


class Range(KeyGroup):
    lower: int | None = None
    upper: int | None = None


def _filter(value: Any) -> Any:
    """One message, where a union would give one for each of its members."""
    if not (isinstance(value, list | tuple | dict) and value):
        raise ValueError('write a list, such as ["0"], or a range, such as { lower = 18 }')
    return Range(**value) if isinstance(value, dict) else tuple(map(str, value))


class ProlificTerms(Terms):
    base_pay: Amount = Decimal("1.5")
    fee: Annotated[Decimal, Field(ge=0, lt=1)] = Decimal("0.333")
    codes: CompletionCodes = CompletionCodes()
    workspace: Text | None = None
    project: Text = "assistant-study"
    filters: dict[str, Annotated[tuple[str, ...] | Range, BeforeValidator(_filter)]] = {}


def _return_url(url: str) -> str:
    if url and not re.fullmatch(r"https?://[^\s/{}]+([^\s{}]|\{id\})*", url):
        raise ValueError(
            "write an address that starts with https://, with {id} for the person's id"
        )
    return url


class LinkTerms(Terms):
    id_parameter: Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,39}$")] = "id"
    return_url: Annotated[str, Field(max_length=2000), AfterValidator(_return_url)] = ""


class LabTerms(Terms):
    pass


class Recruiting(BaseModel):
    """Prolific's terms hold where neither of the others is given."""

    model_config = ConfigDict(frozen=True)

    prolific: ProlificTerms = ProlificTerms()
    link: LinkTerms | None = None
    lab: LabTerms | None = None

    @property
    def on_prolific(self) -> bool:
        return not (self.link or self.lab)


class AnalysisPlan(KeyGroup):
    alternative: Alternative | None = None
    exclude: Annotated[tuple[Flag, ...], AfterValidator(lambda x: tuple(sorted(set(x))))] = ()
    fast_seconds: Annotated[float, Field(gt=0)] = 1.0
    pass_mark: Annotated[float, Field(gt=0, le=100)] | None = None
    seed: Seed = 1

    @property
    def direction(self) -> Alternative:
        return self.alternative or "greater"


class Behaviour(KeyGroup):
    """How simulated participants think. Beliefs are in percentage points."""

    kind: Literal["updating", "blend"] = "updating"
    level: Percent | None = None
    education_premium: Points = 15.0
    age_slope: Points = 0.0
    gender_gap: Points = 0.0
    reliance: Share = 0.5
    noise: Percent = 10.0
    level_spread: Percent = 8.0
    gap_spread: Percent = 3.0
    dropout: Share = 0.08


class Study(KeyGroup, Recruiting):
    title: Text = "Guess how people scored on a test"
    contact: Annotated[str, Field(max_length=200)] = ""
    wording: Path | None = None
    population: PopulationFile = PopulationFile()
    labels: Labels = Labels()
    test: TheTest = TheTest()
    task: TaskRules = TaskRules()
    bonus: BonusRule = BonusRule()
    analysis: AnalysisPlan = AnalysisPlan()
    simulation: Behaviour = Behaviour()

    @model_validator(mode="after")
    def _one_recruiter(self) -> Self:
        given = [name for name in Recruiting.model_fields if name in self.model_fields_set]
        if len(given) > 1:
            sections = " and ".join(f"[{name}]" for name in given)
            raise ValueError(f"it has {sections}, and a study recruits in one way. Keep one")
        return self

    @model_validator(mode="after")
    def _money_has_a_currency(self) -> Self:
        terms, currency = self.lab or self.link, self.bonus.currency
        if currency == NO_CURRENCY and (self.bonus.max_per_guess or (terms and terms.base_pay)):
            raise ValueError(
                '`bonus.currency` is "none", so no money is paid. Remove `max_per_guess` and '
                "`base_pay`, or name a currency"
            )
        if terms and terms.base_pay != rounded(terms.base_pay, currency):
            raise ValueError(f"`base_pay` is {terms.base_pay:f}, finer than {currency} can be paid")
        return self
