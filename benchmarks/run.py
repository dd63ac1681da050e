"""Measures babyshark beside its rivals, in one run. Linux, with g++ and a JDK.

uv run --group peers python benchmarks/run.py [solve] [scale] [start] [judge] [diagnose]
"""

import compileall
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parent / "tests"), str(HERE.parent / "tests" / "programs")]

import shark as textbook  # noqa: E402
from support import COMMAND, OJ, SAMPLES, edited  # noqa: E402

from babyshark import Board, parse, solve  # noqa: E402
from babyshark.board import count_fish  # noqa: E402
from babyshark.cases import generate  # noqa: E402
from babyshark.judge.build import build  # noqa: E402
from babyshark.judge.languages import language_of  # noqa: E402
from babyshark.judge.process import Workspace  # noqa: E402

KINDS = ("dense", "mixed", "sparse")
JOBS = str(len(os.sched_getaffinity(0)))
FIRST_FOUND = {
    "shark.cpp": {"sort(food.begin(), food.end());": ""},
    "shark.py": {"food.sort()": ""},
    "Shark.java": {"new PriorityQueue<>(Arrays::compare)": "new ArrayDeque<>()"},
}
HANGS_ON_UNREACHABLE = {
    "shark.cpp": {
        "if (food.empty()) break;": "int left = 0; for (auto& l : sea) for (int f : l) left += f && f < size;"
        "if (!left) break; if (food.empty()) continue;"
    },
    "shark.py": {
        "if not food:": "if not food and any(0 < f < size for line in sea for f in line): continue\n"
        "        if not food:"
    },
    "Shark.java": {
        "boolean ate = true; ate; ) {": "boolean ate; ; ) { int left = 0;"
        "for (int[] l : sea) for (int f : l) if (0 < f && f < size) left++; if (left == 0) break;"
    },
}
MARKS_ON_POP = {
    "shark.cpp": {"dist[nr][nc] = d + 1;": "", "todo.pop();": "todo.pop(); dist[r][c] = d;"},
    "Shark.java": {"seen[r][c] = true;": "", "todo.poll();": "todo.poll(); seen[now[1]][now[2]] = true;"},
}
WRONG = {"first-found": FIRST_FOUND, "endless-on-unreachable": HANGS_ON_UNREACHABLE, "visited-on-pop": MARKS_ON_POP}


def cpu_seconds(function, inputs):
    start = time.process_time()
    answers = [function(each) for each in inputs]
    return time.process_time() - start, answers


def wall_seconds(command, **settings):
    start = time.perf_counter()
    result = subprocess.run(command, capture_output=True, text=True, **settings)
    return time.perf_counter() - start, result


def comb(size, _seed):
    """Long dead ends with a fish in each: every search floods the board while the walls last."""
    rows = [[6 * (col % 2) for col in range(size)] for _ in range(size - 2)]
    return Board([[9] + [0] * (size - 1), *rows, [6 if col % 2 else 1 for col in range(size)]])


def bench_solve():
    print("solve at N = 20, from a list of rows: CPU µs a board; 20 boards, best of 5 rounds")
    subprocess.run(["g++", "-O2", "-std=gnu++17", HERE / "textbook.cpp", "-o", "textbook"], check=True)
    for kind in KINDS:
        boards, rounds = [generate(kind, 20, index=index) for index in range(20)], []
        for _ in range(5):
            fast, answers = cpu_seconds(solve, [board.rows for board in boards])
            python, python_answers = cpu_seconds(textbook.solve, [board.rows for board in boards])
            words = subprocess.check_output(["./textbook"], input="".join(map(str, boards)), text=True).split()
            assert answers == python_answers == list(map(int, words[::2]))
            rounds.append((fast, python, sum(map(float, words[1::2]))))
        fast, python, cpp = (min(times) / len(boards) * 1e6 for times in zip(*rounds, strict=True))
        print(f"  {kind:7} fast {fast:4.0f}", end="")
        print(f"   Python {python:6.0f} ({python / fast:.0f}×)   C++ {cpp:5.0f} ({cpp / fast:.1f}×)")


