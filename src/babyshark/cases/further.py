"""Boards for a program that has passed every test, and may yet be wrong past some number of moves or meals.

They are not counted among the tests, since some are made from the program's own numbers.
"""

from collections.abc import Iterable
from functools import cache

from ..board import OFFICIAL_MAX_SIZE, SHARK, WATER, Board, from_cells
from ..rules import Cell
from . import draw
from .dice import Dice

SIDE = OFFICIAL_MAX_SIZE
LEGS, LEG_STEP = 4, 5  # long swims until the walls give way, and how much each is longer than the last
SHORTEST_LEG = 25  # the tests have every shorter distance
FAR_TIES = 12
NARROW_TYPES = (128, 256)  # where a byte wraps
MOST_OWN_NUMBERS, MOST_MEALS = 6, 320


def further_boards(own_numbers: Iterable[int] = ()) -> list[Board]:
    own = sorted({number for number in own_numbers if 2 * SIDE < number < MOST_MEALS})[:MOST_OWN_NUMBERS]
    return [*_every_distance(), *_far_ties(), *(_long_swims_after(meals - 2) for meals in (*NARROW_TYPES, *own))]


@cache
def _every_distance() -> list[Board]:
    corridor = max((draw.corridor(SIDE, first_turn) for first_turn in (0, 1)), key=len)
    longest = len(corridor) - 1
    firsts = (
        first for first in range(SHORTEST_LEG, longest + 1) if (first - SHORTEST_LEG) % (LEGS * LEG_STEP) < LEG_STEP
    )
    ladders = {first: [*range(first, longest - LEG_STEP, LEG_STEP)][:LEGS] for first in firsts}
    covered = {leg for legs in ladders.values() for leg in legs}
    singles = [[leg] for leg in range(SHORTEST_LEG, longest + 1) if leg not in covered]
    return [_to_and_fro(corridor, legs) for legs in (*filter(None, ladders.values()), *singles)]


def _to_and_fro(corridor: list[Cell], legs: list[int]) -> Board:
    """Each size of fish waits at the other end from the last, and farther out."""
    at, way, contents = 0, 1, {0: SHARK}
    for fish, leg in enumerate(legs, 1):
        at += way * leg
        for extra in range(1 if leg == legs[-1] else fish + 1):
            contents[at + way * extra] = fish
        at, way = at + way * fish, -way
    grid = [[draw.WALL] * SIDE for _ in range(SIDE)]
    for place, (row, col) in enumerate(corridor, min(contents)):
        grid[row][col] = contents.get(place, WATER)
    return Board(grid)


@cache
def _far_ties() -> list[Board]:
    """Past 127 moves, Java's equal `Integer`s are no longer one object."""
    boards = []
    for number in range(FAR_TIES):
        grid = draw.winding_into_a_bay(dice := Dice(f"bay {number}"), SIDE)
        distances = draw.distances_on(grid)
        radius = 151 + dice.below(10)
        for (row, col), distance in distances.items():
            if distance == radius or (distance > radius and not dice.below(8)):
                grid[row][col] = 1
        boards.append(Board([row[:: (-1) ** number] for row in grid]))
    return boards


def _long_swims_after(meals: int) -> Board:
    """So many meals side by side, and then four in water that no short search has reached."""
    cells = bytearray([SHARK, *[1] * meals]).ljust(SIDE**2, bytes([WATER]))
    cells[-SIDE::6] = bytes([1] * 4)
    return from_cells(cells)
