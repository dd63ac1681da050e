"""Every language, and every place where other judges have tripped."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from support import COMMAND, PROGRAMS, edited, posix_only, require_tool, require_tools_for, write

from babyshark.cases import suite
from babyshark.languages.language import Limits
from babyshark.machine import Job, Program
from babyshark.machine.local import LocalMachine
from babyshark.machine.process import MARKER, kill_strays

SPAWN = """
import os, subprocess, sys
for detached in (False, True):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], start_new_session=detached)
    with open(PIDS, "a") as file: print(child.pid, os.getpid(), file=file)
"""


def run(source, limits=Limits(20, 512), stdin=""):  # noqa: B008
    program = Program([sys.executable, "-c", source], limits, tool=sys.executable)
    with LocalMachine(1) as machine:
        return next(machine.run(program, [Job(limits, stdin)]))


def spawning(tmp_path, ending):
    """It lists its children outside its folder, so it must be run unconfined."""
    return write("a.py", f"PIDS = {str(tmp_path / 'pids')!r}{SPAWN}{ending}")


@pytest.fixture
def leftovers(tmp_path):
    """Lists the processes that SPAWN started and that still run, and any temporary file."""
    pids = write(tmp_path / "pids", "")

    def find():
        assert pids.read_text()
        alive = []
        for pid in map(int, pids.read_text().split()):
            with suppress(psutil.NoSuchProcess):
                alive += [pid] * (psutil.Process(pid).status() != psutil.STATUS_ZOMBIE)
        return [*alive, *(tmp_path / "temp").iterdir()]

    return find


@pytest.mark.parametrize("name", sorted(path.name for path in PROGRAMS.glob("*.*")))
def test_a_right_program_passes_under_a_korean_name_in_cp949(judge, name):
    """The JVM and Node also show here that the memory limit lets them start."""
    require_tools_for(name)
    program = edited(name, {"Right.": "정답 표"}, f"내 폴더/아기 상어{Path(name).suffix}", "cp949")
    before = program.read_bytes()
    result = judge(program)
    assert (result["verdict"], result["cases"], result["counterexample"]) == ("passed", len(suite()), None)
    assert program.read_bytes() == before and list(program.parent.iterdir()) == [program]


def test_a_pass_says_what_was_tried_and_claims_no_proof(babyshark):
    output = babyshark("judge", edited("shark.py", {'"""Right.': '# coding: cp949\n상어 = """'}, encoding="cp949")).out
    assert all(words in output for words in ("Passed", f"{len(suite())} tests", "slowest", "not a proof"))


@posix_only
def test_executables_and_commands(judge):
    script = write("a; b.run", f"#!/bin/sh\nexec '{sys.executable}' '{PROGRAMS / 'shark.py'}'")
    assert judge(script, "--command", "sh {}", "--unconfined")["verdict"] == "passed"
    write("zero.sh", "echo 0")
    assert judge("--command", "sh zero.sh")["cases"] == 2
    write("others/zero.other", "echo 0")
    assert judge("others", "--command", "sh")["program"] == "others/zero.other"
    script = write("zero", "#!/bin/sh\necho 0")
    script.chmod(0o755)
    assert judge(script)["cases"] == 2


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("while True: pass", "time-limit"),
        ("import threading; threading.Event().wait(600)", "time-limit"),
        ("import time\nwhile True: time.sleep(0.01)", "time-limit"),
        ("import sys\nwhile True: print('x' * 9999, file=sys.stderr)", "time-limit"),
        ("while True: print('x' * 9999)", "output-limit"),
        ("file = open('log', 'w')\nwhile True: file.write('x' * 99999)", "output-limit"),
        ("print(0); raise SystemExit(3)", "runtime-error"),
        ("import os; os.abort()", "runtime-error"),
        ("bytearray(1 << 60)", "memory-limit"),
    ],
)
def test_runaways(quick_judge, source, verdict):
    result = quick_judge(write("a.py", source), time_limit=0.5 if verdict == "time-limit" else 8)
    assert "BrokenPipe" not in result["errors"]
    assert (result["verdict"], result["mistakes"], len(result["counterexample"]["board"])) == (verdict, [], 3)


