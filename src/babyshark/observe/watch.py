"""Watches a program's own shark. Where it cannot be sure, it says nothing."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from ..board import WATER, Board, from_digits
from ..machine import CompileError
from ..oracle import Oracle
from ..trace import Ending, Step, Stop, Trace, looks_at, start_of
from . import loops
from .events import Recording, cap_for, slow_streams
from .gauges import Swim, answer_as_clock, clock_of, sizes_of
from .instrument import MOST_LOOPS, MOST_PROBES, Instrumented, Loop, Place, instrument, is_too_large
from .recover import best_readings, fish_on, right_meals

# Nine without ties, which most wrong programs get right, and which end in every way. Then two dense ones:
# without ties, "the best fish so far" looks just like "the fish that was eaten".
CALIBRATION = [
    from_digits(rows.split())
    for rows in (
        "00000 00010 00000 90000 00000",
        "000000 000300 000000 000000 010000 900000",
        "0000000 0090000 0000000 0000000 0000010 0000000 0000000",
        "000000 000000 010010 000000 000000 090000",
        "00000 00149 00000 01000 30000",
        "000000 900000 002000 001100 000000 000000",
        "00009 00000 02000 10006 10261",
        "004000 000121 900000 305000 000002 300001",
        "0240100 0000100 1000030 2000032 0000400 1000003 0900000",
        "14131 22421 10941 31111 12112",
        "231020 021212 112122 211920 331314 122123",
    )
]
# What MinGW can check without a library.
TRAPS = ("-D_GLIBCXX_ASSERTIONS", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error")


class Sighting(NamedTuple):
    stop: Stop  # how the watched copy ended, to hold against the original
    printed: int | None
    trace: Trace | None
    complete: bool  # the trace holds all its meals
    loop: Loop | None


def watcher_of(oracle: Oracle, *, traps: bool = False) -> "Watcher | None":
    source = oracle.program.source
    if not source or not source.language.probe_prefix or is_too_large(source):
        return None
    found = instrument(source, mark_lines=traps)
    with suppress(CompileError):
        if len(found.probes) <= MOST_PROBES and len(found.loops) <= MOST_LOOPS:
            return Watcher(
                oracle.of_copy(source.language.with_probes(found.source).built_with({}, TRAPS * traps)), found
            )
    return None


class Watcher:
    def __init__(self, copy: Oracle, found: Instrumented) -> None:
        self.copy, self.found, self.most_turns = copy, found, found.source.language.most_turns

    def record_all(self, boards: Sequence[Board], most_turns: int) -> list[Recording]:
        asked = [(board, {"watching": f"{cap_for(board)} {most_turns}"}) for board in boards]
        recordings = []
        for outcome, events in self.copy.record(asked, "events", fresh=True):
            stop: Stop = (
                "never-ends"
                if outcome.exceeded
                else "ends"
                if outcome.verdict in ("passed", "wrong-answer")
                else "crashes"
            )
            recordings.append(Recording(outcome.board, events, self.found.probes, stop, outcome.answer))
        return recordings

    def record(self, board: Board, most_turns: int) -> Recording:
        return self.record_all([board], most_turns)[0]

    @cached_property
    def calibration(self) -> list[Recording]:
        first = self.record(CALIBRATION[0], self.most_turns)
        # One that gets nowhere would take as long on every board.
        return [first, *self.record_all(CALIBRATION[1:] if first.counts else [], self.most_turns)]

    def watch(self, board: Board, *, may_hang: bool) -> Sighting:
        recording = self.record(board, self.most_turns * (2 if may_hang else 64))
        loop = loops.endless_loop(recording, self.found.loops) if recording.stop == "never-ends" else None
        streams = slow_streams(self.calibration, self.found.probes)
        readings = best_readings(self.calibration, streams, self.found.probes)
        versions = {tuple(reading.meals(recording).cells): reading for reading in reversed(readings)}
        found = []
        for reading in versions.values():
            swim, *others = (Swim(each, reading.meals(each)) for each in (recording, *self.calibration))
            clock = clock_of(swim, others, streams)
            # The fish that was chosen need not be the fish that was eaten. The clock tells which is which.
            if len(versions) == 1 or clock is not None:
                clock = clock or answer_as_clock(swim, others, streams)
                found.append((_trace(swim, clock, sizes_of(swim, others, streams, clock)), swim.meals.complete))
        trace, complete = found[0] if len(found) == 1 else (None, False)
        return Sighting(recording.stop, recording.printed, trace, complete, loop)

    def waste(self) -> loops.Waste | None:
        dense = self.calibration[-1]
        return (
            loops.waste(dense, self.found.loops, len(right_meals(dense.board)))
            if dense.reports and dense.ended
            else None
        )

    def last_line(self, board: Board) -> Place | None:
        """Where it crashed, if it was built with `traps`."""
        place = self.record(board, self.most_turns * 64).crashed_at
        return self.found.places[place] if place is not None and place >= 0 else None


def _trace(swim: Swim, clock: list[int] | None, sizes: list[int] | None) -> Trace:
    board, start = swim.recording.board, start_of(swim.recording.board)
    fish = fish_on(board)
    steps = [Step(start.cell, start.looks if sizes else (), 0 if clock else None, start.size if sizes else None)]
    for index, cell in enumerate(swim.meals.cells):
        size, seconds = sizes[index] if sizes else None, clock[index] if clock else None
        distance = None if seconds is None else seconds - (steps[-1].seconds or 0)
        looks = looks_at(size) if size else ()
        steps.append(Step(cell, looks, seconds, size, fish=fish.pop(cell, WATER), distance=distance))
    ending = Ending(swim.recording.stop, swim.recording.printed, steps[-1].size)
    return Trace(board, "program", steps[0], tuple(steps[1:]), ending)
