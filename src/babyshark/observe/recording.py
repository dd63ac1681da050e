"""One run of a watched copy.

The copy reads the file "watching": the number of probes, then `Orders` in its fields' order. It writes "events":

    7 2 3       probe 7 saw these numbers: one for a number, several for a tuple or an object, none for anything else
    counts ...  how often each probe has fired; each time that the turns have doubled, and at the end
    full        no more events are written
    cut         the turns are spent, and it was ended
    crash 4     at this marked line
"""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from ..languages.source import Line
from ..runner.outcome import Outcome
from ..trace import Stop
from .probes import Instrumented, Probe

MOST_EVENTS = 120_000
END = 1 << 60  # later than every event


class Stream(NamedTuple):
    """One number in what a probe reports: the second of a pair, say."""

    probe: Probe
    part: int = 0
    name: str = ""


class Overwrite(NamedTuple):
    stream: Stream
    nth: int  # of the probe's firings, from 1; 0 for all
    value: int


class Orders(NamedTuple):
    most_turns: int
    most_events: int = MOST_EVENTS
    cap: int = MOST_EVENTS  # of each probe's events, between two firings of `tick`
    tick: int = -1
    focus: int = -1  # no cap holds while `tick` has fired this many times; or the number of the edit to make
    overwrites: Sequence[Overwrite] = ()

    def written(self, probes: int) -> str:
        overwrites = ((stream.probe.number, stream.part, nth, value) for stream, nth, value in self.overwrites)
        return " ".join(map(str, chain([probes], self[:-1], *overwrites)))


class Event(NamedTuple):
    order: int
    probe: Probe
    values: tuple[int, ...]

    @property
    def number(self) -> int | None:
        return self.values[0] if len(self.values) == 1 else None

    def stream(self, part: int) -> Stream:
        """In `place, far = pair`, the numbers outrun the names, and none has a name of its own."""
        names = self.probe.names
        return Stream(self.probe, part, names[part] if len(names) == len(self.values) else self.probe.text)


class EventsByProbe(dict[Probe, list[Event]]):
    def __missing__(self, probe: Probe) -> list[Event]:
        return []


class Recording:
    def __init__(self, outcome: Outcome, data: bytes, found: Instrumented) -> None:
        self.outcome, self.board, self.is_full, self.stop = outcome, outcome.board, False, stop_of(outcome)
        self.found = found
        self.events: list[Event] = []
        self.of = EventsByProbe()
        self.counts: list[list[int]] = []
        self.crashed_at: Line | None = None
        with suppress(ValueError, IndexError):  # C that writes outside its arrays can spoil the probes too
            self._read(data, found)

    def _read(self, data: bytes, found: Instrumented) -> None:
        for kind, *words in filter(None, map(bytes.split, data.split(b"\n")[:-1])):
            if kind.isdigit():
                probe = found.probes[int(kind)]
                self.events.append(Event(len(self.events), probe, tuple(int(word) + probe.adjust for word in words)))
                self.of.setdefault(probe, []).append(self.events[-1])
            elif kind == b"counts" and len(words) == len(found.probes):
                self.counts.append(list(map(int, words)))
            elif kind == b"crash" and int(words[0]) in range(len(found.marked_lines)):
                self.crashed_at = found.marked_lines[int(words[0])]
            elif kind == b"cut":
                self.stop = "never-ends"
                break
            self.is_full |= kind == b"full"

    def of_all(self, probe: Probe) -> list[Event]:
        """With its twins'."""
        return sorted(event for each in (probe, *probe.twins) for event in self.of[each])

    def count(self, probe: Probe) -> int:
        return self.counts[-1][probe.number] if self.counts else len(self.of[probe])

    def has_all_of(self, probe: Probe) -> bool:
        return len(self.of[probe]) >= self.count(probe)

    def behaves_as(self, original: Outcome) -> bool:
        """If not, the copy is another program, and nothing seen in it may be told."""
        return self.stop == stop_of(original) and (self.stop != "ends" or self.outcome.answer == original.answer)

    def last_set(self, name: str, before: int) -> Event | None:
        """The last assignment to this variable, to an element of it, or to the object that holds it."""
        holder = name.partition(".")[0].partition("[")[0]

        def sets_it(probe: Probe) -> bool:
            names = {probe.text, *probe.names}
            is_set = name in names or probe.text.startswith(f"{name}[")
            return probe.role == "set" and (is_set or (holder in names and not probe.scope.is_parameter))

        return next((event for event in reversed(self.events[:before]) if sets_it(event.probe)), None)

    def firing_of(self, event: Event) -> int:
        """Returns which of its probe's events it is, counted from 1."""
        return bisect_left(self.of[event.probe], event.order, key=_order) + 1

    def parts_of(self, event: Event) -> list[Event]:
        """Returns the events inside a test or a difference, from the same evaluation of it."""
        firing, parts = self.firing_of(event), []
        since = self.of[event.probe][firing - 2].order if firing > 1 else -1
        for probe in self.found.inner_probes.get(event.probe, []):
            index = bisect_left(self.of[probe], event.order, key=_order)
            if index and self.of[probe][index - 1].order > since:
                parts.append(self.of[probe][index - 1])
        return sorted(parts)


def _order(event: Event) -> int:
    return event.order


def stop_of(outcome: Outcome) -> Stop:
    return "never-ends" if outcome.ran_away else "crashes" if outcome.verdict == "runtime-error" else "ends"
