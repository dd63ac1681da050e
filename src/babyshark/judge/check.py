"""Tries a built program on boards, several at once, and remembers what it did."""

import re
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from statistics import median
from typing import NamedTuple

from ..board import Board
from ..engine import solve
from .build import Program, decode_output
from .process import Run, Workspace

RUNAWAY = ("time-limit", "memory-limit", "output-limit")
OUT_OF_MEMORY = re.compile(rb"MemoryError|bad_alloc|out of memory|memory allocation of \d+ bytes failed")
NUMBER = re.compile(r"0|-?[1-9][0-9]{0,19}")


class Outcome(NamedTuple):
    board: Board
    expected: int
    verdict: str
    output: str
    run: Run
    cut_short: bool  # stopped before the real time limit, so it may only have been slow

    @property
    def passed(self) -> bool:
        return self.verdict == "passed"

    @property
    def ran_away(self) -> bool:
        return self.verdict in RUNAWAY

    @property
    def answer(self) -> int | None:
        """The number that it printed, if it ended well and printed nothing else."""
        ended_well = self.verdict in ("passed", "wrong-answer")
        return int(self.output) if ended_well and NUMBER.fullmatch(self.output) else None

    @property
    def symptom(self) -> object:
        """Equal for two outcomes that fail the same way."""
        if self.ran_away:
            return RUNAWAY
        return self.verdict, self.run.exit_code, self.answer is None, not self.output


class Subject:
    """The program under test."""

    def __init__(self, program: Program, workspace: Workspace, jobs: int) -> None:
        self.program, self.workspace, self.jobs = program, workspace, jobs
        self.on_run: Callable[[], None] = lambda: None
        self.outcomes: dict[Board, Outcome] = {}
        self.varied: tuple[Outcome, Outcome] | None = None  # two runs that differed on one board

    @property
    def times(self) -> list[float]:
        """Of the runs that ended by themselves."""
        return [each.run.seconds for each in self.outcomes.values() if not each.ran_away] or [0]

    @property
    def patience(self) -> float:
        """A time limit for probing, so that a program that hangs costs little each time."""
        limit = self.program.limits.seconds
        return min(limit, max(limit / 20, 3 * median(self.times)))

    def try_all(
        self, boards: Iterable[Board], *, hasty: bool = False, until: Callable[[Outcome], bool] | None = None
    ) -> list[Outcome]:
        """The outcomes in order, up to the first that `until` accepts, whichever run ends first."""
        seconds = self.patience if hasty else self.program.limits.seconds
        cancel, outcomes = threading.Event(), []
        pool = ThreadPoolExecutor(self.jobs)
        try:
            for attempt in [pool.submit(self.attempt, board, seconds, cancel.is_set) for board in boards]:
                while wait([attempt], 0.1).not_done:  # on Windows, an endless wait would ignore Ctrl-C
                    self.on_run()
                outcomes.append(attempt.result())
                self._remember(outcomes[-1])
                self.on_run()
                if until and until(outcomes[-1]):
                    break
        finally:
            cancel.set()
            pool.shutdown(cancel_futures=True)
        return outcomes

    def attempt(self, board: Board, seconds: float, cancelled: Callable[[], bool] = bool, before: str = "") -> Outcome:
        limits = self.program.limits
        command, stdin = self.program.command, before + str(board)
        run = self.workspace.run(command, stdin, limits._replace(seconds=seconds), cancelled, self.program.folder)
        expected, output = solve(board), decode_output(run.stdout)
        if run.exceeded:
            verdict = run.exceeded
        elif run.exit_code:
            verdict = "memory-limit" if OUT_OF_MEMORY.search(run.stderr) else "runtime-error"
        else:
            verdict = "passed" if output == str(expected) else "wrong-answer"
        return Outcome(board, expected, verdict, output, run, verdict == "time-limit" and seconds < limits.seconds)

    def _remember(self, outcome: Outcome) -> None:
        """Keeps the most telling outcome: a failure over a pass, a full run over a short one."""
        before = self.outcomes.get(outcome.board)
        if before and _contradict(before, outcome):
            self.varied = self.varied or (before, outcome)
        if not before or before.cut_short or (before.passed and not outcome.cut_short):
            self.outcomes[outcome.board] = outcome


def _contradict(first: Outcome, second: Outcome) -> bool:
    """Running out of time on one run and not on another is no contradiction."""
    both_ended = not (first.ran_away or second.ran_away)
    return both_ended and (first.verdict, first.output) != (second.verdict, second.output)