def bench_scale():
    print("solve at N = 100 (20 boards) and N = 1000: CPU ns a cell, and the command's peak memory")
    peak = "from babyshark.cli import main; main(); print(open('/proc/self/status').read())"
    for kind in (*KINDS, "comb"):
        draw = comb if kind == "comb" else partial(generate, kind)
        small = cpu_seconds(solve, [draw(100, seed) for seed in range(20)])[0] / 20 / 100**2
        board = draw(1000, 0)
        large = cpu_seconds(solve, [board])[0] / 1000**2
        status = subprocess.check_output([sys.executable, "-c", peak], input=str(board), text=True)
        megabytes = int(status.partition("VmHWM:")[2].split()[0]) / 1024
        print(f"  {kind:7} {small * 1e9:5.0f} {large * 1e9:5.0f} ({large / small:.1f}×)   {megabytes:.0f} MB")


def bench_start():
    print("babyshark < sample, without the installer's wrapper: wall ms, median of 60")
    compileall.compile_dir(HERE.parent / "src", quiet=1)  # as an install or a first run does
    scripts = ("pass", "from babyshark.cli import main; main()")
    board = SAMPLES[3].read_text()
    rounds = [[wall_seconds([sys.executable, "-c", each], input=board)[0] for each in scripts] for _ in range(60)]
    bare, ours = (median(times) * 1000 for times in zip(*rounds, strict=True))
    print(f"  python -c pass {bare:.1f}   babyshark {ours:.1f} ({ours / bare:.2f}×)")


def built(name, edits, workspace):
    """A program compiled beforehand, as one command that both judges can be given."""
    words = build(edited(name, edits), None, workspace, lambda: None).command
    places = {".": str(workspace.path), "main.py": str(workspace.path / "main.py")}
    return shlex.join(places.get(word, word) for word in words)


def our_verdict(name, command):
    seconds, result = wall_seconds([*COMMAND, "judge", name, "--command", command, "--json"])
    return seconds, json.loads(result.stdout)


def bench_judge():
    print(f"A right program on the same tests with {JOBS} workers, not compiling: wall s, median of 3")
    subprocess.run([*COMMAND, "export", "test", "--format", "plain"], check=True, capture_output=True)
    for name in FIRST_FOUND:
        with Workspace() as workspace:
            command, rounds = built(name, {}, workspace), []
            for _ in range(3):
                ours, verdict = our_verdict(name, f"env NAME={{}} {command}")
                theirs, result = wall_seconds([*OJ, "test", "-j", JOBS, "-c", f"env NAME={name} {command}"])
                assert verdict["verdict"] == "passed" and result.returncode == 0
                rounds.append((ours, theirs))
        ours, theirs = map(median, zip(*rounds, strict=True))
        print(f"  {name:11} babyshark {ours:5.2f}   oj test {theirs:5.2f} ({theirs / ours:.1f}×)")


def bench_diagnose():
    print("A wrong program, not compiling: wall s to a board. oj gets random 20×20 boards and a solver")
    Path("generate.py").write_text(
        "import random\ncells = random.choices('0123456', (6, 3, 2, 1, 1, 1, 1), k=400)\n"
        "cells[random.randrange(400)] = '9'\nprint(20)\nfor i in range(0, 400, 20): print(*cells[i : i + 20])"
    )
    for mistake, programs in WRONG.items():
        for name, edits in programs.items():
            with Workspace() as workspace, tempfile.TemporaryDirectory() as found:
                command = built(name, edits, workspace)
                ours, verdict = our_verdict(name, f"env NAME={{}} {command}")
                assert verdict["mistakes"] == [mistake]
                limit = str(language_of(Path(name)).limits.seconds)
                hack = ["--hack", command, "--hack-expected", shlex.join(COMMAND), "--tle", limit, "-d", found]
                theirs, _ = wall_seconds([*OJ, "generate-input", *hack, f"{sys.executable} generate.py"])
                boards = (Board(verdict["counterexample"]["board"]), parse(next(Path(found).glob("*.in")).read_text()))
            small, large = (f"{board.size}×{board.size}, {count_fish(board)} fish" for board in boards)
            print(f"  {mistake:23}{name:11} babyshark {ours:5.2f} ({small})   oj {theirs:5.2f} ({large})")


if __name__ == "__main__":
    everything = bench_solve, bench_scale, bench_start, bench_judge, bench_diagnose
    benchmarks = {each.__name__.removeprefix("bench_"): each for each in everything}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in sys.argv[1:] or benchmarks:
            benchmarks[name]()
