"""Holds what can be learnt of a failing program. Each thing is worked out only when it is first asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..board import Board
from ..ladder import Rung
from ..runner import Runner
from ..runner.outcome import Outcome
from ..trace import Divergence, by_the_rules, can_draw, first_difference, meals
from ..tracing import loops
from ..tracing.cells import CellEvent, cell_events
from ..tracing.checks import SLOWER_THAN_A_HANG
from ..tracing.grids import BoardArray, board_array_in
from ..tracing.probes import Probe
from ..tracing.recording import Event, Overwrite, Recording, TraceOptions
from ..tracing.scenarios import SCENARIOS
from ..tracing.shark import Shark, shark_in
from ..tracing.tracer import Tracer, tracer_of
from ..tracing.variables import SharkVariables, find_shark, find_size
from .identify import TINY_SIZE

EVENTS_OF_A_PROBE = 1500  # shared among the meals, so that a long run is seen to its end
LEAST_EVENTS_A_MEAL = 6  # each probe needs so many to show the shark's cell, clock and size
EVENTS_OF_A_SMALL_RUN = 30_000  # a run on a board of the ladder has a few hundred
ITERATIONS_OF_AN_EXPERIMENT = 5000  # a copy that loops more often is taken to hang
MOST_EXPERIMENTS = 40  # for one question on one board; each is a run
FIRST_SEARCH = TraceOptions(most_iterations=1 << 12, most_events=3000)  # enough to see the board being read


class ProgramFacts:
    """Works out what is true of a program on any board. `is_traced_at_once` starts the traced build early."""

    def __init__(self, runner: Runner, seed: int, tests: Sequence[Board] = (), *, is_traced_at_once: bool) -> None:
        self.runner = runner
        self.seed = seed
        self.tests = tests
        self.source = runner.program.source
        self._wait_for_tracer = runner.machine.begin(lambda: tracer_of(runner)) if is_traced_at_once else None

    @cached_property
    def tracer(self) -> Tracer | None:
        return self._wait_for_tracer() if self._wait_for_tracer else tracer_of(self.runner)

    @cached_property
    def variables(self) -> SharkVariables | None:
        return find_shark(self.tracer) if self.tracer else None

    @cached_property
    def size_probe(self) -> Probe | None:
        return find_size(self.tracer, self.variables) if self.tracer else None

    @cached_property
    def board_array(self) -> BoardArray | None:
        """Finds the program's array of the board, using fish of several sizes, which no visited array resembles."""
        if not self.tracer:
            return None
        return board_array_in(self.tracer.record(SCENARIOS[0].board((1, 4, 5)), FIRST_SEARCH))

    @cached_property
    def with_one_fish(self) -> Recording | None:
        """Counts how often each probe fires on a board where there is nothing to choose."""
        if not self.tracer:
            return None
        return self.tracer.record(
            SCENARIOS[0].board((0, 1, 0)), TraceOptions(self.tracer.most_iterations, most_events=0)
        )

    @cached_property
    def waste(self) -> loops.Waste | None:
        return loops.waste(self.tracer) if self.tracer else None


@dataclass
class FailingRun:
    """Works out what a program does on one board that it fails, as each fact is asked for."""

    facts: ProgramFacts
    outcome: Outcome
    rung: Rung | None = None  # set if the board is the ladder's

    @property
    def board(self) -> Board:
        return self.outcome.board

    @property
    def may_be_slow(self) -> bool:
        """On a tiny board, a program that takes too long is not slow but stuck."""
        return self.outcome.verdict in ("time-limit", "memory-limit") and self.board.size > TINY_SIZE

    @cached_property
    def recording(self) -> Recording | None:
        """Records every event of the run, if it is short, and the traced copy ends as the program does."""
        tracer = self.facts.tracer
        if not tracer or not can_draw(self.board) or self.outcome.ran_away or self.facts.runner.differing_runs:
            return None
        recording = tracer.record(self.board, TraceOptions(tracer.most_iterations, EVENTS_OF_A_SMALL_RUN))
        return recording if recording.behaves_as(self.outcome) and not recording.is_full else None

    @cached_property
    def outline(self) -> Recording | None:
        """Records the first events of each meal, and the counts of all, for a run of any length."""
        tracer = self.facts.tracer
        if not tracer or not can_draw(self.board) or self.facts.runner.differing_runs:
            return None
        options = TraceOptions(
            tracer.most_iterations if self.outcome.ran_away else SLOWER_THAN_A_HANG * tracer.most_iterations
        )
        if variables := self.facts.variables:
            per_meal = LEAST_EVENTS_A_MEAL + EVENTS_OF_A_PROBE // (len(meals(self.board)) + 1)
            options = options._replace(most_per_probe=per_meal, reset_probe=variables.meal_probe.number)
        else:
            options = options._replace(most_events=EVENTS_OF_A_SMALL_RUN)
        recording = tracer.record(self.board, options)
        return recording if recording.behaves_as(self.outcome) else None

    @cached_property
    def cell_events(self) -> list[CellEvent]:
        if not self.recording or not self.facts.board_array:
            return []
        return cell_events(self.recording, self.facts.board_array)

    @cached_property
    def shark(self) -> Shark | None:
        variables = self.facts.variables
        return shark_in(self.outline, variables, self.facts.size_probe) if variables and self.outline else None

    @cached_property
    def divergence(self) -> Divergence | None:
        """Returns where its own shark first differs from the rules'. A trace that was cut short proves no stop."""
        if not self.shark or not (divergence := first_difference(by_the_rules(self.board), self.shark.trace)):
            return None
        return divergence if divergence.reason != "stops" or self.shark.has_every_meal else None

    def answers_if(self, changes: Sequence[tuple[Event, int]]) -> Iterator[tuple[Event, int | None]]:
        """Runs the copy once for each change, with that one event given that value. Yields each with the answer."""
        tracer, recording, changes = self.facts.tracer, self.recording, changes[:MOST_EXPERIMENTS]
        assert tracer and recording
        options = TraceOptions(max(ITERATIONS_OF_AN_EXPERIMENT, 2 * len(recording.events)), most_events=0)
        overwrites = (Overwrite(event.slot(0), recording.firing_of(event), value) for event, value in changes)
        runs = tracer.record_all([(self.board, options._replace(overwrites=[overwrite])) for overwrite in overwrites])
        for (event, _), run in zip(changes, runs, strict=True):
            yield event, run.outcome.answer

    def those_that_decide(self, tests: Sequence[Event]) -> list[Event]:
        """Returns the tests with which, turned the other way just this once, the copy prints the right answer."""
        turned = [(test, opposite(test)) for test in tests]
        return [test for test, answer in self.answers_if(turned) if answer == self.outcome.expected]


def opposite(test: Event) -> int:
    """Returns the value that makes a test come out the other way."""
    return 0 if test.number else 1
