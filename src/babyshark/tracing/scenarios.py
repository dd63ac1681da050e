"""A scenario is a simple game, with known meals, in which a program's variables are told apart by experiment."""

from collections.abc import Callable
from typing import NamedTuple

from ..board import SHARK, WATER, Board
from ..rules import Cell

SIDE = 7
SECONDS = [2, 5, 10]  # on the clock after each meal, in every scenario


class Scenario(NamedTuple):
    """A scenario is a board for finding the shark's variables. It has three fish with no tie, off the edges.

    Only a shark that moves eats the second before the third.
    """

    start: Cell
    meals: list[Cell]
    decoy: Cell  # water, to which an experiment can move the shark

    def board(self, fish: tuple[int, int, int] = (1, 1, 1)) -> Board:
        cells = {self.start: SHARK, **dict(zip(self.meals, fish, strict=True))}
        return Board([[cells.get((row, col), WATER) for col in range(SIDE)] for row in range(SIDE)])


def _transformed(move: Callable[[int, int], Cell]) -> Scenario:
    return Scenario(start=move(1, 2), meals=[move(2, 3), move(3, 5), move(5, 2)], decoy=move(4, 4))


# Each can be swum without one of the directions, which a wrong program may lack. In none is the first meal the first
# fish of the input, so that a list of the fish cannot be taken for a list of meals.
SCENARIOS = [
    _transformed(lambda row, col: (col, row)),
    _transformed(lambda row, col: (SIDE - 1 - row, col)),
    _transformed(lambda row, col: (col, SIDE - 1 - row)),
]
