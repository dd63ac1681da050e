"""The shark's meals in order, each with its path and its ties."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .board import Board, as_board
from .engine import Hunt


class Meal(NamedTuple):
    """One meal. `seconds`, `size` and `eaten` are as they stand after it."""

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


def meals(board: Board | Sequence[Sequence[int]]) -> list[Meal]:
    """The meals in order. Takes what `solve` takes, and costs that plus the paths' length."""
    return list(follow(as_board(board)))


def follow(board: Board) -> Iterator[Meal]:
    hunt, seconds = Hunt(board), 0
    for distance in hunt:
        seconds += distance
        path = tuple(map(hunt.place, hunt.path(distance)))
        ties = tuple(map(hunt.place, sorted(hunt.tie)[1:]))
        yield Meal(*path[-1], hunt.fish, distance, seconds, hunt.size, path, ties, hunt.eaten)
