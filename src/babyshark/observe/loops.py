"""Reads the loops' counters: which loop never ends, and which does too much."""

from collections import Counter
from typing import Literal, NamedTuple

from ..board import from_digits
from ..languages.source import Line
from ..trace import meals
from .grids import writes
from .probes import Loop
from .recording import Orders, Recording
from .tracer import Tracer
from .trials import TRIALS

MOST_SEARCHES_A_MEAL = 3
MOST_EVENTS_OF_WASTE = 40_000  # enough to see one cell marked again and again
DENSE = from_digits(["231020", "021212", "112122", "211920", "331314", "122123"])


class Waste(NamedTuple):
    kind: Literal["searches", "revisits", "recursion", "marks-late"]
    line: Line
    times: int
    meals: int
    cells: int


def endless_loop(recording: Recording, loops: list[Loop]) -> Loop | None:
    """The loop that kept turning, and was never entered anew, through the second half of the run."""
    if len(recording.counts) < 2 or recording.stop != "never-ends":
        return None
    earlier, later = recording.counts[-2:]
    turns = {loop: later[loop.turn.number] - earlier[loop.turn.number] for loop in loops}
    stuck = (loop for loop in loops if later[loop.enter.number] == earlier[loop.enter.number])
    stuck = (loop for loop in stuck if turns[loop] > 2 * recording.board.size**2)
    return max(stuck, key=lambda loop: (loop.kind != "recursion", turns[loop]), default=None)


def waste(tracer: Tracer) -> Waste | None:
    """Returns what the busiest search does that it need not, in open water or among many fish."""
    searches = [loop for loop in tracer.found.loops if loop.kind != "for"]
    if not searches:
        return None
    orders = Orders(tracer.most_turns, MOST_EVENTS_OF_WASTE)
    for recording in tracer.record_each([(TRIALS[0].board(), orders), (DENSE, orders._replace(most_events=0))]):
        if found := _waste_in(recording, max(searches, key=lambda loop: recording.count(loop.turn))):
            return found
    return None


def _waste_in(recording: Recording, loop: Loop) -> Waste | None:
    entries, turns = recording.count(loop.enter), recording.count(loop.turn)
    eaten, cells = len(meals(recording.board)), recording.board.size**2
    needed = cells * (eaten + 1)  # turns, by one search of the whole board for each meal, and one that finds nothing
    if loop.kind == "recursion":
        return Waste("recursion", loop.line, turns, eaten, cells) if turns > 5 * needed else None
    if not entries:
        return None
    if marks := _marks_one_cell_often(recording, loop):
        return Waste("marks-late", *marks, eaten, cells)
    if turns > 2 * cells * max(entries, eaten + 1):
        return Waste("revisits", loop.line, turns // entries, eaten, cells)
    # A loop over the cells of one distance starts often too, but then it turns no more than is needed.
    if recording.stop == "ends" and entries > MOST_SEARCHES_A_MEAL * (eaten + 1) and turns > 2 * needed:
        return Waste("searches", loop.line, entries, eaten, cells)
    return None


def _marks_one_cell_often(recording: Recording, search: Loop) -> tuple[Line, int] | None:
    """Just one line writes a cell again and again, and it is not in the loop over the neighbours."""
    times = Counter((each.event.probe, each.at) for each in writes(recording))
    often = {probe for (probe, _), count in times.items() if count > 4 * recording.count(search.enter)}
    if [probe.scope.loop for probe in often] != [search]:
        return None
    return often.pop().line, max(times.values()) // recording.count(search.enter)
