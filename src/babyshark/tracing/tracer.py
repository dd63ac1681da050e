"""Builds a program's traced copy, and runs it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..board import Board
from ..machine import CompileError
from ..runner import Runner
from .instrument import instrument, is_too_large
from .probes import Instrumented
from .recording import EVENTS_FILE, Recording, TraceOptions

# What MinGW can check without a library.
CHECK_FLAGS = ("-D_GLIBCXX_ASSERTIONS", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error")


class Tracer(NamedTuple):
    copy: Runner
    instrumented: Instrumented

    @property
    def most_iterations(self) -> int:
        return self.instrumented.source.language.most_iterations

    def record(self, board: Board, options: TraceOptions) -> Recording:
        return next(self.record_all([(board, options)]))

    def record_all(self, runs: Sequence[tuple[Board, TraceOptions]]) -> Iterator[Recording]:
        inputs = [(board, options.as_file(len(self.instrumented.probes))) for board, options in runs]
        for outcome, events in self.copy.traced_runs(inputs, EVENTS_FILE):
            yield Recording(outcome, events, self.instrumented)


def tracer_of(runner: Runner, *, finds_crashes: bool = False) -> Tracer | None:
    """Returns None if the program cannot be traced. With `finds_crashes`, a C or C++ copy reports a crash's line."""
    source = runner.program.source
    if not source or not source.language.can_be_traced or is_too_large(source):
        return None
    instrumented = instrument(source, mark_lines=finds_crashes)
    copy = instrumented.source.built_with({}, CHECK_FLAGS) if finds_crashes else instrumented.source
    try:
        return Tracer(runner.for_copy(copy), instrumented)
    except CompileError:
        return None
