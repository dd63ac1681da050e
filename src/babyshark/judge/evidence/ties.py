"""Finds what chose the wrong fish of a tie. On a tie's rung, the tie is always for the first meal."""

import re

from tree_sitter import Node

from ...board import cell_name
from ...findings.words import place
from ...ladder.lessons import rivals_of_the_first_meal
from ...languages import shapes
from ...languages.syntax import text_of, walk
from ...messages import evidence as say
from ...rules import Cell
from ...trace import meals
from ...tracing.recording import END, Event, Recording
from ..facts import FailingRun, opposite
from .quoting import Evidence, quoted_test, underlined

# A search with a priority queue also takes the first fish that it meets, and rightly.
ORDERING = re.compile(r"(?i)priority_?queue|heap|sort")


def deciding_comparison(run: FailingRun) -> list[Evidence]:
    """Finds a comparison on which the right answer hangs.

    It compares the two fish's rows, columns or distances, or is never made when there is only one fish.
    """
    recording = run.recording
    assert recording
    first, array = meals(run.board)[0], run.facts.board_array
    padding = array.padding if array else 0
    of_a_cell = {event.event for event in run.cell_events if array and event.grid == array.name}
    places = [
        sorted((own + padding, other + padding))
        for rival in _tied_rivals(run)
        for own, other in zip(first.cell, rival, strict=True)
    ]
    distances = [[first.distance + offset] * 2 for offset in (-1, 0, 1)]  # some count from 1, or before the last move
    comparisons = {event: _sides_of(recording, event) for event in recording.events if event not in of_a_cell}
    of_places = [event for event, sides in comparisons.items() if sides in places and _chooses(event)]
    of_distances = [event for event, sides in comparisons.items() if sides in distances and _keeps_the_best(event)]
    one_fish = run.facts.with_one_fish
    of_two_fish = [
        event
        for event, sides in comparisons.items()
        if len(sides) == 2 and one_fish and not one_fish.count(event.probe) and not shapes.is_equality(event.probe.node)
    ]
    deciding = (_deciding(run, events) for events in (of_places, of_two_fish, of_distances))
    found = []
    for event in reversed(next(filter(None, deciding), [])):
        sentence = say.DECIDES_TIE(line=place(event.probe.line), test=quoted_test(recording, event))
        found.append(Evidence(event, [sentence, underlined(event)]))
    return found


def first_fish_found(run: FailingRun) -> list[Evidence]:
    """Finds the test after which a tied fish is eaten, before the same test was ever put to the right one."""
    array, right = run.facts.board_array, meals(run.board)[0].cell
    if not run.recording or not array or not run.facts.source or ORDERING.search(run.facts.source.code):
        return []
    on_the_board = [event for event in run.cell_events if event.grid == array.name]
    eating = next((event for event in on_the_board if event.empties(array) and event.cell in _tied_rivals(run)), None)
    eaten_at = eating.event.order if eating else END
    tests = [event for event in on_the_board if event.is_test and event.event.order < eaten_at]
    asked_of_the_right_one = {test.event.probe for test in tests if test.cell == right}
    unfair = {
        test.event: test.cell
        for test in tests
        if eating and test.cell == eating.cell and test.event.probe not in asked_of_the_right_one
    }
    found = []
    for event in reversed(run.those_that_decide(list(unfair))):
        cells = {"wrong": cell_name(unfair[event]), "right": cell_name(right)}
        sentence = say.TAKES_AT_ONCE(line=place(event.probe.line), **cells)
        found.append(Evidence(event, [sentence, underlined(event)], say.IDEAS["first-found"]))
    return found


def _tied_rivals(run: FailingRun) -> list[Cell]:
    distance = meals(run.board)[0].distance
    return [rival.cell for rival in rivals_of_the_first_meal(run.board) if rival.distance == distance]


def _sides_of(recording: Recording, event: Event) -> list[int]:
    """Returns the two numbers that a comparison or a comparator's difference is given, the smaller first."""
    if event.probe.role not in ("test", "difference") or event.number is None:
        return []
    sides = {side.id for side in shapes.operands_of(event.probe.node)}
    numbers = {part.probe.node.id: part.number for part in recording.parts_of(event) if part.probe.node.id in sides}
    return sorted(number for number in numbers.values() if number is not None)


def _chooses(event: Event) -> bool:
    """A test for the board's edge may compare the same numbers by chance. One that chooses replaces a side."""
    node = event.probe.node
    replaced = set(map(_variable_in, shapes.assigned_in(shapes.branch_of(node))))
    sides = shapes.operands_of(node)
    return shapes.is_in_a_comparator(node) or (len(sides) == 2 and not replaced.isdisjoint(map(_variable_in, sides)))


def _variable_in(node: Node) -> str:
    """Returns `best` for `best`, `best[0]` and `best.row`."""
    return re.split(r"\W", text_of(node))[0]


def _keeps_the_best(event: Event) -> bool:
    """A test that ends a search, or empties a list, also compares distances, and leaves the choice to other code."""
    if shapes.is_equality(event.probe.node):
        return False
    branch = shapes.branch_of(event.probe.node)
    if branch and any(walk(branch, "break_statement", "continue_statement")):
        return False
    return shapes.is_in_a_comparator(event.probe.node) or len(shapes.assigned_in(branch)) > 1


def _deciding(run: FailingRun, events: list[Event]) -> list[Event]:
    changes = []
    for event in events:
        if event.probe.role == "test":
            changes.append((event, opposite(event)))
        elif event.number:
            changes.append((event, -event.number))
        else:
            changes += [(event, -1), (event, 1)]
    return [event for event, answer in run.answers_if(changes) if answer == run.outcome.expected]
