"""What can be learnt of a failing program. Each thing is worked out only when it is first asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..board import Board
from ..ladder import Rung
from ..observe import loops
from ..observe.cells import CellEvent, cell_events
from ..observe.grids import Sea, sea_in
from ..observe.probes import Probe
from ..observe.recording import Event, Orders, Overwrite, Recording
from ..observe.shark import Shark, shark_in
from ..observe.tracer import Tracer, tracer_of
from ..observe.trials import TRIALS
from ..observe.variables import SharkVariables, read_shark, read_size
from ..runner import Runner
from ..runner.outcome import Outcome
from ..trace import Divergence, by_the_rules, can_draw, first_difference, meals
from .naming import TINY

EVENTS_OF_A_PROBE = 1500  # shared among the meals, so that a long run is seen to its end
EVENTS_OF_A_SMALL_RUN = 30_000  # a run on a board of the ladder has a few hundred
TURNS_OF_AN_EXPERIMENT = 5000  # after which it is taken to hang
SLOWER_THAN_A_HANG = 64  # a run that ended may take this many times the turns after which another is cut short
MOST_EXPERIMENTS = 40  # for one question on one board; each is a run


class ProgramFacts:
    """Facts that hold on any board. With `is_traced_at_once`, the traced copy is built while other work goes on."""

    def __init__(self, runner: Runner, seed: int, tests: Sequence[Board] = (), *, is_traced_at_once: bool) -> None:
        self.runner, self.seed, self.tests, self.source = runner, seed, tests, runner.program.source
        self._building = runner.machine.begin(lambda: tracer_of(runner)) if is_traced_at_once else None

    @cached_property
    def tracer(self) -> Tracer | None:
        return self._building() if self._building else tracer_of(self.runner)

    @cached_property
    def variables(self) -> SharkVariables | None:
        return self.tracer and read_shark(self.tracer)

    @cached_property
    def size(self) -> Probe | None:
        return self.tracer and read_size(self.tracer, self.variables)

    @cached_property
    def sea(self) -> Sea | None:
        """The program's own array of the board. On a tiny board, an array of marks could look like it by chance."""
        orders = Orders(most_turns=1 << 12, most_events=3000)
        return self.tracer and sea_in(self.tracer.record(TRIALS[0].board(1, 4, 5), orders))

    @cached_property
    def with_one_fish(self) -> Recording | None:
        """How often each probe fires on a board where there is nothing to choose."""
        return self.tracer and self.tracer.record(
            TRIALS[0].board(0, 1, 0), Orders(self.tracer.most_turns, most_events=0)
        )

    @cached_property
    def waste(self) -> loops.Waste | None:
        return self.tracer and loops.waste(self.tracer)


@dataclass
class FailingRun:
    """The program on one board that it fails."""

    facts: ProgramFacts
    outcome: Outcome
    rung: Rung | None = None  # if the board is the ladder's

    @property
    def board(self) -> Board:
        return self.outcome.board

    @property
    def may_be_slow(self) -> bool:
        """On a tiny board, a program that takes too long is not slow but stuck."""
        return self.outcome.verdict in ("time-limit", "memory-limit") and self.board.size > TINY

    @cached_property
    def recording(self) -> Recording | None:
        """Every event of the run, if it is short, and the traced copy ends as the program does."""
        tracer = self.facts.tracer
        if not tracer or not can_draw(self.board) or self.outcome.ran_away or self.facts.runner.varied:
            return None
        recording = tracer.record(self.board, Orders(tracer.most_turns, EVENTS_OF_A_SMALL_RUN))
        return recording if recording.behaves_as(self.outcome) and not recording.is_full else None

    @cached_property
    def outline(self) -> Recording | None:
        """The first events of each meal, and the counts of all, for a run of any length."""
        tracer = self.facts.tracer
        if not tracer or not can_draw(self.board) or self.facts.runner.varied:
            return None
        orders = Orders(tracer.most_turns * (1 if self.outcome.ran_away else SLOWER_THAN_A_HANG))
        if variables := self.facts.variables:
            cap = 6 + EVENTS_OF_A_PROBE // (len(meals(self.board)) + 1)
            orders = orders._replace(cap=cap, tick=variables.step.number)
        else:
            orders = orders._replace(most_events=EVENTS_OF_A_SMALL_RUN)
        recording = tracer.record(self.board, orders)
        return recording if recording.behaves_as(self.outcome) else None

    @cached_property
    def cell_events(self) -> list[CellEvent]:
        return cell_events(self.recording, self.facts.sea) if self.recording and self.facts.sea else []

    @cached_property
    def shark(self) -> Shark | None:
        variables = self.facts.variables
        return shark_in(self.outline, variables, self.facts.size) if variables and self.outline else None

    @cached_property
    def divergence(self) -> Divergence | None:
        """Where its own shark first differs from the rules'. A trace that was cut short proves no stop."""
        if not self.shark or not (divergence := first_difference(by_the_rules(self.board), self.shark.trace)):
            return None
        return divergence if divergence.reason != "stops" or self.shark.is_complete else None

    def answers_if(self, changes: Sequence[tuple[Event, int]]) -> Iterator[tuple[Event, int | None]]:
        """Runs the copy once for each change, with that one event given that value. Yields each with the answer."""
        tracer, recording, changes = self.facts.tracer, self.recording, changes[:MOST_EXPERIMENTS]
        assert tracer and recording
        orders = Orders(max(TURNS_OF_AN_EXPERIMENT, 2 * len(recording.events)), most_events=0)
        overwrites = (Overwrite(event.stream(0), recording.firing_of(event), value) for event, value in changes)
        runs = tracer.record_each([(self.board, orders._replace(overwrites=[overwrite])) for overwrite in overwrites])
        for (event, _), run in zip(changes, runs, strict=True):
            yield event, run.outcome.answer

    def those_that_decide(self, tests: Sequence[Event]) -> list[Event]:
        """Returns the tests with which, turned the other way just this once, the copy prints the right answer."""
        turned = [(test, int(not test.number)) for test in tests]
        return [test for test, answer in self.answers_if(turned) if answer == self.outcome.expected]
