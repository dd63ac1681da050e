"""Writes down what a traced Python program does, as tracing/recording.py describes. Its interpreter may be old."""

from __future__ import annotations

import atexit
import operator

TYPE_CHECKING = False  # typing takes longer to import than a run takes
if TYPE_CHECKING:
    from typing import Any

_NO_NUMBER = -(10**9)  # in place of an item that is no number
_MOST_ITEMS = 8  # a longer list is a queue or a row, and no cell

with open("trace-options") as _file:  # noqa: PTH123
    _probes, _most_iterations, _events_left, _most_per_probe, _reset_probe, _edit, *_rest = map(
        int, _file.read().split()
    )
_overwrites = [_rest[start : start + 4] for start in range(0, len(_rest), 4)]
_overwritten_probes = set(_rest[::4])
_log = open("events", "w")  # noqa: PTH123, SIM115
_counts = [0] * _probes
_written = [0] * _probes
_iterations = 0
_next_report = 256


def _items_of(thing: Any) -> list[Any] | None:
    """Returns the items of a short list or tuple, or the fields of a small object."""
    fields = getattr(thing, "__dict__", thing)
    if not isinstance(fields, (dict, list, tuple)) or len(fields) > _MOST_ITEMS:
        return None
    return list(fields.values() if isinstance(fields, dict) else fields)


def _numbers(thing: Any, depth: int = 2) -> list[int]:
    if hasattr(type(thing), "__index__"):
        return [operator.index(thing)]
    items = _items_of(thing) if depth else None
    if items is None:
        return [int(thing)] if isinstance(thing, float) and thing.is_integer() else []
    numbers = [number for item in items for number in _numbers(item, depth - 1) or [_NO_NUMBER]]
    if depth == 2 and len(numbers) == 1:  # so that a list of one number is not taken for that number
        numbers.append(_NO_NUMBER)
    return numbers[:_MOST_ITEMS]


def _overwritten(thing: Any, index: int, number: int) -> Any:
    """Returns the thing with its number at this index overwritten: in place, if it can be changed."""
    fields = getattr(thing, "__dict__", thing)
    if not isinstance(fields, (list, tuple, dict)):
        return number
    items: Any = list(thing) if isinstance(thing, tuple) else fields
    keys = list(items) if isinstance(items, dict) else range(len(items))
    for key in keys:
        width = len(_numbers(items[key], 1)) or 1
        if 0 <= index < width:
            items[key] = _overwritten(items[key], index, number)
        index -= width
    if isinstance(thing, tuple):
        return getattr(type(thing), "_make", tuple)(items)  # a named tuple stays one
    return thing


def value(probe: int, thing: Any) -> Any:
    global _events_left
    _counts[probe] += 1
    if probe in _overwritten_probes:
        for target, index, firing, number in _overwrites:
            if target == probe and firing in (0, _counts[probe]):
                thing = _overwritten(thing, index, number)
    if probe == _reset_probe:
        _written[:] = [0] * _probes
    if _events_left and _written[probe] < _most_per_probe:
        _written[probe] += 1
        _events_left -= 1
        numbers = f" {thing}" if type(thing) is int else "".join(f" {number:d}" for number in _numbers(thing))
        _log.write(f"{probe}{numbers}\n" if _events_left else "full\n")
    return thing


def edit() -> int:
    """Returns the number of the edit to make, in a copy that holds many."""
    return _edit


def loop(probe: int) -> None:
    global _iterations, _next_report
    value(probe, None)
    _iterations += 1
    if _iterations == _next_report:
        _next_report *= 2
        _report()
    if _iterations >= _most_iterations:
        _log.write("cut\n")
        raise SystemExit(1)


@atexit.register
def _report() -> None:
    _log.write("counts " + " ".join(map(str, _counts)) + "\n")
    _log.flush()
