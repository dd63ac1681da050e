"""Nothing is said of a program that was not seen in it, or tried on a copy."""

import sys
from pathlib import Path

import mutants
import pytest
from support import ROOT, edited, line_with, require_tools_for, write

from babyshark import meals
from babyshark.cases import suite
from babyshark.cases.further import further_boards

UNTRUE = ROOT / "tests" / "faults" / "untrue"


@pytest.mark.parametrize(
    ("name", "said", "not_said"),
    [
        ("never-ate.py", [], ["rightly takes", "clock", "Yours took"]),
        ("clock-shifted.py", ["at meal 2", "`time` is then 1"], ["at meal 1"]),
        ("cleared-as-meals.py", ["at meal 2", "ends without this meal"], ["0 s"]),
        ("ClearedAsMeals.java", ["✗ One meal after another"], ["Yours took"]),
        ("prints-meals.py", ["`seconds` is 2, as the rules have it, but your program prints 1"], ["goes wrong", "Add the distance"]),
        ("never-clears.py", ["at meal 2", "has had a meal already"], ["after 1 meal"]),
        ("own-size.py", ["by the rules that is no food yet"], ["its own size"]),
        ("own-size-macro.cpp", ["does not grow yet", "`sz` is 4"], ["its own size"]),
        ("short-tuple.py", ["Index 2 is outside `food[0]`, whose length is 2"], ["edge"]),
        ("opens-a-log.py", ["opens a file to write, at line 7", "passes every test"], ["writes its answer"]),
        ("labelled-print.py", ["debug prints", "passes every test"], ["prompt"]),
        ("two-scanners.java", ["each make a reader", "passes every test"], ["other input"]),
        ("time-in-nodes.py", ["Yours took (1,0)", "the test at line 24"], ["(1,0)  1 s"]),
        ("every-route.py", ["Wrong answer"], ["finds both", "should try the four"]),
        ("greedy-walk.py", ["`shark.size` is 3"], ["straight line"]),
        ("ByteStamp.java", ["Wrong answer", "at meal 256"], []),
        ("big-board/Main.java", ["decided at line 10", "at meal 1"], []),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)  # fmt: skip
def test_programs_that_are_easy_to_misread(told, name, said, not_said):
    text = told(UNTRUE / name, time_limit=1, goes_further=name == "ByteStamp.java")
    assert [words for words in said if words not in text] == [], text
    assert [words for words in not_said if words in text] == [], text


MUTANTS = mutants.sample(11, seed=0)


@pytest.mark.parametrize("mutant", MUTANTS, ids=lambda mutant: f"{mutant.name}:{mutant.line}")
def test_what_is_said_of_a_wrong_program_agrees_with_its_twins_log(mutant):
    require_tools_for(mutant.name)
    assert mutants.untruths(mutant, mutants.judged(mutant, "meal")) == []


def test_the_twins_log_would_catch_an_untruth():
    style = mutants.STYLES[0]
    line = line_with(ROOT / "tests" / style.path, "seconds += distance")
    one, other = (mutants.Mutant(style, line, f"        seconds += distance + {extra}") for extra in (1, 2))
    result = mutants.judged(one, "meal")
    assert mutants.untruths(one, result) == [] and mutants.untruths(other, result) == [(1, "clock", 2, 3)]


def test_a_wrong_start_is_reported_as_one(quick_judge):
    result = quick_judge(ROOT / "tests/faults/no-line/wrong-start.py")
    board = result["counterexample"]["board"]
    start = list(divmod(sum(board, []).index(9), len(board)))  # noqa: RUF017
    assert result["parting"] == {"meal": 1, "expected": start, "actual": [0, 0], "reason": "start"}


def test_a_meal_in_a_branch_of_its_own_is_still_a_meal(quick_judge):
    meal = "distance, row, col = food[{}]; seconds += distance; eaten += 1"
    branches = f"if len(food) > 1 and food[0][0] == food[1][0]: {meal.format(1)}\n        else: {meal.format(0)}"
    edits = {"        seconds += distance\n": "", "        eaten += 1\n": "", "distance, row, col = food[0]": branches}
    result = quick_judge(edited("shark.py", edits))
    assert (result["parting"]["meal"], result["parting"]["reason"], result["parting_of"]) == (1, "tie", "program")


def test_a_models_meals_are_not_called_the_programs(babyshark, judge):
    program = ROOT / "examples" / "shark.py"
    output = babyshark("judge", program, "--command", sys.executable, "--hint", "meal").out
    assert "same answers as a known mistake" in output and "Your shark" not in output and "first-found" not in output
    assert judge(program, "--command", sys.executable)["parting_of"] == "mistake"


def test_of_two_names_only_the_one_that_the_board_shows_is_told(told):
    text = told(edited("shark.py", {"food.sort()": "", "    sea[row][col] = 0\n    size": "    size"}))
    assert "start-is-wall" in text and "first-found" not in text


@pytest.mark.parametrize(
    ("edits", "named"),
    [
        ({"dist[nr][nc] < 0 and": "dist[nr][nc] in (-1, dist[r][c] + 1) and"}, []),
        ({"dist[nr][nc] = dist[r][c] + 1": "pass", "append((nr, nc))": "append((nr, nc, d + 1))", "[(row, col)]": "[(row, col, 0)]", "r, c = queue.popleft()": "r, c, d = queue.popleft(); dist[r][c] = d", "((dist[nr][nc],": "((d + 1,"}, ["visited-on-pop"]),
    ],
    ids=["marks-when-it-queues", "marks-on-pop"],
)  # fmt: skip
def test_visited_on_pop_is_named_only_where_the_late_mark_is_seen(quick_judge, edits, named):
    result = quick_judge(edited("shark.py", edits), time_limit=1)
    assert (result["verdict"], result["mistakes"]) == ("time-limit", named)


@pytest.mark.parametrize(
    ("name", "source", "advice"),
    [
        ("a.py", "```python\n{py}```\n", ["markdown-fence"]),
        ("a.js", "```js\n{js}```\n", ["markdown-fence"]),
        ("a.cpp", "```cpp\n{cpp}```\n", ["markdown-fence"]),
        ("a.py", "{function}", ["uncalled-function"]),
        ("a.c", "{studio}", ["visual-studio", "void-main"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else value if "." in value else "",
)
def test_a_repair_is_tried_and_the_judge_goes_on_behind_it(quick_judge, name, source, advice):
    require_tools_for(name)
    texts = {ending: (ROOT / f"tests/programs/shark.{ending}").read_text() for ending in ("py", "js", "cpp")}
    texts |= {
        "function": texts["py"].partition("if __name")[0],
        "studio": (UNTRUE.parent / "visual-studio.c").read_text(),
    }
    result = quick_judge(write(name, source.format(**texts)))
    assert (result["advice"], result["behind"]) == (advice, "passed")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.js", "function solution(n, board) { return board[0][0] + n; }"),
        ("a.cpp", "#include <vector>\nint solution(std::vector<std::vector<int>> board) { return board.size(); }"),
        ("Solution.java", "class Solution { public int solution(int[][] board, int n) { return n; } }"),
    ],
    ids=lambda value: value.partition(" ")[0][:13],
)
def test_a_function_that_nothing_calls_is_called(quick_judge, name, source):
    require_tools_for(name)
    result = quick_judge(write(name, source), hint="board")
    assert (result["advice"], result["behind"]) == (["uncalled-function"], "wrong-answer")


def test_the_mistake_behind_a_compile_error_is_named(quick_judge):
    require_tools_for("a.cpp")
    result = quick_judge(edited("shark.cpp", {"#include <cstring>": "", "sort(food.begin(), food.end());": ""}))
    assert (result["verdict"], result["advice"], result["mistakes"]) == (
        "compile-error",
        ["missing-include"],
        ["first-found"],
    )


def test_a_repair_that_does_not_work_is_not_reported(quick_judge):
    fence_in_a_string = {'"""Right.': '"""\n```\nRight.', "0 <= nc < n": "0 <= nc <= n"}
    assert quick_judge(edited("shark.py", fence_in_a_string))["advice"] == []


def test_the_further_boards_have_every_distance():
    distances = {
        meal.distance for board in (*further_boards(), *(case.board for case in suite())) for meal in meals(board)
    }
    assert distances >= set(range(1, 243))


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("shark.py", {"if not food:": "if not food or min(food)[0] == 9 * 11:"}),
        ("shark.py", {"if not food:": "meals = locals().get('meals', 0) + 1\n        if not food or (meals == 300 and min(food)[0] > 4):"}),
        ("styles/Sorted.java", {"int r, c, dist;": "int r, c; Integer dist;", "List<Node> fish = search();": "Queue<Node> fish = new PriorityQueue<>(search());", "Collections.sort(fish);": "", "fish.get(0)": "fish.poll()"}),
    ],
    ids=["a-sentinel-of-99", "its-own-number", "boxed-integers"],
)  # fmt: skip
def test_a_program_that_is_wrong_only_past_a_threshold_fails(quick_judge, name, edits):
    require_tools_for(name)
    assert (
        quick_judge(edited(name, edits), hint="board", cases=suite()[:6], goes_further=True)["verdict"]
        == "wrong-answer"
    )


