"""The wording with its placeholders filled in, as safe HTML."""

import re
from collections import defaultdict
from collections.abc import Mapping
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from html import escape

from babel import Locale
from babel.numbers import format_decimal
from markdown_it import MarkdownIt
from markupsafe import Markup

from study_design.wording.links import with_links_filled
from study_design.wording.right_to_left import with_arithmetic_kept
from study_design.wording.wording_file import PLACEHOLDER, Wording

# No raw HTML and no images, so that wording cannot make a page load anything.
MARKDOWN = MarkdownIt("zero").enable(["emphasis", "list", "link", "heading", "escape"])
LIST_IN_PARAGRAPH = re.compile(r"<p>(<ul>.*?</ul>)</p>")


def safe(value: object) -> Markup:
    """Python's own escapes, since wording.csv holds them and MarkupSafe's are spelt otherwise."""
    return value if isinstance(value, Markup) else Markup(escape(str(value)))


@lru_cache(maxsize=20_000, typed=True)  # a pool's profiles share most of their numbers
def in_language(number: float | Decimal, language: str, *, grouped: bool = True) -> str:
    locale = _locale(language)
    return format_decimal(
        number, locale=locale, decimal_quantization=False, group_separator=grouped
    )


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language.replace("-", "_") or "en")


def _as_html(key: str, text: str) -> str:
    return str(MARKDOWN.render(text) if key.endswith("body") else MARKDOWN.renderInline(text))


class Texts:
    def __init__(self, wording: Wording, facts: Mapping[str, object], language: str = "") -> None:
        self._html = {key: _as_html(key, text) for key, text in wording.items()}
        self._facts = dict(facts)
        self.language = language.replace("_", "-")
        self.direction = _locale(language).text_direction

    def __contains__(self, key: str) -> bool:
        return key in self._html

    def say(self, key: str, /, **local: object) -> Markup:
        values = self._facts | local
        html = with_links_filled(self._html[key], values)
        html = PLACEHOLDER.sub(lambda m: safe(values.get(m[1], m[0])), html)
        return self.show(Markup(LIST_IN_PARAGRAPH.sub(r"\1", html)))

    def show(self, value: object) -> Markup:
        """Any text or number, ready for a page in this language."""
        html = safe(value)
        return Markup(with_arithmetic_kept(html)) if self.direction == "rtl" else html

    def paragraphs(self, text: str) -> Markup:
        """A researcher's own text, with a `body`'s formatting. Its braces stay as they are."""
        return self.show(Markup(MARKDOWN.render(text)))

    def number(self, number: float | Decimal) -> str:
        return in_language(number, self.language)

    @cached_property
    def by_section(self) -> dict[str, dict[str, str]]:
        """For templates."""
        sections: dict[str, dict[str, str]] = defaultdict(dict)
        for key in self._html:
            section, _, name = key.partition(".")
            sections[section][name] = self.say(key)
        return dict(sections)
