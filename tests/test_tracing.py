"""A program's own shark, the line that crashes and the loop that never ends."""

import shutil
from itertools import accumulate
from pathlib import Path

import pytest
from oracle import oracle_meals
from support import PROGRAMS, ROOT, edited, line_with, require_tools_for, runner_for, write

from babyshark import parse
from babyshark.cases import SAMPLES, generate
from babyshark.judge.facts import FailingRun, ProgramFacts
from babyshark.trace import by_the_rules, first_difference
from babyshark.tracing import checks

STYLES = ROOT / "tests" / "styles"
RIGHT = [
    *(PROGRAMS / name for name in ("shark.py", "shark.c", "shark.cpp", "Shark.java", "shark.js")),
    *sorted(STYLES.glob("*.*")),
]


def shark_on(runner, board):
    return FailingRun(ProgramFacts(runner, 0, is_traced_at_once=False), runner.confirm(board)).shark


@pytest.mark.parametrize("path", RIGHT, ids=lambda path: path.name)
def test_the_shark_of_any_style_is_seen(path):
    has_a_clock = path.name != "flood.js"  # its seconds are a sum of return values
    with runner_for(path) as runner:
        for board in (SAMPLES[0], SAMPLES[3], generate("ties", 7), generate("walled-off", 5)):
            shark, right = shark_on(runner, board), list(oracle_meals(board.rows))
            assert shark.has_every_meal and [meal.cell for meal in shark.trace.meals] == [meal[0] for meal in right]
            clock = list(accumulate(meal[1] for meal in right)) if has_a_clock else [None] * len(right)
            assert [meal.seconds for meal in shark.trace.meals] == clock


def divergence_on(program, rows):
    """With no catalogue: what the traced program alone shows on this board."""
    with runner_for(program) as runner:
        found = first_difference(by_the_rules(parse(rows)), shark_on(runner, parse(rows)).trace)
    return found.meal, found.reason, found.expected and found.expected.cell, found.actual and found.actual.cell


