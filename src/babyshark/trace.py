"""A trace is what one shark did on one board. A divergence is the first meal at which two traces differ.

The rules, a mistake's model and a traced program each give a `Trace`. Whatever draws one need not
know which.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal, NamedTuple

from .board import BIGGEST_FISH, SHARK, WATER, Board, as_board
from .engine import CellSearch
from .messages import UserError
from .messages.story import TOO_LARGE
from .rules import RULES, Cell, Game, Rules, Target

MAX_DRAWN_SIZE = 30  # past this, a cell is too small to read
UNSEEN = (-1, -1)  # the start of a traced shark, if that was not seen
FULL_GROWN = BIGGEST_FISH + 1  # a program need not grow its shark past this

Origin = Literal["rules", "mistake", "program"]
Grid = list[list[int]]
CellKind = Literal["water", "food", "pass", "wall", "fish"]  # the last, if the shark's size is not known
# The first three are the rules' reasons. A traced program "ends" or "crashes" for reasons of its own.
Stop = Literal["no-fish", "too-big", "unreachable", "gives-up", "never-ends", "goes-on", "ends", "crashes"]
# The first five say what is wrong with the cell that was taken.
Reason = Literal["no-fish", "too-big", "unreachable", "farther", "tie", "stops", "clock", "size", "start", "no-answer"]


class Meal(NamedTuple):
    """`seconds`, `size` and `eaten` are as they stand after the meal."""

    row: int
    col: int
    fish: int
    distance: int
    seconds: int
    size: int
    path: tuple[tuple[int, int], ...]  # each cell entered, the fish's last
    ties: tuple[tuple[int, int], ...]  # the other edible fish just as near, from the top left
    eaten: int  # meals at this size, towards the next

    @property
    def cell(self) -> tuple[int, int]:
        return self.row, self.col


class Step(NamedTuple):
    """A step is the shark after a meal, or at its start. What was not seen of a traced program is None or empty."""

    cell: Cell
    cell_kinds: tuple[CellKind, ...]  # what each value, 0 to 9, now is to the shark
    seconds: int | None
    size: int | None
    eaten: int | None = None
    fish: int = WATER
    distance: int | None = None
    path: tuple[Cell, ...] = ()
    ties: tuple[Cell, ...] = ()
    waves: tuple[tuple[Cell, ...], ...] = ()  # the cells 1, 2, ... moves from the last step; only if it can be drawn
    leaves: int = WATER  # what the meal leaves in its cell

    def kind_of(self, value: int) -> CellKind:
        if self.cell_kinds:
            return self.cell_kinds[value]
        return "water" if value in (WATER, SHARK) else "fish"


class Ending(NamedTuple):
    stop: Stop
    seconds: int | None  # what is printed; None if nothing ever is
    size: int | None
    walled_off: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Trace:
    board: Board
    source: Origin
    start: Step
    meals: Iterable[Step]  # a tuple if the board can be drawn; otherwise `Replayed`
    ending: Ending
    name: str = ""  # the mistake's id, if it is a mistake's trace


@dataclass(frozen=True)
class Replayed:
    """Works out the meals anew each time that they are read, since a large board has a million."""

    play: Callable[[], Iterator[Step]]

    def __iter__(self) -> Iterator[Step]:
        return self.play()


class Divergence(NamedTuple):
    meal: int  # counted from 1
    reason: Reason
    before: Step  # the rules' shark, before that meal
    expected: Step | None  # None if the rules have stopped
    actual: Step | None
    fish: int = WATER  # what the cell that was taken holds, by the rules
    moves: int | None = None  # how far away that cell is, by the rules


def moments(trace: Trace) -> Iterator[tuple[Step, Grid]]:
    """Yields the start and each meal, with the cells as they then are. The one grid changes as it goes."""
    grid = trace.board.rows
    yield trace.start, grid
    for meal in trace.meals:
        grid[meal.cell[0]][meal.cell[1]] = meal.leaves
        yield meal, grid


def first_difference(rules: Trace, other: Trace) -> Divergence | None:
    """Returns the first meal at which the cell, the clock or the size differs, as far as they are known."""
    grid, before, number = rules.board.rows, rules.start, 0
    grid[before.cell[0]][before.cell[1]] = WATER
    if other.start.cell not in (UNSEEN, before.cell):
        return Divergence(1, "start", before, before, other.start)
    for number, (right, wrong) in enumerate(zip_longest(rules.meals, other.meals), 1):
        if wrong is None:
            return Divergence(number, "no-answer" if other.ending.seconds is None else "stops", before, right, None)
        if right is None or wrong.cell != right.cell:
            reason, fish, moves = _what_is_wrong_with(wrong.cell, grid, before, right)
            return Divergence(number, reason, before, right, wrong, fish, moves)
        if wrong.seconds not in (None, right.seconds):
            return Divergence(number, "clock", before, right, wrong)
        if wrong.size is not None and min(wrong.size, FULL_GROWN) != min(right.size or 0, FULL_GROWN):
            return Divergence(number, "size", before, right, wrong)
        grid[right.cell[0]][right.cell[1]], before = WATER, right
    return Divergence(number + 1, "no-answer", before, None, None) if other.ending.seconds is None else None


def _what_is_wrong_with(cell: Cell, grid: Grid, before: Step, right: Step | None) -> tuple[Reason, int, int | None]:
    fish = grid[cell[0]][cell[1]]
    if before.cell_kinds[fish] != "food":
        return "no-fish" if fish == WATER else "too-big", fish, None
    game = resumed(grid, before.cell, before.size or RULES.start_size)
    moves = next((target.distance for wave in game.search() for target in wave if target.cell == cell), None)
    if not moves or not right:
        return "unreachable", fish, moves
    return ("tie" if moves == right.distance else "farther"), fish, moves


def resumed(grid: Grid, shark: Cell, size: int) -> Game:
    """Returns a game by the rules in which these fish are left, and the shark is here at this size."""
    rows = [list(row) for row in grid]
    rows[shark[0]][shark[1]] = SHARK
    game = Game(Board(rows))
    game.size = size
    return game


def meals(board: Board | Sequence[Sequence[int]]) -> list[Meal]:
    """Returns the meals in order. It takes what `solve` takes, and costs that plus the paths' length."""
    return list(_follow(as_board(board)))


