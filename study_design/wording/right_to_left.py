"""Keeping arithmetic in its order on a right-to-left page, which would show 20 - 8 as 8 - 20."""

import re
from html import escape, unescape

MARKUP = re.compile(r"(<bdi.*?</bdi>|<[^>]*>)", re.DOTALL)
# Hebrew and Arabic, with the scripts between. Arabic's own digits are among them, since sums in
# those do run from the right. Persian's do not.
RIGHT_TO_LEFT = "\u0590-\u06ef\u06fa-\u08ff\ufb1d-\ufeff"
SIGNS = "\\-\N{MINUS SIGN}\N{EN DASH}+"
OPERATORS = f"{SIGNS}*/:^=<>\N{MULTIPLICATION SIGN}\N{DIVISION SIGN}\N{MIDDLE DOT}≤≥≠"
CURRENCIES = "$\u00a2-\u00a5\u20a0-\u20c0"
# Not one that stands beside an operator, as in 20 - ? = 12 or 5! - 3, or the sign for a ratio.
CLAUSE_END = (
    rf"(?<![{OPERATORS}])(?<![{OPERATORS}] )(?!(?<=\d ):)[.,;:?!](?=\s|$)(?! [{OPERATORS}] )"
)
# All that lies between two right-to-left words, within one line and clause.
STRETCH = re.compile(rf"(?:(?!{CLAUSE_END})[^{RIGHT_TO_LEFT}\n])+")
# A hyphen that is joined to the word before it is no minus, as in מ-5.
OPENING = rf"(?<!\w)[{SIGNS}](?=[\w(√])|(?<!\w)\?|[\w(\[|√□{CURRENCIES}]"
ARITHMETIC = re.compile(rf"(?:{OPENING}).*[\w)\]|%□?!{CURRENCIES}]")
HAS_AN_ORDER = re.compile(rf"^[{SIGNS}√]|(?<![A-Za-z]{{2}})[{OPERATORS}]|\d x \d")


def with_arithmetic_kept(html: str) -> str:
    parts = MARKUP.split(html)
    parts[::2] = [_kept(unescape(text)) for text in parts[::2]]
    return "".join(parts)


def _kept(text: str) -> str:
    html, done = "", 0
    for stretch in STRETCH.finditer(text):
        found = ARITHMETIC.search(text, *stretch.span())
        if found and HAS_AN_ORDER.search(found[0]) and re.search(r"\d|=", found[0]):
            start, end = _with_own_brackets(text, *found.span())
            html += f'{escape(text[done:start])}<bdi dir="ltr">{escape(text[start:end])}</bdi>'
            done = end
    return html + escape(text[done:])


def _with_own_brackets(text: str, start: int, end: int) -> tuple[int, int]:
    """A bracket whose partner lies outside belongs to the sentence."""
    unclosed = text.count("(", start, end) - text.count(")", start, end)
    if unclosed > 0 and text[start] == "(":
        return start + 1, end
    if unclosed < 0 and text[end - 1] == ")":
        return start, end - 1
    return start, end
