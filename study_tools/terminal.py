"""Printing. A researcher's text is never read as markup."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from study_design.errors import StudyError

console = Console(markup=False, highlight=False, emoji=False)


def say(text: str = "") -> None:
    console.print(text, soft_wrap=True)


def show_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD)
    for place, name in enumerate(header):
        table.add_column(name, justify="right" if place else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    console.print(table)


def confirm(question: str, *, already: bool) -> None:
    """Go on only after a typed yes, or if the command was given --yes."""
    if already:
        return
    try:
        answer = input(f"{question} Type yes to go on: ")
    except EOFError:
        answer = ""
    if answer.strip().lower() != "yes":
        raise StudyError("Stopped, with nothing spent. A script can confirm with --yes.")
