"""Makes many runs in one interpreter or JVM, which takes longer to start than most programs take to run."""

import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

import psutil

from ..languages.language import Limits
from . import Job, Program, Run
from .access import Access
from .files import both_ends_of, files_of
from .meter import Meter
from .process import Workspace

STARTING = Limits(seconds=10, megabytes=1024)  # enough for a JVM on a busy machine


class Server:
    """Talks to the helper process that makes warm runs. bs_warm.py describes the protocol."""

    def __init__(self, program: Program, workspace: Workspace) -> None:
        self.workspace, self.home = workspace, workspace.new_folder()
        self.folder = self.home / "run"
        self.folder.mkdir()
        self.stdin, self.stdout, self.stderr = (self.home / name for name in ("stdin", "stdout", "stderr"))
        self.child = workspace.start(
            program.warm_command, self.home, self.folder, subprocess.PIPE, Access(program.readable)
        )
        self.has_replied = partial(workspace.wait, self.child.stdout.has_news)
        Meter(self.child.process.pid, self.folder, lambda: (0, 0)).until(self.has_replied, STARTING)
        self.is_ready = self._reply() == b"ready"

    def run(self, job: Job) -> Run | None:
        """Returns None if the run spoilt the server, as by ending it or leaving a thread behind."""
        self.is_ready = False
        try:
            return self._run(job)
        except (OSError, psutil.Error):
            return None
        finally:
            if not self.is_ready:
                self.close()

    def _run(self, job: Job) -> Run | None:
        for path in self.folder.iterdir():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        for stream, text in ((self.stdin, job.stdin), (self.stdout, ""), (self.stderr, "")):
            _replace(stream, text.encode())
        meter = Meter(self.child.process.pid, self.folder, self._printed, self._cpu())
        with files_of(job, self.folder) as collected:
            assert self.child.process.stdin
            self.child.process.stdin.write(b"\n")
            exceeded = meter.until(self.has_replied, job.limits)
        exit_code = 0
        if not exceeded:
            reply = self._reply()
            if reply not in (b"0", b"1"):
                return None
            exit_code = int(reply)
            self.is_ready = True
        meter.cpu = max(meter.cpu, self._cpu())
        exceeded = exceeded or meter.exceeded(job.limits)
        stdout, stderr = both_ends_of(self.stdout), both_ends_of(self.stderr)
        return Run(exceeded, exit_code, stdout, stderr, meter.spent, collected, warm=True)

    def _reply(self) -> bytes:
        replies = self.child.stdout
        replies.has_news.clear()
        reply, replies.head = bytes(replies.head), bytearray()
        return reply.strip()

    def _printed(self) -> tuple[int, int]:
        return self.stdout.stat().st_size, self.stderr.stat().st_size

    def _cpu(self) -> float:
        """Returns the seconds that the server and its ended children have used."""
        return float(sum(self._process.cpu_times()[:4]))

    @cached_property
    def _process(self) -> psutil.Process:
        return psutil.Process(self.child.process.pid)

    def close(self) -> None:
        self.child.kill()
        with suppress(OSError):
            assert self.child.process.stdin
            self.child.process.stdin.close()
        shutil.rmtree(self.home, ignore_errors=True)


def _replace(stream: Path, data: bytes) -> None:
    """Linux sends a truncated file to the disk at once, and a new one never. Windows cannot remove an open file."""
    if sys.platform != "win32":
        stream.unlink(missing_ok=True)
    stream.write_bytes(data)