def test_a_further_board_costs_one_test_and_changes_no_count(babyshark):
    edited("shark.py", {"if not food:": "if not food or min(food)[0] == 99:"}, "class/kim.py")
    babyshark("judge", "class", "--csv", "grades.csv", "--hint", "board")
    assert f'"wrong-answer",6,{len(suite()) - 1},{len(suite())}' in Path("grades.csv").read_text("utf-8")


def test_a_clock_that_is_reset_at_the_end_was_right_at_the_meal(told):
    ending = "if any(map(any, sea)):\n                seconds = 0\n            return seconds"
    text = told(edited("shark.py", {"return seconds": ending}), hint="line")
    assert "goes wrong" not in text and "✗" in text


def test_a_clock_is_not_read_one_meal_early_when_each_fish_is_eaten_twice(told):
    edits = {
        "queue, food = deque([(row, col)]), []": "queue, food = deque([(row, col)]), [(0, row, col)] * bool(sea[row][col])",
        "        distance, row, col = food[0]": "        sea[row][col] = 0\n        distance, row, col = food[0]",
        "seconds += distance\n        sea[row][col] = 0": "seconds += distance",
    }
    text = told(edited("shark.py", edits), hint="meal")
    assert "goes wrong at meal 2" in text and "where it has had a meal already" in text