def test_memory_is_the_programs_own():
    ballast = b"x" * (150 << 20)  # a child's ru_maxrss would start from this
    assert run("import time; time.sleep(0.1)", Limits(20, 100)).exceeded is None and ballast
    assert run("a = []\nwhile True: a.append(b'x' * 999999)", Limits(20, 100)).exceeded == "memory-limit"


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_the_judge_stays_small_in_a_flood(stream):
    flood = write("a.py", f"import sys\nwhile True: sys.{stream}.write('x' * 999999)")
    script = "from babyshark.cli import main; main(); print(open('/proc/self/status').read())"
    output = subprocess.check_output([sys.executable, "-c", script, "judge", flood, "--time-limit=1"], text=True)
    assert int(output.partition("VmHWM:")[2].split()[0]) < 100_000


@pytest.mark.parametrize("ending", ["print(0)", "while True: pass"])
def test_children_are_ended(babyshark, leftovers, tmp_path, ending):
    program = spawning(tmp_path, ending + "\nraise SystemExit(1)")
    babyshark("judge", program, "--time-limit", 1, "--hint", "board", "--unconfined")
    assert leftovers() == []


@posix_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM"])
def test_ctrl_c_leaves_nothing(leftovers, tmp_path, ending):
    program = spawning(tmp_path, "while True: pass")
    judge = subprocess.Popen([*COMMAND, "judge", program, "--time-limit=600", "--unconfined"], stderr=subprocess.PIPE)
    while len((tmp_path / "pids").read_text().splitlines()) < 2 and judge.poll() is None:
        time.sleep(0.02)
    judge.send_signal(getattr(signal, ending))
    assert (judge.communicate()[1], judge.returncode, leftovers()) == (b"", 130, [])


@pytest.mark.skipif(sys.platform != "linux", reason="pins processes to one core")
def test_a_busy_machine_is_no_time_out():
    pin = f"import os, time; os.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])\n"
    hogs = [subprocess.Popen([sys.executable, "-c", pin + "while True: pass"]) for _ in range(10)]
    try:
        result = run(pin + "while time.process_time() < 0.25: pass", Limits(0.6, 512))
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    assert (result.exceeded, result.exit_code) == (None, 0)


@posix_only
def test_a_refused_stack_limit_is_no_failure(monkeypatch):
    def refuse(*_):
        raise ValueError("current limit exceeds maximum limit")

    monkeypatch.setattr("resource.setrlimit", refuse)
    assert run("print(1)").stdout == b"1\n"


def test_deep_recursion_has_room(quick_judge):
    require_tool("g++")
    deep = "int deep(int n) { volatile char a[1000]; a[0] = 0; return n ? deep(n - 1) + a[0] : 0; }\nint main() { deep(20000);"
    assert quick_judge(edited("shark.cpp", {"int main() {": deep}))["verdict"] == "passed"


def test_input_ends_with_a_newline_and_output_may_end_any_way(quick_judge):
    edited("shark.py", {})
    source = """
import sys
from shark import solve
text = sys.stdin.buffer.read()
assert text.endswith(b"\\n") and b"\\r" not in text
rows = [list(map(int, line.split())) for line in text.splitlines()[1:]]
sys.stdout.buffer.write(b"%d" % solve(rows) + [b"", b"\\r\\n", b" \\n\\n"][len(rows) % 3])
"""
    assert quick_judge(write("a.py", source))["verdict"] == "passed"


def test_a_program_need_not_read_its_input():
    assert run("print(1)", stdin="0 " * (1 << 20)).exit_code == 0


def test_bad_bytes_and_escape_codes_stay_text(babyshark):
    program = write("a.py", r"import os; os.write(1, b'\xff\xfe\x1b[2J\x07\r!'); os.write(2, '\x9b31m\u202e'.encode())")
    result = babyshark("judge", program)
    assert result.returncode == 1 and r"\x1b[2J\x07\r!" in result.out
    assert all(char.isprintable() for char in result.out.replace("\n", ""))


@posix_only
def test_killing_strays_leaves_a_childs_exit_status_to_its_parent(tmp_path):
    sleeper = [sys.executable, "-c", "import time; print(flush=True); time.sleep(60)"]
    with subprocess.Popen(sleeper, env={**os.environ, MARKER: str(tmp_path)}, stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        kill_strays(str(tmp_path))
        assert os.waitstatus_to_exitcode(os.waitpid(child.pid, 0)[1]) == -signal.SIGKILL
