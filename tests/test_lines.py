"""From the wrong meal to the line, and to an edit that was tried."""

import pytest
from conftest import quick_result
from support import ROOT, SAMPLE_ANSWERS, edited, line_with, runner_for, write

from babyshark.cases import suite
from babyshark.languages import language_of
from babyshark.languages.source import prepare
from babyshark.repairs.edits import edits_of
from babyshark.repairs.traps import without_a_trap
from babyshark.repairs.variants import Variants

NO_LINE = ROOT / "tests" / "faults" / "no-line"


@pytest.mark.parametrize(
    ("name", "rule", "faulty"),
    [
        ("never-up.py", "step", "for dr, dc"),
        ("two-bugs.py", "step", "0 < nc < n"),
        ("always-zero.py", "step", "dist[nr][nc] == 0"),
        ("short-memset.cpp", "again", "memset"),
        ("level-size.cpp", "distance", "s < q.size()"),
        ("macro-hang.cpp", "step", "d[i][j]<best"),
        ("wrong-start.py", "step", None),
        ("one-flood.py", "again", None),
    ],
)
def test_the_first_line_that_is_named_is_the_faulty_one(name, rule, faulty):
    """Where none is given, the rule is all that can be proved, and no line may be named."""
    result = quick_result(NO_LINE / name, tries_edits=True, time_limit=1)
    assert result.broken_rule.rung.id == rule
    assert [line.number for line in result.lines[:1]] == ([line_with(NO_LINE / name, faulty)] if faulty else [])


def test_a_mark_from_an_earlier_search_is_followed_to_the_test_that_it_fails(told):
    text = told(NO_LINE / "short-memset.cpp", hint="line")
    assert "`vis` still holds at (1,1) what line 28" in text and "`vis[ny][nx]` is true" in text
    assert "With this change" not in text


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("shark.py", "eaten == size", "eaten > size"),
        ("styles/levels.cpp", "ans += d", "ans = d"),
        ("styles/Sorted.java", "eaten = 0;\n            }", "eaten = 1;\n            }"),
        ("styles/queue.js", "shark.eaten = 0", "shark.eaten = 1"),
    ],
)
def test_the_edit_that_is_shown_makes_the_program_pass(quick_judge, name, right, wrong):
    program = edited(name, {right: wrong})
    before = program.read_text()
    (edit,) = quick_judge(program, tries_edits=True)["edit"]
    assert program.read_text() == before
    lines = before.split("\n")
    lines[edit["line"] - 1] = edit["new"]
    with runner_for(write(f"repaired/{program.name}", "\n".join(lines))) as runner:
        assert [outcome.answer for outcome in runner.quick_runs(case.board for case in suite()[:6])] == SAMPLE_ANSWERS


def test_a_repair_of_one_of_two_faults_has_its_line_and_is_no_edit_in_the_json(quick_judge):
    result = quick_judge(NO_LINE / "two-bugs.py", tries_edits=True)
    assert result["edit"] == [] and result["lines"][0] == {"file": "two-bugs.py", "line": 18}


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("shark.py", {"if eaten == size:": "if (eaten > 0 or\n                eaten == size):"}),
        ("shark.c", {"++eaten == size": "++eaten > size && TRUE", "int main": "#define TRUE 1\nint main"}),
    ],
    ids=["over-two-lines", "TRUE"],
)
def test_an_edit_is_found_whatever_else_the_line_holds(quick_judge, name, edits):
    assert quick_judge(edited(name, edits), tries_edits=True)["edit"]


def test_a_trap_keeps_the_lines_and_leaves_comments_alone():
    code = "// memset(a, 0, 4);\nint main() { memset(a, 0,\n 4); }"
    ((_, repaired),) = without_a_trap(prepare(path := write("a.c", code), language_of(path)))
    assert repaired.main.text == "// memset(a, 0, 4);\nint main() { memset(a, 0, sizeof(a))\n; }"


def test_a_trap_is_explained(told):
    text = told(NO_LINE / "short-memset.cpp")
    assert "memset counts bytes" in text and "12 + memset(vis, 0, sizeof(vis));" in text


@pytest.mark.parametrize(
    ("name", "code", "repaired"),
    [
        ("a.py", "v = [[0] * n] * n", "v = [[0] * n for _ in range(n)]"),
        ("a.py", "k = str(r) + str(c)", 'k = str(r) + "," + str(c)'),
        ("a.py", "if v == '9': pass", "if v == 9: pass"),
        ("a.js", "v = Array(n).fill(Array(n).fill(0))", "v = Array.from({ length: n }, () => Array(n).fill(0))"),
        ("a.js", "k = `${r}${c}`", "k = `${r},${c}`"),
        ("a.js", r"t.split('\r\n')", r"t.split('\n')"),
        ("a.cpp", "for (int i = 0; i < q.size(); i++);", "for (int i = 0, levelSize = q.size(); i < levelSize; i++);"),
        ("A.java", "Integer a; if (a.d == b.d);", "Integer a; if ((int) a.d == (int) b.d);"),
    ],
)
def test_each_trap_has_its_repair(name, code, repaired):
    path = write(name, code)
    assert [source.main.text for _, source in without_a_trap(prepare(path, language_of(path)))] == [repaired]


