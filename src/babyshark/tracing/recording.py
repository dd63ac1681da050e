"""A recording is what a traced copy reported in one run.

The copy reads OPTIONS_FILE: the number of probes, then `TraceOptions` in its fields' order. It writes EVENTS_FILE:

    7 2 3       probe 7 saw these numbers: one for a number, several for a tuple or an object, none for anything else
    counts ...  how often each probe has fired; each time that the iterations have doubled, and at the end
    full        no more events are written
    cut         the iterations are spent, and it was ended
    crash 4     at this marked line
"""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from ..languages.source import Line
from ..runner.outcome import Outcome
from ..trace import Stop
from .probes import Instrumented, Probe

OPTIONS_FILE = "trace-options"
EVENTS_FILE = "events"
MOST_EVENTS = 120_000  # so many are read in a fraction of a second
END = 1 << 60  # later than every event
EVERY_FIRING = 0


class Slot(NamedTuple):
    """A slot is one of the numbers that a probe reports: the second of a pair, say."""

    probe: Probe
    position: int = 0
    name: str = ""


class Overwrite(NamedTuple):
    """An overwrite makes the program get this value in place of its own."""

    slot: Slot
    firing: int  # which firing of the slot's probe, counted from 1; or EVERY_FIRING
    value: int


class TraceOptions(NamedTuple):
    most_iterations: int
    most_events: int = MOST_EVENTS
    most_per_probe: int = MOST_EVENTS  # events of one probe, between two firings of `reset_probe`
    reset_probe: int = -1
    edit: int = -1  # which edit to make, in a copy that holds many
    overwrites: Sequence[Overwrite] = ()

    def as_file(self, probes: int) -> dict[str, str]:
        numbers = [probes, self.most_iterations, self.most_events, self.most_per_probe, self.reset_probe, self.edit]
        for slot, firing, value in self.overwrites:
            numbers += [slot.probe.number, slot.position, firing, value]
        return {OPTIONS_FILE: " ".join(map(str, numbers))}


class Event(NamedTuple):
    """An event is one firing of a probe. Events sort by their order in the run."""

    order: int
    probe: Probe
    values: tuple[int, ...]

    @property
    def number(self) -> int | None:
        return self.values[0] if len(self.values) == 1 else None

    def slot(self, position: int) -> Slot:
        """In `place, distance = pair` there are more numbers than names, so then no slot has a name of its own."""
        names = self.probe.names
        return Slot(self.probe, position, names[position] if len(names) == len(self.values) else self.probe.text)


class EventsByProbe(dict[Probe, list[Event]]):
    """Unlike a defaultdict, it does not grow when it is read, so its keys are the probes that fired."""

    def __missing__(self, probe: Probe) -> list[Event]:
        return []


class Recording:
    def __init__(self, outcome: Outcome, data: bytes, instrumented: Instrumented) -> None:
        self.outcome = outcome
        self.board = outcome.board
        self.instrumented = instrumented
        self.stop = stop_of(outcome)
        self.is_full = False
        self.events: list[Event] = []
        self.events_of = EventsByProbe()
        self.counts: list[list[int]] = []  # how often each probe had fired, at each time that this was reported
        self.crashed_at: Line | None = None
        with suppress(ValueError, IndexError):  # C that writes outside its arrays can spoil the probes too
            self._read(data)

    def _read(self, data: bytes) -> None:
        probes, marked_lines = self.instrumented.probes, self.instrumented.marked_lines
        whole_lines = data.split(b"\n")[:-1]
        for kind, *words in filter(None, map(bytes.split, whole_lines)):
            if kind.isdigit():
                probe = probes[int(kind)]
                event = Event(len(self.events), probe, tuple(int(word) + probe.offset for word in words))
                self.events.append(event)
                self.events_of.setdefault(probe, []).append(event)
            elif kind == b"counts" and len(words) == len(probes):
                self.counts.append(list(map(int, words)))
            elif kind == b"crash" and int(words[0]) in range(len(marked_lines)):
                self.crashed_at = marked_lines[int(words[0])]
            elif kind == b"full":
                self.is_full = True
            elif kind == b"cut":
                self.stop = "never-ends"
                return

    def with_siblings(self, probe: Probe) -> list[Event]:
        """Returns the events of the probe and of its siblings, in order."""
        return sorted(event for sibling in (probe, *probe.siblings) for event in self.events_of[sibling])

    def count(self, probe: Probe) -> int:
        """Returns how often the probe fired, which may be more often than was written down."""
        return self.counts[-1][probe.number] if self.counts else len(self.events_of[probe])

    def has_all_of(self, probe: Probe) -> bool:
        return len(self.events_of[probe]) >= self.count(probe)

    def behaves_as(self, original: Outcome) -> bool:
        """A copy that ends otherwise is another program, and nothing seen in it may be told."""
        return self.stop == stop_of(original) and (self.stop != "ends" or self.outcome.answer == original.answer)

    def last_assignment(self, name: str, before: int) -> Event | None:
        """Returns the last assignment to this variable, to an element of it, or to the object that holds it."""
        holder = name.partition(".")[0].partition("[")[0]

        def assigns_it(probe: Probe) -> bool:
            names = {probe.text, *probe.names}
            is_direct = name in names or probe.text.startswith(f"{name}[")
            return probe.role == "set" and (is_direct or (holder in names and not probe.scope.is_parameter))

        return next((event for event in reversed(self.events[:before]) if assigns_it(event.probe)), None)

    def firing_of(self, event: Event) -> int:
        """Returns which of its probe's events it is, counted from 1."""
        return self._count_before(event.probe, event) + 1

    def parts_of(self, event: Event) -> list[Event]:
        """Returns the events inside a test or a difference, from the same evaluation of it."""
        earlier = self._count_before(event.probe, event)
        since = self.events_of[event.probe][earlier - 1].order if earlier else -1
        parts = []
        for probe in self.instrumented.inner_probes.get(event.probe, []):
            count = self._count_before(probe, event)
            if count and self.events_of[probe][count - 1].order > since:
                parts.append(self.events_of[probe][count - 1])
        return sorted(parts)

    def _count_before(self, probe: Probe, event: Event) -> int:
        return bisect_left(self.events_of[probe], event.order, key=attrgetter("order"))


def stop_of(outcome: Outcome) -> Stop:
    if outcome.ran_away:
        return "never-ends"
    return "crashes" if outcome.verdict == "runtime-error" else "ends"
