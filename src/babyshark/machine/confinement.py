"""Finds out whether this machine can confine a program, by trying."""

import os
import sys
from functools import cache

from ..languages.language import Limits
from . import Job
from .process import Workspace

# It prints a word for each thing that it manages to do. $1 is a file outside its folder, and $2 is the judge.
ESCAPE_ATTEMPTS = """
echo >own && echo writes-its-own
(read line <"$1") && echo reads
(echo >>"$1") && echo writes
(echo >"$1.new") && echo creates
(true <"/proc/$2/environ") && echo reads-the-environment
"""


@cache
def can_confine() -> bool:
    if sys.platform != "linux":
        return False
    workspace = Workspace(is_confined=True)
    try:
        outside = workspace.path / "outside"
        outside.write_text("secret\n")
        command = ["/bin/sh", "-c", ESCAPE_ATTEMPTS, "sh", str(outside), str(os.getpid())]
        return workspace.run(command, Job(Limits(10, 512))).stdout.split() == [b"writes-its-own"]
    except OSError:  # the kernel lacks Landlock or seccomp, or a container forbids them
        return False
    finally:
        workspace.close()
