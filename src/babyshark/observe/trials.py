"""The boards on which a variable is put to the test."""

from collections.abc import Callable
from typing import NamedTuple

from ..board import SHARK, Board
from ..rules import Cell

SIDE = 7


class Trial(NamedTuple):
    """Three small fish with no tie, off the edges. Only a shark that moves eats the second before the third."""

    start: Cell
    meals: list[Cell]
    decoy: Cell  # water

    def board(self, *fish: int) -> Board:
        cells = {self.start: SHARK, **dict(zip(self.meals, fish or (1, 1, 1), strict=True))}
        return Board([[cells.get((row, col), 0) for col in range(SIDE)] for row in range(SIDE)])


def _turned(turn: Callable[[int, int], Cell]) -> Trial:
    return Trial(turn(1, 2), [turn(2, 3), turn(3, 5), turn(5, 2)], turn(4, 4))


# Each can be swum without one of the directions, which a wrong program may lack. In none is the first meal the first
# fish of the input, so that a list of the fish cannot be taken for a list of meals.
TRIALS = [
    _turned(lambda row, col: (col, row)),
    _turned(lambda row, col: (SIDE - 1 - row, col)),
    _turned(lambda row, col: (col, SIDE - 1 - row)),
]
TRIAL_SECONDS = [2, 5, 10]
