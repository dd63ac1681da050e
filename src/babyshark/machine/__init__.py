"""A `Machine` builds and runs programs. Only `local.py`, and what it imports, know of processes."""

import re
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, TypeVar

from ..languages.language import Limits
from ..languages.source import Source
from ..parsing.encoding import decode_stream

Exceeded = Literal["time-limit", "memory-limit", "output-limit", "disk-limit"]
Item = TypeVar("Item")
WRONG_DIALECT = re.compile(r"outside a module|may appear only with|Unexpected token 'export'")


class Program(NamedTuple):
    """A program is what a source was built into, or the user's own executable or command."""

    command: Sequence[str]
    limits: Limits
    source: Source | None = None
    folder: Path = Path()  # where it was built
    compiler_said: bytes = b""
    run_in: Path | None = None  # where to run it, if not in an empty folder
    warm_command: Sequence[str] = ()  # runs it on many inputs in one process
    readable: tuple[Path, ...] = ()  # what it may read when confined, besides the system and its own folder
    tool: str | None = None  # the user's own interpreter, whose installation it may read too

    def in_users_words(self, data: bytes) -> str:
        text = decode_stream(data).replace("\r\n", "\n").strip()
        return self.source.in_users_words(text, self.folder) if self.source else text


class Job(NamedTuple):
    limits: Limits
    stdin: str = ""
    files: Mapping[str, str] = {}  # files to put in its folder, by name
    collect: Sequence[str] = ()  # files to read from there afterwards


class Run(NamedTuple):
    exceeded: Exceeded | None
    exit_code: int
    stdout: bytes
    stderr: bytes
    seconds: float
    collected: Mapping[str, bytes] = {}
    warm: bool = False  # whether the process had run the program before


class CompileError(Exception):
    def __init__(self, source: Source, text: str) -> None:
        self.source, self.text = source, text

    @staticmethod
    def most_telling(errors: Sequence["CompileError"]) -> "CompileError":
        """Returns the error of the dialect in which a source comes nearest to building."""
        return min(errors, key=CompileError._distance_from_building)

    def _distance_from_building(self) -> tuple[bool, bool, int]:
        is_about_the_compiler = self.source.main.path.name not in self.text  # an old one, given a new dialect
        return is_about_the_compiler, bool(WRONG_DIALECT.search(self.text)), self.text.count("error")


class Machine(Protocol):
    def build(self, source: Source) -> Program:
        """Raises CompileError, or UserError if the machine is at fault and not the source."""

    def run(self, program: Program, jobs: Iterable[Job], *, warm: bool = False) -> Generator[Run, None, None]:
        """Yields the runs in order. A job is taken only when it can start, and closing the generator drops the rest."""

    def begin(self, work: Callable[[], Item]) -> Callable[[], Item]:
        """Starts the work beside the caller's, if the machine can. Call the result to wait for it."""

    def check(self, program: Program) -> None:
        """Raises UserError if no program like this could run here."""
