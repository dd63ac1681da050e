"""Measures what a process and its children have used.

A process is charged for the CPU time it uses and the time it sleeps, but not for waiting its turn
on a busy machine. Memory is sampled from outside: an address-space limit would stop the JVM and
Node from starting, and `ru_maxrss` inherits the judge's own peak.
"""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil

from ..languages.language import Limits
from . import Exceeded

POLL_SECONDS = 0.02  # a program can take some tens of megabytes in that time
RESCAN_SECONDS = 0.3  # finding children means reading every process on the machine
BUSY_PERCENT = 90  # on a machine this busy, a process that makes no progress is taken to be waiting for a core
DISK_BLOCK = 4096  # bytes that even an empty file costs
MOST_WALL_TIME = 30  # in time limits, however busy the machine


class Meter:
    def __init__(self, pid: int, folder: Path, printed: Callable[[], tuple[int, int]], cpu_before: float = 0) -> None:
        """`printed` gives the bytes of standard output and error so far."""
        self.pid, self.folder, self.printed, self.cpu_before = pid, folder, printed, cpu_before
        self.started = self.last_poll = time.monotonic()
        self.cpu, self.asleep = cpu_before, 0.0
        self.memory = self.written = 0
        self.members: list[psutil.Process] = []
        self.next_rescan = self.started + RESCAN_SECONDS

    @property
    def spent(self) -> float:
        return self.cpu - self.cpu_before + self.asleep

    def until(self, is_over: Callable[[float], object], limits: Limits) -> Exceeded | None:
        """Measures until the run is over or past a limit. `is_over` waits for at most the seconds that it is given."""
        while not is_over(POLL_SECONDS):
            self._poll()
            if exceeded := self.exceeded(limits):
                return exceeded
            if self.last_poll - self.started > MOST_WALL_TIME * max(limits.seconds, 1):
                return "time-limit"
        return None

    def exceeded(self, limits: Limits) -> Exceeded | None:
        if self.printed()[0] > limits.output_bytes:
            return "output-limit"
        if self.written > limits.disk_megabytes << 20:
            return "disk-limit"
        if self.memory > limits.megabytes << 20:
            return "memory-limit"
        return "time-limit" if self.spent > limits.seconds else None

    def _poll(self) -> None:
        now = time.monotonic()
        self.members = self.members or process_tree(self.pid, with_children=False)
        if now > self.next_rescan:
            self.members, self.next_rescan = process_tree(self.pid), now + RESCAN_SECONDS
        cpu_before = self.cpu
        self._sample()
        if self._has_slept_since(cpu_before):
            self.members = process_tree(self.pid)  # a new child may be doing the work
            self._sample()
            if self._has_slept_since(cpu_before):
                # Capped, because the judge too may have been kept waiting since its last poll.
                self.asleep += min(now - self.last_poll, 2 * POLL_SECONDS)
        self.last_poll = now

    def _has_slept_since(self, cpu: float) -> bool:
        return self.cpu == cpu and bool(self.members) and not _waits_for_a_core(self.members)

    def _sample(self) -> None:
        cpu, memory, written = 0.0, 0, 0
        for member in self.members:
            with suppress(psutil.Error), member.oneshot():
                cpu += sum(member.cpu_times()[:4])  # its own and its ended children's
                memory += member.memory_info().rss
                if hasattr(member, "io_counters"):
                    written += member.io_counters().write_bytes
        # The system's count sees any folder, but macOS keeps none, and Windows includes the pipes.
        self.written = max(_bytes_in(self.folder), written - sum(self.printed()))
        self.cpu, self.memory = max(self.cpu, cpu), max(self.memory, memory)


def process_tree(pid: int, *, with_children: bool = True) -> list[psutil.Process]:
    with suppress(psutil.Error):
        root = psutil.Process(pid)
        return [root, *root.children(recursive=True)] if with_children else [root]
    return []


def _bytes_in(folder: Path) -> int:
    with suppress(OSError):  # a file has just gone
        return sum(max(path.lstat().st_size, DISK_BLOCK) for path in folder.rglob("*"))
    return 0


def _waits_for_a_core(tree: list[psutil.Process]) -> bool:
    if sys.platform != "linux":  # only Linux tells a waiting thread from a sleeping one
        return psutil.cpu_percent() > BUSY_PERCENT
    try:
        threads = [psutil.Process(thread.id) for member in tree for thread in member.threads()]
        return any(thread.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP) for thread in threads)
    except psutil.Error:
        return True  # a thread has just ended, so something is running
