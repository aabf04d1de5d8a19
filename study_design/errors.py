"""The one error that a researcher sees as a message, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class StudyError(Exception):
    """A mistake in the researcher's files or settings. The message names the cause."""


def cannot_use(error: OSError) -> str:
    """Windows denies permission to replace a file that a spreadsheet has open."""
    cause = f"Cannot use {error.filename2 or error.filename or 'a file'}: {error.strerror}."
    if isinstance(error, PermissionError):
        return f"{cause} If another program has it open, close it."
    return cause


def listing(values: Iterable[object], limit: int = 12) -> str:
    """Quote values for a message, cutting a long list short."""
    quoted = [repr(str(value)[:60]) for value in values]
    rest = f" and {len(quoted) - limit:,} more" if len(quoted) > limit else ""
    return ", ".join(quoted[:limit]) + rest


def did_you_mean(name: str, valid: Iterable[str], form: str = "`{}`") -> str:
    """A sentence to append, or nothing if the name is like none of the valid ones."""
    near = get_close_matches(name.lower(), list(valid), n=1)
    return f" Did you mean {form.format(near[0])}?" if near else ""


def refuse(heading: str, causes: list[str]) -> None:
    """Raise with every cause at once, so that one round of fixes is enough."""
    if causes:
        raise StudyError("\n- ".join([heading, *causes]))


def in_words(items: Iterable[str], last: str = "and") -> str:
    """As in a sentence: a, b and c."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final
