"""Finds which of a program's variables is its clock, and reads it at each meal."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from .probes import Probe
from .recording import END, Event, Recording
from .trials import TRIAL_SECONDS
from .variables import SharkVariables


class Clock(NamedTuple):
    probes: frozenset[Probe]
    is_late: bool  # it is set after the shark has moved, and not before
    is_right: bool  # on the trial's board it keeps the rules' time, so it need not be what is printed

    def at_each(self, meals: Sequence[int], recording: Recording) -> list[Event | None]:
        writes = sorted(event for probe in self.probes for event in recording.of[probe] if event.number is not None)
        ends = [*meals[1:], END] if self.is_late else meals
        return [max((event for event in writes if event.order < end), default=None) for end in ends[: len(meals)]]


def read_clocks(variables: SharkVariables) -> list[Clock]:
    """The variable that keeps the rules' time on the trial's board; or else those that add up to the printed number."""
    control = variables.control
    meals = [each.order for each in variables.moves.sightings(control)]
    tried = _possible_clocks(control, len(meals)) if len(meals) > 1 else []
    times = {clock: [event and event.number for event in clock.at_each(meals, control)] for clock in tried}
    right = [clock._replace(is_right=True) for clock in tried if times[clock] == TRIAL_SECONDS[: len(meals)]]
    sums = (clock for clock in tried if times[clock][-1] == control.outcome.answer != 0 and len(set(times[clock])) > 1)
    return right[:1] or [clock for clock in sums if _is_added_to_in_time(clock, control, meals[0])]


def _possible_clocks(control: Recording, meals: int) -> list[Clock]:
    """A line that neither adds nor runs in the trial, such as a reset at the end, is no part of keeping time."""
    variables = defaultdict(set)
    for probe in control.found.of_role("set"):
        if control.count(probe) or probe.adds_to_itself:
            variables[probe.text, -1].add(probe)
            variables[probe.text, probe.scope.function].add(probe)
    kept = [probes for probes in variables.values() if _can_keep_time(probes, control, meals)]
    return [Clock(frozenset(probes), is_late, False) for is_late in (False, True) for probes in kept]


def _can_keep_time(probes: set[Probe], control: Recording, meals: int) -> bool:
    """One that a search overwrites at each cell holds some cell's distance, and the time only by chance."""
    return all(probe.adds_to_itself or control.count(probe) <= meals + 2 for probe in probes)


def _is_added_to_in_time(clock: Clock, control: Recording, first_meal: int) -> bool:
    additions = [event.order for probe in clock.probes if probe.adds_to_itself for event in control.of[probe][:1]]
    return bool(additions) and clock.is_late == (min(additions) > first_meal)


def times_in(
    recording: Recording, variables: SharkVariables, meals: list[int], is_complete: bool
) -> list[Event | None]:
    """At each meal. Of several that add up to the printed number, none is known to be the clock."""
    readings: dict[str, list[Event | None]] = {}
    for clock in read_clocks(variables):
        times = clock.at_each(meals, recording) if all(map(recording.has_all_of, clock.probes)) else []
        if not (times and (last := times[-1])):
            continue
        if clock.is_right and clock.is_late and not is_complete:  # a meal that was not seen may have moved it on
            return [*times[:-1], None]
        if clock.is_right or (is_complete and last.number == recording.outcome.answer):
            readings.setdefault(last.probe.text, times)
    return readings.popitem()[1] if len(readings) == 1 else [None] * len(meals)
