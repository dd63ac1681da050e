"""Answers "what does this program do on that board?", and remembers.

Two things make answers cheap, and both stay in this file. A warm run shares a process with earlier ones. A hasty run
is cut short long before the time limit. So a `look` may be mistaken, and no verdict rests on one that fails.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from enum import IntEnum
from itertools import chain
from statistics import median
from typing import NamedTuple

from ..board import Board, complexity
from ..languages.source import Source
from ..machine import Machine, Program, Run
from .options import RunOptions
from .outcome import Outcome, outcome_of

SMALL = 10  # a board on which even a clumsy program takes no time
FIRST_FRESH = 2  # tests that get a fresh process, which shows how long the program takes to start
MOST_TIME_OUTS = 10  # in a grade; the tests that were cut short and are still left then fail

Allowance = Callable[[Board], float]


class Trust(IntEnum):
    NONE = 0
    CUT_SHORT = 1
    WARM = 2
    SURE = 3


class Score(NamedTuple):
    passed: int
    tests: int
    unfinished: int = 0  # tests that count as failed, and were not given the whole time limit

    @property
    def grade(self) -> int:
        return 100 * self.passed // self.tests


class Runner:
    def __init__(self, machine: Machine, program: Program, options: RunOptions = RunOptions()) -> None:  # noqa: B008
        self.machine, self.program, self.options = machine, program, options
        self.seen: dict[Board, Outcome] = {}
        self.varied: tuple[Outcome, Outcome] | None = None  # two fresh runs that differed on one board
        self._trust: dict[Board, Trust] = {}
        self._warmly_seen: set[Board] = set()
        self._fresh_times: list[float] = []
        self._confirming: dict[Board, Callable[[], tuple[Outcome, Run]]] = {}
        self._is_warm, self._is_hasty, self._least_glance = True, True, 0.0

    def through(self, options: RunOptions) -> "Runner":
        return self._like(self.program, options)

    def of_copy(self, source: Source, options: RunOptions | None = None) -> "Runner":
        """Raises CompileError."""
        return self._like(self.machine.build(source), options or self.options)

    def _like(self, program: Program, options: RunOptions) -> "Runner":
        other = Runner(self.machine, program, options)
        other._fresh_times = self._fresh_times[:FIRST_FRESH]
        return other

    def look(self, boards: Iterable[Board]) -> Iterator[Outcome]:
        """Cheaply, in order, and only as far as the caller reads. A time-out here is a suspicion."""
        return self._outcomes(boards, Trust.CUT_SHORT, self._glance, warm=True)

    def look_until(self, boards: Iterable[Board], is_enough: Callable[[Outcome], bool]) -> None:
        """For what that adds to `seen`."""
        next(filter(is_enough, self.look(boards)), None)

    def confirm(self, board: Board) -> Outcome:
        """As a judge would run it: in a fresh process, with the whole time limit."""
        self.begin_confirming(board)
        if board in self._confirming:
            was_suspected = self._trust.get(board) == Trust.CUT_SHORT
            self._remember(*self._confirming.pop(board)())
            self._is_hasty &= not was_suspected or self.seen[board].ran_away
        return self.seen[board]

    def begin_confirming(self, board: Board) -> None:
        if (self._trust.get(board) != Trust.SURE or board in self._warmly_seen) and board not in self._confirming:
            self._confirming[board] = self.machine.begin(lambda: next(self._runs([board], self._whole_limit)))

    def first_failure(self, tests: Sequence[Board]) -> Outcome | None:
        """A time-out is a suspicion, until `confirm` has found one to be mistaken. Any other failure is sure."""
        allowed, least = (self._patience, Trust.CUT_SHORT) if self._is_hasty else (self._whole_limit, Trust.WARM)
        first = self._outcomes(tests[:FIRST_FRESH], least, allowed, warm=False)
        for outcome in chain(first, self._outcomes(tests[FIRST_FRESH:], least, allowed, warm=self._is_hasty)):
            was_warm = self._is_warm
            self._run_fresh([outcome.board] * (self._trust[outcome.board] == Trust.WARM), allowed)
            if was_warm != self._is_warm:  # the passes so far prove nothing
                return self.first_failure(tests)
            if not (outcome := self.seen[outcome.board]).passed:
                if not outcome.ran_away:
                    self._least_glance = 2 * max(outcome.seconds, self._glance(tests[0]))
                    self._run_fresh([outcome.board] * self._reruns(outcome), allowed)
                return outcome
        return None

    def which_pass(self, boards: Sequence[Board]) -> list[bool]:
        """Without waiting for a hang."""
        list(self._outcomes(boards, Trust.CUT_SHORT if self._is_hasty else Trust.WARM, self._patience, warm=False))
        self._run_fresh([board for board in boards if self._trust[board] == Trust.WARM], self._patience)
        return [self.seen[board].passed for board in boards]

    def score(self, tests: Sequence[Board]) -> Score:
        """A test fails only in a fresh run with the whole limit, until ten such runs have timed out."""
        list(self._outcomes(tests, Trust.WARM, self._patience, warm=self._is_hasty))
        while doubtful := [board for board in dict.fromkeys(tests) if self._trust[board] in (Trust.NONE, Trust.WARM)]:
            self._run_fresh(doubtful, self._patience)
        slow = sorted((board for board in tests if self.seen[board].verdict == "time-limit"), key=complexity)
        time_outs = 0
        for outcome in self._outcomes(slow, Trust.SURE, self._whole_limit, warm=False):
            if outcome.verdict == "time-limit":
                time_outs += 1
            if time_outs == MOST_TIME_OUTS:
                break
        unfinished = sum(self._trust[board] == Trust.CUT_SHORT for board in tests)
        return Score(sum(self.seen[board].passed for board in tests), len(tests), unfinished)

    def in_full(self, boards: Sequence[Board]) -> Iterator[Outcome]:
        """Fresh runs, with all that was printed."""
        return (outcome for outcome, _ in self._runs(boards, self._whole_limit))

    def briefly_in_full(self, boards: Sequence[Board]) -> Iterator[Outcome]:
        """Runs that are cut short if they seem to hang, with all that was printed."""
        return (outcome for outcome, _ in self._runs(boards, self._patience, warm=True))

    def record(
        self, asked: Sequence[tuple[Board, Mapping[str, str]]], collect: str, *, fresh: bool = False
    ) -> Iterator[tuple[Outcome, bytes]]:
        """For a copy that is given files, and writes one. It counts its own work, so time is only a backstop."""
        seconds, megabytes, *_ = limits = self.program.limits
        limits = limits._replace(seconds=min(seconds, 2) + 1, megabytes=4 * megabytes)
        plain = ((self.options.job(board, limits), files) for board, files in asked)
        jobs = (job._replace(files={**job.files, **files}, collect=[*job.collect, collect]) for job, files in plain)
        for (board, _), run in zip(asked, self.machine.run(self.program, jobs, warm=not fresh), strict=True):
            yield outcome_of(board, run, self.options), run.collected[collect]

    @property
    def is_cheap_to_ask(self) -> bool:
        return bool(self.program.server)

    @property
    def slowest(self) -> float:
        return max((each.seconds for each in self.seen.values() if not each.ran_away), default=0)

    def _reruns(self, failure: Outcome) -> int:
        """To see whether the answer varies. Where there are warm runs, each fresh one is a second opinion already."""
        return 0 if failure.seconds > self._patience(failure.board) else 2 if self.program.server else 6

    def _run_fresh(self, boards: Sequence[Board], allowed: Allowance) -> None:
        for outcome, run in self._runs(boards, allowed):
            self._remember(outcome, run)

    def _outcomes(self, boards: Iterable[Board], least: Trust, allowed: Allowance, *, warm: bool) -> Iterator[Outcome]:
        """Runs those that are not known well enough."""
        known = {board: self.seen[board] if self._trust.get(board, 0) >= least else None for board in boards}
        with closing(self._runs([board for board in known if not known[board]], allowed, warm=warm)) as runs:
            for outcome in known.values():
                yield outcome or self._remember(*next(runs))

    def _runs(
        self, boards: Sequence[Board], allowed: Allowance, *, warm: bool = False
    ) -> Generator[tuple[Outcome, Run], None, None]:
        jobs = (self.options.job(board, self.program.limits._replace(seconds=allowed(board))) for board in boards)
        with closing(self.machine.run(self.program, jobs, warm=warm and self._is_warm)) as runs:
            yield from ((outcome_of(board, run, self.options), run) for board, run in zip(boards, runs, strict=True))

    def _remember(self, outcome: Outcome, run: Run) -> Outcome:
        """Keeps the most telling: a fresh run over a warm one, a whole over a short, a failure over a pass."""
        board, outcome, trust = outcome.board, outcome.abridged(), self._trust_in(outcome, run)
        if not (run.warm or outcome.ran_away):
            self._fresh_times.append(outcome.seconds)
        before = self.seen.get(board)
        if before and board in self._warmly_seen and not run.warm and _hung_only_warm(before, outcome):
            self._forget_warm_runs()
        elif before and _contradict(before, outcome):
            if board in self._warmly_seen:
                self._forget_warm_runs()
            else:
                self.varied = self.varied or (before, outcome)
        was_sure = self._trust.get(board) == Trust.SURE and board not in self._warmly_seen
        if not was_sure or (before and before.passed and trust == Trust.SURE):
            self.seen[board], self._trust[board] = outcome, trust
            (self._warmly_seen.add if run.warm else self._warmly_seen.discard)(board)
        return self.seen[board]

    def _trust_in(self, outcome: Outcome, run: Run) -> Trust:
        limit = self.program.limits.seconds
        if outcome.verdict == "time-limit" and outcome.seconds < limit:
            return Trust.CUT_SHORT
        return Trust.WARM if run.warm and not (outcome.passed and outcome.seconds < 0.8 * limit) else Trust.SURE

    def _forget_warm_runs(self) -> None:
        """The program behaves otherwise in a shared process, or by chance."""
        self._is_warm = False
        self._trust |= dict.fromkeys(self._warmly_seen, Trust.NONE)

    def _whole_limit(self, _board: Board) -> float:
        return self.program.limits.seconds

    def _patience(self, board: Board) -> float:
        """After this, a test is taken for a hang until the whole limit says otherwise."""
        limit = self.program.limits.seconds
        return min(limit, max(limit / 16 if board.size <= SMALL else min(limit / 4, 1), 2 * self._glance(board)))

    def _glance(self, board: Board) -> float:
        limit = self.program.limits.seconds
        usual = 2 * median(self._fresh_times[:9]) + 0.03 if self._fresh_times else limit / 32
        return min(limit, max(self._least_glance, max(0.06, usual) * (1 + board.size**2 / 200)))


def _hung_only_warm(warm: Outcome, fresh: Outcome) -> bool:
    """A program that opens standard input in its own way waits there for ever, in a process that it shares."""
    return warm.verdict == "time-limit" and fresh.seconds < warm.seconds / 2


def _contradict(first: Outcome, second: Outcome) -> bool:
    """Running out of time on one run and not on another is no contradiction, and nor is a changing debug print."""
    both_ended = not (first.ran_away or second.ran_away)
    return both_ended and (first.verdict, first.answer) != (second.verdict, second.answer)
