"""Finds which of a program's variables are its shark's cell, start and size.

One test accepts a variable: overwrite it in a copy, and see that the run follows. A cell that the program has only
chosen, searched for or cleared fails that test.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise, product, takewhile, zip_longest
from operator import eq
from typing import NamedTuple

from ..rules import Cell
from .grids import PADDINGS
from .probes import Probe
from .recording import END, Event, Orders, Overwrite, Recording, Stream
from .tracer import Tracer
from .trials import SIDE, TRIALS, Trial

MOST_EXPERIMENTS = 8  # for each variable
FOLLOWING = 2  # indexes in a row that must move with the shark
TRIAL_ORDERS = Orders(most_turns=1 << 15, cap=120)
EXPERIMENT = TRIAL_ORDERS._replace(cap=8, most_events=10_000)
STARTING_SIZES = [{(size,)} for size in range(5)]
ADDED_WIDTHS, FIXED_WIDTHS = (0, 1, 2), (20, 21, 22, 25, 32, 100)  # of a row, in a board that is one array


class Sighting(NamedTuple):
    """A cell, as a program held it."""

    cell: Cell
    events: tuple[Event, Event]  # of the row and of the column

    @property
    def order(self) -> int:
        return max(event.order for event in self.events)


class Position(NamedTuple):
    """Where in a program a cell is held, and how it is counted."""

    rows: Stream
    cols: Stream  # the same as `rows` for a flat array
    padding: int = 0
    flat_width: int = 0
    lead: int = 0  # 1 if it holds the start before the first meal

    def sightings(self, recording: Recording) -> list[Sighting]:
        seen = []
        for row, col in zip(recording.of_all(self.rows.probe), recording.of_all(self.cols.probe), strict=False):
            if len(row.values) <= self.rows.part or len(col.values) <= self.cols.part:
                break
            numbers = row.values[self.rows.part], col.values[self.cols.part]
            if self.rows == self.cols:
                numbers = divmod(numbers[0], self._width(recording.board.size))
            seen.append(Sighting((numbers[0] - self.padding, numbers[1] - self.padding), (row, col)))
        return seen[self.lead :]

    def cells(self, recording: Recording) -> list[Cell]:
        return [each.cell for each in self.sightings(recording)]

    def overwritten(self, cell: Cell) -> list[Overwrite]:
        """Its first value on a trial's board."""
        row, col = (index + self.padding for index in cell)
        values = (
            {self.rows: row * self._width(SIDE) + col} if self.rows == self.cols else {self.rows: row, self.cols: col}
        )
        return [Overwrite(stream, 1 + self.lead, value) for stream, value in values.items()]

    def _width(self, size: int) -> int:
        return _row_length(self.flat_width, size)


def _row_length(flat_width: int, size: int) -> int:
    return size + flat_width if flat_width in ADDED_WIDTHS else flat_width


class SharkVariables(NamedTuple):
    trial: Trial
    control: Recording  # the trial's board, with nothing overwritten
    moves: Position
    step: Probe  # fires once in each meal that is really had
    start: Position | None

    @property
    def ends_on_none(self) -> bool:
        """Whether its last cell is its way to say "no fish", such as 0, 0. On its trial that follows the meals."""
        cells = self.moves.cells(self.control)
        return self.control.stop == "ends" and cells[:-1] == self.trial.meals and cells[-1] not in self.trial.meals


def read_shark(tracer: Tracer) -> SharkVariables | None:
    """From the first trial in which it eats twice, or else from any."""
    controls = list(tracer.record_each([(trial.board(), TRIAL_ORDERS) for trial in TRIALS]))
    readings = (_read_in(tracer, trial, control, controls) for trial, control in zip(TRIALS, controls, strict=True))
    meagre = None
    for variables in filter(None, readings):
        if _meals_followed(variables.moves, variables.control, variables.trial) > 1:
            return variables
        meagre = meagre or variables
    return meagre


def _read_in(tracer: Tracer, trial: Trial, control: Recording, controls: list[Recording]) -> SharkVariables | None:
    followed = {each: _meals_followed(each, control, trial) for each in _positions(control, trial.meals[0])}
    fitting = [position for position in followed if followed[position] and _fits_every_trial(position, controls)]
    candidates = sorted(fitting, key=lambda each: (-followed[each], _doubt(control, each, fitting)))
    if not (moves := _first_followed(tracer, trial, control, candidates)):
        return None
    if moves.lead and _counts_a_meal_for_each(control, moves._replace(lead=0)):
        moves = moves._replace(lead=0)  # it eats its own start
    start, step = _read_start(tracer, trial, control, moves), _meal_step(control, moves)
    silent = [probe for probe in tracer.found.probes if not control.count(probe)]
    for probe in (moves.rows.probe, moves.cols.probe, step):
        probe.twins[:] = (each for each in silent if each.is_like(probe, exactly=probe is step))
    return SharkVariables(trial, control, moves, step, start)


