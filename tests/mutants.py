"""Wrong programs made by rule from right ones, each with a twin that logs its true start and meals.

The rules here share no code with the judge's own edits. To run many:

    python tests/mutants.py meal|fix COUNT [SEED] [ENDING]
"""

import os
import random
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from support import ROOT, runner_for, write

from babyshark.cases import suite
from babyshark.findings.result import Submission
from babyshark.judge import pipeline
from babyshark.judge.settings import Settings
from babyshark.machine.local import LocalMachine
from babyshark.messages import Text
from babyshark.trace import UNSEEN


class Style(NamedTuple):
    """The twin logs before the line that holds `start`, and after the line that holds `meal`."""

    path: str
    start: str
    meal: str
    cell: str
    clock: str
    size: str
    outdent: int = 0  # lines to skip, or in Python levels to leave, so that the log follows the growth


# fmt: off
STYLES = [
    Style("programs/shark.py", "while True", "size + 1, 0", "row, col", "seconds", "size", 1),
    Style("styles/per_fish.py", "while True", "        count = 0", "sx, sy", "time", "size", 1),
    Style("styles/classes.py", "while meal", "gone.add", "shark.y - 1, shark.x - 1", "shark.clock", "shark.size"),
    Style("programs/shark.cpp", "while (true)", "++eaten", "row, col", "seconds", "size"),
    Style("styles/levels.cpp", "while (bfs())", "++cnt", "sy, sx", "ans", "sz"),
    Style("styles/best.cpp", "while (true)", "meals = 0", "shark.y - 1, shark.x - 1", "answer", "level", 1),
    Style("programs/shark.c", "for (;;)", "++eaten", "at / n, at % n", "seconds", "size"),
    Style("programs/Shark.java", "for (boolean ate", "++eaten", "row, col", "seconds", "size"),
    Style("styles/Sorted.java", "while (true)", "  eaten = 0", "sr, sc", "time", "size", 1),
    Style("styles/queue.js", "while (true)", "shark.eaten = 0", "shark.x, shark.y", "answer", "shark.size", 1),
    Style("styles/flood.js", "console.log", "eat === size", "x, y", "-1", "size"),
]
LOGS = {
    ".py": "print({}, file=__import__('sys').stderr)",
    ".c": 'fprintf(stderr, "%d %d %d %d\\n", {});',
    ".cpp": 'fprintf(stderr, "%d %d %d %d\\n", {});',
    ".java": 'System.err.printf("%d %d %d %d%n", {});',
    ".js": 'require("fs").writeSync(2, [{}].join(" ") + "\\n");',
}
SWAPS = [
    (" < ", " <= "), (" <= ", " < "), (" > ", " >= "), (" >= ", " > "), (" < ", " > "), (" > ", " < "), (" == ", " != "),
    (" != ", " == "), (" == ", " > "), (" === ", " !== "), (" + ", " - "), (" - ", " + "), (" += ", " = "), (" and ", " or "),
    (" or ", " and "), (" && ", " || "), (" || ", " && "), ("continue", "break"), ("True", "False"), ("true", "false"),
]
NAMES = ["r c", "nr nc", "row col", "dr dc", "x y", "nx ny", "dx dy", "sx sy", "sr sc", "bx by", "i j", "r nr", "c nc",
         "x nx", "y ny", "a b"]
# fmt: on
CASES = suite()[:6] + suite()[6::4]


class Mutant(NamedTuple):
    style: Style
    line: int
    code: str

    @property
    def name(self):
        return Path(self.style.path).name

    def lines(self):
        lines = lines_of(self.style)
        lines[self.line - 1] = self.code
        return lines

    def twin(self):
        style, lines, right = self.style, self.lines(), lines_of(self.style)
        start, meal = (next(n for n, line in enumerate(right) if text in line) for text in (style.start, style.meal))
        is_python, log = self.name.endswith(".py"), LOGS[Path(self.name).suffix].format
        indent = re.match(" *", right[meal])[0][4 * style.outdent :]
        lines[meal + style.outdent * (not is_python)] += (
            f"\n{indent}{log(f'{style.cell}, {style.clock}, {style.size}')}"
        )
        at_start = "sr, sc, 0, 2" if "flood" in self.name else f"{style.cell}, 0, {style.size}"
        lines[start] = f"{re.match(' *', right[start])[0]}{log(at_start)}\n{lines[start]}"
        return "#include <stdio.h>\n" * self.name.endswith((".c", ".cpp")) + "\n".join(lines)


def lines_of(style):
    return (ROOT / "tests" / style.path).read_text("utf-8").split("\n")


def changes_to(line, is_python):
    for old, new in SWAPS:
        yield from (line[: at.start()] + new + line[at.end() :] for at in re.finditer(re.escape(old), line))
    for number in re.finditer(r"(?<![\w.])\d\b", line):
        yield from (line[: number.start()] + str(int(number[0]) + by) + line[number.end() :] for by in (1, -1))
    for pair in map(str.split, NAMES):
        for old, new in (pair, pair[::-1]):
            yield from (line[: at.start()] + new + line[at.end() :] for at in re.finditer(rf"\b{old}\b", line))
    if re.fullmatch(r" +(?!return|break|continue|int )[\w.\[\], ]+(?:(?: \+?= |\().*[^:{]|\+\+;)", line):
        yield re.match(" *", line)[0] + ("pass" if is_python else ";")