def test_a_board_that_is_stored_column_first_has_its_cells_named_as_on_the_board(told):
    edits = {
        "    n = len(sea)": "    n, sea = len(sea), [list(column) for column in zip(*sea)]",
        "sea[nr][nc] <= size": "sea[nr][nc] < size",
    }
    text = told(edited("shark.py", edits), hint="line")
    assert "✗ An equal fish is no wall" in text and "What happens at (1,1) is decided" in text


def test_a_scan_in_the_middle_of_a_search_finds_no_food(told):
    scan = "for i in range(n):\n            for j in range(n):\n                if 0 < sea[i][j] < size:\n                    left = 1\n        if 0 < sea[row]"
    program = write("shark.py", (ROOT / "examples" / "shark.py").read_text().replace("if 0 < sea[row]", scan))
    text = told(program, hint="line")
    assert "before it has put that test to (0,3)" in text


def test_a_variable_that_only_equals_the_printed_number_is_not_said_to_be_printed(told):
    edits = {
        "return seconds": "return seconds + 1 if seconds else 0",
        "    while True:": "    spare = 2\n    if not n:\n        return spare\n    while True:",
    }
    text = told(edited("shark.py", edits), hint="line")
    assert "your program prints 2" in text and "`spare`" not in text


def test_a_helper_is_no_comparator_where_nothing_is_sorted(told):
    edits = {
        "def solve(sea):": "def grows(eaten, size):\n    if eaten == size:\n        return 1\ndef solve(sea):",
        "then a sort.": "and no choice.",
        "food.sort()": "is_grown = grows(eaten + 1, size)\n        sea[food[0][1]][food[0][2]] = 0",
        "        if eaten == size:": "        if is_grown:",
    }
    text = told(edited("shark.py", edits), hint="line")
    assert "✗ Ties at any distance" in text and "eaten == size" not in text, text
