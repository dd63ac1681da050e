"""Builds a program's watched copy, and runs it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..board import Board
from ..machine import CompileError
from ..runner import Runner
from .instrument import instrument, is_too_large
from .probes import Instrumented
from .recording import Orders, Recording

# What MinGW can check without a library.
TRAPS = ("-D_GLIBCXX_ASSERTIONS", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error")


class Tracer(NamedTuple):
    copy: Runner
    found: Instrumented

    @property
    def most_turns(self) -> int:
        return self.found.source.language.most_turns

    def record(self, board: Board, orders: Orders) -> Recording:
        return next(self.record_each([(board, orders)]))

    def record_each(self, runs: Sequence[tuple[Board, Orders]]) -> Iterator[Recording]:
        asked = [(board, {"watching": orders.written(len(self.found.probes))}) for board, orders in runs]
        return (Recording(outcome, data, self.found) for outcome, data in self.copy.record(asked, "events"))


def tracer_of(runner: Runner, *, traps: bool = False) -> Tracer | None:
    source = runner.program.source
    if not source or not source.language.probe_prefix or is_too_large(source):
        return None
    found = instrument(source, mark_lines=traps)
    with suppress(CompileError):
        return Tracer(runner.of_copy(found.source.built_with({}, TRAPS * traps)), found)
    return None
