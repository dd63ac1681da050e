"""Finds the test that decided about the cell in question."""

from collections.abc import Iterable
from itertools import takewhile

from ...board import SHARK, cell_name
from ...findings.words import place
from ...ladder.lessons import cell_in_question
from ...languages import nodes
from ...languages.syntax import parts
from ...messages import evidence as say
from ...rules import Cell
from ...trace import meals, start_of
from ...tracing.cells import CellEvent
from ..facts import FailingRun
from .quoting import Evidence, quoted_test, underlined


def deciding_test(run: FailingRun) -> list[Evidence]:
    """Finds a comparison of the fish with a variable, since the rules of size are about one.

    On the rung of one move, any test may turn the shark away; but none makes it count too much.
    """
    cell = run.rung and cell_in_question(run.rung, run.board)
    if not run.rung or not cell or (run.rung.id == "step" and run.outcome.answer):
        return []
    tests = [
        test
        for test in _tests_of_the_fish(run, cell)
        if _is_with_a_variable(test) or (run.rung.id == "step" and not _is_for_the_nine(test))
    ]
    return [_about(run, test) for test in _deciding(run, tests)]


def distance_of_a_fish_out_of_reach(run: FailingRun) -> list[Evidence]:
    """Finds a comparison that lets a walled-off fish win, with a distance that no search gave it."""
    cell, array = run.rung and cell_in_question(run.rung, run.board), run.facts.board_array
    if not cell or not array:
        return []
    tests = [test for test in _tests_of(run, cell) if test.grid != array.name and _is_with_a_variable(test)]
    return [_about(run, test) for test in _deciding(run, tests)]


def test_of_the_start(run: FailingRun) -> list[Evidence]:
    """Finds a test for the 9 that comes out wrong on the shark's own cell, so that the shark is not found."""
    tests = _tests_of(run, start_of(run.board).cell)
    of_the_nine = [test for test in tests if test.value == SHARK and _is_for_the_nine(test)]
    return [_about(run, test) for test in _deciding(run, of_the_nine)]


def nine_that_blocks(run: FailingRun) -> list[Evidence]:
    """The test that turns the shark away is right, so the line to look at is the one that found the 9, and left it."""
    assert run.recording
    start = start_of(run.board).cell
    tests = [test for test in _tests_of(run, start) if test.value == SHARK]
    found = []
    for test in _deciding(run, tests):
        facts = {"cell": cell_name(start), "line": place(test.event.probe.line)}
        blocks = say.NINE_BLOCKS(test=quoted_test(run.recording, test.event), **facts)
        finding = tests[0].event
        if finding.order < test.event.order and finding.number and str(SHARK) in finding.probe.text:
            line = finding.probe.line
            found.append(Evidence(test.event, [say.NINE_IS_LEFT(line=place(line)), line, blocks]))
        else:
            found.append(Evidence(test.event, [blocks, underlined(test.event)]))
    return found


def mark_of_an_earlier_search(run: FailingRun) -> list[Evidence]:
    """Finds a cell beside the first meal that the next search turns away, for what the first search wrote there."""
    if not run.recording or not run.facts.board_array:
        return []
    events, board_name = run.cell_events, run.facts.board_array.name
    food = {meal.cell for meal in meals(run.board)}
    eating = next((event for event in events if event.empties(run.facts.board_array) and event.cell in food), None)
    if not eating or run.outcome.answer != meals(run.board)[0].distance:
        return []
    before = [event for event in events if event.event.order < eating.event.order and event.grid != board_name]
    after = [event for event in events if event.event.order > eating.event.order and event.grid != board_name]
    found = []
    for test in _first_for_each_cell(after):
        earlier = [event for event in before if (event.cell, event.grid) == (test.cell, test.grid)]
        first = next((event for event in earlier if event.event.probe is test.event.probe), None)
        write = next((event for event in reversed(earlier) if not event.is_test), None)
        has_turned = test.is_test and first and first.event.number != test.event.number
        if has_turned and write and write.value in (None, test.value) and test.cell != eating.cell:
            sentence = say.STALE_MARK(
                grid=test.grid,
                cell=cell_name(test.cell),
                written=place(write.event.probe.line),
                line=place(test.event.probe.line),
                test=quoted_test(run.recording, test.event),
            )
            found.append(Evidence(test.event, [sentence, underlined(test.event)], say.IDEAS["stale-marks"]))
    return found


def _first_for_each_cell(events: list[CellEvent]) -> list[CellEvent]:
    firsts: dict[tuple[Cell, str], CellEvent] = {}
    for event in events:
        firsts.setdefault((event.cell, event.grid), event)
    return list(firsts.values())


def _is_for_the_nine(test: CellEvent) -> bool:
    """Turned the other way on a fish, such a test would only move the shark there."""
    return str(SHARK) in test.event.probe.text


def _is_with_a_variable(test: CellEvent) -> bool:
    node = test.event.probe.node
    return nodes.is_comparison(node) and len(list(filter(nodes.is_value, parts(node)))) > 1


def _tests_of(run: FailingRun, cell: Cell) -> list[CellEvent]:
    return [event for event in run.cell_events if event.is_test and event.cell == cell]


def _tests_of_the_fish(run: FailingRun, cell: Cell) -> list[CellEvent]:
    """Once the fish is eaten, a test of its cell is about water."""
    array, events = run.facts.board_array, (event for event in run.cell_events if event.cell == cell)
    return [event for event in takewhile(lambda event: not (array and event.empties(array)), events) if event.is_test]


def _deciding(run: FailingRun, tests: Iterable[CellEvent]) -> list[CellEvent]:
    by_event = {test.event: test for test in tests}
    return [by_event[event] for event in run.those_that_decide(list(by_event))]


def _about(run: FailingRun, test: CellEvent) -> Evidence:
    assert run.recording
    facts = {"cell": cell_name(test.cell), "line": place(test.event.probe.line)}
    sentence = say.DECIDES_ABOUT(test=quoted_test(run.recording, test.event), **facts)
    return Evidence(test.event, [sentence, underlined(test.event)])
