"""Finds which of a program's variables are its shark's cell, start and size.

One experiment accepts a variable: overwrite it in a copy, and see that the run follows. A cell that the program has
only chosen, searched for or cleared fails that. The control is the same board with nothing overwritten.
"""

from collections import defaultdict
from itertools import groupby, islice, product
from typing import NamedTuple

from ..rules import Cell
from .positions import Position, alternating, belong_together, positions_holding
from .probes import Probe
from .recording import EVERY_FIRING, Overwrite, Recording, Slot, TraceOptions
from .scenarios import SCENARIOS, SECONDS, SIDE, Scenario
from .tracer import Tracer

MOST_CANDIDATES = 8  # for one variable, since each candidate costs up to four runs
MOST_START_CANDIDATES = 4
INDEXES_COMPARED = 2  # in a search, a subscript's first two values are a cell's and its first neighbour's

# A scenario needs a few hundred iterations, and its first search about a hundred events of a probe.
CONTROL = TraceOptions(most_iterations=1 << 15, most_per_probe=120)
EXPERIMENT = CONTROL._replace(most_per_probe=8, most_events=10_000)

STARTING_SIZES = [{(size,)} for size in range(5)]  # a wrong program may start at any of these
FORCED_SIZE = 5


class SharkVariables(NamedTuple):
    scenario: Scenario
    control: Recording
    cell: Position  # holds each meal's cell
    meal_probe: Probe  # fires once in each meal that is really eaten
    start: Position | None

    @property
    def ends_on_none(self) -> bool:
        """Returns whether its last cell is its way to say "no fish", such as 0, 0."""
        cells, meals = self.cell.cells(self.control), self.scenario.meals
        return self.control.stop == "ends" and cells[:-1] == meals and cells[-1] not in meals


def find_shark(tracer: Tracer) -> SharkVariables | None:
    """Prefers a scenario in which the shark eats at least twice."""
    controls = list(tracer.record_all([(scenario.board(), CONTROL) for scenario in SCENARIOS]))
    after_one_meal = None
    for scenario, control in zip(SCENARIOS, controls, strict=True):
        variables = _find_in(tracer, scenario, control, controls)
        if variables and _meals_followed(variables.cell, control, scenario) > 1:
            return variables
        after_one_meal = after_one_meal or variables
    return after_one_meal


def _find_in(
    tracer: Tracer, scenario: Scenario, control: Recording, controls: list[Recording]
) -> SharkVariables | None:
    positions = positions_holding(scenario.meals[0], control)
    followed = {position: _meals_followed(position, control, scenario) for position in positions}
    fitting = [position for position in followed if followed[position] and _fits_every_scenario(position, controls)]
    candidates = sorted(fitting, key=lambda position: (-followed[position], _doubts(position, control, fitting)))
    cell = _first_that_steers(tracer, scenario, control, candidates[:MOST_CANDIDATES])
    if not cell:
        return None
    if cell.skipped and _counts_a_meal_for_every_cell(control, cell._replace(skipped=0)):
        cell = cell._replace(skipped=0)  # it eats its own start
    start, meal_probe = _find_start(tracer, scenario, control, cell), _meal_probe(control, cell)
    unfired = [probe for probe in tracer.instrumented.probes if not control.count(probe)]
    for probe in (cell.row.probe, cell.col.probe, meal_probe):
        probe.siblings[:] = [other for other in unfired if other.is_like(probe, exactly=probe is meal_probe)]
    return SharkVariables(scenario, control, cell, meal_probe, start)


def _without_repeats(cells: list[Cell]) -> list[Cell]:
    return [cell for cell, _ in groupby(cells)]


def _meals_followed(position: Position, control: Recording, scenario: Scenario) -> int:
    """Counts the scenario's meals that it holds in order. A wrong program may stop early, or go astray later."""
    cells = _without_repeats(position.cells(control))
    skipped = position._replace(skipped=0).cells(control)[: position.skipped]
    lists_fish_from_the_start = cells[1:2] == scenario.meals[2:]
    if skipped not in ([], [scenario.start]) or lists_fish_from_the_start:
        return 0
    count = 0
    for cell, meal in zip(cells, scenario.meals, strict=False):
        if cell != meal:
            break
        count += 1
    return count


