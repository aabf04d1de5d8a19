"""Printing, and showing progress. A researcher's text is never read as markup."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn
from rich.table import Table

from study_design.errors import StudyError

console = Console(markup=False, highlight=False, emoji=False)
_progress = Progress(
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
_task = _progress.add_task("Working", total=None)


@contextmanager
def showing_progress() -> Iterator[None]:
    """On a terminal, one line below the output shows that the command is alive, and then goes."""
    with _progress:
        yield


def stop_progress() -> None:
    _progress.stop()


def doing(what: str) -> None:
    """Name the step that begins now."""
    counting(what, None)


def counting(what: str, total: int | None) -> Callable[[int], None]:
    """Name a step of known length. Returns what to call with each part that is done."""
    global _task
    _progress.remove_task(_task)
    _task = _progress.add_task(what, total=total)
    return partial(_progress.advance, _task)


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
    stop_progress()
    try:
        answer = input(f"{question} Type yes to go on: ")
    except EOFError:
        answer = ""
    _progress.start()
    if answer.strip().lower() != "yes":
        raise StudyError("Stopped, with nothing spent. A script can confirm with --yes.")
