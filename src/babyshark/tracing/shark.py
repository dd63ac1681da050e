"""Follows a program's own shark on one board. What was not seen of it is left out."""

from itertools import takewhile
from typing import NamedTuple

from ..board import SHARK, WATER, is_on_board
from ..rules import Cell
from ..trace import UNSEEN, Ending, Step, Trace, cell_kinds_at, start_of
from .clocks import clock_readings
from .grids import board_array_in, writes
from .positions import HeldCell, Position, alternating
from .probes import Probe
from .recording import END, Event, Recording
from .variables import SharkVariables


class SharkState(NamedTuple):
    """Holds what was seen of the shark at its start, or after a meal."""

    order: int  # its place in the recording
    cell: Cell
    clock: Event | None
    size: Event | None  # the shark's size, as seen in the search that follows


class Shark(NamedTuple):
    trace: Trace
    states: list[SharkState]  # the start, then each meal
    has_every_meal: bool
    has_its_start: bool


def shark_in(recording: Recording, variables: SharkVariables, size_probe: Probe | None) -> Shark:
    emptied = _emptied_cells(recording)
    meals, has_every_meal = _meals(recording, variables)
    if not _fish_emptied_after_the_last_meal(recording, variables, emptied) <= {meal.cell for meal in meals}:
        has_every_meal = False
    orders = [meal.order for meal in meals]
    start = _start(recording, variables.start, orders[0] if meals else END)
    start_cell = start.cell if start and is_on_board(start.cell, recording.board.size) else UNSEEN

    clocks = [None, *clock_readings(recording, variables, orders, has_every_meal=has_every_meal)]
    sizes = [_size_between(recording, size_probe, *span) for span in zip([-1, *orders], [*orders, END], strict=True)]
    if not has_every_meal:  # it may have grown at a meal that was not seen
        sizes[-1] = None
    states = list(map(SharkState, [0, *orders], [start_cell, *(meal.cell for meal in meals)], clocks, sizes))
    return Shark(_trace(recording, states, emptied), states, has_every_meal, has_its_start=start is not None)


def _meals(recording: Recording, variables: SharkVariables) -> tuple[list[HeldCell], bool]:
    """Returns the meals that were seen, and whether the shark had no other."""
    board, position, meal_probe, control = recording.board, variables.cell, variables.meal_probe, variables.control
    skipped = position.skipped if meal_probe is position.row.probe else 0
    held = position.held_cells(recording)[: 2 * board.size**2]  # a shark that eats for ever is followed only so far
    if variables.ends_on_none and recording.stop == "ends":
        held = held[:-1]

    events_first = control.events_of[meal_probe][skipped].order < position.held_cells(control)[0].first_order
    eaten = alternating(held, recording.with_siblings(meal_probe)[skipped:], events_first=events_first)
    meals = list(takewhile(lambda meal: is_on_board(meal.cell, board.size), eaten))
    if not meal_probe.is_increment:  # a shark that stays where it is has had a meal only if it counts one
        meals = _while_it_moves(meals, start_of(board).cell)

    firings = sum(map(recording.count, (meal_probe, *meal_probe.siblings))) - skipped
    if variables.ends_on_none and control.count(meal_probe) > len(variables.scenario.meals) + skipped:
        firings -= 1
    # A cell with no firing to go with it may have been chosen and not eaten, or eaten on the way out.
    return meals, len(meals) == firings and (held == meals or recording.stop != "ends")


def _while_it_moves(meals: list[HeldCell], start: Cell) -> list[HeldCell]:
    cell_before = start
    for count, meal in enumerate(meals):
        if meal.cell == cell_before:
            return meals[:count]
        cell_before = meal.cell
    return meals


def _start(recording: Recording, position: Position | None, first_meal: int) -> HeldCell | None:
    """A line that sees several cells before the first meal, as a constructor does, is not the shark's alone."""
    if not position:
        return None
    early = [held for held in position.held_cells(recording) if held.order < first_meal]
    return early[0] if len({held.cell for held in early}) == 1 else None


def _size_between(recording: Recording, size_probe: Probe | None, start: int, end: int) -> Event | None:
    """Returns an event with the size between two moments of the recording, if it is one size throughout."""
    if not size_probe:
        return None
    events = [event for event in recording.events_of[size_probe] if start < event.order < end]
    if len({event.values for event in events}) == 1 and events[0].number is not None:
        return events[0]
    return None


def _emptied_cells(recording: Recording) -> dict[Cell, int]:
    """Returns the cells that the program clears, or puts its shark in, and when it first does."""
    array = board_array_in(recording)
    if not array:
        return {}
    emptied: dict[Cell, int] = {}
    for write in writes(recording):
        cell = array.cell(*write.at)
        if (
            write.grid == array.name
            and write.event.number in (WATER, SHARK)
            and is_on_board(cell, recording.board.size)
        ):
            emptied.setdefault(cell, write.event.order)
    return emptied


def _fish_emptied_after_the_last_meal(
    recording: Recording, variables: SharkVariables, emptied: dict[Cell, int]
) -> set[Cell]:
    last_meal = max((event.order for event in recording.with_siblings(variables.meal_probe)), default=-1)
    rows = recording.board.rows
    return {(row, col) for (row, col), order in emptied.items() if order > last_meal and WATER < rows[row][col] < SHARK}


def _trace(recording: Recording, states: list[SharkState], emptied: dict[Cell, int]) -> Trace:
    rows, steps = recording.board.rows, []
    next_orders = [*(state.order for state in states[1:]), END]
    for state, next_order in zip(states, next_orders, strict=True):
        row, col = state.cell
        fish = WATER if state.cell == UNSEEN or rows[row][col] == SHARK else rows[row][col]
        size = state.size.number if state.size else None
        steps.append(
            Step(
                state.cell,
                cell_kinds_at(size) if size else (),
                seconds=state.clock.number if state.clock else None,
                size=size,
                fish=fish,
                leaves=WATER if emptied.get(state.cell, END) < next_order else fish,
            )
        )
    ending = Ending(recording.stop, recording.outcome.answer if recording.stop == "ends" else None, steps[-1].size)
    return Trace(recording.board, "program", steps[0], tuple(steps[1:]), ending)