def _follow(board: Board) -> Iterator[Meal]:
    search, seconds = CellSearch(board), 0
    for distance in search:
        seconds += distance
        path = tuple(map(search.row_and_col, search.path(distance)))
        ties = tuple(map(search.row_and_col, sorted(search.nearest_food)[1:]))
        yield Meal(*path[-1], search.fish_eaten, distance, seconds, search.size, path, ties, search.eaten)


def can_draw(board: Board) -> bool:
    return board.size <= MAX_DRAWN_SIZE


def check_drawable(board: Board) -> None:
    if not can_draw(board):
        raise UserError(TOO_LARGE(size=board.size, limit=MAX_DRAWN_SIZE))


def by_the_rules(board: Board) -> Trace:
    game = Game(board)
    if can_draw(board):
        steps = tuple(steps_of(game, game.swim()))
        return Trace(board, "rules", start_of(board), steps, ending_of(game))
    # The engine is much faster, and keeps no waves, which only a drawing needs.
    search = CellSearch(board)
    for distance in search:
        row, col = search.row_and_col(search.shark)
        game.grid[row][col] = WATER
        game.seconds += distance
    game.size = search.size
    return Trace(board, "rules", start_of(board), Replayed(lambda: _steps_by_the_engine(board)), ending_of(game))


def _steps_by_the_engine(board: Board) -> Iterator[Step]:
    kinds = cell_kinds_at(RULES.start_size)
    for meal in _follow(board):
        if meal.eaten == 0:  # it has just grown
            kinds = cell_kinds_at(meal.size)
        yield Step(
            meal.cell, kinds, meal.seconds, meal.size, meal.eaten, meal.fish, meal.distance, meal.path, meal.ties
        )


def start_of(board: Board, rules: Rules = RULES) -> Step:
    cell = divmod(board.cells.index(SHARK), board.size)
    return Step(cell, cell_kinds_at(rules.start_size, rules), 0, rules.start_size, 0)


def steps_of(game: Game, swim: Iterable[tuple[Target, int]]) -> Iterator[Step]:
    """Writes down the game's meals as `swim` plays them."""
    before = 0
    for target, fish in swim:
        tied = {other.cell for other in game.targets if other.distance == target.distance} - {target.cell}
        path = game.path_to(target.cell)
        waves: list[list[Cell]] = [[] for _ in path] if len(game.grid) <= MAX_DRAWN_SIZE else []
        for cell, distance in game.distances.items():
            if 0 < distance <= len(waves):
                waves[distance - 1].append(cell)
        yield Step(
            target.cell,
            cell_kinds_at(game.size, game.rules),
            game.seconds,
            game.size,
            game.eaten,
            fish,
            distance=game.seconds - before,
            path=path,
            ties=tuple(sorted(tied)),
            waves=tuple(map(tuple, waves)),
            leaves=game.at(target.cell),
        )
        before = game.seconds


def ending_of(game: Game) -> Ending:
    """Says why a game has ended that has no food in reach."""
    if walled_off := tuple(game.all_food()):
        return Ending("unreachable", game.seconds, game.size, walled_off)
    has_fish = any(value not in (WATER, SHARK) for row in game.grid for value in row)
    return Ending("too-big" if has_fish else "no-fish", game.seconds, game.size)


def cell_kinds_at(size: int, rules: Rules = RULES) -> tuple[CellKind, ...]:
    """Returns what each value of a cell, 0 to 9, is to a shark of this size."""

    def kind_of(fish: int) -> CellKind:
        if fish == WATER:
            return "water"
        if rules.can_eat(fish, size):
            return "food"
        return "pass" if rules.can_pass(fish, size) else "wall"

    return tuple(map(kind_of, (*range(SHARK), rules.start_cell(rules, size))))
