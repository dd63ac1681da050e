"""Writes down what a watched Python program does, as observe/recording.py describes. Its interpreter may be old."""

from __future__ import annotations

import atexit
import operator

TYPE_CHECKING = False  # typing takes longer to import than a run takes
if TYPE_CHECKING:
    from typing import Any

_NOTHING = -(10**9)  # in place of a part that is no number

with open("watching") as _file:  # noqa: PTH123
    _probes, _most_turns, _most_events, _cap, _tick, _focus, *_rest = map(int, _file.read().split())
_overwrites = [_rest[start : start + 4] for start in range(0, len(_rest), 4)]
_overwritten = set(_rest[::4])
_log = open("events", "w")  # noqa: PTH123, SIM115
_counts, _written = [0] * _probes, [0] * _probes
_turns, _next_report = 0, 256


def _numbers(thing: Any, depth: int = 2) -> list[int]:
    if hasattr(type(thing), "__index__"):
        return [operator.index(thing)]
    fields = getattr(thing, "__dict__", thing)
    inside = list(fields.values()) if isinstance(fields, dict) and len(fields) <= 8 else fields
    if depth and isinstance(inside, (list, tuple)) and len(inside) <= 8:
        numbers = [number for each in inside for number in _numbers(each, depth - 1) or [_NOTHING]]
        return [*numbers[:8], *[_NOTHING] * (depth == 2 and len(numbers) == 1)]
    return [int(thing)] if isinstance(thing, float) and thing.is_integer() else []


def _with(thing: Any, part: int, number: int) -> Any:
    """Its `part`th number overwritten: in place, if it can be changed."""
    if not isinstance(getattr(thing, "__dict__", thing), (list, tuple, dict)):
        return number
    inside = list(thing) if isinstance(thing, tuple) else getattr(thing, "__dict__", thing)
    for key in list(inside) if isinstance(inside, dict) else range(len(inside)):
        width = len(_numbers(inside[key], 1)) or 1
        if 0 <= part < width:
            inside[key] = _with(inside[key], part, number)
        part -= width
    return getattr(type(thing), "_make", tuple)(inside) if isinstance(thing, tuple) else thing


def value(probe: int, thing: Any) -> Any:
    global _most_events
    _counts[probe] += 1
    for target, part, nth, number in _overwrites if probe in _overwritten else ():
        if target == probe and nth in (0, _counts[probe]):
            thing = _with(thing, part, number)
    if probe == _tick:
        _written[:] = [0] * _probes
    if _most_events and (_written[probe] < _cap or (_tick >= 0 and _counts[_tick] == _focus)):
        _written[probe] += 1
        _most_events -= 1
        numbers = f" {thing}" if type(thing) is int else "".join(f" {each:d}" for each in _numbers(thing))
        _log.write(f"{probe}{numbers}\n" if _most_events else "full\n")
    return thing


def edit() -> int:
    """In a copy that holds many edits, the one to make."""
    return _focus


def turn(probe: int) -> None:
    global _turns, _next_report
    value(probe, None)
    _turns += 1
    if _turns == _next_report:
        _next_report *= 2
        _report()
    if _turns >= _most_turns:
        _log.write("cut\n")
        raise SystemExit(1)


@atexit.register
def _report() -> None:
    _log.write("counts " + " ".join(map(str, _counts)) + "\n")
    _log.flush()