def _fits_every_scenario(position: Position, controls: list[Recording]) -> bool:
    """On one board a distance may equal a column by chance.

    So a position must hold every fish on each board that the program gets right. And it must hold the first meal on
    two boards; or every fish on all, as a shark does that eats them in a wrong order.
    """
    runs = list(zip(SCENARIOS, controls, strict=True))
    incomplete = [control for scenario, control in runs if not _holds_every_fish(position, control, scenario)]
    if not incomplete:
        return True
    followed = [_meals_followed(position, control, scenario) for scenario, control in runs]
    return followed.count(0) <= 1 and not any(control.outcome.passed for control in incomplete)


def _holds_every_fish(position: Position, control: Recording, scenario: Scenario) -> bool:
    cells = _without_repeats(position.cells(control))
    return sorted(cells[: len(scenario.meals)]) == sorted(scenario.meals)


def _doubts(position: Position, control: Recording, rivals: list[Position]) -> tuple[int, ...]:
    """Returns a sort key. Outside the search, and late in a meal, it is more likely that the shark has moved."""
    probe = position.row.probe
    in_its_loop = [
        rival.row.probe for rival in rivals if not rival.skipped and rival.row.probe.scope.loop is probe.scope.loop
    ]
    below = [other for other in in_its_loop if other.scope.statement > probe.scope.statement]
    # If a line below it in the loop ran first, this one did not run at the first meal, and may miss others.
    misses_meals = any(control.events_of[other][0] < control.events_of[probe][0] for other in below)
    first_order = position.held_cells(control)[0].first_order
    return _is_in_a_search(position, control), position.skipped, misses_meals, -first_order


def _is_in_a_search(position: Position, control: Recording) -> bool:
    """A loop over the meals, or over one row, has far fewer iterations than a search."""
    loop = position.row.probe.scope.loop
    return loop is not None and control.count(loop.iteration) > 2 * SIDE


def _first_that_steers(
    tracer: Tracer, scenario: Scenario, control: Recording, candidates: list[Position]
) -> Position | None:
    """Writes the decoy over each candidate's first cell, until the cells that the program next looks at move too."""
    where_used = [(position, position.overwrites_for(scenario.decoy)) for position in candidates]
    where_assigned = [
        (position, [earlier for overwrite in overwrites for earlier in _at_the_assignment(overwrite, control)])
        for position, overwrites in where_used
    ]
    experiments = where_used + [experiment for experiment in where_assigned if experiment not in where_used]
    runs = []
    for _, overwrites in experiments:
        options = EXPERIMENT._replace(reset_probe=overwrites[0].slot.probe.number)
        runs += [(scenario.board(), options), (scenario.board(), options._replace(overwrites=overwrites))]
    recordings = tracer.record_all(runs)
    for position, overwrites in experiments:
        before = _next_indexes(next(recordings), overwrites[0])
        after = _next_indexes(next(recordings), overwrites[0])
        if _shifts_to_the_decoy(position, scenario, control) <= _shifts_between(before, after):
            return position
    return None


def _shifts_to_the_decoy(position: Position, scenario: Scenario, control: Recording) -> set[int]:
    events = position.held_cells(control)[0].events
    pairs = zip(position.overwrites_for(scenario.decoy), events, strict=False)
    return {overwrite.value - event.values[overwrite.slot.position] for overwrite, event in pairs}


def _shifts_between(before: dict[Probe, list[int]], after: dict[Probe, list[int]]) -> set[int]:
    """Returns each amount by which all of one subscript's indexes have moved."""
    shifts: set[int] = set()
    for probe in before.keys() & after.keys():
        differences = {new - old for old, new in zip(before[probe], after[probe], strict=True)}
        if len(differences) == 1:
            shifts |= differences
    return shifts


def _next_indexes(recording: Recording, overwrite: Overwrite) -> dict[Probe, list[int]]:
    """Returns the first indexes that each subscript is given after the moment of the overwrite."""
    firings = recording.events_of[overwrite.slot.probe]
    if len(firings) < overwrite.firing:
        return {}
    indexes = defaultdict(list)
    for event in recording.events[firings[overwrite.firing - 1].order + 1 :]:
        if event.probe.role == "index" and event.number is not None:
            indexes[event.probe].append(event.number)
    return {probe: given[:INDEXES_COMPARED] for probe, given in indexes.items() if len(given) >= INDEXES_COMPARED}


