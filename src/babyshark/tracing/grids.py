"""Finds a recording's reads and writes of arrays with two indexes, and which of those arrays is the board."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from ..board import SHARK, WATER, is_on_board
from ..rules import Cell
from .probes import Probe
from .recording import Event, Recording

PADDINGS = (0, 1, 2)  # a program may count from 1, or put a border around the board


class Access(NamedTuple):
    event: Event  # holds the item's value
    grid: str
    at: Cell  # the cell in the program's own coordinates
    indexes: list[Probe]


class BoardArray(NamedTuple):
    """Describes the array in which the program keeps the board."""

    name: str
    padding: int
    is_transposed: bool  # the column comes first

    def cell(self, first: int, second: int) -> Cell:
        """Returns the board's cell for the program's two indexes."""
        row, col = (second, first) if self.is_transposed else (first, second)
        return row - self.padding, col - self.padding


def reads(recording: Recording) -> list[Access]:
    return _in_order(access for probe in recording.events_of for access in _accesses(recording, probe, probe.reads_at))


def writes(recording: Recording) -> list[Access]:
    return _in_order(access for probe in recording.events_of for access in _accesses(recording, probe, probe.writes_at))


def _in_order(accesses: Iterable[Access]) -> list[Access]:
    return sorted(accesses, key=lambda access: access.event.order)


def _accesses(recording: Recording, probe: Probe, indexes: list[Probe]) -> Iterator[Access]:
    if len(indexes) != 2:
        return
    rows, cols = (recording.events_of[index] for index in indexes)
    for event, row, col in zip(recording.events_of[probe], rows, cols, strict=False):
        if row.number is not None and col.number is not None:
            yield Access(event, indexes[0].container, (row.number, col.number), indexes)


def board_array_in(recording: Recording) -> BoardArray | None:
    """Returns the array whose cells, when they are first read, hold the board's fish."""
    rows, votes = recording.board.rows, Counter[BoardArray]()
    first_reads = {(access.grid, access.at): access for access in reversed(reads(recording))}
    for access, is_transposed, padding in product(first_reads.values(), (False, True), PADDINGS):
        array = BoardArray(access.grid, padding, is_transposed)
        row, col = array.cell(*access.at)
        if not is_on_board((row, col), len(rows)) or rows[row][col] == WATER:
            continue
        if access.event.number == rows[row][col]:
            votes[array] += 1
        elif rows[row][col] != SHARK:  # the 9 may have been cleared already
            votes[array] -= 1
    best = max(votes, key=votes.__getitem__, default=None)
    return best if best and votes[best] > 0 else None
