"""Reading the TOML files that researchers edit, and explaining their mistakes."""

import re
import tomllib
from decimal import Decimal
from pathlib import Path
from typing import Any

from study_design.errors import StudyError
from study_design.tables.file_kinds import kind_other_than_text

MAX_KILOBYTES = 1000
MAX_DEPTH = 30  # of tables and lists within one another
MAX_DIGITS = 100
# The parser's memory grows with the square of a dotted key's length.
KEY_PART = r"""(?:[A-Za-z0-9_-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
DEEP_KEY = re.compile(rf"(?:\.[ \t]*+{KEY_PART}[ \t]*+){{{MAX_DEPTH}}}")

TOO_DEEP = f"nests keys or lists over the limit of {MAX_DEPTH} deep."
TOO_LONG = f"has a number over the limit of {MAX_DIGITS} digits."
NOT_UTF_8 = (
    "is not in UTF-8, which TOML requires. Open it in your editor, see that its letters look "
    "right, and save it as UTF-8. In Notepad, that is under Save as, Encoding."
)
BACKSLASH = "A backslash in quotes starts a special character, so write / in a path."
# The first that is found in the parser's complaint, or else in the line at fault, is given.
ADVICE_BY_COMPLAINT = {
    "twice": "Put a section's keys under one heading. Each trait starts with [[traits]].",
    "overwrite": "This key is already set above. Keep one of the two.",
    "Unescaped|hex value|Unicode scalar": BACKSLASH,
}
ADVICE_BY_LINE = {
    r'\\"\s*$': BACKSLASH,
    r"[=\[,]\s*[\u2018-\u201e\u00ab\u00bb]|[\u2019\u201c\u201d]\s*$": (
        'Text needs straight quotes, as in "text".'
    ),
    r"^[^\"']*\u00a0": "The line has a no-break space, as pasted text may. Type its spaces again.",
    r"=\s*\d+,\d": "A decimal needs a point, as in 0.10, and thousands need no comma.",
    r"=\s*(True|False|TRUE|FALSE)\b": "Write true and false in small letters.",
    r"=\s*[$£€]\s*\d|=\s*[\d.]+\s*[$£€%]": "Write a number without its sign or unit.",
    r"\{[^}]*$": "What stands between { and } must be on one line.",
    r"=\s*\[?\s*(?!true\b|false\b)[^\W\d]": 'Text needs quotes around it, as in "text".',
    r'^[^"]*"[^"]*$': "A quotation mark is missing.",
}


def read_toml(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise StudyError(f"There is no file {path}.")
    with path.open("rb") as file:
        content = file.read(1000 * MAX_KILOBYTES + 1)
    kind = "a table" if path.suffix.lower() in {".csv", ".tsv"} else kind_other_than_text(content)
    if kind:
        raise StudyError(f"{path} is {kind}. A TOML file is needed here, such as `init` writes.")
    if len(content) > 1000 * MAX_KILOBYTES:
        raise StudyError(f"{path} is over the limit of {MAX_KILOBYTES:,} KB for a TOML file.")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise StudyError(f"{path} {NOT_UTF_8}") from None
    if "\0" in text:  # as in UTF-16 without its mark, which decodes
        raise StudyError(f"{path} {NOT_UTF_8}")
    if DEEP_KEY.search(text):
        raise StudyError(f"{path} {TOO_DEEP}")
    try:
        settings = tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        advice = _advice(str(error), text)
        raise StudyError(f"{path} is not valid TOML: {error}. {advice}".strip()) from None
    except RecursionError:
        raise StudyError(f"{path} {TOO_DEEP}") from None
    except (ValueError, ArithmeticError):  # from int and Decimal
        raise StudyError(f"{path} {TOO_LONG}") from None
    _check_limits(path, settings, depth=0)
    return settings


def _check_limits(path: Path, value: object, depth: int) -> None:
    """Refuse depths and numbers that the parser accepts but later steps could not handle."""
    if depth > MAX_DEPTH:
        raise StudyError(f"{path} {TOO_DEEP}")
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _check_limits(path, inner, depth + 1)
    if isinstance(value, int) and abs(value) >= 10**MAX_DIGITS:
        raise StudyError(f"{path} {TOO_LONG}")
    if isinstance(value, Decimal) and abs(value.adjusted()) >= MAX_DIGITS:
        raise StudyError(f"{path} {TOO_LONG}")


def _advice(complaint: str, text: str) -> str:
    place = re.search(r"at line (\d+)", complaint)
    line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
    for hints, subject in ((ADVICE_BY_COMPLAINT, complaint), (ADVICE_BY_LINE, line)):
        for pattern, advice in hints.items():
            if re.search(pattern, subject[:1000]):
                return advice
    return ""


def as_toml(value: Any) -> str:
    """On one line, for a message to offer. Tables and numbers are laid out as in the docs."""
    import tomlkit  # which only a refusal needs

    if isinstance(value, dict):
        pairs = (f"{tomlkit.key(key).as_string()} = {as_toml(value[key])}" for key in value)
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(as_toml, value))}]"
    if isinstance(value, float | Decimal):
        return f"{value:.15g}"
    return str(tomlkit.item(value).as_string())