def _fits_every_trial(position: Position, controls: list[Recording]) -> bool:
    """On one board a distance may equal a column by chance.

    So a position must hold every fish on each board that the program gets right. And it must hold the first meal on
    two; or every fish on all, as a shark does that eats them in a wrong order.
    """
    trials = list(zip(TRIALS, controls, strict=True))
    followed = [_meals_followed(position, control, trial) for trial, control in trials]
    incomplete = [control for trial, control in trials if not _holds_every_fish(position, control, trial)]
    return not incomplete or (followed.count(0) <= 1 and not any(control.outcome.passed for control in incomplete))


def _holds_every_fish(position: Position, control: Recording, trial: Trial) -> bool:
    cells = [cell for cell, _ in groupby(position.cells(control))]
    return sorted(cells[: len(trial.meals)]) == sorted(trial.meals)


def _meals_followed(position: Position, control: Recording, trial: Trial) -> int:
    """A wrong program may stop early, eat one fish again and again, or go astray later. But it must not flood."""
    cells = [cell for cell, _ in groupby(position.cells(control))]
    lead = position._replace(lead=0).cells(control)[: position.lead]
    if lead not in ([], [trial.start]) or cells[1:2] == trial.meals[2:]:
        return 0
    return len(list(takewhile(bool, map(eq, cells, trial.meals))))


def _doubt(control: Recording, position: Position, others: list[Position]) -> tuple[int, ...]:
    """Outside the search, and the later in a meal, the surer that the shark has moved and not only chosen."""
    probe = position.rows.probe
    beside = (each.rows.probe for each in others if not each.lead and each.rows.probe.scope.loop is probe.scope.loop)
    below = (each for each in beside if each.scope.statement > probe.scope.statement)
    # If a line below it in the loop ran first, this one was skipped at the first meal, and may miss others.
    is_skipped = any(control.of[each][0] < control.of[probe][0] for each in below)
    first = min(position.sightings(control)[0].events)
    return _is_in_a_search(control, position), position.lead, is_skipped, -first.order


def _is_in_a_search(control: Recording, position: Position) -> bool:
    loop = position.rows.probe.scope.loop
    return bool(loop and control.count(loop.turn) > 2 * SIDE)


def _first_followed(tracer: Tracer, trial: Trial, control: Recording, candidates: list[Position]) -> Position | None:
    """The one test. With the decoy written over its first cell, the cells that the program next looks at move too."""
    here = [(each, each.overwritten(trial.decoy)) for each in candidates[:MOST_EXPERIMENTS]]
    where_set = [(each, [new for old in overwrites for new in _where_set(old, control)]) for each, overwrites in here]
    tries = [*here, *(each for each in where_set if each not in here)]
    orders = (
        EXPERIMENT._replace(tick=own[0].stream.probe.number, overwrites=each) for _, own in tries for each in ([], own)
    )
    runs = tracer.record_each([(trial.board(), each) for each in orders])
    for position, overwrites in tries:
        before, after = (_next_indexes(next(runs), overwrites[0]) for _ in range(2))
        held = zip(position.overwritten(trial.decoy), position.sightings(control)[0].events, strict=False)
        if {overwrite.value - event.values[overwrite.stream.part] for overwrite, event in held} <= _shifts(
            before, after
        ):
            return position
    return None


def _shifts(before: dict[Probe, list[int]], after: dict[Probe, list[int]]) -> set[int]:
    """By which a subscript's indexes have all moved."""
    both = before.keys() & after
    moved = ({new - old for old, new in zip(before[probe], after[probe], strict=True)} for probe in both)
    return {shift for each in moved if len(each) == 1 for shift in each}


def _next_indexes(run: Recording, overwrite: Overwrite) -> dict[Probe, list[int]]:
    """The first two that each subscript is given after the overwrite: in a search, a cell's and its neighbours'."""
    firings, indexes = run.of[overwrite.stream.probe][overwrite.nth - 1 :], defaultdict(list)
    for event in run.events[firings[0].order + 1 :] if firings else ():
        if event.probe.role == "index" and event.number is not None:
            indexes[event.probe].append(event.number)
    return {probe: given[:FOLLOWING] for probe, given in indexes.items() if len(given) >= FOLLOWING}


def _where_set(overwrite: Overwrite, control: Recording) -> list[Overwrite]:
    """Most languages let a probe change only one use of a variable, so this changes its assignment."""
    used = control.of[overwrite.stream.probe][overwrite.nth - 1]
    event = control.last_set(overwrite.stream.name, used.order + 1) or used
    equal = [part for part, value in enumerate(event.values) if value == used.values[overwrite.stream.part]]
    parts = [part for part in equal if event.stream(part).name == overwrite.stream.name] or equal
    nth = control.of[event.probe].index(event) + 1
    return [Overwrite(Stream(event.probe, part), nth, overwrite.value) for part in parts] or [overwrite]


