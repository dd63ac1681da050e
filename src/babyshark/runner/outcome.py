"""An outcome is what one run on one board amounts to."""

import re
from codecs import BOM_UTF8
from typing import Literal, NamedTuple

from ..board import Board
from ..engine import solve
from ..machine import Exceeded, Run
from ..parsing.encoding import decode_stream
from .options import OUTPUT_FILE, RunOptions

Verdict = Literal[
    "passed", "wrong-answer", "time-limit", "memory-limit", "output-limit", "runtime-error", "compile-error"
]
RUNAWAY = ("time-limit", "memory-limit", "output-limit")
OUT_OF_MEMORY = re.compile(rb"MemoryError|bad_alloc|out of memory|memory allocation of \d+ bytes failed")
DEAD_THREAD = re.compile(rb"(?m)^Exception in thread ")  # such a crash leaves the exit code at 0
KEPT_BYTES = 2000  # from each end of a stream


class Outcome(NamedTuple):
    board: Board
    expected: int
    verdict: Verdict
    answer: int | None  # the number that it gave, if it ended well and gave one
    stdout: bytes
    stderr: bytes = b""
    exit_code: int = 0
    seconds: float = 0
    exceeded: Exceeded | None = None

    @property
    def passed(self) -> bool:
        return self.verdict == "passed"

    @property
    def ran_away(self) -> bool:
        """Returns whether it was stopped at a limit of time, memory or output."""
        return self.verdict in RUNAWAY

    @property
    def output(self) -> str:
        return decode_stream(self.stdout).replace("\r\n", "\n")

    @property
    def symptom(self) -> object:
        """Returns a value that is equal for two outcomes that fail in the same way."""
        return RUNAWAY if self.ran_away else (self.verdict, self.answer is None, not self.stdout)

    def abridged(self) -> "Outcome":
        return self._replace(stdout=_both_ends(self.stdout), stderr=_both_ends(self.stderr))


def outcome_of(board: Board, run: Run, options: RunOptions) -> Outcome:
    expected = solve(board)
    output = (run.stdout + run.collected.get(OUTPUT_FILE, b"")).removeprefix(BOM_UTF8).strip()
    ended_well = not run.exceeded and (not run.exit_code or (options.any_exit_code and is_quiet_exit(run)))
    answer = options.read(output, expected) if ended_well else None
    verdict: Verdict = "passed" if answer == expected else "wrong-answer"
    if run.exceeded:
        verdict = "output-limit" if run.exceeded == "disk-limit" else run.exceeded
    elif not ended_well or (answer != expected and DEAD_THREAD.search(run.stderr)):
        verdict = "memory-limit" if OUT_OF_MEMORY.search(run.stderr) else "runtime-error"
        answer = None
    return Outcome(board, expected, verdict, answer, output, run.stderr, run.exit_code, run.seconds, run.exceeded)


def is_quiet_exit(run: Run | Outcome) -> bool:
    """Returns whether the program chose its exit code, or left it to chance, and did not crash."""
    return 0 < run.exit_code < 256 and not (run.stderr or run.exceeded)


def _both_ends(data: bytes) -> bytes:
    """Cuts at line ends, so that no character is cut in half."""
    if len(data) <= 2 * KEPT_BYTES:
        return data
    head, tail = data[:KEPT_BYTES], data[-KEPT_BYTES:]
    return (head.rpartition(b"\n")[0] or head) + b"\n...\n" + (tail.partition(b"\n")[2] or tail)
