"""Holds a Python program to its limits, from inside the interpreter that it shares with the judge."""

import signal
import sys
from pathlib import Path
from time import perf_counter
from types import CodeType

import host

from babyshark.languages.language import Limits
from babyshark.machine import Exceeded

from .environment import STDERR, STDOUT

JUDGES_MEGABYTES = 100  # the judge's own share of the heap
TOOL_ID = 3  # one that sys.monitoring reserves for nothing
EVENTS = (sys.monitoring.events.LINE, sys.monitoring.events.JUMP)

sys.monitoring.use_tool_id(TOOL_ID, "limits")


class Stopped(BaseException):
    """Unwinds a program that may not go on."""


class Limiter:
    """Checks a run each time that the host's alarm rings."""

    def __init__(self, limits: Limits, folder: Path) -> None:
        self.limits, self.folder = limits, str(folder)
        self.started, self.heap_before = perf_counter(), host.heap_bytes()
        self.exceeded: Exceeded | None = None

    @property
    def seconds(self) -> float:
        return perf_counter() - self.started

    def check(self) -> None:
        limits = self.limits
        if self.exceeded:
            return
        if STDOUT.stat().st_size > limits.output_bytes or STDERR.stat().st_size > limits.disk_megabytes << 20:
            self.exceeded = "output-limit"
        elif host.heap_bytes() > max(self.heap_before, (limits.megabytes + JUDGES_MEGABYTES) << 20):
            self.exceeded = "memory-limit"
        elif self.seconds > limits.seconds:
            self.exceeded = "time-limit"

    def _on_alarm(self, *_: object) -> None:
        self.check()
        if self.exceeded:
            sys.monitoring.set_events(TOOL_ID, sum(EVENTS))

    def _stop(self, code: CodeType, *_: object) -> None:
        """Raises at every further line of the program's, so that no `except` can carry on."""
        if code.co_filename.startswith(self.folder):
            raise Stopped

    def __enter__(self) -> None:
        for event in EVENTS:
            sys.monitoring.register_callback(TOOL_ID, event, self._stop)
        signal.signal(signal.SIGALRM, self._on_alarm)
        host.set_alarm(True)

    def __exit__(self, *_: object) -> None:
        host.set_alarm(False)
        sys.monitoring.set_events(TOOL_ID, 0)
