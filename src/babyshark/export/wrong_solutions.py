"""Makes a problem package's wrong submissions, by putting one mistake at a time into the printed solution."""

import re
from importlib.resources import files
from typing import NamedTuple

from ..mistakes import find_model
from ..solutions import solution

CHOICE = "    food.sort()\n"
CLEAR_START = "            sea[r][c] = 0\n"
MOVE = "distance, row, col = meal"
GROWTH = "size, eaten = size + 1, 0"


class WrongSolution(NamedTuple):
    verdict: str  # the package's folder for it
    edits: dict[str, str]


WRONG, SLOW, CRASH = "wrong_answer", "time_limit_exceeded", "run_time_error"
WRONG_SOLUTIONS = {
    "first-found": WrongSolution(WRONG, {CHOICE: ""}),
    "left-first": WrongSolution(WRONG, {CHOICE: "    food.sort(key=lambda f: (f[2], f[1]))\n"}),
    "bottom-first": WrongSolution(WRONG, {CHOICE: "    food.sort(key=lambda f: (-f[1], f[2]))\n"}),
    "right-first": WrongSolution(WRONG, {CHOICE: "    food.sort(key=lambda f: (f[1], -f[2]))\n"}),
    "start-is-wall": WrongSolution(WRONG, {CLEAR_START: ""}),
    "start-is-food": WrongSolution(WRONG, {CLEAR_START: "", "sea[r][c] <= size": "sea[r][c] % 9 <= size"}),
    "shark-as-nine": WrongSolution(SLOW, {MOVE: f"sea[row][col] = 0\n    {MOVE}",
                                          "] = 0\n    eaten": "] = 9\n    eaten"}),
    "endless-on-unreachable": WrongSolution(CRASH, {
        "if meal is None:": "if not any(0 < fish < size for line in sea for fish in line):"}),
    "count-not-reset": WrongSolution(WRONG, {GROWTH: "size += 1"}),
    "grows-every-meal": WrongSolution(WRONG, {"if eaten == size:": "if eaten:"}),
    "starts-at-1": WrongSolution(WRONG, {"= 2, 0, 0": "= 1, 0, 0"}),
    "through-bigger": WrongSolution(WRONG, {" and sea[r][c] <= size": ""}),
    "equal-blocks": WrongSolution(WRONG, {"sea[r][c] <= size": "sea[r][c] < size"}),
    "eats-equal": WrongSolution(WRONG, {"0 < sea[row][col] < size": "0 < sea[row][col] <= size"}),
    "counts-meals": WrongSolution(WRONG, {"seconds += distance": "seconds += 1"}),
}  # fmt: skip


SHEBANG = "#!/usr/bin/env python3\n"


def validator_script() -> str:
    return SHEBANG + files(__package__).joinpath("validator.py").read_text("utf-8")


def right_solution() -> str:
    return SHEBANG + solution("python", "sort")


def wrong_solution(mistake: str) -> str:
    """Leaves out the comments, which would no longer be true."""
    source = re.sub(r"(?m)^ +#.*\n| +# .*", "", right_solution())
    for old, new in WRONG_SOLUTIONS[mistake].edits.items():
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    title = f"{mistake}: {find_model(mistake).mistakes[0].does.en}"
    return re.sub(r'""".*"""', f'"""{title}"""', source, count=1)
