"""Opens a program at the meal that goes wrong: its own search there, beside the state of the game by the rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile
from typing import NamedTuple

from ..board import WATER, is_on_board
from ..languages.source import Line
from ..observe.looks import Look, looks_in, of_cells, tests_in
from ..observe.recording import END, MOST_EVENTS, Orders
from ..observe.search import Anatomy, Search, anatomy_of, routine_in, searches_in
from ..observe.shark import Moment
from ..rules import RULES, Cell, Game
from ..trace import Divergence, Reason, Step, Trace, by_the_rules, moments, resumed
from .study import Scene


@dataclass
class Crossroads:
    meal: int  # counted from 1
    game: Game  # by the rules, before that meal
    right: Step | None  # None if the rules stop here
    taken: Cell | None  # by the program, if that is known
    divergence: Divergence | None
    search: Search
    tests: Sequence[Look]  # in this meal, of a cell or not
    looks: Sequence[Look]  # of the whole run
    start: int  # of this meal's search, in the recording
    seen: Sequence[Moment]  # the program's start and meals in that recording, if they are known

    @property
    def is_whole(self) -> bool:
        """A search that was cut short proves nothing of what it never did."""
        recording = self.search.recording
        return bool(self.taken) or (recording.stop == "ends" and len(recording.events) < MOST_EVENTS - 1)

    @property
    def missed(self) -> Step | None:
        """The rules' meal, if the program was seen through all of its search, and did not take it."""
        return self.right if self.is_whole and self.right and self.taken != self.right.cell else None

    @property
    def reason(self) -> Reason | None:
        return self.divergence.reason if self.divergence else None

    @property
    def last_move(self) -> Line | None:
        """Where the meal before this one was seen."""
        cell = self.seen[self.meal - 1].cell if len(self.seen) >= self.meal else None
        return cell.line if cell else None

    @property
    def moment(self) -> Moment | None:
        return self.seen[self.meal] if len(self.seen) > self.meal else None

    @property
    def next_meal(self) -> int:
        return self.seen[self.meal + 1].order if len(self.seen) > self.meal + 1 else END

    @cached_property
    def distances(self) -> dict[Cell, int]:
        list(self.game.search())
        return self.game.distances

    @property
    def enters_no_cell_twice(self) -> bool:
        """In the whole run, which must have been recorded whole."""
        probe = next((looks[0].event.probe for looks in self.search.entered.values()), None)
        cells = [look.cell for look in self.looks if look.event.probe is probe]
        return bool(probe and self.is_whole and len(set(cells)) == len(cells) == self.search.recording.count(probe))

    @property
    def earlier(self) -> list[Look]:
        return [look for look in self.looks if look.event.order <= self.start]

    def holds(self, cell: Cell) -> int | None:
        """None for a cell off the board."""
        return self.game.at(cell) if is_on_board(cell, len(self.game.grid)) else None


class Stretch(NamedTuple):
    """The part of a run in which one meal is looked for."""

    meal: int
    taken: Cell | None
    start: int
    end: int


def crossroads_of(scene: Scene) -> Crossroads | None:
    tracer, trial, recording, sea = scene.study.tracer, scene.study.trial, scene.recording, scene.sea
    if not (tracer and trial and recording and sea) or _keeps_the_rules(scene):
        return None
    if not (anatomy := anatomy_of(recording, sea) or anatomy_of(trial, sea)):
        return None
    rules, divergence, seen = by_the_rules(recording.board), _parting_at_a_meal(scene), list[Moment]()
    if divergence:
        recording, seen = scene.focused_on(divergence.meal)
    else:
        recording = tracer.record(recording.board, Orders(tracer.most_turns))
    looks = looks_in(recording, sea)
    meal, taken, start, end = _by_its_meals(divergence, seen) if divergence else _by_its_searches(anatomy, looks, rules)
    in_this_meal = [look for look in looks if start < look.event.order <= end]
    routine = routine_in(recording, looks) | routine_in(trial, looks_in(trial, sea))
    search = Search(anatomy, recording, of_cells(in_this_meal), routine)
    right = next(iter([*rules.meals][meal - 1 :]), None)
    return Crossroads(
        meal, _game_before(meal, rules), right, taken, divergence, search, tests_in(in_this_meal), looks, start, seen
    )


def _keeps_the_rules(scene: Scene) -> bool:
    """Its start, its meals and its clock were all seen, and are right."""
    shark = scene.shark
    return bool(
        shark and not scene.divergence and shark.is_complete and shark.moments[0].cell and shark.moments[-1].clock
    )


def _parting_at_a_meal(scene: Scene) -> Divergence | None:
    return (
        scene.divergence
        if scene.shark and scene.divergence and (scene.divergence.actual or scene.shark.is_complete)
        else None
    )


def _game_before(meal: int, rules: Trace) -> Game:
    before, grid = next(islice(moments(rules), meal - 1, None))
    grid[rules.start.cell[0]][rules.start.cell[1]] = WATER
    return resumed(grid, before.cell, before.size or RULES.start_size)


def _by_its_meals(divergence: Divergence, seen: Sequence[Moment]) -> Stretch:
    bounds = [-1, *(each.order for each in seen[1:]), *[END] * (divergence.meal + 1)]
    return Stretch(
        divergence.meal,
        divergence.actual and divergence.actual.cell,
        *bounds[divergence.meal - 1 : divergence.meal + 1],
    )


def _by_its_searches(anatomy: Anatomy, looks: list[Look], rules: Trace) -> Stretch:
    """The first search that is not followed by one from the right cell."""
    searches = searches_in(anatomy, of_cells(looks))
    right = [step.cell for step in (rules.start, *rules.meals)]
    agreed = len(list(takewhile(bool, (origin == cell for (_, origin), cell in zip(searches, right, strict=False)))))
    meal = 1 if agreed == len(searches) == len(right) else max(1, agreed)  # if all agree, look at the first
    bounds = [-1, *(order for order, _ in searches[1:]), END]
    return Stretch(meal, searches[meal][1] if agreed and searches[meal:] else None, bounds[meal - 1], bounds[meal])
