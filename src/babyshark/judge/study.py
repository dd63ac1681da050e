"""All that can be learnt of a failing program, each thing worked out only when it is first asked for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..board import Board
from ..cases import SAMPLES, family_cases
from ..findings.result import Diagnosis, Finding
from ..mistakes import Model, find_model
from ..observe import checks, loops
from ..observe.crashes import Crash
from ..observe.grids import Sea, sea_in
from ..observe.probes import Probe
from ..observe.recording import Orders, Recording
from ..observe.shark import Moment, Shark, shark_in
from ..observe.tracer import Tracer, tracer_of
from ..observe.trials import TRIALS
from ..observe.variables import SharkVariables, read_shark, read_size
from ..repairs import Repaired, first_that_works, texts
from ..runner import Runner
from ..runner.outcome import Outcome
from ..trace import Divergence, by_the_rules, can_draw, first_difference, meals
from .naming import TINY, TINY_WITNESSES, name_mistakes

EVENTS_OF_A_PROBE = 1500  # shared among the meals


class Study:
    """Of the program. `early` starts the watched copy's build at once."""

    def __init__(self, runner: Runner, seed: int, tests: Sequence[Board] = (), *, early: bool) -> None:
        self.runner, self.seed, self.tests, self.source = runner, seed, tests, runner.program.source
        self._tracer = runner.machine.begin(lambda: tracer_of(runner)) if early else lambda: tracer_of(runner)

    @cached_property
    def tracer(self) -> Tracer | None:
        return self._tracer()

    @cached_property
    def variables(self) -> SharkVariables | None:
        return self.tracer and read_shark(self.tracer)

    @cached_property
    def trial(self) -> Recording | None:
        """The start of a run in open water, with every event."""
        return self.tracer and self.tracer.record(TRIALS[0].board(), Orders(most_turns=1 << 12, most_events=6000))

    @cached_property
    def size(self) -> Probe | None:
        return self.tracer and read_size(self.tracer, self.variables)

    @cached_property
    def waste(self) -> loops.Waste | None:
        return self.tracer and loops.waste(self.tracer)

    @cached_property
    def only_prints_zero(self) -> bool:
        return all(each.answer == 0 for each in self.runner.look([*self.runner.seen, *SAMPLES, *TINY_WITNESSES]))

    @cached_property
    def with_size_two(self) -> Repaired | None:
        repairs = texts.size_one_made_two(self.source) if self.source and self.only_prints_zero else ()
        return first_that_works(repairs, self.runner, self.runner.machine)


@dataclass
class Scene:
    """The program on one board that it fails."""

    study: Study
    outcome: Outcome
    is_own_board: bool = False  # then all that it printed, and the right meals, are shown anyway
    found: list[Finding] = field(default_factory=list)  # so far
    _crash: Callable[[], Crash | None] | None = None

    def has(self, *kinds: str) -> bool:
        return any(finding.kind in kinds for finding in self.found)

    @property
    def may_be_slow(self) -> bool:
        """On a tiny board, a program that takes too long is not slow but stuck."""
        return self.outcome.verdict in ("time-limit", "memory-limit") and self.outcome.board.size > TINY

    @cached_property
    def any_recording(self) -> Recording | None:
        tracer, board = self.study.tracer, self.outcome.board
        return (
            tracer.record(board, self._orders) if tracer and can_draw(board) and not self.study.runner.varied else None
        )

    def focused_on(self, meal: int) -> tuple[Recording, list[Moment]]:
        """A recording that has all of the search for this meal, and the shark's moments in it."""
        tracer, variables, recording = self.study.tracer, self.study.variables, self.recording
        assert tracer and variables and recording
        if not all(map(recording.has_all_of, tracer.found.probes)):
            recording = tracer.record(recording.board, self._orders._replace(cap=8, focus=meal - 1))
        return recording, shark_in(recording, variables, self.study.size).moments

    @cached_property
    def _orders(self) -> Orders:
        tracer, board = self.study.tracer, self.outcome.board
        assert tracer
        orders = Orders(tracer.most_turns * (1 if self.outcome.ran_away else 64))
        if variables := self.study.variables:
            orders = orders._replace(cap=6 + EVENTS_OF_A_PROBE // (len(meals(board)) + 1), tick=variables.step.number)
        return orders

    @cached_property
    def recording(self) -> Recording | None:
        return self.any_recording if self.any_recording and self.any_recording.behaves_as(self.outcome) else None

    @cached_property
    def sea(self) -> Sea | None:
        """On a tiny board, an array of marks can look like the fish by chance."""
        return next(filter(None, map(sea_in, filter(None, (self.study.trial, self.any_recording)))), None)

    @cached_property
    def divergence(self) -> Divergence | None:
        """Of its own shark from the rules. A trace that was cut short proves no stop."""
        divergence = self.shark and first_difference(by_the_rules(self.outcome.board), self.shark.trace)
        return (
            divergence
            if divergence and self.shark and (divergence.reason != "stops" or self.shark.is_complete)
            else None
        )

    @cached_property
    def shark(self) -> Shark | None:
        variables = self.recording and self.study.variables
        return shark_in(self.recording, variables, self.study.size) if self.recording and variables else None

    def begin_looking_for_a_crash(self) -> None:
        self._crash = self.study.runner.machine.begin(lambda: checks.crash_on(self.study.runner, self.outcome))

    def crash(self) -> Crash | None:
        return self._crash() if self._crash else checks.crash_on(self.study.runner, self.outcome)

    @cached_property
    def diagnosis(self) -> Diagnosis:
        study, runner = self.study, self.study.runner
        if study.only_prints_zero:
            failed = sum(not each.passed for each in runner.seen.values())
            return Diagnosis([find_model("starts-at-1")], failed) if study.with_size_two else Diagnosis()
        if self.may_be_slow and study.waste and study.waste.kind == "marks-late":
            hangs = sum(each.ran_away for each in runner.look(case.board for case in family_cases("open-water")[-2:]))
            return Diagnosis([find_model("visited-on-pop")], hangs)
        named = name_mistakes(runner, self.outcome, study.seed)
        return named if not named.suspects or any(map(self._agrees_with_what_was_seen, named.suspects)) else Diagnosis()

    def _agrees_with_what_was_seen(self, model: Model) -> bool:
        """A program that prints its count of meals gives a model's answers, and makes none of its mistakes."""
        if not self.shark:
            return True
        pairs = zip(self.shark.trace.meals, model.trace(self.outcome.board).meals, strict=False)
        return all(ours.cell == its.cell and ours.seconds in (None, its.seconds) for ours, its in pairs)
