"""Runs one process within limits, and leaves nothing of it behind. This is not a sandbox.

A process is charged for the CPU time it uses and the time it sleeps, but not for waiting its turn
on a busy machine. Memory is sampled from outside: an address-space limit would stop the JVM and
Node from starting, and `ru_maxrss` inherits the judge's own peak.
"""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

import psutil

from .languages import STACK_BYTES, Limits

OUTPUT_LIMIT = 1 << 20
KEPT_BYTES = 2000  # from each end of a stream
POLL_SECONDS = 0.02
MOST_WALL_TIME = 30  # in time limits, however busy the machine
MARKER = "BABYSHARK_RUN"


class Run(NamedTuple):
    exceeded: str  # "time-limit", "memory-limit", "output-limit", or ""
    exit_code: int
    stdout: bytes
    stderr: bytes
    seconds: float


class Workspace:
    """A temporary folder to build and run in. Leaving it ends every process started there."""

    def __enter__(self) -> "Workspace":
        _set_inherited_limits()
        self.folder = tempfile.TemporaryDirectory(prefix="babyshark-", ignore_cleanup_errors=True)
        self.path = Path(self.folder.name)
        self.environment = {**os.environ, **dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(self.path))}
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.kill_strays(self.path.name)
        finally:
            self.folder.cleanup()

    def run(
        self,
        command: Sequence[str],
        stdin: str,
        limits: Limits,
        cancelled: Callable[[], object],
        folder: Path | None = None,
    ) -> Run:
        """`cancelled` is called often while it runs, and ends it by returning something true."""
        marker = f"{self.path.name}/{os.urandom(8).hex()}"
        # A file, not a pipe: it cannot break, it ends, and /dev/stdin can be opened on it.
        with tempfile.TemporaryFile(dir=self.path) as source:
            source.write(stdin.encode())
            source.seek(0)
            process = subprocess.Popen(
                command,
                stdin=source,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                cwd=folder or self.path,
                env={**self.environment, MARKER: marker},
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        watch = _Watch(process)
        try:
            exceeded = watch.until_over(limits, cancelled)
        finally:
            watch.kill()
        for stream in (watch.stdout, watch.stderr):
            stream.join(5 * POLL_SECONDS)
            if stream.is_alive():  # a child that left the group still holds the pipe
                self.kill_strays(marker)
                stream.join(limits.seconds + 5)
        exceeded = exceeded or watch.exceeded(limits)
        return Run(exceeded, process.returncode, watch.stdout.kept(), watch.stderr.kept(), watch.spent)

    def kill_strays(self, marker: str) -> None:
        """A child can leave its process group and outlive its parent, but it keeps its environment."""
        strays = []
        for pid in psutil.pids():
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if process.environ().get(MARKER, "").startswith(marker):
                    process.kill()
                    strays.append(process)
        psutil.wait_procs(strays, timeout=0.2)


class _Stream(threading.Thread):
    """Drains a pipe, keeping only its start and its end."""

    def __init__(self, pipe: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        assert pipe
        self.pipe = pipe
        self.head = self.tail = b""
        self.length = 0
        self.start()

    def run(self) -> None:
        with self.pipe:
            while chunk := self.pipe.read(1 << 16):
                self.length += len(chunk)
                room = KEPT_BYTES - len(self.head)
                self.head += chunk[:room]
                self.tail = (self.tail + chunk[room:])[-KEPT_BYTES:]

    def kept(self) -> bytes:
        if self.length <= 2 * KEPT_BYTES:
            return self.head + self.tail
        # Cut at line ends, so that no character is cut in half.
        head = self.head.rpartition(b"\n")[0] or self.head
        tail = self.tail.partition(b"\n")[2] or self.tail
        return head + b"\n...\n" + tail


class _Watch:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.process = process
        self.started = self.last_look = time.monotonic()
        self.cpu = self.asleep = 0.0
        self.memory = 0
        self.stdout = _Stream(process.stdout)
        self.stderr = _Stream(process.stderr)
        self.ended = threading.Event()
        threading.Thread(target=self.reap, daemon=True).start()

    @property
    def spent(self) -> float:
        return self.cpu + self.asleep

    def reap(self) -> None:
        if sys.platform == "win32":
            self.process.wait()
            self.cpu = self.cpu or min(time.monotonic() - self.started, POLL_SECONDS)
        else:
            _, status, usage = os.wait4(self.process.pid, 0)
            self.process.returncode = os.waitstatus_to_exitcode(status)
            self.cpu = max(self.cpu, usage.ru_utime + usage.ru_stime)
        self.ended.set()

    def until_over(self, limits: Limits, cancelled: Callable[[], object]) -> str:
        while not self.ended.wait(POLL_SECONDS) and not cancelled():
            self.look()
            if exceeded := self.exceeded(limits):
                return exceeded
            if self.last_look - self.started > MOST_WALL_TIME * max(limits.seconds, 1):
                return "time-limit"
        return ""

    def exceeded(self, limits: Limits) -> str:
        if self.stdout.length > OUTPUT_LIMIT:
            return "output-limit"
        if self.memory > limits.megabytes << 20:
            return "memory-limit"
        return "time-limit" if self.spent > limits.seconds else ""

    def look(self) -> None:
        tree, cpu, memory = self.tree(), 0.0, 0
        for member in tree:
            with suppress(psutil.Error), member.oneshot():
                cpu += sum(member.cpu_times()[:4])  # its own and its ended children's
                memory += member.memory_info().rss
        now = time.monotonic()
        if tree and cpu <= self.cpu and not _waits_for_a_core(tree) and not self.ended.is_set():
            # Capped, because the judge too may have been kept waiting since its last look.
            self.asleep += min(now - self.last_look, 2 * POLL_SECONDS)
        self.cpu, self.memory, self.last_look = max(self.cpu, cpu), max(self.memory, memory), now

    def tree(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            root = psutil.Process(self.process.pid)
            return [root, *root.children(recursive=True)]
        return []

    def kill(self) -> None:
        for member in [] if self.ended.is_set() else self.tree():
            with suppress(psutil.Error):
                member.kill()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.ended.wait()


def _waits_for_a_core(tree: list[psutil.Process]) -> bool:
    if sys.platform != "linux":  # only Linux tells a waiting thread from a sleeping one
        return psutil.cpu_percent() > 90
    try:
        threads = [psutil.Process(thread.id) for member in tree for thread in member.threads()]
        return any(thread.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP) for thread in threads)
    except psutil.Error:
        return True  # a thread has just ended, so something is running


def _set_inherited_limits() -> None:
    """A deep stack, as the original judge gave, and no core files. macOS may refuse; then we go without."""
    if sys.platform != "win32":
        import resource

        for limit, wanted in ((resource.RLIMIT_STACK, STACK_BYTES), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):
                most = resource.getrlimit(limit)[1]
                resource.setrlimit(limit, (wanted if most == resource.RLIM_INFINITY else min(wanted, most), most))
