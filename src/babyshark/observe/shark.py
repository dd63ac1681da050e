"""A program's own shark on one board. What was not seen of it is left out."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from ..board import SHARK, WATER, is_on_board
from ..rules import Cell
from ..trace import UNSEEN, Ending, Step, Trace, looks_at, start_of
from .clocks import times_in
from .grids import sea_in, writes
from .probes import Probe
from .recording import END, Event, Recording
from .variables import Position, SharkVariables, Sighting, paired


class Seen(NamedTuple):
    """A variable's value, in the program's own terms."""

    name: str
    value: str


class Moment(NamedTuple):
    """The start, or a meal."""

    order: int
    cell: Seen | None
    clock: Seen | None
    size: Seen | None  # in the search that follows


class Shark(NamedTuple):
    trace: Trace
    moments: list[Moment]  # the start, then each meal
    is_complete: bool  # it had no other meal


def shark_in(recording: Recording, variables: SharkVariables, size: Probe | None) -> Shark:
    board, emptied = recording.board, _emptied(recording)
    meals, is_complete = _meals(recording, variables)
    is_complete &= _fish_gone_at_the_end(recording, variables, emptied) <= {meal.cell for meal in meals}
    start = _start(recording, variables.start, meals[0].order if meals else END)
    moments = _moments(recording, variables, start, meals, size, is_complete)
    cells = [start.cell if start and is_on_board(start.cell, board.size) else UNSEEN, *(meal.cell for meal in meals)]
    return Shark(_trace(recording, cells, moments, emptied), moments, is_complete)


def _meals(recording: Recording, variables: SharkVariables) -> tuple[list[Sighting], bool]:
    """And whether it had no other."""
    board, moves = recording.board, variables.moves
    lead = moves.lead * (variables.step is moves.rows.probe)
    steps_first = (
        variables.control.of[variables.step][lead].order < min(moves.sightings(variables.control)[0].events).order
    )
    seen = moves.sightings(recording)[: 2 * board.size**2]
    if variables.ends_on_none and recording.stop == "ends":
        seen = seen[:-1]
    in_step = paired(seen, recording.of_all(variables.step)[lead:], steps_first)
    meals = list(takewhile(lambda each: is_on_board(each.cell, board.size), in_step))
    if not variables.step.counts:  # a shark that stays where it is has had a meal only if it counts one
        was_at = [start_of(board).cell, *(meal.cell for meal in meals)]
        meals = meals[: next((at for at, meal in enumerate(meals) if meal.cell == was_at[at]), len(meals))]
    # A cell with no step to go with it may have been chosen and not eaten, or eaten on the way out.
    steps = sum(map(recording.count, (variables.step, *variables.step.twins)))
    if variables.ends_on_none and variables.control.count(variables.step) > len(variables.trial.meals) + lead:
        steps -= 1
    return meals, len(meals) + lead == steps and (seen == meals or recording.stop != "ends")


def _fish_gone_at_the_end(recording: Recording, variables: SharkVariables, emptied: dict[Cell, int]) -> set[Cell]:
    """One that is cleared after the last meal that was seen may be a meal that was not."""
    last_step, rows = max((event.order for event in recording.of_all(variables.step)), default=-1), recording.board.rows
    return {(row, col) for (row, col), order in emptied.items() if order > last_step and WATER < rows[row][col] < SHARK}


def _moments(
    recording: Recording,
    variables: SharkVariables,
    start: Sighting | None,
    meals: list[Sighting],
    size: Probe | None,
    is_complete: bool,
) -> list[Moment]:
    orders = [meal.order for meal in meals]
    cells = [variables.start and start and _cell(variables.start, start)]
    cells += (_cell(variables.moves, meal) for meal in meals)
    clocks = [seen_in(event) for event in (None, *times_in(recording, variables, orders, is_complete))]
    sizes = [seen_in(event) for event in sizes_in(recording, size, [-1, *orders, END if is_complete else -1])]
    return list(map(Moment, [0, *orders], cells, clocks, sizes))


def _start(recording: Recording, position: Position | None, first_meal: int) -> Sighting | None:
    """A line that sees several cells before the first meal, as a constructor does, is not the shark's alone."""
    early = [each for each in position.sightings(recording) if each.order < first_meal] if position else []
    return early[0] if len({sighting.cell for sighting in early}) == 1 else None


def seen_in(event: Event | None) -> Seen | None:
    return event and Seen(event.probe.text, str(event.number))


def _cell(position: Position, sighting: Sighting) -> Seen:
    held = list(dict.fromkeys(zip(sighting.events, (position.rows.part, position.cols.part), strict=True)))
    names = list(dict.fromkeys(event.stream(part).name for event, part in held))
    values = [str(event.values[part]) for event, part in (sorted(held) if len(names) == 1 else held)]
    return Seen(", ".join(names), ", ".join(values))


def sizes_in(recording: Recording, size: Probe | None, bounds: list[int]) -> Iterator[Event | None]:
    """Between each two bounds, if it is one size throughout."""
    for start, end in pairwise(bounds):
        events = [event for event in recording.of[size] if start < event.order < end] if size else []
        yield events[0] if len({event.values for event in events}) == 1 and events[0].number is not None else None


def _emptied(recording: Recording) -> dict[Cell, int]:
    """The cells that it clears, or puts its shark in, and when it first does."""
    if not (sea := sea_in(recording)):
        return {}
    clearing = (
        each for each in reversed(writes(recording)) if each.grid == sea.name and each.event.number in (0, SHARK)
    )
    cleared = {sea.cell(*each.at): each.event.order for each in clearing}
    return {cell: order for cell, order in cleared.items() if is_on_board(cell, recording.board.size)}


def _trace(recording: Recording, cells: list[Cell], moments: list[Moment], emptied: dict[Cell, int]) -> Trace:
    board, steps = recording.board, []
    for cell, moment, until in zip(cells, moments, [*(each.order for each in moments[1:]), END], strict=True):
        seconds, size = (int(seen.value) if seen else None for seen in (moment.clock, moment.size))
        fish = board.rows[cell[0]][cell[1]] % SHARK if cell != UNSEEN else WATER
        is_gone = emptied.get(cell, END) < until
        steps.append(Step(cell, looks_at(size) if size else (), seconds, size, fish=fish, leaves=fish * (not is_gone)))
    ending = Ending(recording.stop, recording.outcome.answer if recording.stop == "ends" else None, steps[-1].size)
    return Trace(board, "program", steps[0], tuple(steps[1:]), ending)
