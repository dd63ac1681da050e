"""Measures babyshark beside its rivals, in one run. Linux, with g++, a JDK, Chromium and the built site.

uv run --group peers python benchmarks/run.py [NAME...]

The names are solve, scale, start, site, roster, judge, rule, verdict, confinement, hang, class and school.
"""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parent / "tests"), str(HERE.parent / "tests" / "programs")]

import judging  # noqa: E402
import shark as textbook  # noqa: E402
from in_browser import bench_site  # noqa: E402
from judging import PEAK, wall_seconds  # noqa: E402
from support import COMMAND, SAMPLES  # noqa: E402

from babyshark import Board, solve  # noqa: E402
from babyshark.cases import generate  # noqa: E402

KINDS = ("dense", "mixed", "sparse")


def cpu_seconds(function, inputs):
    start = time.process_time()
    answers = [function(argument) for argument in inputs]
    return time.process_time() - start, answers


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
    for kind in (*KINDS, "comb"):
        draw = comb if kind == "comb" else partial(generate, kind)
        small = cpu_seconds(solve, [draw(100, seed) for seed in range(20)])[0] / 20 / 100**2
        board = draw(1000, 0)
        large = cpu_seconds(solve, [board])[0] / 1000**2
        status = subprocess.check_output([sys.executable, "-c", PEAK], input=str(board), text=True)
        megabytes = int(status.partition("VmHWM:")[2].split()[0]) / 1024
        print(f"  {kind:7} {small * 1e9:5.0f} {large * 1e9:5.0f} ({large / small:.1f}×)   {megabytes:.0f} MB")


def bench_start():
    print("babyshark < sample, without the installer's wrapper: wall ms, median of 60")
    scripts = ("pass", "from babyshark.cli import main; main()")
    board = SAMPLES[3].read_text()
    rounds = [[wall_seconds([sys.executable, "-c", code], input=board)[0] for code in scripts] for _ in range(60)]
    bare, ours = (median(times) * 1000 for times in zip(*rounds, strict=True))
    ratio = median(second / first for first, second in rounds)  # the host's speed drifts more than the two differ
    print(f"  python -c pass {bare:.1f}   babyshark {ours:.1f} ({ratio:.2f}×, the median of the rounds' ratios)")


if __name__ == "__main__":
    everything = bench_solve, bench_scale, bench_start, bench_site, *judging.BENCHMARKS
    benchmarks = {bench.__name__.removeprefix("bench_"): bench for bench in everything}
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # users have bytecode, from the install or the first run
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        wall_seconds([*COMMAND, "judge", HERE.parent / "examples", "--report", "warm-up.html"])
        for name in sys.argv[1:] or [*benchmarks][:-1]:  # `school` takes over ten minutes
            benchmarks[name]()