@pytest.mark.parametrize(
    ("name", "edits", "rows", "divergence"),
    [
        ("shark.py", {"food.sort()": "food.sort(key=lambda f: (f[0], f[1], -f[2]))"}, "191\n000\n000", (1, "tie", (0, 0), (0, 2))),
        ("shark.py", {"food.sort()": "food.sort(key=lambda f: (f[0] == 1, f))"}, "100\n000\n019", (1, "farther", (2, 1), (0, 0))),
        ("shark.py", {"sea[nr][nc] < size:": "sea[nr][nc] <= size:"}, "29\n00", (1, "too-big", None, (0, 0))),
        ("shark.py", {" and sea[nr][nc] <= size": ""}, "13\n39", (1, "unreachable", None, (0, 0))),
        ("shark.py", {"if not food:": "if len(food) < 1 + (size == 4):"}, "911\n222\n003", (6, "stops", (2, 2), None)),
        ("shark.py", {"seconds += distance": "seconds += distance + 1"}, "91\n00", (1, "clock", (0, 1), (0, 1))),
        ("shark.py", {"seconds += distance": "seconds += distance - 1"}, "91\n00", (1, "clock", (0, 1), (0, 1))),
        ("shark.py", {"    size, eaten, seconds = 2": "    row, col = col, row\n    size, eaten, seconds = 2"}, "09\n01", (1, "start", (0, 1), (1, 0))),
        ("shark.py", {"size + 1, 0": "size + 2, 0"}, "91\n31", (2, "size", (1, 1), (1, 1))),
        ("styles/classes.py", {"belly == self.size": "belly > self.size"}, "91\n21", (2, "size", (1, 1), (1, 1))),
        ("styles/recursive.py", {"min(food)": "max(food)"}, "91\n10", (1, "tie", (0, 1), (1, 0))),
        ("styles/entry.cpp", {"x > o.x": "x < o.x"}, "191\n000\n000", (1, "tie", (0, 0), (0, 2))),
        ("styles/Objects.java", {"school.remove(best);": "if (belly > 0) school.remove(best);"}, "911\n000\n000", (2, "no-fish", (0, 2), (0, 1))),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)  # fmt: skip
def test_each_way_of_leaving_the_rules(name, edits, rows, divergence):
    assert divergence_on(edited(name, edits), rows) == divergence


def test_a_mistake_with_no_name_gets_its_first_wrong_meal(babyshark, quick_judge):
    program = edited("shark.py", {"seconds += distance": "seconds += distance * (1 + eaten)"})
    before, result = program.read_bytes(), quick_judge(program)
    assert (result["mistakes"], result["parting"]["meal"], result["parting"]["reason"]) == ([], 2, "clock")
    output = babyshark("judge", program, "--hint", "meal").out
    assert "Your shark goes wrong at meal 2" in output
    assert program.read_bytes() == before and list(Path("../temp").iterdir()) == []


def test_a_copy_that_behaves_otherwise_is_not_believed(quick_judge, told):
    # The traced copy has more names than the program has, whatever they are.
    edits = {"seconds += distance": "seconds += distance + len(globals())"}
    result = quick_judge(edited("shark.py", edits))
    assert (result["verdict"], result["parting"]) == ("wrong-answer", None)
    assert "Why: " in told("shark.py")


def test_a_copy_that_does_not_build_changes_no_verdict(quick_judge):
    bits = "struct { int size : 8; } shark = {2}; int main() { bool big = shark.size > 2;"  # no reference binds to it
    result = quick_judge(edited("shark.cpp", {"int main() {": bits, "seconds += d;": "seconds += 3 * d;"}))
    assert (result["verdict"], result["parting"]) == ("wrong-answer", None)


def test_a_language_that_cannot_be_traced_gets_its_mistakes_parting(quick_judge):
    result = quick_judge(edited("shark.go", {"&& i < best": "&& (i%n < best%n || i%n == best%n && i < best)"}))
    assert (result["mistakes"], result["parting_of"]) == (["left-first"], "mistake")
    assert result["parting"]["reason"] == "tie"


@pytest.mark.parametrize(
    ("name", "edits", "line", "words"),
    [
        ("shark.py", {"0 <= nc < n": "0 <= nc <= n"}, "nc <= n", "Index 3 is outside `dist[nr]`, whose length is 3"),
        ("shark.py", {"food[0]": "food[1]"}, "food[1]", "Index 1 is outside `food`, whose length is 1"),
        ("shark.py", {"eaten += 1": "eaten += ate"}, "+= ate", "a name that has not been given a value"),
        ("Shark.java", {"c >= n": "c > n"}, "c > n", "Index 3 is outside `seen[r]`, whose length is 3"),
        ("shark.cpp", {"food[0]": "food[1 << 28]"}, "1 << 28", "Index 268435456 is outside `food`"),
        ("shark.js", {"at = Math": "at = food[1].x + Math"}, "food[1]", "a value that is not there"),
        ("shark.go", {"func main() {": "func main() {\n\tvar none []int\n\tnone[3] = 1"}, "none[3]", "whose length is 0"),
        ("shark.rs", {"fn main() {": "fn main() {\nlet v = vec![1, 2]; print!(\"{}\", v[v[1] + 3]);"}, "v[1] + 3", "Index 5"),
    ],
    ids=lambda value: value if "." in value else "",
)  # fmt: skip
def test_a_crash_gets_its_line_and_its_cause(babyshark, name, edits, line, words):
    require_tools_for(name)
    program = edited(name, edits)
    output = babyshark("judge", program).out
    assert f"It crashes at line {line_with(program, line)} of {name}" in output and words in output


def test_a_fault_that_is_survived_is_not_called_the_crash(told):
    code = "int main(int n, char **v) { int big = 2147483647;\nbig += n;\nreturn 1 + (big == 5); }"
    text = told(write("a.c", code), hint="meal")
    assert "forbids at line 2" in text and "It crashes at" not in text


def test_a_debug_print_is_not_read_as_the_cause_of_a_crash(told):
    text = told(write("a.js", "console.error('from empty');\n({}).foo();"), hint="meal")
    assert "It crashes at line 2" in text and "that is empty" not in text


def test_a_compiler_with_no_sanitizers_still_gives_the_line(monkeypatch):
    monkeypatch.setattr(checks, "SANITIZERS", ("-fno-such-sanitizer",))
    helper = "int one() {\n return 1;\n}\nint main() {"
    program = edited("shark.cpp", {"int main() {": helper, "food[0]": "food[one() + 5]"})
    with runner_for(program) as runner:
        crash = checks.crash_on(runner, runner.confirm(parse("91\n00")))
    assert crash.line.number == line_with(program, "one() + 5")


def test_an_answer_that_varies_gets_the_checks(quick_judge):
    require_tools_for("a.c")
    source = '#include <stdio.h>\nint main() {\n int n, a[2] = {0};\n scanf("%d", &n);\n volatile int x = a[n];\n printf("%u", (unsigned)(size_t)&x >> 4);\n}'
    result = quick_judge(write("a.c", source))
    assert result["varies"] and result["where"] == {"file": "a.c", "line": 5}


@pytest.mark.parametrize(
    ("name", "edits", "loop", "when"),
    [
        ("shark.py", {"if not food:": "if not food and eaten and n < 7: continue\n        if not food:"}, "while True", ", after 1 meal"),
        ("shark.cpp", {"todo.pop();": "if (size < 3) todo.pop();"}, "while (!todo", ", after 2 meals"),
        ("Shark.java", {"ate = false;": "ate = false; while (eaten == 1) seconds++;"}, "eaten == 1", ""),
    ],
    ids=lambda value: value if "." in value else "",
)  # fmt: skip
def test_a_hang_gets_its_loop_and_the_meals_before_it(babyshark, name, edits, loop, when):
    """The Java program never searches twice, so no experiment can show its shark, and no meal is counted."""
    require_tools_for(name)
    program = edited(name, edits)
    output = babyshark("judge", program, "--time-limit", 1).out
    assert f"stuck in the loop at line {line_with(program, loop)} of {name}" in output
    assert f"of {name}{when}:" in output


def test_a_hang_is_given_the_whole_limit_only_once(judge, tmp_path):
    log = tmp_path / "log"
    wait = f"import time\nwhile time.process_time() < 2.5: pass\nopen({str(log)!r}, 'a').write('x')\nwhile True: pass"
    result = judge(
        write("a.py", wait), "--time-limit", 3, "--unconfined", "--command", shutil.which("python") or "python3"
    )
    assert (result["verdict"], result["samples"], log.read_text()) == ("time-limit", 0, "x")


def test_a_program_that_is_slow_to_start_is_no_hang(quick_judge):
    result = quick_judge(edited("shark.py", {"    n = len(sea)": "    n = len(sea); n == 2 and __import__('time').sleep(0.3)"}), time_limit=2)  # fmt: skip
    assert (result["verdict"], result["samples"]) == ("passed", 6)


def test_right_but_slow_is_told_so_and_why(babyshark):
    once_a_fish = "for _ in [f for line in sea for f in line if 0 < f < size] or [0]:\n            "
    source = (PROGRAMS / "shark.py").read_text("utf-8")
    start, end = source.index("dist = [["), source.index("        if not food")
    search = source[start:end].replace("\n    ", "\n        ")
    program = write("slow.py", source[:start] + once_a_fish + search + source[end:])
    output = babyshark("judge", program, "--time-limit", 1).out
    assert output.startswith("Time limit exceeded") and "6 of 6 samples" in output and "Its answers are right" in output
    assert f"starts the loop at line {line_with(program, 'while queue')} of slow.py" in output


def test_only_a_size_of_one_is_called_starts_at_1(quick_judge):
    never = quick_judge(edited("shark.py", {"if not food:": "if food or not food:"}))
    assert (never["mistakes"], never["advice"]) == ([], ["never-eats"])
    small = quick_judge(edited("shark.py", {"2, 0, 0": "1, 0, 0"}))
    assert (small["mistakes"], small["advice"]) == (["starts-at-1"], [])
    forgets = quick_judge(edited("shark.py", {"seconds += distance": "pass"}))
    assert (forgets["mistakes"], forgets["advice"], forgets["parting"]) == ([], ["right-meals"], None)
    drops = quick_judge(edited("shark.py", {"return seconds": "return 0"}))
    assert (drops["advice"], drops["parting"]) == (["right-meals"], None)


def test_a_search_that_puts_its_fish_back_has_no_shark_to_show():
    source = """
n = int(input())
sea = [[int(v) for v in input().split()] for _ in range(n)]
def best(r, c, depth):
    ways = []
    for y in range(n):
        for x in range(n):
            if sea[y][x] == 1 and depth < 2:
                fish = sea[y][x]
                sea[y][x] = 0
                ways.append(abs(y - r) + abs(x - c) + best(y, x, depth + 1))
                sea[y][x] = fish
    return max(ways, default=0)
print(best(*divmod(sum(sea, []).index(9), n), 0))
"""
    with runner_for(write("a.py", source)) as runner:
        assert shark_on(runner, parse("910\n000\n001")) is None


def test_a_loop_made_by_a_macro_is_counted(babyshark):
    require_tools_for("a.cpp")
    output = babyshark("judge", ROOT / "tests/faults/no-line/macro-hang.cpp", "--time-limit", 0.5, "--hint", "meal").out
    assert "stuck in the loop at line 10 of macro-hang.cpp" in output


@pytest.mark.parametrize(
    "padding", ["if (n < 0) n = 1;" + " else if (n < 0) n = 2;" * 1000, "n += 0;" * 8000], ids=["deep", "long"]
)
def test_a_source_past_the_limits_is_judged_untraced_and_told_so(babyshark, padding):
    require_tools_for("a.c")
    output = babyshark("judge", edited("shark.c", {"    for (;;) {": padding + "seconds = 1; for (;;) {"})).out
    assert output.startswith("Wrong answer") and "too much to trace" in output
