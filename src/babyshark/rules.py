"""The six rules are written here as decisions, with a simulator that follows whichever it is given.

Glossary:
    cell    a (row, col), counted from 0 at the top left
    wave    the cells that the shark can reach in exactly so many moves
    target  an edible fish that a search has found, with its distance
    tie     the targets that are equally near
    meal    swimming to a target and eating it

`Rules()` is the problem as it is set. A mistake is a copy with a decision changed, so this one
simulator plays every wrong program too.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .board import SHARK, WATER, Board

Cell = tuple[int, int]
DIRECTIONS = {"U": (-1, 0), "L": (0, -1), "R": (0, 1), "D": (1, 0)}


class Target(NamedTuple):
    distance: int
    cell: Cell


def nearest_food(game: Game) -> list[Target]:
    """Finishes the whole wave before choosing, since the first fish found need not be the top left one."""
    for targets in game.search():
        if targets:
            return targets
    return []


def first_in_rank(game: Game) -> Target:
    return min(game.targets, key=game.rules.rank)


def grow_when_full(size: int, eaten: int) -> tuple[int, int]:
    return (size + 1, 0) if eaten == size else (size, eaten)


@dataclass(frozen=True)
class Rules:
    # 1. The shark starts at size 2 and moves one cell a second. Its start is ordinary water.
    start_size: int = 2
    directions: str = "ULRD"
    seconds_for: Callable[[Cell, Target], int] = lambda shark, target: target.distance
    arrives_at: Callable[[Cell, Target], Cell] = lambda shark, target: target.cell
    start_cell: Callable[[Rules, int], int] = lambda rules, size: WATER

    # 2. It swims through a fish of its own size, and eats a smaller one.
    can_pass: Callable[[int, int], bool] = lambda fish, size: fish <= size
    can_eat: Callable[[int, int], bool] = lambda fish, size: fish < size

    # 3. It goes for the nearest, then the top one, then the left one.
    find_targets: Callable[[Game], list[Target]] = nearest_food
    choose: Callable[[Game], Target] = first_in_rank
    rows_first: bool = True
    row_order: int = +1
    col_order: int = +1

    # 4. A meal takes no time and empties the cell.
    after_meal: Callable[[int], int] = lambda fish: WATER

    # 5. After as many meals as its size, it grows by one.
    grow: Callable[[int, int], tuple[int, int]] = grow_when_full

    # 6. It stops when no edible fish can be reached, and for no other reason.
    other_stops: tuple[Callable[[Game], bool], ...] = ()

    def rank(self, target: Target) -> tuple[int, int, int]:
        row, col = target.cell[0] * self.row_order, target.cell[1] * self.col_order
        return (target.distance, row, col) if self.rows_first else (target.distance, col, row)


RULES = Rules()


class Game:
    """A game holds a board, and a shark that follows these rules on it."""

    def __init__(self, board: Board, rules: Rules = RULES) -> None:
        self.rules = rules
        self.grid = board.rows
        self.shark: Cell = divmod(board.cells.index(SHARK), board.size)
        self.size, self.eaten, self.seconds = rules.start_size, 0, 0
        self.distances: dict[Cell, int] = {}  # what the last search measured
        self.targets: list[Target] = []  # what the last search found, less the one that was eaten
        self.extra_work = 0  # what a wasteful program has done so far; the rules add nothing

    def swim(self) -> Iterator[tuple[Target, int]]:
        """Plays the game. Yields each meal, once eaten, with the size of its fish."""
        rules = self.rules
        while not any(stop(self) for stop in rules.other_stops):
            self.targets = rules.find_targets(self)
            if not self.targets:
                return
            target = rules.choose(self)
            self.targets.remove(target)
            self.seconds += rules.seconds_for(self.shark, target)
            self.shark = rules.arrives_at(self.shark, target)
            row, col = target.cell
            fish = self.grid[row][col]
            self.grid[row][col] = rules.after_meal(fish)
            self.size, self.eaten = rules.grow(self.size, self.eaten + 1)
            yield target, fish

    def search(self) -> Iterator[list[Target]]:
        """Searches breadth first. Yields the targets one move away, then two moves away, and so on."""
        wave, distance = [self.shark], 0
        self.distances = {self.shark: 0}
        while wave:
            last_wave, wave, distance = wave, [], distance + 1
            for cell in last_wave:
                for near in self.around(cell):
                    if near not in self.distances and self.rules.can_pass(self.at(near), self.size):
                        self.distances[near] = distance
                        wave.append(near)
            yield [Target(distance, cell) for cell in wave if self.is_food(cell)]

    def path_to(self, cell: Cell) -> tuple[Cell, ...]:
        """Returns the cells entered on the way there, by following the last search's distances back."""
        path = [cell]
        for distance in range(self.distances.get(cell, 0) - 1, 0, -1):
            path.append(min(near for near in self.around(path[-1]) if self.distances.get(near) == distance))
        return tuple(reversed(path))

    def around(self, cell: Cell) -> Iterator[Cell]:
        for direction in self.rules.directions:
            down, right = DIRECTIONS[direction]
            row, col = cell[0] + down, cell[1] + right
            if 0 <= row < len(self.grid) and 0 <= col < len(self.grid):
                yield row, col

    def at(self, cell: Cell) -> int:
        value = self.grid[cell[0]][cell[1]]
        return self.rules.start_cell(self.rules, self.size) if value == SHARK else value

    def is_food(self, cell: Cell) -> bool:
        fish = self.at(cell)
        return fish != WATER and self.rules.can_eat(fish, self.size)

    def all_food(self) -> list[Cell]:
        """Returns every edible fish, whether or not the shark can get to it."""
        span = range(len(self.grid))
        return [(row, col) for row in span for col in span if self.is_food((row, col))]
