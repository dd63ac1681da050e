"""Reads the loops' counters, to find which loop never ends, and which does too much."""

from collections import Counter
from typing import Literal, NamedTuple

from ..board import from_digits
from ..languages.source import Line
from ..trace import meals
from .grids import writes
from .probes import Loop
from .recording import Recording, TraceOptions
from .scenarios import SCENARIOS
from .tracer import Tracer

MOST_EVENTS = 40_000  # enough to see one cell marked again and again
MANY_FISH = from_digits(["231020", "021212", "112122", "211920", "331314", "122123"])

# A plain BFS stays within each of these with room to spare.
MOST_SEARCHES_A_MEAL = 3
MOST_VISITS_A_CELL = 2  # in one search
MOST_CALLS_A_CELL = 5  # a recursive search enters a cell once from each neighbour, and once to start
MOST_WRITES_A_CELL = 4  # in one search: one from each neighbour


class Waste(NamedTuple):
    kind: Literal["searches", "revisits", "recursion", "marks-late"]
    line: Line
    times: int
    meals: int
    cells: int


def endless_loop(recording: Recording) -> Loop | None:
    """Returns the loop that kept going, and was never entered anew, through the second half of the run."""
    if len(recording.counts) < 2 or recording.stop != "never-ends":
        return None
    earlier, later = recording.counts[-2:]
    iterations = {
        loop: later[loop.iteration.number] - earlier[loop.iteration.number]
        for loop in recording.instrumented.loops
        if later[loop.enter.number] == earlier[loop.enter.number]
    }
    stuck = [loop for loop, count in iterations.items() if count > MOST_VISITS_A_CELL * recording.board.size**2]
    return max(stuck, key=lambda loop: (loop.kind != "recursion", iterations[loop]), default=None)


def waste(tracer: Tracer) -> Waste | None:
    """Returns what the busiest search does that it need not, in open water or among many fish."""
    searches = [loop for loop in tracer.instrumented.loops if loop.kind != "for"]
    if not searches:
        return None
    options = TraceOptions(tracer.most_iterations, MOST_EVENTS)
    for recording in tracer.record_all([(SCENARIOS[0].board(), options), (MANY_FISH, options._replace(most_events=0))]):
        busiest = max(searches, key=lambda loop: recording.count(loop.iteration))
        if found := _waste_in(recording, busiest):
            return found
    return None


def _waste_in(recording: Recording, loop: Loop) -> Waste | None:
    entries, iterations = recording.count(loop.enter), recording.count(loop.iteration)
    eaten, cells = len(meals(recording.board)), recording.board.size**2
    searches_needed = eaten + 1  # the last one finds nothing
    if loop.kind == "recursion":
        is_wasteful = iterations > MOST_CALLS_A_CELL * cells * searches_needed
        return Waste("recursion", loop.line, iterations, eaten, cells) if is_wasteful else None
    if not entries:
        return None
    if marks := _marks_one_cell_often(recording, loop):
        return Waste("marks-late", *marks, eaten, cells)
    if iterations > MOST_VISITS_A_CELL * cells * max(entries, searches_needed):
        return Waste("revisits", loop.line, iterations // entries, eaten, cells)
    # A loop over the cells of one distance starts often too, but then it has no more iterations than are needed.
    starts_too_often = entries > MOST_SEARCHES_A_MEAL * searches_needed
    if recording.stop == "ends" and starts_too_often and iterations > MOST_VISITS_A_CELL * cells * searches_needed:
        return Waste("searches", loop.line, entries, eaten, cells)
    return None


def _marks_one_cell_often(recording: Recording, search: Loop) -> tuple[Line, int] | None:
    """Finds a lone line that writes one cell again and again, outside the loop over the neighbours, and how often."""
    searches = recording.count(search.enter)
    times = Counter((write.event.probe, write.at) for write in writes(recording))
    often = {probe for (probe, _), count in times.items() if count > MOST_WRITES_A_CELL * searches}
    if [probe.scope.loop for probe in often] != [search]:
        return None
    return often.pop().line, max(times.values()) // searches
