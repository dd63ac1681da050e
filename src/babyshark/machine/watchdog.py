"""Ends a workspace's processes if the judge is killed outright, with no chance to do so itself."""

import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

# The shell waits for a line, which a judge that ends in good order sends. Python starts only if the pipe ends without.
WAITING = 'read released || exec "$@"'


class Watchdog:
    def __init__(self, workspace: Path) -> None:
        command = ["/bin/sh", "-c", WAITING, "sh", sys.executable, "-m", __name__, str(workspace)]
        self._shell = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd="/",  # the current folder may hold a student's babyshark.py
            start_new_session=True,
        )

    def release(self) -> None:
        with suppress(OSError):
            self._shell.communicate(b"\n")


if __name__ == "__main__":
    from .process import kill_strays

    kill_strays(Path(sys.argv[1]).name)
    shutil.rmtree(sys.argv[1], ignore_errors=True)