def _at_the_assignment(overwrite: Overwrite, control: Recording) -> list[Overwrite]:
    """Most languages let a probe change only one use of a variable, so this moves the overwrite to its assignment."""
    slot = overwrite.slot
    use = control.events_of[slot.probe][overwrite.firing - 1]
    assignment = control.last_assignment(slot.name, use.order + 1) or use
    equal = [position for position, value in enumerate(assignment.values) if value == use.values[slot.position]]
    named_alike = [position for position in equal if assignment.slot(position).name == slot.name]
    firing = control.firing_of(assignment)
    moved = [Overwrite(Slot(assignment.probe, position), firing, overwrite.value) for position in named_alike or equal]
    return moved or [overwrite]


def _meal_probe(control: Recording, cell: Position) -> Probe:
    """Returns the probe of a count of the meals if there is one, or else of the last thing that a meal assigns."""
    held = cell.held_cells(control)
    first_events = []
    for probe, events in control.events_of.items():
        if probe.role == "set" and len(events) == len(held):
            paired = (alternating(held, events, events_first=events_first) for events_first in (False, True))
            if len(held) in map(len, paired):
                first_events.append(events[0])
    return max(first_events, key=lambda event: (event.probe.is_increment, event), default=held[0].events[0]).probe


def _counts_a_meal_for_every_cell(control: Recording, cell: Position) -> bool:
    """Only the totals of a run that ends can tell. A counter that is one short is the real count of meals."""
    if control.stop != "ends" or not _meal_probe(control, cell).is_increment:
        return False
    totals = {control.count(probe) for probe in control.instrumented.probes if probe.is_increment}
    one_short = control.count(cell.row.probe) - 1
    return one_short <= 1 or one_short not in totals


def _find_start(tracer: Tracer, scenario: Scenario, control: Recording, cell: Position) -> Position | None:
    """Finds where the shark's own variables were last seen before its first search, whatever they then hold."""
    first_meal = cell.held_cells(control)[0].first_order
    orders = {}
    for position in _named_like(cell, control):
        held = position.held_cells(control)
        is_early = held and held[0].order < first_meal and held[0].cell not in scenario.meals
        if is_early and not _is_in_a_search(position, control):
            orders[position] = held[0].order
    candidates = sorted(orders, key=lambda position: (position.row.probe.role == "index", -orders[position]))
    return _first_that_steers(tracer, scenario, control, candidates[:MOST_START_CANDIDATES])


def _named_like(cell: Position, control: Recording) -> list[Position]:
    slots = [events[0].slot(index) for events in control.events_of.values() for index in range(len(events[0].values))]
    is_one_object = cell.row.name == cell.col.name  # then only its position tells the row from the column

    def like(own: Slot) -> list[Slot]:
        return [
            slot for slot in slots if slot.name == own.name and (slot.position == own.position or not is_one_object)
        ]

    if cell.is_flat:
        pairs = [(slot, slot) for slot in like(cell.row)]
    else:
        pairs = [pair for pair in product(like(cell.row), like(cell.col)) if belong_together(*pair)]
    return [cell._replace(row=row, col=col, skipped=0) for row, col in pairs]


def find_size(tracer: Tracer, variables: SharkVariables | None) -> Probe | None:
    """Finds a compared variable that, forced to 5, makes the shark eat a fish of size 4 and not one of size 5."""
    scenario = variables.scenario if variables else SCENARIOS[0]
    control = variables.control if variables else tracer.record(scenario.board(), CONTROL)
    operands = [probe for probe in tracer.instrumented.of_role("operand") if len(probe.reads_at) < 2]
    candidates = _possible_sizes(operands, control)
    board = scenario.board((FORCED_SIZE, FORCED_SIZE - 1, 0))
    runs = []
    for candidate in candidates:
        uses = (probe for probe in operands if probe.text == candidate.text)
        runs.append(
            (board, CONTROL._replace(overwrites=[Overwrite(Slot(use), EVERY_FIRING, FORCED_SIZE) for use in uses]))
        )
    for candidate, recording in zip(candidates, tracer.record_all(runs), strict=True):
        if variables:
            eats_only_the_smaller = variables.cell.cells(recording) == [scenario.meals[1]]
        else:
            eats_only_the_smaller = recording.outcome.answer == SECONDS[1]
        if eats_only_the_smaller:
            return candidate
    return None


def _possible_sizes(operands: list[Probe], control: Recording) -> list[Probe]:
    """Returns the operands that start small and steady: one for each name, and the most often compared first."""
    steady = (probe for probe in operands if {event.values for event in control.events_of[probe][:3]} in STARTING_SIZES)
    by_name = {probe.text: probe for probe in sorted(steady, key=control.count)}
    return list(islice(reversed(by_name.values()), MOST_CANDIDATES))
