"""Explains a rung's board: the cell in question, the tutor's paragraph, and similar boards to set beside it."""

from collections.abc import Iterator

from ..board import BIGGEST_FISH, SHARK, WATER, Board, cell_name, from_cells
from ..engine import solve
from ..messages import Text, counted
from ..messages.story import MOVE, MOVES
from ..rules import Cell, Game, Target
from ..trace import by_the_rules, meals, start_of
from . import Rung

LARGEST_TWIN = 8  # two larger boards do not fit side by side


def paragraph(rung: Rung, board: Board) -> Text:
    return rung.words.why(**facts_of(rung, board))


def facts_of(rung: Rung, board: Board) -> dict[str, object]:
    eaten = meals(board)
    facts: dict[str, object] = {"side": board.size, "start": cell_name(start_of(board).cell)}
    facts |= {name: cell_name(meal.cell) for name, meal in zip(("first", "second", "third"), eaten, strict=False)}
    if eaten:
        facts |= {"moves": eaten[0].distance, "move_count": counted(eaten[0].distance, MOVE, MOVES)}
        facts["sum"] = " + ".join(str(meal.distance) for meal in eaten) + f" = {solve(board)}"
    if cell := cell_in_question(rung, board):
        facts |= {"cell": cell_name(cell), "fish": board.rows[cell[0]][cell[1]]}
    if rivals := rivals_of_the_first_meal(board):
        facts |= {"rival": cell_name(rivals[0].cell), "rival_moves": rivals[0].distance}
    return facts


def rivals_of_the_first_meal(board: Board) -> list[Target]:
    """Returns the other food that the shark can reach from its start, with its distance, the best first."""
    return sorted(target for wave in Game(board).search() for target in wave)[1:]


def cell_in_question(rung: Rung, board: Board) -> Cell | None:
    """Returns the cell that the rung's rule decides about, for a rule that is about one cell."""
    fish = sorted((value, cell) for cell, value in _cells(board) if WATER < value < SHARK)
    match rung.id:
        case "step" | "distance":
            return fish[0][1]
        case "too-big" | "one-meal" | "growth" | "growth-again" | "growth-once" | "growth-on" | "opens" | "equal":
            return fish[-1][1]
        case "walls":
            in_the_way = (cell for value, cell in fish if value > 1 and solve(_with(board, cell, WATER)) < solve(board))
            return next(in_the_way, fish[-1][1])
        case "walled-off":
            return by_the_rules(board).ending.walled_off[0]
        case "start":
            return start_of(board).cell
    return None


def similar_boards(rung: Rung, board: Board) -> list[Board]:
    """Returns the boards that differ in one fish or in the start, the most similar first.

    A board on which the shark still eats comes before any on which it does not, since 0 is easily printed by chance.
    """
    if board.size > LARGEST_TWIN:
        return []
    in_question = cell_in_question(rung, board)

    def unlikeness(other: Board) -> tuple[bool, int, bool]:
        changed = [cell for (cell, old), new in zip(_cells(board), other.cells, strict=True) if old != new]
        return solve(other) == 0, len(changed), in_question not in changed

    return sorted(dict.fromkeys(_one_change_from(board)), key=unlikeness)


def _one_change_from(board: Board) -> Iterator[Board]:
    water = [cell for cell, value in _cells(board) if value == WATER]
    for cell, value in _cells(board):
        if WATER < value <= BIGGEST_FISH:
            yield _with(board, cell, WATER)
        if 1 < value <= BIGGEST_FISH:
            yield _with(board, cell, 1)
    for cell, value in _cells(board):
        if value in (1, SHARK):
            nearby = sorted(water, key=lambda other: abs(other[0] - cell[0]) + abs(other[1] - cell[1]))
            yield from (_swapped(board, cell, other) for other in nearby)


def _cells(board: Board) -> list[tuple[Cell, int]]:
    return [(divmod(index, board.size), value) for index, value in enumerate(board.cells)]


def _with(board: Board, cell: Cell, value: int) -> Board:
    cells = bytearray(board.cells)
    cells[cell[0] * board.size + cell[1]] = value
    return from_cells(cells)


def _swapped(board: Board, first: Cell, second: Cell) -> Board:
    rows = board.rows
    rows[first[0]][first[1]], rows[second[0]][second[1]] = rows[second[0]][second[1]], rows[first[0]][first[1]]
    return Board(rows)
