"""Where the wording's links lead, once their placeholders are filled in."""

import re
from collections.abc import Mapping
from html import escape, unescape
from urllib.parse import quote

HREF = re.compile(r'href="([^"]*)"')
PLACEHOLDER = re.compile(r"%7B(\w+)%7D")  # as Markdown writes {braces} in an address
EMAIL = re.compile(r"\w[\w.+'-]*@[\w-]+(?:\.[\w-]+)+")
WEB = re.compile(r"https?://[^\s<>\"]*[\w/]")
WORKING = re.compile(r"https?://[^/]|mailto:[^?]+@|tel:.|/|#", re.IGNORECASE)


def with_links_filled(html: str, values: Mapping[str, object]) -> str:
    return HREF.sub(lambda link: f'href="{escape(_filled(unescape(link[1]), values))}"', html)


def broken_links(html: str) -> list[str]:
    return [unescape(address) for address in HREF.findall(html) if not WORKING.match(address)]


def _filled(address: str, values: Mapping[str, object]) -> str:
    """A contact is often a name and an address, of which a link needs only the address."""

    def fill(placeholder: re.Match[str]) -> str:
        value, before = str(values.get(placeholder[1], "")), address[: placeholder.start()].lower()
        if before in ("", "mailto:") and (email := EMAIL.search(value)):
            return ("" if before else "mailto:") + quote(email[0], safe="@+")
        if not before and (page := WEB.search(value)):
            return quote(page[0], safe=":/?#&=%+,;@")
        return quote(value, safe="")

    return PLACEHOLDER.sub(fill, address)
