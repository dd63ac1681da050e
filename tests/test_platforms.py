"""What other platforms and compilers do differently, as far as one machine can show it."""

import subprocess
import sys

import psutil
import pytest
from support import posix_only, require_tool, runner_for, write

from babyshark.board import from_digits
from babyshark.languages import language_of
from babyshark.languages.c import NO_SCANF_S
from babyshark.languages.source import prepare
from babyshark.machine import environment
from babyshark.machine.process import Workspace
from babyshark.tracing import checks
from babyshark.tracing.crashes import read_crash

BOARD = from_digits(["00", "90"])


def source_of(name, text=""):
    path = write(name, text)
    return prepare(path, language_of(path))


def test_a_process_whose_environment_cannot_be_read_is_passed_over(monkeypatch):
    def environ(_):
        raise SystemError

    monkeypatch.setattr(psutil.Process, "environ", environ)
    workspace = Workspace(is_confined=False)
    workspace.close()
    assert not workspace.path.exists()


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("deque:1558: libc++ Hardening assertion !empty() failed: deque::front called on an empty deque", "empty"),
        ("vector.h:412: libc++ Hardening assertion __n < size() failed: vector[] index out of bounds", "index"),
        ("Error: attempt to subscript container with out-of-bounds index 2, but \ncontainer only holds 2", "index"),
    ],
)
def test_checked_containers_of_either_library_give_the_cause(said, cause):
    crash = read_crash(f"{said}\n    #5 0x55 in main judged.cpp:3", source_of("a.cpp"))
    assert (crash.line.number, crash.cause, crash.summary) == (3, cause, "")


def test_a_sanitizer_that_names_no_line_is_followed_by_our_own_probes(monkeypatch):
    require_tool("gcc")
    monkeypatch.setitem(environment.FIXED, "ASAN_OPTIONS", "handle_abort=1:symbolize=0")
    program = write("a.c", "#include <stdlib.h>\nint main() {\n    int a = 0;\n    abort();\n}\n")
    with runner_for(program) as runner:
        assert checks.crash_on(runner, runner.confirm(BOARD)).line.number == 4


@posix_only
@pytest.mark.parametrize("signal", ["SIGBUS", "SIGTRAP"])
def test_our_own_probes_see_the_signals_of_a_mac(signal, monkeypatch):
    require_tool("gcc")
    program = write("a.c", f"#include <signal.h>\nint main() {{\n    int a = 0;\n    raise({signal});\n}}\n")
    monkeypatch.setattr(checks, "SANITIZERS", ("-fno-such-sanitizer",))
    with runner_for(program) as runner:
        assert checks.crash_on(runner, runner.confirm(BOARD)).line.number == 4


@pytest.mark.parametrize("name", ["a.c", "a.cpp"])
def test_mingw_refuses_scanf_s_as_a_judge_does(name):
    gcc = require_tool("gcc" if sys.platform == "win32" else "x86_64-w64-mingw32-gcc")
    for function, builds in (("scanf", True), ("scanf_s", False)):
        write(name, f'#include <stdio.h>\nint main() {{ int n; {function}("%d", &n); }}')
        assert (subprocess.run([gcc, name, *NO_SCANF_S], capture_output=True).returncode == 0) == builds
