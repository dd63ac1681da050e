"""Finds which of a program's variables is its clock, and reads it at each meal."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from .probes import NOWHERE, Probe
from .recording import END, Event, Recording
from .scenarios import SECONDS
from .variables import SharkVariables

SPARE_ASSIGNMENTS = 2  # a clock may be set once before the meals and once after


class Clock(NamedTuple):
    probes: frozenset[Probe]  # the assignments to one variable
    is_late: bool  # it is set after the shark has moved, and not before
    is_right: bool = False  # in the scenario it keeps the rules' time, so it need not be what is printed

    def readings(self, meal_orders: Sequence[int], recording: Recording) -> list[Event | None]:
        """Returns, for each meal, the assignment that gave the clock its value."""
        writes = [event for probe in self.probes for event in recording.events_of[probe] if event.number is not None]
        ends = [*meal_orders[1:], END][: len(meal_orders)] if self.is_late else meal_orders
        return [max((event for event in writes if event.order < end), default=None) for end in ends]


def clock_readings(
    recording: Recording, variables: SharkVariables, meal_orders: list[int], *, has_every_meal: bool
) -> list[Event | None]:
    """Returns the clock at each meal. If several variables add up to the printed number, none is known to be it."""
    by_name: dict[str, list[Event | None]] = {}
    for clock in _clocks(variables):
        if not meal_orders or not all(map(recording.has_all_of, clock.probes)):
            continue
        readings = clock.readings(meal_orders, recording)
        last = readings[-1]
        if not last:
            continue
        if clock.is_right and clock.is_late and not has_every_meal:  # a meal that was not seen may have moved it on
            return [*readings[:-1], None]
        if clock.is_right or (has_every_meal and last.number == recording.outcome.answer):
            by_name.setdefault(last.probe.text, readings)
    if len(by_name) == 1:
        return next(iter(by_name.values()))
    return [None] * len(meal_orders)


def _clocks(variables: SharkVariables) -> list[Clock]:
    """Returns the variable that keeps the rules' time in the scenario, or else those that add up to what is printed."""
    control = variables.control
    meal_orders = [held.order for held in variables.cell.held_cells(control)]
    if len(meal_orders) < 2:
        return []
    totals = []
    for clock in _candidates(control, len(meal_orders)):
        times = [event.number if event else None for event in clock.readings(meal_orders, control)]
        if times == SECONDS[: len(meal_orders)]:
            return [clock._replace(is_right=True)]
        grows_to_the_answer = len(set(times)) > 1 and times[-1] == control.outcome.answer and times[-1] != 0
        if grows_to_the_answer and _is_added_to_in_time(clock, control, meal_orders[0]):
            totals.append(clock)
    return totals


def _candidates(control: Recording, meals: int) -> list[Clock]:
    """A name may be one variable in the whole program, or another in each function, so both are tried."""
    by_variable = defaultdict(set)
    for probe in control.instrumented.of_role("set"):
        if control.count(probe) or probe.adds_to_itself:  # any other, such as a reset at the end, keeps no time
            by_variable[probe.text, NOWHERE].add(probe)
            by_variable[probe.text, probe.scope.function].add(probe)
    possible = [probes for probes in by_variable.values() if _can_keep_time(probes, control, meals)]
    return [Clock(frozenset(probes), is_late) for is_late in (False, True) for probes in possible]


def _can_keep_time(probes: set[Probe], control: Recording, meals: int) -> bool:
    """A variable that a search overwrites at each cell holds some cell's distance, and the time only by chance."""
    return all(probe.adds_to_itself or control.count(probe) <= meals + SPARE_ASSIGNMENTS for probe in probes)


def _is_added_to_in_time(clock: Clock, control: Recording, first_meal: int) -> bool:
    additions = [
        event.order for probe in clock.probes if probe.adds_to_itself for event in control.events_of[probe][:1]
    ]
    return bool(additions) and clock.is_late == (min(additions) > first_meal)
