"""Slips in reading and printing, and what lies behind them."""

from pathlib import Path

import pytest
from support import ROOT, edited, line_with, require_tools_for, write

FAULTS = ROOT / "tests" / "faults"
FIRST_FOUND = {"food.sort()": ""}
READS_A_FILE = {"from coll": "sys.stdin = open('C:/Users/kim/in' + 'put.txt')\nfrom coll"}
PRINTS_MEALS = {"eaten += 1": "eaten += 1; print(row, col, size)"}


@pytest.mark.parametrize(
    ("name", "edits", "advice"),
    [
        ("shark.py", PRINTS_MEALS, ["debug-prints"]),
        ("shark.py", {"eaten += 1": "eaten += 1; print(size, end='')"}, ["debug-prints"]),
        ("shark.py", {"return seconds": "return f'{seconds}\\nsize {size}'"}, ["debug-prints"]),
        ("shark.py", {"input()": "input('N: ')"}, ["prompt"]),
        ("shark.py", {'if __name__ == "__main__":': "for _ in range(int(input())):", "print(solve(": "print('#1', solve("}, ["test-case-loop", "case-prefix"]),
        ("shark.py", {"2, 0, 0": "2, 0, 0.0"}, ["decimal-point"]),
        ("shark.py", {"return seconds": "return f'{seconds}\\0'"}, ["unseen-characters"]),
        ("shark.py", READS_A_FILE, ["reads-file"]),
        ("shark.py", {"return seconds": "return [seconds]"}, ["debug-prints"]),
        ("shark.py", PRINTS_MEALS | {"2, 0, 0": "2, 0, 0.0"}, ["decimal-point", "debug-prints"]),
        ("shark.py", {"range(lines)]))": "range(lines)]))\n    input()"}, ["extra-input"]),
        ("shark.py", READS_A_FILE | {'if __name__ == "__main__":': "for _ in range(int(input())):"}, ["reads-file", "test-case-loop"]),
        ("shark.cpp", {"main() {": 'main() { freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);'}, ["reads-file", "writes-file"]),
        ("shark.cpp", {"seconds);": "seconds); return 3;"}, ["exit-code"]),
        ("Shark.java", {"args) {": "args) throws Exception {", "System.in": 'new java.io.File("src", "in.txt")'}, ["reads-file"]),
    ],
    ids=lambda value: "+".join(value) if isinstance(value, list) else "",
)  # fmt: skip
def test_a_right_program_is_right_but_for_its_slip(quick_judge, name, edits, advice):
    require_tools_for(name)
    result = quick_judge(edited(name, edits))
    assert (result["advice"], result["behind"], result["mistakes"], result["parting"]) == (advice, "passed", [], None)
    assert result["verdict"] != "passed" and result["counterexample"]
    assert [path.name for path in Path().iterdir()] == [name]


def test_no_board_is_shown_where_no_board_is_the_cause(babyshark):
    slip, behind, ending = babyshark("judge", FAULTS / "writes-file.py").out.split("\n\n")
    assert "writes its answer to a file, at line 18" in slip and "Next: " in ending
    assert behind == "With that put right, it passes every test."


def test_the_mistake_behind_two_slips_is_named_on_its_own_board(quick_judge):
    result = quick_judge(edited("shark.py", READS_A_FILE | PRINTS_MEALS | FIRST_FOUND))
    assert (result["verdict"], result["behind"], result["samples"]) == ("runtime-error", "wrong-answer", 0)
    assert (result["advice"], result["mistakes"]) == (["reads-file", "debug-prints"], ["first-found"])
    assert result["counterexample"]["board"] == [[0, 9, 0, 1], [1, 0, 0, 0], [1, 0, 0, 0], [0, 0, 0, 0]]
    assert result["parting"] == {"meal": 1, "expected": [0, 3], "actual": [1, 0], "reason": "tie"}


def test_a_debug_line_that_holds_the_right_number_does_not_hide_a_wrong_answer(quick_judge):
    result = quick_judge(edited("shark.py", {"return seconds": "print('time', seconds); return seconds + 1"}))
    assert (result["advice"][0], result["behind"]) == ("debug-prints", "wrong-answer")


def test_a_crash_behind_a_file_gets_its_line(quick_judge):
    program = edited("shark.py", READS_A_FILE | {"food[0]": "food[9]"})
    assert quick_judge(program)["where"]["line"] == line_with(program, "food[9]")


def test_output_with_no_answer_in_it_is_not_called_a_wrong_answer_behind(quick_judge):
    result = quick_judge(edited("shark.py", PRINTS_MEALS | {"return seconds": "return 'all done'"}))
    assert (result["advice"], result["behind"], result["parting"]) == (["no-output"], None, None)


@pytest.mark.parametrize(
    ("name", "source", "advice"),
    [
        ("a.py", "n = int(input())", "no-output"),
        ("a.py", "import no_such_module", "missing-module"),
        ("a.py", (FAULTS / "sample-left-in.py").read_text(), "ignores-input"),
        ("a.c", '#include <stdio.h>\nvoid main() { int n; scanf("%d", &n); printf("%d\\n", n); }', "void-main"),
        ("Main.java", "", "no-main"),
        ("Main.java", "class Main { public void main(String[] a, int b) {} }", "no-main"),
    ],
    ids=lambda value: value[:14],
)
def test_other_slips(quick_judge, name, source, advice):
    require_tools_for(name)
    assert quick_judge(write(name, source))["advice"][0] == advice


def test_an_infinity_in_a_double_is_a_wrong_answer_and_no_debug_print(quick_judge):
    result = quick_judge(write("a.py", "input(); print('1e+09')"), hint="board")
    assert (result["verdict"], result["advice"]) == ("wrong-answer", [])


def test_a_file_that_is_never_opened_is_no_slip(quick_judge):
    unused = {
        "from coll": "if sys.argv[1:]: sys.stdin = open('input.txt')\nfrom coll",
        "seconds += distance": "seconds += 1",
    }
    result = quick_judge(edited("shark.py", unused))
    assert (result["advice"], result["mistakes"]) == ([], ["counts-meals"])
    require_tools_for("a.cpp")
    guarded = {"main() {": 'main() {\n#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif\n'}
    assert quick_judge(edited("shark.cpp", guarded))["verdict"] == "passed"


def test_unseen_characters_are_shown(babyshark):
    assert r"'0\x00'" in babyshark("judge", write("a.py", r"input(); print('0\0')")).out


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("shark.py", {"eaten += 1": "eaten += 1; __import__('time').sleep(0.3)"}),
        ("Shark.java", {"args) {": "args) throws Exception {", "seconds += now[0];": "seconds += now[0]; Thread.sleep(300);"}),
        ("shark.c", {"int main": "#include <unistd.h>\nint main", "if (best < 0) break;": "if (best < 0) break; usleep(300000);"}),
    ],
)  # fmt: skip
def test_a_sleep_is_a_slip_where_the_time_runs_out(quick_judge, name, edits):
    result = quick_judge(edited(name, edits), time_limit=1)
    assert (result["verdict"], result["advice"], result["behind"]) == ("time-limit", ["sleeps"], "passed")


def test_a_short_sleep_is_no_slip(quick_judge):
    program = edited("shark.py", {"    n = len(sea)": "    n = len(sea); __import__('time').sleep(0.001)"})
    assert quick_judge(program)["verdict"] == "passed"
