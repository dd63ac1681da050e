"""A progress bar on standard error, shown only on a terminal and only once the work runs long."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

from ..messages import Text, printable
from ..messages import usage as say
from .console import Console

if TYPE_CHECKING:
    import rich.progress

Item = TypeVar("Item")
QUIET_SECONDS = 0.4
SECONDS_BETWEEN_UPDATES = 0.1


class Progress:
    def __init__(self, console: Console, *, prefix: str = "", prints_meanwhile: bool = False) -> None:
        self.console, self.prefix = console, prefix
        # Output that is scrolling past on the same terminal is its own sign of life.
        self.enabled = sys.stderr.isatty() and not (prints_meanwhile and sys.stdout.isatty())
        self.due = time.monotonic() + QUIET_SECONDS
        self.bar: rich.progress.Progress | None = None

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self.bar:
            self.bar.stop()

    def update(self, label: Text, done: int, total: int) -> None:
        if self.enabled and time.monotonic() >= self.due:
            self.due = time.monotonic() + SECONDS_BETWEEN_UPDATES
            bar = self.bar = self.bar or _start_bar()
            description = self.prefix + printable(self.console.pick(label))
            task = bar.tasks[0]
            task.total = total or None  # None shows no percentage, and update() cannot set it
            bar.update(task.id, description=description, completed=done)
            bar.start()

    def track(self, items: Iterable[Item], total: int) -> Iterator[Item]:
        for done, item in enumerate(items):
            self.update(say.WORKING, done, total)
            yield item


def _start_bar() -> "rich.progress.Progress":
    from rich import console, progress

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    bar.add_task("")
    return bar
