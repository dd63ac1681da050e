"""Finds the events of a run that are about one cell of the board: a test that reads it, or a write to it.

An event is about a cell only through an array and the two indexes that it was really given.
"""

from typing import NamedTuple

from ..board import SHARK, WATER, is_on_board
from ..rules import Cell
from .grids import Access, BoardArray, reads, writes
from .recording import Event, Recording


class CellEvent(NamedTuple):
    event: Event  # a test, or the value that is written
    cell: Cell
    grid: str  # the array's name
    value: int | None  # what the array holds there, or is given

    @property
    def is_test(self) -> bool:
        return self.event.probe.role == "test"

    def empties(self, array: BoardArray) -> bool:
        """Returns whether it writes water, or the shark, over a cell of the board."""
        return not self.is_test and self.grid == array.name and self.value in (WATER, SHARK)


def cell_events(recording: Recording, array: BoardArray) -> list[CellEvent]:
    all_reads, all_writes = reads(recording), writes(recording)
    # Another array is laid out as the board is if it is given the same two names as indexes.
    index_names = {_index_names(access) for access in (*all_reads, *all_writes) if access.grid == array.name}

    def about(event: Event, access: Access) -> list[CellEvent]:
        cell = array.cell(*access.at)
        if _index_names(access) in index_names and is_on_board(cell, recording.board.size):
            return [CellEvent(event, cell, access.grid, access.event.number)]
        return []

    found = [cell_event for access in all_writes for cell_event in about(access.event, access)]
    read_by = {access.event: access for access in all_reads}
    copies: dict[tuple[int, str], Access | None] = {}  # by function and name: the item that a variable was last given
    for event in recording.events:
        probe = event.probe
        if probe.role == "set":
            copies |= {(probe.scope.function, name): read_by.get(event) for name in probe.names}
        elif probe.role == "test":
            operands = [part for part in recording.parts_of(event) if part.probe.role != "index"]
            sources = (read_by.get(part) or _copied_item(part, copies) for part in (*operands, event))
            if access := next(filter(None, sources), None):
                found += about(event, access)
    return sorted(found, key=lambda cell_event: cell_event.event.order)


def _copied_item(operand: Event, copies: dict[tuple[int, str], Access | None]) -> Access | None:
    access = copies.get((operand.probe.scope.function, operand.probe.text))
    return access if access and access.event.values == operand.values else None


def _index_names(access: Access) -> tuple[str, ...]:
    return tuple(index.text for index in access.indexes)
