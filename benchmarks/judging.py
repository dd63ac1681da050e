"""The judge's benchmarks. `run.py` runs them."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path
from statistics import median

from openpyxl import Workbook
from support import COMMAND, OJ, edited

from babyshark import Board
from babyshark.cases import suite
from babyshark.classroom.matching import match
from babyshark.classroom.roster import read_roster
from babyshark.classroom.students import Student
from babyshark.findings.result import Submission
from babyshark.judge import pipeline
from babyshark.judge.settings import Settings
from babyshark.languages import language_of
from babyshark.machine.local import LocalMachine

ROUNDS, MANY_ROUNDS = 3, 10  # the second where the difference is smaller than the noise
JOBS = len(os.sched_getaffinity(0))
PEAK = "from babyshark.cli import main; main(); print(open('/proc/self/status').read())"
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
    "shark.c": {
        "if (best < 0) break;": "int left = 0; for (int i = 0; i < n * n; i++) left += sea[i] && sea[i] < size;"
        "if (!left) break; if (best < 0) continue;"
    },
    "shark.js": {"console.log": "while (sea.some((fish) => fish && fish < size));\nconsole.log"},
    "Shark.java": {
        "boolean ate = true; ate; ) {": "boolean ate; ; ) { int left = 0;"
        "for (int[] l : sea) for (int f : l) if (0 < f && f < size) left++; if (left == 0) break;"
    },
}
MARKS_ON_POP = {
    "shark.cpp": {"dist[nr][nc] = d + 1;": "", "todo.pop();": "todo.pop(); dist[r][c] = d;"},
    "Shark.java": {"seen[r][c] = true;": "", "todo.poll();": "todo.poll(); seen[now[1]][now[2]] = true;"},
}
WRONG_CLOCK = {
    "shark.cpp": {"seconds += d;": "seconds += d + (size == 3);"},
    "shark.py": {"seconds += distance": "seconds += distance + (size == 3)"},
    "Shark.java": {"seconds += now[0];": "seconds += now[0] + size / 3;"},
}
LATE_STOP = {  # no tiny board shows it
    "shark.cpp": {"if (food.empty())": "if (food.empty() || size == 5)"},
    "shark.py": {"if not food:": "if not food or size == 5:"},
    "Shark.java": {"true; ate; )": "true; ate && size < 5; )"},
}
CRASHES = {
    "shark.cpp": {"food[0]": "food[1 << 28]"},
    "shark.py": {"0 <= nc < n": "0 <= nc <= n"},
    "Shark.java": {"c >= n": "c > n"},
}
WRONG_C = [{"++eaten == size": "++eaten"}, *[{"scanf(": "scanf_s("}] * 3]  # a named mistake, and compile errors
# As most learners begin a C++ program. It more than doubles the time to compile.
ALL_HEADERS = {"#include <tuple>": "#include <bits/stdc++.h>"}


def wall_seconds(command, **settings):
    start = time.perf_counter()
    result = subprocess.run(command, capture_output=True, text=True, **settings)
    return time.perf_counter() - start, result


def program(name, edits, saved_as=None):
    return edited(name, edits | (ALL_HEADERS if name == "shark.cpp" else {}), saved_as)


def judged(*arguments):
    seconds, result = wall_seconds([*COMMAND, "judge", *arguments, "--json"])
    return seconds, json.loads(result.stdout)


def passing(*arguments):
    seconds, verdict = judged(*arguments)
    assert verdict["verdict"] == "passed"
    return seconds


def oj_test(command):
    seconds, result = wall_seconds([*OJ, "test", "-j", str(JOBS), "-c", command])
    assert result.returncode == 0
    return seconds


def with_gcc_and_oj():
    return wall_seconds(["g++", "-O2", "shark.cpp", "-o", "shark"], check=True)[0] + oj_test("./shark")


def bench_judge():
    print(f"A right program on all the tests, with {JOBS} workers: wall s, median of 3")
    subprocess.run([*COMMAND, "export", "test", "--format", "plain"], check=True, capture_output=True)
    for name in FIRST_FOUND:
        program(name, {})
    python = shlex.join([sys.executable, "shark.py"])
    contests = {
        "C++; g++, then oj test": (lambda: passing("shark.cpp"), with_gcc_and_oj),
        "C++, built beforehand; oj test": (lambda: passing("./shark"), lambda: oj_test("./shark")),
        "Python; oj test": (lambda: passing("shark.py"), lambda: oj_test(python)),
    }
    for title, sides in contests.items():
        ours, theirs = map(median, zip(*([side() for side in sides] for _ in range(3)), strict=True))
        print(f"  {title:32} babyshark {ours:5.2f}   rival {theirs:5.2f} ({theirs / ours:.1f}×)")


def side_by_side(path, sides, exit_code, count=ROUNDS):
    """Returns each side's median wall seconds. A side is a list of options; the sides take turns to go first."""
    times = [[] for _ in sides]
    order = list(zip(times, sides, strict=True))
    for _ in range(count):
        for own_times, options in order:
            seconds, result = wall_seconds([*COMMAND, "judge", path, *options])
            assert result.returncode == exit_code
            own_times.append(seconds)
            shutil.rmtree("counterexamples", ignore_errors=True)
        order.reverse()
    return map(median, times)


