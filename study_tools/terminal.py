"""Printing, and showing progress. A researcher's text is never read as markup."""

import sys
from collections.abc import Callable, Iterable, Sequence

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn
from rich.table import Table

from study_design.errors import StudyError


class _Console(Console):
    def show_cursor(self, show: bool = True) -> bool:
        """Never hide the cursor: a command that is stopped or killed could not show it again."""
        return False


console = _Console(markup=False, highlight=False, emoji=False)
# On a terminal, one line below the output shows that the command is alive, and then goes.
progress = Progress(
    "{task.description}",
    BarColumn(),
    TaskProgressColumn(),
    TimeElapsedColumn(),
    console=console,
    transient=True,
    refresh_per_second=4,
    redirect_stderr=sys.stderr.isatty(),
    disable=not (sys.stdout.isatty() and console.is_interactive),
)
progress.add_task("Working", total=None)


def doing(what: str) -> None:
    """Name the step that begins now."""
    counting(what, None)


def counting(what: str, total: int | None) -> Callable[[int], None]:
    """Name a step of known length. Returns what to call with each part that is done."""
    [step] = progress.tasks  # changed in place, since Progress would stop its clock at the total
    step.description, step.total, step.completed = what, total, 0
    progress.refresh()

    def advance(parts: int) -> None:
        step.completed += parts

    return advance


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
    progress.stop()
    try:
        answer = input(f"{question} Type yes to go on: ")
    except EOFError:
        answer = ""
    progress.start()
    if answer.strip().lower() != "yes":
        raise StudyError("Stopped, with nothing spent. A script can confirm with --yes.")
