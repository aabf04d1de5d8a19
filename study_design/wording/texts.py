"""The wording with its placeholders filled in, as safe HTML."""

import re
from collections.abc import Mapping
from html import escape

from markdown_it import MarkdownIt

from study_design.wording.links import with_links_filled
from study_design.wording.wording_file import PLACEHOLDER, Wording

# No raw HTML and no images, so that wording cannot make a page load anything.
MARKDOWN = MarkdownIt("zero").enable(["emphasis", "list", "link", "heading", "escape"])
LIST_IN_PARAGRAPH = re.compile(r"<p>(<ul>.*?</ul>)</p>")


class Html(str):
    """Already safe, so it goes into another text as it is."""


def safe(value: object) -> Html:
    return value if isinstance(value, Html) else Html(escape(str(value)))


def as_html(key: str, text: str) -> str:
    return str(MARKDOWN.render(text) if key.endswith("body") else MARKDOWN.renderInline(text))


class Texts:
    def __init__(self, wording: Wording, facts: Mapping[str, object]) -> None:
        self._html = {key: as_html(key, text) for key, text in wording.items()}
        self._facts = dict(facts)

    def __contains__(self, key: str) -> bool:
        return key in self._html

    def say(self, key: str, /, **local: object) -> Html:
        values = self._facts | local
        html = with_links_filled(self._html[key], values)
        html = PLACEHOLDER.sub(lambda m: safe(values.get(m[1], m[0])), html)
        return Html(LIST_IN_PARAGRAPH.sub(r"\1", html))
