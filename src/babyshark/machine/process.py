"""Runs one process within limits, and leaves nothing of it behind."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil

from . import Job, Run
from .access import Access, system_paths
from .environment import environment, place_for_temporary_files, set_inherited_limits
from .files import KEPT_END, KEPT_START, files_of, joined_ends
from .meter import POLL_SECONDS, Meter, process_tree
from .watchdog import Watchdog

MARKER = "BABYSHARK_RUN"
NO_MORE_ACCESS = Access()
DYING_SECONDS = 0.2  # to wait for killed processes to let go of their files
LAST_OUTPUT_SECONDS = 10  # to wait for a pipe to close once all its writers have been killed
# Where each tool would otherwise write outside its folder.
TEMPORARY_FOLDERS = ("TMPDIR", "TMP", "TEMP")
CACHE_FOLDERS = ("GOCACHE", "ZIG_GLOBAL_CACHE_DIR", "CLANG_MODULE_CACHE_PATH")


def never() -> bool:
    return False


class Abandoned(BaseException):
    """Unwinds a thread whose work is no longer wanted."""


class Workspace:
    """A workspace is a temporary folder to build and run in. Closing it ends every process started there."""

    def __init__(self, is_abandoned: Callable[[], object] = never, *, is_confined: bool) -> None:
        set_inherited_limits()
        self.is_confined = is_confined
        parent = place_for_temporary_files()
        self.folder = tempfile.TemporaryDirectory(prefix="babyshark-", dir=parent, ignore_cleanup_errors=True)
        self.path, self.is_abandoned = Path(self.folder.name), is_abandoned
        self.environment = environment()
        self.quickly_built: set[Path] = set()  # the programs of which a copy has built in the quicker way
        self._watchdog = None if sys.platform == "win32" else Watchdog(self.path)

    def close(self) -> None:
        try:
            kill_strays(self.path.name)
        finally:
            self.folder.cleanup()
            if self._watchdog:
                self._watchdog.release()

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.path))

    def start(self, command: Sequence[str], own: Path, cwd: Path, stdin: IO[bytes] | int, access: Access) -> "Child":
        """Besides `access`, a confined process may read the system and write to `own`."""
        if self.is_abandoned():
            raise Abandoned
        marker = f"{self.path.name}/{own.name}"
        folders = dict.fromkeys(TEMPORARY_FOLDERS, str(own))
        if access.is_compiler:
            folders |= dict.fromkeys(CACHE_FOLDERS, str(access.cache or own))

        def launch(words: Sequence[str], descriptors: Sequence[int] = ()) -> "subprocess.Popen[bytes]":
            return subprocess.Popen(
                words,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                cwd=cwd,
                env={**self.environment, **folders, MARKER: marker},
                pass_fds=descriptors,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )

        if not self.is_confined:
            return Child(launch(command), marker)
        from .landlock import start_confined  # its libraries are installed only on Linux

        writable = (own, *access.writable, *filter(None, [access.cache]))
        access = access._replace(readable=(*system_paths(), *access.readable), writable=writable)
        return Child(start_confined(launch, command, access), marker)

    def run(
        self,
        command: Sequence[str],
        job: Job,
        access: Access = NO_MORE_ACCESS,
        cwd: Path | None = None,
        dropped: Callable[[], object] = never,
    ) -> Run:
        """Raises Abandoned as soon as `dropped` returns something true."""
        own = self.new_folder()
        inputs = own if self.is_confined else self.path  # where a program may open it; on Linux it has no name there
        try:
            # A file, not a pipe: it cannot break, it ends, and /dev/stdin can be opened on it.
            with files_of(job, own) as collected, tempfile.TemporaryFile(dir=inputs, buffering=0) as stdin:
                stdin.write(job.stdin.encode())
                stdin.seek(0)
                child = self.start(command, own, cwd or own, stdin, access)
                meter = Meter(child.process.pid, own, lambda: (child.stdout.length, child.stderr.length))
                try:
                    exceeded = meter.until(lambda wait: self.wait(child.ended, wait, dropped), job.limits)
                finally:
                    child.kill()
        finally:
            shutil.rmtree(own, ignore_errors=True)
        meter.cpu = max(meter.cpu, child.cpu)
        exceeded = exceeded or meter.exceeded(job.limits)
        return Run(exceeded, child.process.returncode, child.stdout.kept(), child.stderr.kept(), meter.spent, collected)

    def wait(self, event: threading.Event, seconds: float, dropped: Callable[[], object] = never) -> bool:
        if self.is_abandoned() or dropped():
            raise Abandoned
        return event.wait(seconds)


def kill_strays(marker: str) -> None:
    """A child can leave its process group and outlive its parent, but it keeps its environment."""
    strays = []
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError, SystemError):  # the last from psutil on macOS, as late as 7.2.2
            process = psutil.Process(pid)
            if process.environ().get(MARKER, "").startswith(marker):
                process.kill()
                strays.append(process)
    # `psutil.wait_procs` would reap our own children, whose exit status another thread is waiting for.
    deadline = time.monotonic() + DYING_SECONDS
    while any(map(_is_alive, strays)) and time.monotonic() < deadline:
        time.sleep(POLL_SECONDS)


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


class Child:
    def __init__(self, process: "subprocess.Popen[bytes]", marker: str) -> None:
        self.process, self.marker, self.cpu = process, marker, 0.0
        self.stdout, self.stderr = Pipe(process.stdout), Pipe(process.stderr)
        self.ended = threading.Event()
        threading.Thread(target=self._reap, args=[time.monotonic()], daemon=True).start()

    def _reap(self, started: float) -> None:
        if sys.platform == "win32":
            self.process.wait()
            self.cpu = min(time.monotonic() - started, POLL_SECONDS)
        else:
            _, status, usage = os.wait4(self.process.pid, 0)
            self.process.returncode = os.waitstatus_to_exitcode(status)
            self.cpu = usage.ru_utime + usage.ru_stime
        self.ended.set()

    def kill(self) -> None:
        """Kills the process with all its children, and waits for the last of its output."""
        if not self.ended.is_set():
            for member in process_tree(self.process.pid):
                with suppress(psutil.Error):
                    member.kill()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.ended.wait()
        for pipe in (self.stdout, self.stderr):
            pipe.join(5 * POLL_SECONDS)
            if pipe.is_alive():  # a child that left the group still holds it
                kill_strays(self.marker)
                pipe.join(LAST_OUTPUT_SECONDS)


class Pipe(threading.Thread):
    """Drains a pipe, keeping only its start and its end."""

    def __init__(self, pipe: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        assert pipe
        self.pipe, self.head, self.tail, self.length = pipe, bytearray(), b"", 0
        self.has_news = threading.Event()  # a line has ended, or the pipe has
        self.start()

    def run(self) -> None:
        with self.pipe:
            while chunk := self.pipe.read(1 << 16):
                self.length += len(chunk)
                room = KEPT_START - len(self.head)
                self.head += chunk[:room]
                self.tail = (self.tail + chunk[room:])[-KEPT_END:]
                if chunk.endswith(b"\n"):
                    self.has_news.set()
        self.has_news.set()

    def kept(self) -> bytes:
        return joined_ends(bytes(self.head), self.tail, self.length)
