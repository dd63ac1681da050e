"""These random numbers come out the same on every machine."""

import random
from collections.abc import Sequence
from typing import TypeVar

from ..rules import Cell

Grid = list[list[int]]
Item = TypeVar("Item")


class Dice:
    """Dice draw only on `random()`, the one method whose results Python promises never to change."""

    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def cell(self, size: int) -> Cell:
        return self.below(size), self.below(size)

    def grid(self, size: int, weights: Sequence[int]) -> Grid:
        """Draws each cell with these weights for the values 0, 1, 2 and so on."""
        bag = [value for value, weight in enumerate(weights) for _ in range(weight)]
        return [[self.pick(bag) for _ in range(size)] for _ in range(size)]
