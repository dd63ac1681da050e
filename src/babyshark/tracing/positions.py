"""A position is a guess at where a program holds a cell: which probes report it, and how it is counted."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ..rules import Cell
from .grids import PADDINGS
from .recording import END, Event, Overwrite, Recording, Slot
from .scenarios import SIDE

# The length of a row, in a program whose board is one flat array: N and a border, or a usual constant.
BORDER_WIDTHS = (0, 1, 2)
FIXED_WIDTHS = (20, 21, 22, 25, 32, 100)
MOST_PROBES_APART = 6  # a row and a column that belong together are written side by side


class HeldCell(NamedTuple):
    """The program held this cell at one moment."""

    cell: Cell
    events: tuple[Event, Event]  # the row's event, and the column's

    @property
    def first_order(self) -> int:
        return min(event.order for event in self.events)

    @property
    def order(self) -> int:
        return max(event.order for event in self.events)


class Position(NamedTuple):
    row: Slot
    col: Slot  # the same as `row` for a flat array
    padding: int = 0
    flat_width: int = 0  # one of BORDER_WIDTHS or FIXED_WIDTHS
    skipped: int = 0  # how many values come before the first meal's: 1 if it holds the start first

    @property
    def is_flat(self) -> bool:
        return self.row == self.col

    def held_cells(self, recording: Recording) -> list[HeldCell]:
        held = []
        rows, cols = recording.with_siblings(self.row.probe), recording.with_siblings(self.col.probe)
        for row_event, col_event in zip(rows, cols, strict=False):
            if len(row_event.values) <= self.row.position or len(col_event.values) <= self.col.position:
                break
            row, col = row_event.values[self.row.position], col_event.values[self.col.position]
            if self.is_flat:
                row, col = divmod(row, _row_length(self.flat_width, recording.board.size))
            held.append(HeldCell((row - self.padding, col - self.padding), (row_event, col_event)))
        return held[self.skipped :]

    def cells(self, recording: Recording) -> list[Cell]:
        return [held.cell for held in self.held_cells(recording)]

    def overwrites_for(self, cell: Cell) -> list[Overwrite]:
        """Returns what makes its first value this cell, on a scenario's board."""
        row, col = cell[0] + self.padding, cell[1] + self.padding
        firing = self.skipped + 1
        if self.is_flat:
            return [Overwrite(self.row, firing, row * _row_length(self.flat_width, SIDE) + col)]
        return [Overwrite(self.row, firing, row), Overwrite(self.col, firing, col)]


def _row_length(flat_width: int, size: int) -> int:
    return size + flat_width if flat_width in BORDER_WIDTHS else flat_width


def positions_holding(cell: Cell, recording: Recording) -> Iterator[Position]:
    """Yields every position whose first value, on a scenario's board, is this cell."""
    for padding, skipped in product(PADDINGS, (0, 1)):
        slots = _slots_by_value(recording, skipped)
        row, col = cell[0] + padding, cell[1] + padding
        for row_slot, col_slot in product(slots[row], slots[col]):
            if belong_together(row_slot, col_slot):
                yield Position(row_slot, col_slot, padding, skipped=skipped)
        for width in (*BORDER_WIDTHS, *FIXED_WIDTHS):
            for slot in slots[row * _row_length(width, SIDE) + col]:
                yield Position(slot, slot, padding, width, skipped)


def _slots_by_value(recording: Recording, skipped: int) -> dict[int, list[Slot]]:
    slots = defaultdict(list)
    for probe, events in recording.events_of.items():
        if len(events) > skipped and probe.role not in ("test", "difference"):
            for position, value in enumerate(events[skipped].values):
                slots[value].append(events[skipped].slot(position))
    return slots


def belong_together(row: Slot, col: Slot) -> bool:
    """Returns whether they stand in one statement, or are assigned side by side."""
    first, second = row.probe, col.probe
    if row == col or first.role != second.role or first.scope.block != second.scope.block:
        return False
    is_one_step = first.scope.statement == second.scope.statement or first.role == "set"
    return is_one_step and abs(first.number - second.number) <= MOST_PROBES_APART


def alternating(held: Sequence[HeldCell], events: Sequence[Event], *, events_first: bool) -> Sequence[HeldCell]:
    """Returns the held cells for as long as they and the events take turns, one for one."""
    leaders, followers = [cell.first_order for cell in held], [event.order for event in events]
    if events_first:
        leaders, followers = followers, leaders
    count = 0
    for leader, follower, next_leader in zip(leaders, followers, [*leaders[1:], END], strict=False):
        if not leader <= follower < next_leader:
            break
        count += 1
    return held[:count]