def bench_verdict():
    print(f"The whole command, at the lowest hint and at the highest: wall s, with compiling, median of {ROUNDS}")
    for title, programs in {"tie": FIRST_FOUND, "clock": WRONG_CLOCK, "late stop": LATE_STOP}.items():
        for name, edits in programs.items():
            board, fix = side_by_side(program(name, edits), [["--hint", "board"], ["--hint", "fix"]], 1)
            print(f"  {title:11}{name:11}board {board:5.2f}   fix {fix:5.2f} ({fix / board:.1f}×)", flush=True)


def bench_confinement():
    print(f"A right program, confined and not: wall s, with compiling, median of {MANY_ROUNDS}")
    for name in WRONG_CLOCK:
        confined, free = side_by_side(program(name, {}), [[], ["--unconfined"]], 0, MANY_ROUNDS)
        print(f"  {name:11}confined {confined:5.2f}   unconfined {free:5.2f} ({confined / free:.2f}×)", flush=True)


def seconds_to_the_rule(path):
    """From the end of the first build to the first result that names the broken rule."""
    built = []

    class TimedMachine(LocalMachine):
        def build(self, source):
            program = super().build(source)
            built.append(time.perf_counter())
            return program

    with TimedMachine(JOBS) as machine:
        results = pipeline.judge(Submission(path.name, path), Settings(suite()), machine)
        next(result for result in results if result.broken_rule)
        return time.perf_counter() - built[0]


def bench_rule():
    print(f"From the build's end to the broken rule: wall s, median of {ROUNDS}")
    for title, programs in {"clock": WRONG_CLOCK, "tie": FIRST_FOUND, "late stop": LATE_STOP}.items():
        for name, edits in programs.items():
            seconds = median(seconds_to_the_rule(program(name, edits)) for _ in range(ROUNDS))
            print(f"  {title:11}{name:11}{seconds:5.2f}", flush=True)


def bench_hang():
    print("A hang, to its small board and all its findings: wall s = the time limit + the rest")
    for title, programs in {"waits for a walled-off fish": HANGS_ON_UNREACHABLE, "marks on pop": MARKS_ON_POP}.items():
        for name, edits in programs.items():
            seconds, verdict = judged(program(name, edits))
            size, limit = Board(verdict["counterexample"]["board"]).size, language_of(Path(name)).limits.seconds
            print(
                f"  {title:29}{name:11}{seconds:5.1f} = {limit} + {seconds - limit:.1f}   {size}×{size}, {verdict['verdict']}"
            )


def grade(count, programs, options):
    """`programs` gives each student's file name and edits. Every third must be wrong."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for number in range(count):
            name, edits = programs(number, number % 3 == 2)
            edited(name, edits, f"class/{number:04}/{name}")
        command = [sys.executable, "-c", PEAK, "judge", "class", "--csv", "grades.csv", *options]
        seconds, result = wall_seconds(command)
    assert f"{count - count // 3} of {count} passed; {count // 3} failed" in result.stdout, result.stdout
    megabytes = int(result.stdout.partition("VmHWM:")[2].split()[0]) / 1024
    print(f"  {count:5} submissions {seconds:6.0f} s {megabytes:4.0f} MB", flush=True)
    return seconds


def bench_class():
    def mixed(number, is_wrong):
        name = ("shark.py", "shark.cpp", "shark.py", "shark.cpp", "Shark.java")[number % 5]
        return name, (FIRST_FOUND, WRONG_CLOCK, CRASHES, HANGS_ON_UNREACHABLE)[number // 3 % 4][
            name
        ] if is_wrong else {}

    print("A mixed class, with --csv and --hint board: wall s, and the judge's own peak memory")
    grade(100, mixed, ["--hint", "board"])


def bench_school():
    def in_c(number, is_wrong):
        return "shark.c", WRONG_C[number // 3 % len(WRONG_C)] if is_wrong else {}

    print("A class in C, which is quickest to judge, and one ten times as large")
    hundred = grade(100, in_c, ["--hint", "board"])
    print(f"  {grade(1000, in_c, ['--hint', 'board']) / hundred:.1f} times as long")


def bench_roster():
    print("A roster's .xlsx, read and matched to as many files: CPU s")
    for count in (100, 1000):
        people = [(f"2026{number:04}", f"김{chr(0xAC00 + number)}수") for number in range(count)]
        book = Workbook()
        for row in [("학번", "이름"), *people]:
            book.active.append(row)
        book.save("roster.xlsx")
        students = [Student(f"hw3_{'_'.join(person[number % 2 :])}", (), ()) for number, person in enumerate(people)]
        start = time.process_time()
        assert len(match(students, read_roster(Path("roster.xlsx"))).names) == count
        print(f"  {count:5} {time.process_time() - start:.2f}")


BENCHMARKS = (
    bench_roster,
    bench_judge,
    bench_rule,
    bench_verdict,
    bench_confinement,
    bench_hang,
    bench_class,
    bench_school,
)
