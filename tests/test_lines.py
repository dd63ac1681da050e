"""From the wrong meal to the line, and to an edit that was tried."""

import pytest
from conftest import quick_result
from support import ROOT, SAMPLE_ANSWERS, SAMPLES, edited, line_with, long, require_tools_for, runner_for, write

from babyshark import Board
from babyshark.cases import Case, suite
from babyshark.judge.comparison import TEXTBOOK
from babyshark.languages import language_of
from babyshark.languages.source import prepare
from babyshark.repairs.edits import edits_of
from babyshark.repairs.traps import without_a_trap
from babyshark.repairs.variants import those_that_pass

NO_LINE = ROOT / "tests" / "faults" / "no-line"


@pytest.mark.parametrize(
    ("name", "faulty", "said"),
    [
        ("never-up.py", "for dr, dc", ["tries (2,0) (1,-1) (1,1) (2,0)"]),
        ("two-bugs.py", "0 < nc < n", ["`0 < nc < n` is false, with nc = 0", "| " + " " * 19 + "^" * 10 + "\n"]),
        ("wrong-start.py", "row = col = 0", ["starts from (0,0)"]),
        ("always-zero.py", "dist[nr][nc] == 0", ["`dist[nr][nc] == 0` is false", "dist[nr][nc] = -1"]),
        ("short-memset.cpp", "memset", ["`vis[ny][nx]` is true", "in an earlier search"]),
        long("level-size.cpp", "s < q.size()", ["`ans` is 2"]),
        long("bare-sort.js", "fish.sort()", ["Yours took", "finds both"]),
        ("column-zero.js", "j > 0", ["starts from (0,0)"]),
        long("one-flood.py", "while queue", ["starts once"]),
        long("backtracks.py", "not in path", ["times. The second time"]),
        long(
            "macro-hang.cpp", "FOREVER {", ["stuck in the loop", "`g` holds 1 at (0,0), where by the rules there is 0"]
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and value.endswith(("py", "cpp", "js")) else "",
)
def test_the_search_leads_to_the_line(shown, name, faulty, said):
    result = quick_result(NO_LINE / name, hint="line", time_limit=1)
    text = shown(result)
    assert [words for words in said if words not in text] == [], text
    assert line_with(NO_LINE / name, faulty) in [line.number for line in result.lines], text
    assert "With this change" not in text


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("shark.py", "eaten == size", "eaten > size"),
        ("styles/levels.cpp", "ans += d", "ans = d"),
        long("styles/Sorted.java", "eaten = 0;\n            }", "eaten = 1;\n            }"),
        long("styles/queue.js", "shark.eaten = 0", "shark.eaten = 1"),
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
        assert [outcome.answer for outcome in runner.look(case.board for case in suite()[:6])] == SAMPLE_ANSWERS


def test_an_edit_that_mends_one_of_two_faults_is_not_shown(quick_judge):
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
@pytest.mark.long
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
def test_each_trap_has_its_mend(name, code, repaired):
    path = write(name, code)
    assert [source.main.text for _, source in without_a_trap(prepare(path, language_of(path)))] == [repaired]


def test_a_test_after_the_loop_is_not_blamed_for_the_last_cell(babyshark):
    require_tools_for("a.cpp")
    text = babyshark("judge", NO_LINE / "short-memset.cpp", "--board", SAMPLES[2], "--hint", "line").out
    assert "never enters (1,2)" in text and "turned away at line 27" in text


def test_progress_is_told(babyshark):
    program = edited("shark.py", {"eaten == size": "eaten > size"})
    assert "Samples 3, 4, 5, 6 fail." in babyshark("judge", program, "--hint", "board").out
    text = babyshark("judge", edited("shark.py", {})).out
    for words in ("saved for this program now passes", "a textbook solution", "limit is 2 s", "solution.md"):
        assert text.count(words) == 1, text
    assert "One search for each meal" not in text


def test_a_pass_with_a_search_for_each_fish_is_told_so(told):
    program = edited("styles/per_fish.py", {" and abs(i - sx) + abs(j - sy) < best": ""})
    text = told(program, cases=suite()[:6], textbook=TEXTBOOK)
    assert text.startswith("Passed") and "One search for each meal" in text


@pytest.mark.long
def test_a_comparator_that_runs_in_a_step_makes_no_further_direction(told):
    text = told(edited("styles/Sorted.java", {"cur.dist + 1": "cur.dist + 0"}), hint="line")
    assert text.startswith("Wrong answer") and "search tries" not in text


def test_a_cell_that_is_queued_as_one_number_is_not_said_to_be_turned_away(told):
    edits = {
        "deque([(row, col)])": "deque([row * 99 + col])",
        "r, c = queue.popleft()": "r, c = divmod(queue.popleft(), 99)",
        "dist[nr][nc] = dist[r][c] + 1": "dist[nr].__setitem__(nc, dist[r][c] + 1)",
        "queue.append((nr, nc))": "queue.append(nr * 99 + nc)",
        "0 < nc < n": "0 <= nc < n",
    }
    text = told(edited("faults/no-line/two-bugs.py", edits), hint="line")
    assert "Yours took" in text and "never enters" not in text


@pytest.mark.long
def test_a_search_that_was_cut_short_is_not_said_to_miss_a_cell(told):
    program = edited("styles/per_fish.py", {" and abs(i - sx) + abs(j - sy) < best": ""})
    crowded = Case("crowded", Board([[9 if row == col == 5 else 1 for col in range(20)] for row in range(20)]))
    text = told(program, cases=[crowded], hint="line", time_limit=0.5)
    assert text.startswith("Time limit") and "search never" not in text and "One search for each meal" in text


STRAIGHT = {
    "seconds += distance": "seconds += abs(row - top) + abs(col - left)",
    "food.sort()": "food.sort(); top, left = row, col",
}


def test_a_distance_in_a_straight_line_is_seen(told):
    text = told(edited("shark.py", STRAIGHT), hint="line")
    assert "At line 29 of shark.py a distance is measured in a straight line" in text and "gives 2" in text


def test_a_straight_line_that_only_saves_work_is_not_blamed(told):
    text = told(edited("styles/per_fish.py", {"        count = 0": "        count = 1"}), hint="line")
    assert text.startswith("Wrong answer") and "straight line" not in text


def test_the_comparison_that_chooses_is_quoted(told):
    keeping = "food[:] = food if food and (food[0][0] < dist[nr][nc] or food[0][2] < nc) else [(dist[nr][nc], nr, nc)]"
    text = told(
        edited("shark.py", {"food.append((dist[nr][nc], nr, nc))": keeping, "food.sort()": "pass"}), hint="line"
    )
    assert "Before it chooses, it compares at line 24" in text


def test_a_comparison_that_others_follow_is_not_called_the_last(told):
    keeping = (
        "if not food or dist[nr][nc] < food[0][0]:\n{0}    food[:] = [(dist[nr][nc], nr, nc)]\n"
        "{0}elif dist[nr][nc] == food[0][0] and nc == food[0][2]:\n{0}    food[:] = [(dist[nr][nc], nr, nc)]"
    )
    indent = " " * 24
    program = edited("shark.py", {"food.append((dist[nr][nc], nr, nc))": keeping.format(indent), "food.sort()": "pass"})
    text = told(program, hint="line")
    assert "`dist[nr][nc] < food[0][0]` is false" in text and " last " not in text


def test_a_scan_before_the_search_finds_no_food(told):
    scan = (
        "left = 0\nfor r in range(n):\n    for c in range(n):\n        if 0 < sea[r][c] < 7:\n            left += 1\n"
    )
    source = (ROOT / "examples" / "shark.py").read_text()
    program = write("shark.py", source.replace("while meal", scan + "while meal"))
    assert scan in program.read_text()
    text = told(program, hint="line")
    assert "before it has asked whether (0,3) is food" in text and "finds both" not in text


def test_a_program_with_no_search_is_shown_what_it_does_with_a_fish(told):
    lines = [
        "n = int(input())",
        "sea, total = [list(map(int, input().split())) for _ in range(n)], 0",
        "for r in range(n):",
        "    for c in range(n):",
        "        if sea[r][c] == 1:",
        "            sea[r][c] = 0",
        "            total += 1",
        "print(total)",
    ]
    text = told(write("count.py", "\n".join(lines)), hint="line")
    assert "at line 5 of count.py: `sea[r][c] == 1` is true" in text and "of `sea` at line 6" in text
    assert "`total` becomes 2, the number that is printed, at line 7" in text


def test_the_step_of_a_loop_in_javascript_is_nothing_done_with_a_cell(told):
    text = told(edited("styles/queue.js", {"      board[i][j] = 0;\n": ""}), hint="line")
    assert "turned away at line 28" in text and "`board` holds 9" in text


def test_a_number_that_is_unpacked_beside_the_column_is_not_taken_for_it(told):
    """On the first trial board, each meal's distance is its column."""
    text = told(edited("shark.py", {"    sea[row][col] = 0\n    size": "    size"}), hint="meal")
    assert "distance` holds" not in text and "leaves the rules at meal 2" in text


@pytest.mark.long
def test_edits_of_arrays_of_another_shape_do_not_spoil_the_build(quick_judge):
    result = quick_judge(edited("shark.cpp", {"seconds += d;": "seconds += d + (size == 3);"}), tries_edits=True)
    assert [edit["new"].strip() for edit in result["edit"]] == ["seconds += d;"]


@pytest.mark.long
def test_an_infinity_that_is_too_small_is_changed_wherever_it_stands(quick_judge):
    edits = {
        "distance, row, col = food[0]": "distance, row, col = min(food[0], (60, 0, 0))\n        if distance == 60:\n            return seconds"
    }
    result = quick_judge(
        edited("shark.py", edits),
        cases=[case for case in suite() if case.family == "longest-route"][:3],
        tries_edits=True,
    )
    assert [edit["line"] for edit in result["edit"]] == [28, 29]


@pytest.mark.parametrize(
    "name", ["styles/per_fish.py", "styles/classes.py", "programs/shark.py", "styles/flood.js", "styles/best.cpp"]
)
def test_a_copy_that_holds_every_edit_and_makes_none_is_the_program(name):
    with runner_for(ROOT / "tests" / name) as runner:
        edits = list(dict.fromkeys(edits_of(runner.program.source)))
        unchanged = edits[0]._replace(new=edits[0].node.text.decode())
        assert next(those_that_pass(runner, [unchanged, *edits], [suite()[2].board])) == unchanged


def test_tries_that_take_long_end_the_search_for_an_edit(monkeypatch, quick_judge):
    monkeypatch.setattr("babyshark.repairs.variants.MOST_SECONDS", 0)
    assert not quick_judge(edited("shark.py", {"eaten == size": "eaten > size"}), tries_edits=True)["edit"]