def sample(count, seed, ending=""):
    """As many of each style. Lines that read the input are left alone."""
    dice, pools = random.Random(seed), []
    for style in (style for style in STYLES if style.path.endswith(ending)):
        lines = enumerate(lines_of(style), 1)
        code = [
            (n, line)
            for n, line in lines
            if n > 1 and not re.search("import|include|input|stdin|[rR]ead[FL]|scanf|cin|Token|lines|__", line)
        ]
        pool = [Mutant(style, n, new) for n, line in code for new in changes_to(line, style.path.endswith(".py"))]
        pools.append(dice.sample(pool, len(pool)))
    return [mutant for row in zip(*pools, strict=False) for mutant in row][:count]


def judged(mutant, hint="fix"):
    path = write(mutant.name, "\n".join(mutant.lines()))
    no_further_boards = mock.patch("babyshark.judge.pipeline.further_boards", return_value=[])
    with no_further_boards, LocalMachine(2) as machine:
        *_, result = pipeline.judge(Submission(mutant.name, path), Settings(CASES, hint, time_limit=1), machine)
    return result


def true_log(mutant, board):
    with runner_for(write(f"twin/{mutant.name}", mutant.twin()), seconds=0.5) as oracle:
        lines = next(oracle.full_runs([board])).stderr.decode(errors="replace").splitlines()
    return [tuple(map(int, line.split())) for line in lines[:2000] if re.fullmatch(r"(-?\d+ ?){4}", line)]


def statements_of(result):
    """All that the findings say of the program's own shark, as (meal, what, value). Meal 0 is the start."""
    if result.meals and result.divergence and (trace := result.meals.traces[1]).source == "program":
        for meal, step in enumerate((trace.start, *trace.meals)):
            yield from [(meal, "cell", step.cell)] * (step.cell != UNSEEN)
            yield from (
                (meal, what, value)
                for what, value in (("clock", step.seconds), ("size", step.size))
                if value is not None
            )
        if result.divergence.reason == "stops":
            yield None, "meals", result.divergence.meal - 1
    text = " ".join(part.en for finding in result.findings for part in finding.parts if isinstance(part, Text))
    yield from (
        (None, "meals", int(count or 0)) for count in re.findall(r", (?:after (\d+) meals?|before any meal):", text)
    )
    yield from ((0, "size", int(size)) for size in re.findall(r"in your first search `[^`]+` is (-?\d+)", text))
    yield from ((-1, "clock", int(clock)) for clock in re.findall(r"After the last meal `[^`]+` is (-?\d+)", text))


def untruths(mutant, result):
    said = list(statements_of(result))
    log = true_log(mutant, result.counterexample.board) if said else []

    def truth(meal, what):
        if what == "meals" or meal >= len(log):
            return max(0, len(log) - 1) if what == "meals" else None
        return {"cell": log[meal][:2], "clock": log[meal][2], "size": log[meal][3]}[what]

    has_no_clock = mutant.style.clock == "-1"
    return [
        (meal, what, value, truth(meal, what))
        for meal, what, value in said
        if truth(meal, what) != value and not (has_no_clock and what == "clock")
    ]


def study(mutant, hint):
    """The facts that hold of it, none if it is right or does not build; and any detail worth printing."""
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        result = judged(mutant, hint)
        if result.verdict in ("passed", "compile-error"):
            return [], None
        untrue = untruths(mutant, result)
    lines, is_dropped = {line.number for line in result.lines}, mutant.code.strip() in (";", "pass")
    facts = {
        "wrong": True,
        "told something untrue": untrue,
        "led to its line": mutant.line in lines,
        "or beside a dropped one": bool(lines & {mutant.line - is_dropped, mutant.line, mutant.line + is_dropped}),
        "told nothing of its shark": not any(statements_of(result)),
        "told nothing": not (result.divergence or result.of_kind("seen", "crash", "loop", "slip")),
    }
    return [fact for fact, holds in facts.items() if holds], untrue and (result.counterexample.board, untrue[:3])


if __name__ == "__main__":
    hint, count, seed, ending = sys.argv[1], int(sys.argv[2]), int([*sys.argv, 0][3]), "".join(sys.argv[4:])
    chosen, tally = sample(10 * count, seed, ending), Counter()
    with ProcessPoolExecutor(2) as pool:
        for mutant, (facts, detail) in zip(chosen, pool.map(study, chosen, repeat(hint)), strict=True):
            tally.update((Path(mutant.name).suffix, fact) for fact in facts)
            if detail or (hint == "fix" and facts and "or beside a dropped one" not in facts):
                print(mutant.name, mutant.line, mutant.code.strip(), *detail or ["missed"], flush=True)
            if sum(number for (_, fact), number in tally.items() if fact == "wrong") == count:
                pool.shutdown(cancel_futures=True)
                break
    print(*(f"{ending:6}{fact:28}{number:5}" for (ending, fact), number in sorted(tally.items())), sep="\n")