def _positions(control: Recording, first: Cell) -> Iterator[Position]:
    """All that may hold this cell first."""
    for padding, lead in product(PADDINGS, (0, 1)):
        holding: dict[int, list[Stream]] = {}
        for probe, events in control.of.items():
            for part, value in enumerate(
                events[lead].values if len(events) > lead and probe.role not in ("test", "difference") else ()
            ):
                holding.setdefault(value, []).append(events[lead].stream(part))
        row, col = (index + padding for index in first)
        pairs = filter(_belong_together, product(holding.get(row, []), holding.get(col, [])))
        yield from (Position(*pair, padding, 0, lead) for pair in pairs)
        for width in (*ADDED_WIDTHS, *FIXED_WIDTHS):
            flat = holding.get(row * _row_length(width, SIDE) + col, [])
            yield from (Position(stream, stream, padding, width, lead) for stream in flat)


def _belong_together(pair: tuple[Stream, ...]) -> bool:
    """In one statement, or assigned side by side."""
    first, second = (stream.probe for stream in pair)
    is_near = first.scope.statement == second.scope.statement or first.role == "set"
    is_close = abs(first.number - second.number) <= 6 and first.scope.block == second.scope.block
    return pair[0] != pair[1] and first.role == second.role and is_near and is_close


def _meal_step(control: Recording, moves: Position) -> Probe:
    """Best of all a count of the meals; or else the last thing that a meal assigns."""
    seen = moves.sightings(control)
    steps = (events for probe, events in control.of.items() if probe.role == "set" and len(events) == len(seen))
    in_step = [events[0] for events in steps if any(len(paired(seen, events, first)) == len(seen) for first in (0, 1))]
    return max(in_step, key=lambda event: (event.probe.counts, event), default=seen[0].events[0]).probe


def _counts_a_meal_for_each(control: Recording, position: Position) -> bool:
    """Only the totals of a run that ends can tell, and a count of searches has the same."""
    counters = {control.count(each) for each in control.found.probes if each.counts and control.count(each) > 1}
    seen = control.count(position.rows.probe)
    return control.stop == "ends" and _meal_step(control, position).counts and seen - 1 not in counters


def paired(seen: Sequence[Sighting], steps: Sequence[Event], steps_first: int) -> Sequence[Sighting]:
    """Those seen, for as long as they and the steps take turns."""
    sides = [[min(each.events).order for each in seen], [each.order for each in steps]][:: -1 if steps_first else 1]
    turns = pairwise([*zip_longest(*sides, fillvalue=END), (END, END)])
    return seen[: len(list(takewhile(lambda both: both[0][0] <= both[0][1] < both[1][0], turns)))]


def _read_start(tracer: Tracer, trial: Trial, control: Recording, moves: Position) -> Position | None:
    """The last sight of the shark's own variables before its first search, whatever they hold."""
    streams = [events[0].stream(part) for events in control.of.values() for part in range(len(events[0].values))]
    is_one_object = moves.rows.name == moves.cols.name  # then only the part tells its row from its column

    def like(own: Stream) -> list[Stream]:
        return [each for each in streams if each.name == own.name and (each.part == own.part or not is_one_object)]

    named = product(like(moves.rows), like(moves.cols))
    pairs = (pair for pair in named if (pair[0] == pair[1] if moves.rows == moves.cols else _belong_together(pair)))
    own = (moves._replace(rows=rows, cols=cols, lead=0) for rows, cols in pairs)
    firsts = {each: seen[0] for each in own if (seen := each.sightings(control)) and not _is_in_a_search(control, each)}
    first_meal = min(moves.sightings(control)[0].events).order
    early = [each for each, first in firsts.items() if first.order < first_meal and first.cell not in trial.meals]
    early.sort(key=lambda each: (each.rows.probe.role == "index", -firsts[each].order))
    return _first_followed(tracer, trial, control, early[: MOST_EXPERIMENTS // 2])


def read_size(tracer: Tracer, variables: SharkVariables | None) -> Probe | None:
    """The busiest comparison of a variable that, set to 5, makes the shark eat a fish of 4 and not one of 5."""
    trial = variables.trial if variables else TRIALS[0]
    control = variables.control if variables else tracer.record(trial.board(), TRIAL_ORDERS)
    operands = [probe for probe in tracer.found.of_role("operand") if len(probe.reads_at) < 2]
    candidates = _possible_sizes(operands, control)
    overwrites = (
        [Overwrite(Stream(each), 0, 5) for each in operands if each.text == probe.text] for probe in candidates
    )
    runs = tracer.record_each([(trial.board(5, 4, 0), TRIAL_ORDERS._replace(overwrites=each)) for each in overwrites])
    for probe, run in zip(candidates, runs, strict=True):
        if variables.moves.cells(run) == trial.meals[1:2] if variables else run.outcome.answer == 5:
            return probe
    return None


def _possible_sizes(operands: list[Probe], control: Recording) -> list[Probe]:
    """Those that start small and steady; the busiest first, and one for each name."""
    steady = (probe for probe in operands if {event.values for event in control.of[probe][:3]} in STARTING_SIZES)
    busiest = {probe.text: probe for probe in sorted(steady, key=control.count)}
    return list(islice(reversed(busiest.values()), MOST_EXPERIMENTS))
