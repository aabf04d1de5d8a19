"""The study file's [collect]: the test stage, which recruits as the main study does."""

from pathlib import Path

from study_design.declaration.keys import KeyGroup, Text
from study_design.declaration.terms import (
    Amount,
    CompletionCodes,
    Filters,
    Minutes,
    Places,
    Recruiting,
    ReturnUrl,
    Terms,
)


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
        sections = {name: getattr(main, name) for name in Recruiting.model_fields}
        return {name: self._over(terms) for name, terms in sections.items() if terms}

    def _over(self, terms: Terms) -> Terms:
        own = {key: value for key, value in self if key in type(terms).model_fields}
        return terms.model_copy(update={key: own[key] for key in own if own[key] is not None})
