"""Follows a wrong number back to where it was made.

A number flows into the answer if, with more added to it at that one moment, the copy prints just as much more.
"""

from tree_sitter import Node

from ...board import from_digits
from ...findings.result import Part
from ...findings.words import place
from ...ladder.lessons import rivals_of_the_first_meal
from ...languages import nodes, shapes
from ...messages import evidence as say
from ...rules import Cell
from ...trace import meals, start_of
from ...tracing.probes import Loop, enclosing_loops
from ...tracing.recording import Event, Recording, TraceOptions
from ..facts import FailingRun
from .quoting import Evidence

NUDGE = 5  # enough to put a row or a column off a tiny board, and less than any "infinity"
# By the rules each of its two searches visits nearly every cell.
OPPOSITE_CORNERS = from_digits(["10000", "00000", "00900", "00000", "00001"])


def origin_of_the_answer(run: FailingRun) -> list[Evidence]:
    """Finds where the printed number was made, on a board with one small fish.

    A step of a plain BFS is not named, since it counts a way that other code chose.
    """
    recording, printed = run.recording, run.outcome.answer
    if not recording or not printed:
        return []
    near = (printed - 1, printed, printed + 1)  # a distance may be counted from 1, or before the last move
    made = [
        (event, event.number + NUDGE)
        for event in recording.events
        if event.number in near and _is_made(event, recording)
    ]
    flowing = (event for event, answer in run.answers_if(made) if answer == printed + NUDGE)
    origin = next(flowing, None)
    if not origin:
        return []
    arithmetic, line = shapes.arithmetic_of(origin.probe.node), origin.probe.line
    facts = {"printed": printed, "line": place(line), "expected": run.outcome.expected}
    is_running_total = origin.probe.adds_to_itself and not nodes.is_update(origin.probe.node)
    if arithmetic == "step" and is_running_total:
        arithmetic = "count"
    only_passes_it_on = is_running_total and not _is_of_differences(origin.probe.node)
    if arithmetic == "sum" and origin.number == printed and not only_passes_it_on:
        is_manhattan = printed == _manhattan(start_of(run.board).cell, _small_fish(run))
        return [Evidence(origin, [say.WORKED_OUT(**facts), line], say.IDEAS["manhattan"] if is_manhattan else None)]
    if not run.rung or run.rung.id not in ("step", "distance") or printed < run.outcome.expected:
        return []
    if arithmetic == "count" and _counts_cells(origin) and recording.count(origin.probe) > run.outcome.expected:
        sentence = say.COUNTED_UP(name=origin.probe.text, **facts)
        return [Evidence(origin, [sentence, line], say.IDEAS["count-for-each-cell"])]
    if arithmetic == "step" and any(loop.kind == "recursion" for loop in enclosing_loops(origin.probe.scope.loop)):
        return [Evidence(origin, [say.DEPTH_OF_CALLS(**facts), line], say.IDEAS["depth-first"])]
    return []


def choice_by_manhattan_distance(run: FailingRun) -> list[Evidence]:
    """Finds a sum that is each fish's Manhattan distance, and which gives the answer if one fish's is made larger."""
    assert run.recording
    start, first = start_of(run.board).cell, meals(run.board)[0]
    looks_near = _manhattan(start, first.cell)
    rival = rivals_of_the_first_meal(run.board)[0]
    if looks_near == first.distance and _manhattan(start, rival.cell) == rival.distance:
        return []
    distances = sorted((looks_near, _manhattan(start, rival.cell)))
    changes = []
    for probe, events in run.recording.events_of.items():
        is_sum = probe.role in ("set", "use") and shapes.arithmetic_of(probe.node) == "sum"
        if is_sum and sorted(event.number or 0 for event in events[:2]) == distances and _is_of_differences(probe.node):
            changes += [(event, rival.distance + NUDGE) for event in events[:2]]
    found = []
    for event, answer in run.answers_if(changes):
        if answer == run.outcome.expected:
            sentence = say.CHOSEN_BY_A_SUM(line=place(event.probe.line), value=event.number, moves=rival.distance)
            found.append(Evidence(event, [sentence, event.probe.line], say.IDEAS["manhattan"]))
    return found


def one_search_for_all_meals(run: FailingRun) -> list[Evidence]:
    tracer = run.facts.tracer
    assert tracer and run.recording
    elsewhere = tracer.record(OPPOSITE_CORNERS, TraceOptions(tracer.most_iterations, most_events=0))
    has_both_meals = (elsewhere.outcome.answer or 0) > meals(OPPOSITE_CORNERS)[0].distance
    loops = [
        loop for loop in tracer.instrumented.loops if loop.takes_from_a_queue and run.recording.events_of[loop.enter]
    ]
    if len(loops) != 1 or not has_both_meals:
        return []
    loop = loops[0]
    if not (_is_one_flood(run.recording, loop) and _is_one_flood(elsewhere, loop)):
        return []
    parts: list[Part] = [say.SEARCHES_ONCE(line=place(loop.line), turns=run.recording.count(loop.iteration)), loop.line]
    return [Evidence(run.recording.events_of[loop.enter][0], parts, say.IDEAS["one-search"])]


def times_that_are_kept(run: FailingRun) -> list[Evidence]:
    """Finds a collection that is given the right time for each meal and no more, and that the answer comes from."""
    assert run.recording
    right = [meal.distance for meal in meals(run.board)]
    firsts = [
        events[0]
        for probe, events in run.recording.events_of.items()
        if [event.number for event in events] == right and shapes.is_put_into_a_collection(probe.node)
    ]
    found = []
    for event, answer in run.answers_if([(event, right[0] + NUDGE) for event in firsts]):
        if answer == (run.outcome.answer or 0) + NUDGE:
            facts = {
                "line": place(event.probe.line),
                "times": ", ".join(map(str, right)),
                "printed": run.outcome.answer,
            }
            found.append(Evidence(event, [say.TIMES_ARE_KEPT(**facts), event.probe.line]))
    return found


def _is_one_flood(recording: Recording, loop: Loop) -> bool:
    return recording.count(loop.enter) == 1 and recording.count(loop.iteration) <= recording.board.size**2 + 1


def _is_made(event: Event, recording: Recording) -> bool:
    """A sum that is worked out more often than there are cells gives a neighbour's row or column."""
    probe, arithmetic = event.probe, shapes.arithmetic_of(event.probe.node)
    is_of_a_neighbour = arithmetic == "sum" and recording.count(probe) > recording.board.size**2
    is_a_coordinate = probe.text in recording.instrumented.coordinates or is_of_a_neighbour
    return probe.role in ("set", "use") and bool(arithmetic) and not is_a_coordinate


def _is_of_differences(node: Node) -> bool:
    return len(shapes.differences_in(node)) == 2


def _counts_cells(event: Event) -> bool:
    """Returns whether it is in the very loop that takes a cell from the queue, or in one inside that."""
    return any(loop.takes_from_a_queue for loop in enclosing_loops(event.probe.scope.loop))


def _small_fish(run: FailingRun) -> Cell:
    return divmod(run.board.cells.index(1), run.board.size)


def _manhattan(first: Cell, second: Cell) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])
