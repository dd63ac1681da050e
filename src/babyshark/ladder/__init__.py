"""The ladder lists the rules from the simplest up. Each rung has tiny boards that need that rule and none above it.

`tools/ladder` chooses the boards, and `tests/test_ladder.py` holds them to that promise.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..board import Board, from_digits
from ..messages.ladder import RUNGS, RungWords

BOARDS = Path(__file__).with_name("boards.txt")  # a board a line: its rung, then its rows


class Rung(NamedTuple):
    id: str
    boards: tuple[Board, ...]  # the plainest first

    @property
    def words(self) -> RungWords:
        return RUNGS[self.id]


@cache
def ladder() -> tuple[Rung, ...]:
    lines = [line.split() for line in BOARDS.read_text("ascii").splitlines()]
    return tuple(Rung(id, tuple(from_digits(rows) for rung, *rows in lines if rung == id)) for id in RUNGS)


def rung_named(id: str) -> Rung:
    return next(rung for rung in ladder() if rung.id == id)


def rung_of(board: Board) -> Rung | None:
    return next((rung for rung in ladder() if board in rung.boards), None)


def rungs_below(rung: Rung) -> tuple[Rung, ...]:
    return ladder()[: ladder().index(rung)]


def boards_of(rungs: tuple[Rung, ...]) -> list[Board]:
    return [board for rung in rungs for board in rung.boards]
