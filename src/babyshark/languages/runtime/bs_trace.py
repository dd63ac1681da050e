"""This module is copied beside a traced Python program, and logs what the program does.

The program has been given probes: numbered calls of `value` around its expressions, and of `loop` in its loops.
For an experiment, a probe can also hand the program another value. tracing/recording.py describes the two files.

It runs in the learner's interpreter, which may be older than the judge's.
"""

from __future__ import annotations

import atexit
import operator

TYPE_CHECKING = False  # typing takes longer to import than a run takes
if TYPE_CHECKING:
    from typing import Any

_NO_NUMBER = -(10**9)  # stands for an item that is no number
_MOST_ITEMS = 8  # a longer list is a queue or a row of the board, and not a cell's coordinates
_MOST_NESTING = 2  # enough for (distance, (row, col))
_EVERY_FIRING = 0
_OVERWRITE_FIELDS = 4  # the probe, which of its numbers, at which firing, and the new number

with open("trace-options") as _file:  # noqa: PTH123
    _options = [int(word) for word in _file.read().split()]
_probe_count, _most_iterations, _events_left, _most_per_probe, _reset_probe, _edit, *_rest = _options
_overwrites = [_rest[start : start + _OVERWRITE_FIELDS] for start in range(0, len(_rest), _OVERWRITE_FIELDS)]
_overwritten_probes = {overwrite[0] for overwrite in _overwrites}

_log = open("events", "w")  # noqa: PTH123, SIM115
_times_fired = [0] * _probe_count
_logged_since_reset = [0] * _probe_count
_iterations = 0
_next_report = 256  # it doubles, so that a few reports show which loop keeps running in a hang


def _items_of(thing: Any) -> list[Any] | None:
    """Returns the items of a short list or tuple, or the fields of a small object."""
    fields = getattr(thing, "__dict__", thing)
    if not isinstance(fields, (dict, list, tuple)) or len(fields) > _MOST_ITEMS:
        return None
    return list(fields.values() if isinstance(fields, dict) else fields)


def _numbers(thing: Any, nesting_left: int = _MOST_NESTING) -> list[int]:
    """Returns the whole numbers in the thing, flattened: (3, (0, 1)) gives [3, 0, 1]."""
    if hasattr(type(thing), "__index__"):
        return [operator.index(thing)]
    items = _items_of(thing) if nesting_left else None
    if items is None:
        return [int(thing)] if isinstance(thing, float) and thing.is_integer() else []
    numbers = []
    for item in items:
        numbers += _numbers(item, nesting_left - 1) or [_NO_NUMBER]
    is_outermost = nesting_left == _MOST_NESTING
    if is_outermost and len(numbers) == 1:  # so that a list of one number is not taken for that number
        numbers.append(_NO_NUMBER)
    return numbers[:_MOST_ITEMS]


def _overwritten(thing: Any, index: int, number: int) -> Any:
    """Returns the thing with one of its numbers replaced, counting them as `_numbers` lists them.

    A list or an object is changed in place, and a tuple is copied.
    """
    fields = getattr(thing, "__dict__", thing)
    if not isinstance(fields, (list, tuple, dict)):
        return number
    items: Any = list(thing) if isinstance(thing, tuple) else fields
    keys = list(items) if isinstance(items, dict) else range(len(items))
    for key in keys:
        width = len(_numbers(items[key], _MOST_NESTING - 1)) or 1
        if 0 <= index < width:
            items[key] = _overwritten(items[key], index, number)
        index -= width
    if isinstance(thing, tuple):
        return getattr(type(thing), "_make", tuple)(items)  # a named tuple stays one
    return thing


def value(probe: int, thing: Any) -> Any:
    """Logs the thing and returns it, or returns what an experiment puts in its place."""
    global _events_left
    _times_fired[probe] += 1
    if probe in _overwritten_probes:
        for target, index, firing, number in _overwrites:
            if target == probe and firing in (_EVERY_FIRING, _times_fired[probe]):
                thing = _overwritten(thing, index, number)
    if probe == _reset_probe:  # it fires once a meal, so that a long run is logged to its end
        _logged_since_reset[:] = [0] * _probe_count
    if _events_left and _logged_since_reset[probe] < _most_per_probe:
        _logged_since_reset[probe] += 1
        _events_left -= 1
        text = f" {thing}" if type(thing) is int else "".join(f" {number:d}" for number in _numbers(thing))
        _log.write(f"{probe}{text}\n" if _events_left else "full\n")
    return thing


def edit() -> int:
    """Returns which trial edit is switched on, for a program that has been built with many."""
    return _edit


def loop(probe: int) -> None:
    """Counts one iteration, and ends a program that has made too many."""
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
    _log.write("counts " + " ".join(map(str, _times_fired)) + "\n")
    _log.flush()
