"""A recording's reads and writes of arrays with two indexes, and which of those arrays is the board."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..board import SHARK, is_on_board
from ..rules import Cell
from .probes import Probe
from .recording import Event, Recording

PADDINGS = (0, 1, 2)


class Access(NamedTuple):
    event: Event  # holds the item's value
    grid: str
    at: Cell  # as the program counts
    indexes: list[Probe]


class Sea(NamedTuple):
    """The program's own copy of the board."""

    name: str
    padding: int
    is_transposed: bool  # the column comes first

    def cell(self, first: int, second: int) -> Cell:
        """From the program's indexes to the board's."""
        row, col = (second, first) if self.is_transposed else (first, second)
        return row - self.padding, col - self.padding


def reads(recording: Recording) -> list[Access]:
    return _in_order(access for probe in recording.of for access in _accesses(recording, probe, probe.reads_at))


def writes(recording: Recording) -> list[Access]:
    return _in_order(access for probe in recording.of for access in _accesses(recording, probe, probe.writes_at))


def _in_order(accesses: Iterable[Access]) -> list[Access]:
    return sorted(accesses, key=lambda access: access.event.order)


def _accesses(recording: Recording, probe: Probe, indexes: list[Probe]) -> Iterator[Access]:
    if len(indexes) == 2:
        for event, row, col in zip(recording.of[probe], *(recording.of[index] for index in indexes), strict=False):
            if row.number is not None and col.number is not None:
                yield Access(event, indexes[0].made_of, (row.number, col.number), indexes)


def sea_in(recording: Recording) -> Sea | None:
    """The array whose cells, when they are first read, hold the board's fish."""
    rows, fits = recording.board.rows, Counter[Sea]()
    for access in {(access.grid, access.at): access for access in reversed(reads(recording))}.values():
        for sea in (
            Sea(access.grid, padding, is_transposed) for is_transposed in (False, True) for padding in PADDINGS
        ):
            row, col = sea.cell(*access.at)
            if is_on_board((row, col), len(rows)) and (fish := rows[row][col]):
                # The 9 may have been cleared already.
                fits[sea] += 1 if access.event.number == fish else -(fish != SHARK)
    best = max(fits, key=fits.__getitem__, default=None)
    return best if best and fits[best] > 0 else None
