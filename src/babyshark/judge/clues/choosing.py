"""Differences in what a search takes for food, and in which food it chooses."""

import re
from itertools import chain

from ...board import WATER, cell_name
from ...findings.words import place
from ...languages.source import Line
from ...messages import search as say
from ...observe.looks import Look, tests_in
from ...observe.probes import Probe
from ...observe.search import Search
from ..crossroads import Crossroads
from .clue import Clue, about, because, decider, ends_early, last_test, origins_of, told, values_of

CHOOSING = re.compile(r"(?i)sort|\bm(?:in|ax)(?:_element)? ?\(|heappush|priority_?queue ?<|compare|operator ?<")
ORDERING = re.compile(r"(?<![-<>])[<>](?![<>])")
NO_CODE = re.compile(r"\s*(?:#|//|/?\*|import |from )")
EVENTS_OF_A_TEST = 12  # a candidate is compared just before it is kept


def takes_no_food(at: Crossroads) -> Clue | None:
    if not (at.taken and at.reason in ("no-fish", "too-big", "unreachable")):
        return None
    food, sea = at.search.as_food(at.taken), at.search.anatomy.sea.name
    all_tests = tests_in(chain(*at.search.visits_to(at.taken)))
    tests = at.search.tests_before(food[0]) if food else all_tests
    if at.reason == "unreachable":
        fitting = [test for test in tests if test.grid != sea]
    else:
        fitting = [test for test in (*all_tests, *tests) if test.grid == sea]
    if not (test := next(reversed(fitting or tests), None)):
        return None
    clue = because(at, test, say.TAKES_AS_FOOD)
    return clue._replace(related=[*clue.related, *(each.line for each in reversed(tests))])


def passes_it_over(at: Crossroads) -> Clue | None:
    search = at.search
    if not (at.missed and (at.divergence or at.taken)) or search.as_food(at.missed.cell):
        return None
    food = search.as_food(at.taken) if at.taken else []
    tests_of_food = {look.event.probe for look in search.visit_of(food[0])} if food else None

    def is_about_food(visit: list[Look]) -> bool:
        may_be = any(test.grid == search.anatomy.sea.name or not search.anatomy.holds(test) for test in tests_in(visit))
        return may_be and (tests_of_food is None or visit[0].event.probe in tests_of_food)

    visits = list(filter(is_about_food, search.visits_for_food(at.missed.cell)))
    if not visits:
        return ends_early(at, at.missed.cell) if food else None
    test = decider(max(reversed(visits), key=lambda visit: len(visit) if visit[-1].kind == "test" else 0))
    return test and because(at, test, say.PASSES_OVER)


def drops_it(at: Crossroads) -> Clue | None:
    """It finds the fish, and stops all the same. Shown is a later test that holds that fish's distance."""
    food = at.search.as_food(at.missed.cell) if at.missed and at.reason == "stops" else []
    if not (food and at.missed):
        return None
    tests = [test for test in at.tests if test.event.order > food[0].event.order and not test.grid]
    tests = [test for test in tests if test.event.probe.scope.statement not in at.search.routine]
    measures = {at.missed.distance, at.missed.seconds}
    test = next((each for each in tests if measures.intersection(each.values.values())), tests[-1] if tests else None)
    if not test:
        return None
    sentence = say.DROPS_IT(cell=cell_name(at.missed.cell), line=place(test.line), test=told(test))
    return Clue([sentence, test.line], [*origins_of(at.search.recording, test)[:1], tests[-1].line, food[0].line])


def searches_once(at: Crossroads) -> Clue | None:
    search, loop = at.search, at.search.anatomy.loop
    if loop.kind == "recursion" or search.recording.count(loop.enter) != 1 or not at.enters_no_cell_twice:
        return None
    if at.meal == 1 and sum(WATER < (at.holds(cell) or WATER) < at.game.size for cell in search.entered) < 2:
        return None
    return Clue([say.SEARCHES_ONCE(line=place(loop.line)), loop.line], [at.last_move])


def chooses_wrongly(at: Crossroads) -> Clue | None:
    if not (at.right and at.taken) or at.taken == at.right.cell:
        return None
    rights, wrongs = at.search.as_food(at.right.cell), at.search.as_food(at.taken)
    if not (rights and wrongs):
        return None
    right, wrong = rights[0], wrongs[0]
    tells_them_apart = right.values and wrong.values and right.values != wrong.values
    both = (say.BOTH_HELD if tells_them_apart else say.BOTH)(
        right=cell_name(right.cell), wrong=cell_name(wrong.cell), first=values_of(right), second=values_of(wrong)
    )
    comparisons, sorting = _ways_of_choosing(at, *sorted((right, wrong), key=lambda look: look.event.order))
    # With nothing that chooses, it takes what it meets first.
    lines = [*sorting, *(look.line for look in (*comparisons, *at.search.tests_before(wrong)[-1:], wrong))]
    if comparisons:
        return Clue([both, *about(say.COMPARES, comparisons[-1])], lines)
    return Clue([both, say.CHOOSES(line=place(lines[0])), lines[0]], lines[1:])


def _ways_of_choosing(at: Crossroads, first: Look, second: Look) -> tuple[list[Look], list[Line]]:
    """The comparisons, and the lines that sort, once there are two candidates."""
    asked_of_all = {test.event.probe for test in at.tests if test.event.order < first.visit}
    later = (test for test in at.tests if test.event.order >= second.visit and test.event.probe not in asked_of_all)
    return [test for test in later if _weighs(at, test)], _sorting_lines(at.search, second, asked_of_all)


def _weighs(at: Crossroads, test: Look) -> bool:
    """It puts two variables in order, before the meal, and is never asked of plain water."""
    probe = test.event.probe
    is_in_time = not at.moment or test.event.order < at.moment.order
    is_of_food = probe.scope.statement not in at.search.routine and test.grid != at.search.anatomy.sea.name
    return is_in_time and is_of_food and len(test.values) > 1 and bool(ORDERING.search(probe.text))


def _sorting_lines(search: Search, second: Look, asked_of_all: set[Probe]) -> list[Line]:
    """If it sorts at all: a comparator that runs once there are two candidates, and the last sort."""
    last = search.looks[-1].event
    events = reversed(search.recording.events[max(0, second.event.order - EVENTS_OF_A_TEST) : last.order])
    probes = [event.probe for event in events if event.probe.scope.statement not in search.routine]
    callers = {second.event.probe.scope.function, last.probe.scope.function}
    callers |= {probe.scope.function for probe in asked_of_all}
    in_helpers = (probe for probe in probes if probe.scope.function not in callers and not probe.scope.loop)
    keys = [probe.line for probe in in_helpers if probe.role in ("use", "test")]
    lines = search.recording.found.lines
    sorts = [line for line in lines if CHOOSING.search(line.code) and not NO_CODE.match(line.code)]
    return [*keys[:1], sorts[-1]] if sorts else []


def spoils_the_fish(at: Crossroads) -> Clue | None:
    """It has written over the right fish before this meal, without eating it."""
    if not (at.right and at.divergence) or at.taken == at.right.cell:
        return None
    sea, cell = at.search.anatomy.sea.name, at.right.cell
    writes = [look for look in at.earlier if (look.kind, look.grid, look.cell) == ("write", sea, cell)]
    value = writes[-1].event.number if writes else None
    if value is None or value == at.holds(cell):
        return None
    sentence = say.SPOILS(grid=sea, value=value, cell=cell_name(cell), line=place(writes[-1].line))
    return Clue([sentence, writes[-1].line], [last_test(at.search.recording.events[: writes[-1].event.order])])
