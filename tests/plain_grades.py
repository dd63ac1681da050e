"""Holds the grades of 30 programs against a plain loop of fresh runs: uv run python tests/plain_grades.py"""

import csv
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support import COMMAND, edited
from wrong_programs import WRONG_CPP

from babyshark import solve
from babyshark.board import complexity
from babyshark.cases import suite

LIMIT, MOST_TIME_OUTS = 1, 10
BOARDS = [case.board for case in suite()]
OTHERS = [
    ("shark.py", {"food.sort()": ""}),
    ("shark.py", {"    n = len(sea)": "    n = len(sea)\n    while n == 9: pass"}),
    ("shark.py", {"eaten += 1": "eaten += [1, 1, 1, 1, 1][size]"}),
    ("shark.js", {"=== size": "> size"}),
    ("shark.c", {}),
    ("Shark.java", {"System.in": "new java.io.FileInputStream(java.io.FileDescriptor.in)", "== size": "> size"}),
]


def command_for(source):
    if source.suffix == ".java":
        subprocess.run(["javac", "-d", "classes", source], check=True)
        return ["java", "-XX:TieredStopAtLevel=1", "-cp", "classes", "study.bfs.Shark"]
    if source.suffix in (".c", ".cpp"):
        program = Path(f"{source.parent.name}.exe").absolute()
        subprocess.run(["gcc" if source.suffix == ".c" else "g++", "-O2", "-w", source, "-o", program], check=True)
        return [program]
    return [{".py": sys.executable, ".js": "node"}[source.suffix], source]


def passes(command, board, seconds):
    """Returns None if it does not end in time."""
    with tempfile.TemporaryFile() as stdin:
        stdin.write(str(board).encode())
        stdin.seek(0)
        try:
            run = subprocess.run(command, stdin=stdin, capture_output=True, timeout=seconds)
        except subprocess.TimeoutExpired:
            return None
    return not run.returncode and run.stdout.split() == [b"%d" % solve(board)]


def plainly_passed(command):
    results = {index: passes(command, board, LIMIT / 4) for index, board in enumerate(BOARDS)}
    time_outs = 0
    for index in sorted((index for index in results if results[index] is None), key=lambda at: complexity(BOARDS[at])):
        if time_outs < MOST_TIME_OUTS:
            results[index] = passes(command, BOARDS[index], LIMIT)
            time_outs += results[index] is None
    return sum(map(bool, results.values()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as threads:
        os.chdir(folder)
        programs = [*OTHERS, *(("shark.cpp", edits) for edits in WRONG_CPP.values())][:30]
        sources = [edited(name, edits, f"class/{at:02}/{name}") for at, (name, edits) in enumerate(programs)]
        options = "--csv", "grades.csv", "--hint", "board", "--time-limit", str(LIMIT)
        subprocess.run([*COMMAND, "judge", "class", *options], capture_output=True)
        rows = list(csv.DictReader(Path("grades.csv").read_text("utf-8-sig").splitlines()))
        plain = list(threads.map(lambda source: plainly_passed(command_for(source)), sources))
    for row, passed in zip(rows, plain, strict=True):
        print(row["file"], row["verdict"], row["passed"], passed, "" if int(row["passed"]) == passed else "differs")
    sys.exit([int(row["passed"]) for row in rows] != plain)
