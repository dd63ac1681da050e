"""A warm JVM or interpreter must not change a verdict."""

import subprocess

import pytest
from support import PROGRAMS, edited, require_tool, runner_for, write

from babyshark.cases import SAMPLES, suite

PRINT = "System.out.println(seconds);"


@pytest.fixture(autouse=True)
def java(request):
    if "python" not in request.node.name:
        require_tool("javac")


def test_static_state_is_new_for_each_board_and_few_jvms_start(judge, tmp_path):
    log = (tmp_path / "jvms").as_posix()
    note = f'try (java.io.Writer log = new java.io.FileWriter("{log}", true)) {{ log.write(java.lang.management.ManagementFactory.getRuntimeMXBean().getName() + "\\n"); }}'
    edits = {
        "public static void main(String[] args)": "static int total; public static void main(String[] args) throws Exception",
        PRINT: f"System.out.println(total += seconds); {note}",
    }
    assert judge(edited("Shark.java", edits), "--jobs", 2, "--time-limit", 60, "--unconfined")["verdict"] == "passed"
    jvms = (tmp_path / "jvms").read_text().split()
    assert len(jvms) >= len(suite()) and 1 < len(set(jvms)) < 20


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        ("System.exit(3);", "runtime-error"),
        ("throw new IllegalStateException();", "runtime-error"),
        ("new Thread(() -> { try { Thread.sleep(50); } catch (Exception e) {} System.out.print(1); }).start();", "wrong-answer"),
    ],
    ids=["exit", "throw", "thread"],
)  # fmt: skip
def test_a_right_number_with_an_unclean_end_on_a_later_board_fails(quick_judge, ending, verdict):
    assert quick_judge(edited("Shark.java", {PRINT: f"{PRINT} if (n == 2 || n > 6) {ending}"}))["verdict"] == verdict


def test_what_fails_only_in_a_shared_jvm_passes(quick_judge):
    spoils = f'if (System.setProperty("ran", "yes") != null) seconds++; {PRINT}'
    assert quick_judge(edited("Shark.java", {PRINT: spoils}))["verdict"] == "passed"


LEAKS = {
    "builtins": ("import builtins; ran = hasattr(builtins, 'ran'); builtins.ran = 1"),
    "a-loaded-module": "import collections as c; ran = hasattr(c, 'ran'); c.ran = 1",
    "a-new-module": "import string; ran = hasattr(string, 'ran'); string.ran = 1",
    "its-own-module": "import mine; mine.runs.append(1); ran = len(mine.runs) > 1",
    "environment": "import os; ran = 'RAN' in os.environ; os.environ['RAN'] = '1'",
    "recursion-limit": "ran = sys.getrecursionlimit() == 4321; sys.setrecursionlimit(4321)",
    "a-file": "import os; ran = os.path.exists('ran'); open('ran', 'w').close()",
}


@pytest.mark.parametrize("leak", LEAKS)
def test_in_python_nothing_leaks_from_one_board_to_the_next(leak):
    write("mine.py", "runs = []")
    with runner_for(write("a.py", f"import sys\n{LEAKS[leak]}\nprint(int(ran))")) as runner:
        assert [outcome.answer for outcome in runner.quick_runs(SAMPLES)] == [0] * 6


@pytest.mark.parametrize(
    "source",
    [
        "print(open(0).read().split()[0])",
        "import os; os.write(1, os.read(0, 1))",
        "import sys; out = open(1, 'w'); out.write(sys.stdin.buffer.readline().decode())",
        "import atexit; atexit.register(print, input())",
        "import threading, time; n = input(); threading.Thread(target=lambda: time.sleep(0.01) or print(n)).start()",
        "import sys; print(input()); sys.stdout.close(); sys.exit(0)",
        "import os; print(input(), flush=True); os._exit(0)",
    ],
)
def test_a_warm_python_run_reads_and_prints_as_a_fresh_one(source):
    with runner_for(write("a.py", source)) as runner:
        assert [outcome.answer for outcome in runner.quick_runs(SAMPLES)] == [board.size for board in SAMPLES]


def test_few_python_interpreters_start(quick_judge, tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr("subprocess.Popen", lambda *a, real=subprocess.Popen, **k: started.append(a) or real(*a, **k))
    result = quick_judge(PROGRAMS / "shark.py")
    interpreters = [command for command, *_ in started if any("judged.py" in word for word in command)]
    assert result["verdict"] == "passed" and 0 < len(interpreters) <= 5 < result["cases"]


@pytest.mark.parametrize(
    "source",
    [
        "console.log(require('fs').readFileSync('/dev/stdin', 'utf8')[0])",
        "const l = []; require('readline').createInterface({input: process.stdin, output: process.stdout}).on('line', (x) => l.push(x)).on('close', () => { console.log(l[0]); process.exit(); console.log(1); })",
        "(async () => { for await (const line of require('node:readline').createInterface(process.stdin)) return process.stdout.write(line); })()",
        "const n = require('fs').readFileSync(0, 'utf8')[0]; setTimeout(() => console.log(n), 5)",
        "const fs = require('fs'); fs.ran = (fs.ran ?? 0) + 1; global.ran = (global.ran ?? 0) + 1; Array.prototype.ran = ([].ran ?? 0) + 1; console.log(fs.readFileSync(0, 'utf8')[0] * fs.ran * ran * [].ran)",
    ],
    ids=["dev-stdin", "readline", "async", "a-timer", "leaks"],
)
def test_a_warm_node_reads_and_prints_as_a_fresh_one(source):
    with runner_for(write("a.js", source), seconds=100) as runner:  # so that a busy machine cuts no look short
        assert [outcome.answer for outcome in runner.quick_runs(SAMPLES)] == [board.size for board in SAMPLES]
