"""Boards, programs and small helpers that several test files share."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import strategies as st

from babyshark.languages import language_of
from babyshark.languages.source import prepare
from babyshark.machine.local import LocalMachine
from babyshark.runner import Runner

ROOT = Path(__file__).parent.parent
PROGRAMS = ROOT / "tests" / "programs"
SAMPLES = [ROOT / "samples" / f"{number}.in" for number in range(1, 7)]
SAMPLE_ANSWERS = [0, 3, 14, 60, 48, 39]
COMMAND = [sys.executable, "-m", "babyshark"]
# online-judge-tools, less the check for updates with which it would reach for the network.
OJ = [sys.executable, "-c", "import onlinejudge_command.main as oj; oj.update_checking.run = bool; oj.main()"]

TOOLS = {".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node", ".mjs": "node"}
TOOLS |= {".kt": "kotlinc", ".rs": "rustc", ".go": "go"}

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or terminals")


def require(found, what):
    """Skips where a tool is missing, except under .ci/run, which installs it."""
    if not found:
        (pytest.fail if os.environ.get("BABYSHARK_TEST_EVERYTHING") else pytest.skip)(f"{what} is not installed")
    return found


def require_tools_for(program):
    ending = Path(program).suffix
    if ending == ".swift" and not shutil.which("swiftc"):
        pytest.skip("swiftc is not installed")  # not even by .ci/run, since Debian 12 lacks it
    if ending in TOOLS:
        require_tool(TOOLS[ending])


def line_with(path, text):
    return next(number for number, line in enumerate(path.read_text("utf-8").splitlines(), 1) if text in line)


def require_tool(name):
    return require(shutil.which(name), name)


@st.composite
def boards(draw, largest=9):
    """Each palette brings something out: ties, walls, unreachable fish, or a shark past size 9."""
    size = draw(st.integers(2, largest))
    palette = draw(st.sampled_from(["0001", "000116", "001166", "1", "111123", "01123456", "01223"]))
    # Bytes, since they shrink, and fill a board far more evenly than a list of draws does.
    cells = [int(palette[byte % len(palette)]) for byte in draw(st.binary(min_size=size**2, max_size=size**2))]
    cells[draw(st.integers(0, size * size - 1))] = 9
    return [cells[start : start + size] for start in range(0, size * size, size)]


def write(name, text, encoding="utf-8"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def edited(name, edits, saved_as=None, encoding="utf-8"):
    """One of the right programs, with each old piece of text replaced by a new one."""
    source = (PROGRAMS / name if "/" not in name else PROGRAMS.parent / name).read_text("utf-8")
    for old, new in edits.items():
        assert old in source, old
        source = source.replace(old, new)
    return write(saved_as or Path(name).name, source, encoding)


@contextmanager
def runner_for(path, seconds=5):
    require_tools_for(path)
    language = language_of(Path(path))
    language = replace(language, limits=language.limits._replace(seconds=seconds))
    with LocalMachine(2) as machine:
        yield Runner(machine, machine.build(prepare(Path(path), language)))


def compiled(source):
    """For tests of naming, which need not pay for tracing too."""
    program = source.with_suffix(".exe").absolute()
    subprocess.run([require_tool("g++"), "-O1", "-std=gnu++17", "-w", source, "-o", program], check=True)
    return program


def on_a_terminal(*arguments, **environment):
    """All that the command writes when its input and output are a terminal."""
    import pty

    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    environment = {**os.environ, "TERM": "xterm", **environment}
    process = subprocess.Popen([*COMMAND, *map(str, arguments)], env=environment, **streams)
    os.close(theirs)
    output = b""
    with suppress(OSError):
        while chunk := os.read(ours, 1 << 16):
            output += chunk
    os.close(ours)
    process.wait()
    return output.decode()
