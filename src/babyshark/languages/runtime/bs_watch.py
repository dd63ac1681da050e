"""Writes down what a watched Python program does. It runs in the learner's interpreter, which may be old."""

import atexit
import operator
import os

_events = os.open("events", os.O_WRONLY | os.O_CREAT)
_cap, _most_turns = map(int, os.read(os.open("watching", os.O_RDONLY), 99).split())
_counts = [0] * 4096
_entries, _turns = [0] * 256, [0] * 256
_total, _next_report = 0, 1024


def _numbers(thing: object, depth: int = 2) -> "list[int]":
    if hasattr(thing, "__index__"):
        return [operator.index(thing)]
    if isinstance(thing, float):
        return [int(thing)]
    fields = getattr(thing, "__dict__", thing)
    inside = list(fields.values()) if isinstance(fields, dict) and len(fields) <= 8 else fields
    if depth and isinstance(inside, (list, tuple)) and len(inside) <= 8:
        return [number for each in inside for number in _numbers(each, depth - 1)][:8]
    return []


def value(probe: int, thing: object) -> object:
    if _counts[probe] < _cap:
        _counts[probe] += 1
        try:
            numbers = _numbers(thing)
        except Exception:
            numbers = []
        _write("v", probe, *numbers)
    return thing


def enter(loop: int) -> None:
    _entries[loop] += 1


def turn(loop: int) -> None:
    global _total, _next_report
    _turns[loop] += 1
    _total += 1
    if _total == _next_report:
        _next_report *= 2
        _report()
        if _total >= _most_turns:
            _write("cut")
            os._exit(0)


@atexit.register
def _report() -> None:
    _write("l", *(count for pair in zip(_entries, _turns) for count in pair))  # noqa: B905


def _write(*words: object) -> None:
    os.write(_events, " ".join(map(str, words)).encode() + b"\n")
