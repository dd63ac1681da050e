"""What can be shown of a program whose search is not understood, or that has none."""

import re
from collections.abc import Iterator
from itertools import islice

from ..board import SHARK, cell_name, from_digits
from ..findings.result import Finding, Part
from ..findings.words import place
from ..languages.source import Line
from ..messages import search as say
from ..observe.grids import Sea
from ..observe.looks import Look, looks_in, tests_in
from ..observe.probes import Probe
from ..observe.recording import Orders, Recording
from ..observe.tracer import Tracer
from ..runner.outcome import Outcome
from ..trace import meals, start_of
from .clues.clue import about, last_test
from .study import Scene

# On both, the fish in the corner is 2 cells from the shark in a straight line. With the moves that it really takes:
DETOURS = {from_digits(["139", "000", "000"]): 4, from_digits(["13900", "03000", "00001", "00000", "00000"]): 6}
STRAIGHT = re.compile(r"abs ?\(.*-.*\) ?\+ ?[\w.:]*abs ?\(|sqrt|hypot")
GIVES_OUT = re.compile(r"print|console\.log|write|return")


def straight_line(scene: Scene) -> Iterator[Finding]:
    if not (tracer := scene.study.tracer):
        return
    measures = [each for each in tracer.found.of_role("set", "use") if STRAIGHT.search(each.made_of or each.text)]
    for board, moves in DETOURS.items() if measures else ():
        outcome = next(scene.study.runner.look([board]))
        if line := _line_that_gives_2(tracer, measures, outcome):
            facts = {"moves": moves, "expected": outcome.expected, "printed": outcome.answer}
            is_shown = board == scene.outcome.board
            detour: list[Part] = [say.SAME_DETOUR(**facts)] if is_shown else [say.DETOUR(**facts), board]
            yield Finding("seen", "line", [say.STRAIGHT_LINE(line=place(line)), line, *detour])
            return


def _line_that_gives_2(tracer: Tracer, measures: list[Probe], outcome: Outcome) -> Line | None:
    """For one of the fish, so at its first or second use; and in a run that ends with a wrong answer."""
    if outcome.answer is None or outcome.passed:
        return None
    recording = tracer.record(outcome.board, Orders(tracer.most_turns))
    seen = (each.line for each in measures if any(event.number == 2 for event in recording.of[each][:2]))
    return next(seen, None) if recording.behaves_as(outcome) else None


def footprints(scene: Scene) -> Iterator[Finding]:
    """For want of a finding on its search."""
    recording = scene.recording
    if not recording or scene.may_be_slow or scene.has("search", "crash"):
        return
    has_right_meals = scene.has("advice")
    parts = [*(() if has_right_meals else _with_the_fish(scene, recording)), *_printed_number(recording)]
    if parts:
        yield Finding("seen", "line", parts, also_marks=tuple(filter(None, [last_test(recording.events)])))


def _with_the_fish(scene: Scene, recording: Recording) -> Iterator[Part]:
    """The first that it writes over, or else the last that it tests."""
    looks = _looks_at_the_board(recording, scene.sea) if scene.sea else []
    tests, eaten = tests_in(looks), {meal.cell for meal in meals(recording.board)}
    visits = {test.visit for test in tests}
    write = next((look for look in looks if look.kind == "write" and look.visit in visits), None)
    fitting = [test for test in tests if (test.visit == write.visit if write else test.cell in eaten)] or tests
    if fitting:
        yield from about(say.TESTS_CELL, fitting[-1])
    if write:
        yield from (say.WRITES_CELL(grid=write.grid, cell=cell_name(write.cell), line=place(write.line)), write.line)


def _looks_at_the_board(recording: Recording, sea: Sea) -> list[Look]:
    """But for those of the start, and of the loop that looks for it."""
    looks = [look for look in looks_in(recording, sea) if look.grid == sea.name]
    scan = next((look.loop for look in looks if str(SHARK) in look.event.probe.text), None)
    start = start_of(recording.board).cell
    return [look for look in looks if look.cell != start and not (scan and look.loop is scan)]


def _names_printed(recording: Recording) -> set[str]:
    """The last variable that was seen to be printed or returned with the answer in it. `<<` is not watched."""
    holding = (event.probe for event in reversed(recording.events) if event.number == recording.outcome.answer)
    seen = (
        each.text
        for each in holding
        if each.role == "use" and GIVES_OUT.search(each.line.code) and "(" not in each.text
    )
    streamed = [name for line in recording.found.lines for name in re.findall(r"cout *<< *([\w.]+) *[;<]", line.code)]
    return set(streamed[-1:] or islice(seen, 1))


def _printed_number(recording: Recording) -> Iterator[Part]:
    answer, printed = recording.outcome.answer, _names_printed(recording)
    sets = [probe for probe in recording.found.of_role("set") if probe.text in printed]
    events = [event for probe in sets for event in recording.of[probe] if event.values == (answer,)]
    if not events:
        return
    last = max(events, key=lambda event: (event.probe.adds_to_itself, event)).probe
    idle = [probe for probe in sets if probe.adds_to_itself and not recording.count(probe)]
    if idle and not last.adds_to_itself:
        yield from (say.NEVER_ADDS(name=last.text, line=place(idle[0].line)), idle[0].line)
    else:
        yield from (say.GETS_PRINTED(name=last.text, value=answer, line=place(last.line)), last.line)
