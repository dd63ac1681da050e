"""Shows progress on standard error, and only on a terminal."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from ..messages import Text, printable
from ..messages import usage as say
from .console import Console

if TYPE_CHECKING:
    from rich.progress import Progress

Item = TypeVar("Item")


def with_progress(
    items: Iterable[Item], console: Console, total: int | None = None, *, prints_meanwhile: bool = False
) -> Iterator[Item]:
    # Output that is scrolling past on the same terminal is its own sign of life.
    """Yields the items, with a bar. `prints_meanwhile` says that the caller prints as it goes."""
    if not sys.stderr.isatty() or (prints_meanwhile and sys.stdout.isatty()):
        yield from items
        return
    with _display() as display:
        yield from display.track(items, total, description=console.translate(say.WORKING))


@contextmanager
def progress(console: Console) -> Iterator[Callable[[Text, int, int | None], None]]:
    """Yields a function `update(label, done, total)`. The total is None while it is unknown."""
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    with _display() as display:
        task = display.add_task("", total=None)
        yield lambda label, done, total: display.update(
            task, description=printable(console.translate(label)), completed=done, total=total
        )


def _display() -> "Progress":
    from rich import console, progress  # slow to import, and needed only on a terminal

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
    )
    return progress.Progress(*columns, console=console.Console(stderr=True), transient=True, redirect_stdout=False)
