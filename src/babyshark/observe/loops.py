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
    """What the busiest search does that it need not, in open water or among many fish."""
    searches = [loop for loop in tracer.found.loops if loop.kind != "for"]
    runs = tracer.record_each([(board, Orders(tracer.most_turns)) for board in (TRIALS[0].board(), DENSE)])
    for recording in runs if searches else ():
        loop = max(searches, key=lambda each: recording.count(each.turn))
        entries, turns = recording.count(loop.enter), recording.count(loop.turn)
        facts = eaten, cells = len(meals(recording.board)), recording.board.size**2
        if loop.kind == "recursion":
            if turns > 5 * cells * (eaten + 1):
                return Waste("recursion", loop.line, turns, *facts)
        elif entries and (marks := _marks_one_cell_often(recording, loop)):
            return Waste("marks-late", *marks, *facts)
        elif recording.stop == "ends" and entries > MOST_SEARCHES_A_MEAL * (eaten + 1):
            return Waste("searches", loop.line, entries, *facts)
        elif entries and turns > 2 * cells * max(entries, eaten + 1):
            return Waste("revisits", loop.line, turns // entries, *facts)
    return None


def _marks_one_cell_often(recording: Recording, search: Loop) -> tuple[Line, int] | None:
    """Just one line writes a cell again and again, and it is not in the loop over the neighbours."""
    times = Counter((each.event.probe, each.at) for each in writes(recording))
    often = {probe for (probe, _), count in times.items() if count > 4 * recording.count(search.enter)}
    if [probe.scope.loop for probe in often] != [search]:
        return None
    return often.pop().line, max(times.values()) // recording.count(search.enter)
