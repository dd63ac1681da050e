"""A `Runner` answers "what does this program do on that board?", and remembers the answer.

Two things make answers cheap. A warm run shares a process with earlier ones, and a run with a short time limit does not
wait for a hang. Either can be mistaken, so no verdict rests on such a run that fails: it is confirmed first.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from enum import IntEnum
from itertools import chain
from typing import NamedTuple

from ..board import Board, complexity
from ..languages.source import Source
from ..machine import Machine, Program, Run
from .options import AS_THE_PROBLEM_ASKS, RunOptions
from .outcome import Outcome, outcome_of
from .time_limits import TimeLimits

FIRST_FRESH = 2  # tests that get a fresh process, which shows how long the program takes to start
MOST_TIME_OUTS = 10  # after so many in one grade, the other tests that were cut short fail too
NEAR_THE_LIMIT = 0.8  # a warm run that takes more of the time limit than this might not pass in a fresh process

# To see whether a wrong answer varies. Where there are warm runs, each fresh one is a second opinion already.
RERUNS = 6
RERUNS_IF_WARM = 2

# A traced copy counts its own work and stops itself, so these limits are only a backstop.
TRACED_SECONDS = 3
TRACED_MEMORY_FACTOR = 4

Limit = Callable[[Board], float]


class Trust(IntEnum):
    """Says how far a remembered outcome can be believed."""

    NONE = 0
    CUT_SHORT = 1  # it ran out of a time that was less than the whole limit
    WARM = 2  # it failed, or was slow, in a shared process
    SURE = 3


class Score(NamedTuple):
    passed: int
    tests: int
    unfinished: int = 0  # tests that count as failed, and were not given the whole time limit

    @property
    def grade(self) -> int:
        return 100 * self.passed // self.tests


class Runner:
    def __init__(self, machine: Machine, program: Program, options: RunOptions = AS_THE_PROBLEM_ASKS) -> None:
        self.machine = machine
        self.program = program
        self.options = options
        self.outcomes: dict[Board, Outcome] = {}
        self.differing_runs: tuple[Outcome, Outcome] | None = None  # two fresh runs on one board
        self._trust: dict[Board, Trust] = {}
        self._run_warm: set[Board] = set()  # the boards whose outcome is from a warm run
        self._confirming: dict[Board, Callable[[], tuple[Outcome, Run]]] = {}
        self._limits = TimeLimits(program.limits.seconds)
        self._may_run_warm = True  # until a fresh run contradicts a warm one
        self._may_cut_short = True  # until a run that was taken for a hang turns out to be only slow

    def with_options(self, options: RunOptions) -> "Runner":
        return self._new_runner(self.program, options)

    def for_copy(self, source: Source, options: RunOptions | None = None) -> "Runner":
        """Builds an edited copy of the program. Raises CompileError."""
        return self._new_runner(self.machine.build(source), options or self.options)

    def _new_runner(self, program: Program, options: RunOptions) -> "Runner":
        other = Runner(self.machine, program, options)
        other._limits.fresh_times = self._limits.fresh_times[:FIRST_FRESH]
        return other

    @property
    def can_run_warm(self) -> bool:
        return bool(self.program.warm_command)

    @property
    def slowest(self) -> float:
        return max((outcome.seconds for outcome in self.outcomes.values() if not outcome.ran_away), default=0)

    # Quick runs, for searching. A time-out here is only a suspicion.

    def quick_runs(self, boards: Iterable[Board]) -> Iterator[Outcome]:
        """Yields the outcomes in order, and runs only as far as the caller reads."""
        return self._remembered_or_run(boards, Trust.CUT_SHORT, self._limits.quick, warm=True)

    def quick_run(self, board: Board) -> Outcome:
        return next(self.quick_runs([board]))

    def quick_runs_until(self, boards: Iterable[Board], is_enough: Callable[[Outcome], bool]) -> None:
        """Adds to `outcomes`, as far as the first that is enough."""
        next(filter(is_enough, self.quick_runs(boards)), None)

    # Runs that a verdict or a grade can rest on.

    def confirm(self, board: Board) -> Outcome:
        """Runs it as a judge would: in a fresh process, with the whole time limit."""
        self.begin_confirming(board)
        if board in self._confirming:
            was_cut_short = self._trust.get(board) == Trust.CUT_SHORT
            wait = self._confirming.pop(board)
            outcome = self._remember(*wait())
            if was_cut_short and not outcome.ran_away:
                self._may_cut_short = False
        return self.outcomes[board]

    def begin_confirming(self, board: Board) -> None:
        if not self._is_confirmed(board) and board not in self._confirming:
            self._confirming[board] = self.machine.begin(lambda: next(self._runs([board], self._limits.whole)))

    def first_failure(self, tests: Sequence[Board]) -> Outcome | None:
        """A time-out is only a suspicion, until `confirm` has found one to be mistaken. Any other failure is sure."""
        limit = self._limits.short if self._may_cut_short else self._limits.whole
        first = self._remembered_or_run(tests[:FIRST_FRESH], self._least_trust, limit, warm=False)
        rest = self._remembered_or_run(tests[FIRST_FRESH:], self._least_trust, limit, warm=self._may_cut_short)
        for board in (outcome.board for outcome in chain(first, rest)):
            if self._trust[board] == Trust.WARM:
                could_run_warm = self._may_run_warm
                self._run_fresh([board], limit)
                if could_run_warm and not self._may_run_warm:  # the passes so far prove nothing
                    return self.first_failure(tests)
            outcome = self.outcomes[board]
            if outcome.passed:
                continue
            if not outcome.ran_away:
                # The search for a smaller board must not take such a run for a hang.
                self._limits.least_quick_seconds = 2 * max(outcome.seconds, self._limits.quick(tests[0]))
                self._see_if_it_varies(outcome, limit)
            return outcome
        return None

    def which_pass(self, boards: Sequence[Board]) -> list[bool]:
        """Says for each board whether it passes, without waiting for a hang."""
        list(self._remembered_or_run(boards, self._least_trust, self._limits.short, warm=False))
        self._run_fresh([board for board in boards if self._trust[board] == Trust.WARM], self._limits.short)
        return [self.outcomes[board].passed for board in boards]

    def score(self, tests: Sequence[Board]) -> Score:
        """A test fails only in a fresh run with the whole limit, until MOST_TIME_OUTS such runs have timed out."""
        list(self._remembered_or_run(tests, Trust.WARM, self._limits.short, warm=self._may_cut_short))
        while doubtful := [board for board in dict.fromkeys(tests) if self._trust[board] in (Trust.NONE, Trust.WARM)]:
            self._run_fresh(doubtful, self._limits.short)
        slow = sorted((board for board in tests if self.outcomes[board].verdict == "time-limit"), key=complexity)
        time_outs = 0
        for outcome in self._remembered_or_run(slow, Trust.SURE, self._limits.whole, warm=False):
            if outcome.verdict == "time-limit":
                time_outs += 1
            if time_outs == MOST_TIME_OUTS:
                break
        passed = [board for board in tests if self.outcomes[board].passed]
        unfinished = [board for board in tests if self._trust[board] == Trust.CUT_SHORT]
        return Score(len(passed), len(tests), len(unfinished))

    # Runs that keep all that was printed, and are not remembered.

    def full_runs(self, boards: Sequence[Board]) -> Iterator[Outcome]:
        """Makes fresh runs with the whole time limit."""
        return (outcome for outcome, _ in self._runs(boards, self._limits.whole))

    def short_runs(self, boards: Sequence[Board]) -> Iterator[Outcome]:
        """Makes runs that are cut short if they seem to hang."""
        return (outcome for outcome, _ in self._runs(boards, self._limits.short, warm=True))

    def traced_runs(
        self, inputs: Sequence[tuple[Board, Mapping[str, str]]], output_file: str, *, fresh: bool = False
    ) -> Iterator[tuple[Outcome, bytes]]:
        """Gives the program each board with its files, and yields the outcome with the file that it wrote."""
        limits = self.program.limits
        limits = limits._replace(
            seconds=min(limits.seconds + 1, TRACED_SECONDS), megabytes=TRACED_MEMORY_FACTOR * limits.megabytes
        )
        plain_jobs = ((self.options.job(board, limits), files) for board, files in inputs)
        jobs = (
            job._replace(files={**job.files, **files}, collect=[*job.collect, output_file]) for job, files in plain_jobs
        )
        for (board, _), run in zip(inputs, self.machine.run(self.program, jobs, warm=not fresh), strict=True):
            yield outcome_of(board, run, self.options), run.collected[output_file]

    @property
    def _least_trust(self) -> Trust:
        return Trust.CUT_SHORT if self._may_cut_short else Trust.WARM

    def _is_confirmed(self, board: Board) -> bool:
        return self._trust.get(board) == Trust.SURE and board not in self._run_warm

    def _see_if_it_varies(self, failure: Outcome, limit: Limit) -> None:
        if failure.seconds <= self._limits.short(failure.board):
            self._run_fresh([failure.board] * (RERUNS_IF_WARM if self.can_run_warm else RERUNS), limit)

    def _run_fresh(self, boards: Sequence[Board], limit: Limit) -> None:
        for outcome, run in self._runs(boards, limit):
            self._remember(outcome, run)

    def _remembered_or_run(
        self, boards: Iterable[Board], least_trust: Trust, limit: Limit, *, warm: bool
    ) -> Iterator[Outcome]:
        known = {
            board: self.outcomes[board] if self._trust.get(board, Trust.NONE) >= least_trust else None
            for board in boards
        }
        with closing(self._runs([board for board in known if not known[board]], limit, warm=warm)) as runs:
            for outcome in known.values():
                yield outcome or self._remember(*next(runs))

    def _runs(
        self, boards: Sequence[Board], limit: Limit, *, warm: bool = False
    ) -> Generator[tuple[Outcome, Run], None, None]:
        jobs = (self.options.job(board, self.program.limits._replace(seconds=limit(board))) for board in boards)
        with closing(self.machine.run(self.program, jobs, warm=warm and self._may_run_warm)) as runs:
            for board, run in zip(boards, runs, strict=True):
                yield outcome_of(board, run, self.options), run

    def _remember(self, outcome: Outcome, run: Run) -> Outcome:
        """Keeps the most telling: a fresh run over a warm one, a whole over a short, and a failure over a pass."""
        board, trust = outcome.board, self._trust_in(outcome, run)
        outcome = outcome.abridged()
        if not run.warm and not outcome.ran_away:
            self._limits.fresh_times.append(outcome.seconds)
        before = self.outcomes.get(board)
        if before:
            self._compare(before, outcome, run)
        if not self._is_confirmed(board) or (before and before.passed and trust == Trust.SURE):
            self.outcomes[board] = outcome
            self._trust[board] = trust
            if run.warm:
                self._run_warm.add(board)
            else:
                self._run_warm.discard(board)
        return self.outcomes[board]

    def _compare(self, before: Outcome, now: Outcome, run: Run) -> None:
        """Notices a program that behaves otherwise in a shared process, or by chance."""
        if now.board not in self._run_warm:
            if _contradict(before, now) and not self.differing_runs:
                self.differing_runs = before, now
        elif _contradict(before, now) or (not run.warm and _hung_only_warm(before, now)):
            self._may_run_warm = False
            self._trust |= dict.fromkeys(self._run_warm, Trust.NONE)

    def _trust_in(self, outcome: Outcome, run: Run) -> Trust:
        limit = self.program.limits.seconds
        if outcome.verdict == "time-limit" and outcome.seconds < limit:
            return Trust.CUT_SHORT
        is_a_clear_pass = outcome.passed and outcome.seconds < NEAR_THE_LIMIT * limit
        return Trust.WARM if run.warm and not is_a_clear_pass else Trust.SURE


def _hung_only_warm(warm: Outcome, fresh: Outcome) -> bool:
    """A program that opens standard input in its own way waits there for ever, in a process that it shares."""
    return warm.verdict == "time-limit" and fresh.seconds < warm.seconds / 2


def _contradict(first: Outcome, second: Outcome) -> bool:
    """Running out of time on one run and not on another is no contradiction, and nor is a changing debug print."""
    both_ended = not (first.ran_away or second.ran_away)
    return both_ended and (first.verdict, first.answer) != (second.verdict, second.answer)
