"""The further boards catch a program that passes every test, but is wrong past some number of moves or meals.

They are not counted among the tests, since some are made from the program's own numbers.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from ..board import OFFICIAL_MAX_SIZE, SHARK, WATER, Board, from_cells, from_digits
from ..rules import Cell
from . import draw
from .dice import Dice

FOUND = Path(__file__).with_name("further.txt")  # a board a line, under a comment that says what it catches
SIDE = OFFICIAL_MAX_SIZE
LEGS = 4  # long swims on one board; with more, the shark would outgrow the walls
LEG_STEP = 5  # each swim is so much longer than the last, to make room for the fish at its end
SHORTEST_LEG = 25  # the tests have every shorter distance
FAR_TIES = 12  # on any one board, a wrong choice is right half the time
LEAST_FAR_TIE = 151  # in moves; past 127, Java's equal `Integer`s are no longer one object
NARROW_TYPES = (128, 256)  # where a byte wraps
MOST_OWN_NUMBERS = 6  # each costs a run with hundreds of meals
MOST_MEALS = 320  # more would not leave four rows of water for the long swims


def further_boards(own_numbers: Iterable[int] = ()) -> list[Board]:
    own = sorted({number for number in own_numbers if 2 * SIDE < number < MOST_MEALS})[:MOST_OWN_NUMBERS]
    return [
        *_every_distance(),
        *_far_ties(),
        *_found_by_search(),
        *(_long_swims_after(meals - 2) for meals in (*NARROW_TYPES, *own)),
    ]


@cache
def _every_distance() -> list[Board]:
    """Returns boards that have, between them, a meal at every distance that a corridor allows."""
    corridor = max((draw.corridor(SIDE, first_turn) for first_turn in (0, 1)), key=len)
    longest = len(corridor) - 1
    covered: set[int] = set()
    boards = []
    for first in range(SHORTEST_LEG, longest - LEG_STEP):
        if first not in covered:
            legs = list(range(first, longest - LEG_STEP, LEG_STEP))[:LEGS]
            covered.update(legs)
            boards.append(_to_and_fro(corridor, legs))
    return boards + [_to_and_fro(corridor, [leg]) for leg in range(SHORTEST_LEG, longest + 1) if leg not in covered]


def _to_and_fro(corridor: list[Cell], legs: list[int]) -> Board:
    """Each leg ends at the only food there is, so a program that overlooks it stops early.

    That meal makes the shark grow. Just beyond it wait all but one of the meals that it needs to grow again.
    """
    contents = {0: SHARK, 1: 1} if legs[1:] else {0: SHARK}
    at, way = max(contents), 1
    for fish, leg in enumerate(legs, 1):
        at += way * leg
        contents[at] = fish
        if leg != legs[-1]:
            for _ in range(fish + 1):
                at += way
                contents[at] = fish + 1
        way = -way
    grid = [[draw.WALL] * SIDE for _ in range(SIDE)]
    for place, (row, col) in enumerate(corridor, min(contents)):
        grid[row][col] = contents.get(place, WATER)
    return Board(grid)


@cache
def _far_ties() -> list[Board]:
    boards = []
    for number in range(FAR_TIES):
        dice = Dice(f"bay {number}")
        grid = draw.winding_into_a_bay(dice, SIDE)
        distances = draw.distances_on(grid)
        radius = LEAST_FAR_TIE + dice.below(10)
        for (row, col), distance in distances.items():
            if distance == radius or (distance > radius and not dice.below(8)):
                grid[row][col] = 1
        boards.append(Board([row[::-1] for row in grid] if number % 2 else grid))
    return boards


@cache
def _found_by_search() -> list[Board]:
    lines = FOUND.read_text("ascii").splitlines()
    return [from_digits(line.split()) for line in lines if not line.startswith("#")]


def _long_swims_after(meals: int) -> Board:
    """Returns a board with so many meals side by side, and then four in water that no short search has reached."""
    cells = bytearray([SHARK, *[1] * meals]).ljust(SIDE**2, bytes([WATER]))
    cells[-SIDE::6] = bytes([1] * 4)
    return from_cells(cells)