def test_a_pass_with_a_search_for_each_fish_is_told_so(told, monkeypatch):
    monkeypatch.setattr("babyshark.judge.pipeline.NOTICEABLY_SLOW", 0)
    program = edited("styles/per_fish.py", {" and abs(i - sx) + abs(j - sy) < best": ""})
    text = told(program, cases=suite()[:6], remarks_on_speed=True)
    assert text.startswith("Passed") and "a search for each fish" in text


STRAIGHT = {
    "seconds += distance": "seconds += abs(row - top) + abs(col - left)",
    "food.sort()": "food.sort(); top, left = row, col",
}


def test_a_distance_in_a_straight_line_is_seen(told):
    text = told(edited("shark.py", STRAIGHT), hint="line")
    assert "✗ A bigger fish is a wall" in text and "Your 2 is worked out at line 29" in text
    assert "Manhattan" not in text and "That is the Manhattan distance" in told("shark.py")


def test_a_straight_line_that_only_saves_work_is_not_blamed(told):
    text = told(edited("styles/per_fish.py", {"        count = 0": "        count = 1"}), hint="line")
    assert text.startswith("Wrong answer") and "Manhattan" not in text


def test_the_comparison_that_chooses_is_quoted(told):
    keeping = "food[:] = food if food and (food[0][0] < dist[nr][nc] or food[0][2] < nc) else [(dist[nr][nc], nr, nc)]"
    text = told(
        edited("shark.py", {"food.append((dist[nr][nc], nr, nc))": keeping, "food.sort()": "pass"}), hint="line"
    )
    assert "The tie is decided at line 24" in text


def test_a_right_comparison_of_distances_is_not_blamed_for_a_tie(told):
    keeping = (
        "if not food or dist[nr][nc] < food[0][0]:\n{0}    food[:] = [(dist[nr][nc], nr, nc)]\n"
        "{0}elif dist[nr][nc] == food[0][0] and nc == food[0][2]:\n{0}    food[:] = [(dist[nr][nc], nr, nc)]"
    )
    indent = " " * 24
    program = edited("shark.py", {"food.append((dist[nr][nc], nr, nc))": keeping.format(indent), "food.sort()": "pass"})
    text = told(program, hint="line")
    assert "✗ Ties at any distance" in text
    assert "`dist[nr][nc] < food[0][0]`" not in text


def test_a_scan_before_the_search_finds_no_food(told):
    scan = (
        "left = 0\nfor r in range(n):\n    for c in range(n):\n        if 0 < sea[r][c] < 7:\n            left += 1\n"
    )
    source = (ROOT / "examples" / "shark.py").read_text()
    program = write("shark.py", source.replace("while meal", scan + "while meal"))
    assert scan in program.read_text()
    text = told(program, hint="line")
    assert "before it has put that test to (0,3)" in text


def test_a_number_that_is_unpacked_beside_the_column_is_not_taken_for_it(told):
    """On the first trial board, each meal's distance is its column."""
    text = told(edited("shark.py", {"    sea[row][col] = 0\n    size": "    size"}), hint="meal")
    assert "distance` holds" not in text and "goes wrong at meal 2" in text


def test_edits_of_arrays_of_another_shape_do_not_spoil_the_build(quick_judge):
    result = quick_judge(edited("shark.cpp", {"seconds += d;": "seconds += d + (size == 3);"}), tries_edits=True)
    assert [edit["new"].strip() for edit in result["edit"]] == ["seconds += d;"]


def test_an_infinity_that_is_too_small_is_changed_wherever_it_stands(quick_judge):
    edits = {
        "distance, row, col = food[0]": "distance, row, col = min(food[0], (60, 0, 0))\n        if distance == 60:\n            return seconds"
    }
    result = quick_judge(
        edited("shark.py", edits),
        cases=[case for case in suite() if case.family == "longest-route"][:3],
        tries_edits=True,
        goes_further=True,
    )
    assert [edit["line"] for edit in result["edit"]] == [28, 29]


@pytest.mark.parametrize(
    "name", ["styles/per_fish.py", "styles/classes.py", "programs/shark.py", "styles/flood.js", "styles/best.cpp"]
)
def test_a_copy_that_holds_every_edit_and_makes_none_is_the_program(name):
    with runner_for(ROOT / "tests" / name) as runner:
        edits = list(dict.fromkeys(edits_of(runner.program.source)))
        unchanged = edits[0]._replace(new=edits[0].node.text.decode())
        assert next(Variants(runner, [unchanged, *edits]).those_that_pass([unchanged], [suite()[2].board])) == unchanged


def test_tries_that_take_long_end_the_search_for_an_edit(monkeypatch, quick_judge):
    monkeypatch.setattr("babyshark.repairs.variants.MOST_SECONDS", 0)
    assert not quick_judge(edited("shark.py", {"eaten == size": "eaten > size"}), tries_edits=True)["edit"]
