"""Wrong programs that are easy to mislead. Each is told its rule, a faulty line first, and nothing false."""

import pytest
from conftest import quick_result
from support import ROOT, edited

from babyshark import meals, parse
from babyshark.cases import suite
from babyshark.cases.further import further_boards

MISLED = ROOT / "tests" / "faults" / "misled"


@pytest.mark.parametrize(
    ("name", "rule", "faulty", "said", "not_said"),
    [
        ("sum-of-legs.py", "again", {33, 38, 44}, ["Each meal's time is right"], ["line 18", "line 36"]),
        ("depth-first.cpp", "step", {26, 27}, ["depth-first search"], ["line 25"]),
        ("RowsPlusColumns.java", "walls", {30}, ["Manhattan distance"], ["line 29"]),
        ("per-pop.py", "distance", {23}, ["`moves`", "takes cells from the queue"], ["line 43"]),
        ("marks-a-copy.py", "start", {8, 9, 10}, ["The 9 must come off"], ["99"]),
        ("none-is-zero.py", "equal", {23}, ["`arr[na][nb] < size` is false"], ["Yours took"]),
        ("fish-to-shark.py", "tie-top", {38}, ["`d <= best` is true"], ["line 36"]),
        ("last-leg.cpp", "again", {33}, ["ans += best - 1"], ["`eat`"]),
        ("own-file.py", "nothing", {3}, ["reads a file", '+ lines = open("shark_sample.txt")'], ["input.txt"]),
        ("skips-a-row.py", "step", {3}, ["reads a file", "[1:]"], ["test cases"]),
        ("other-pair.cpp", "tie-top", {37}, ["`ny < my` is true"], ["line 33"]),
        ("CompareTo.java", "tie-left", {11}, ["`o.c - c`"], ["line 47"]),
        ("HeapOrder.java", "tie-top", {23, 24}, ["`a[1] - b[1]`"], ["before it has"]),
        ("or-for-and.cpp", "walls", {36}, ["> shark || board"], ["usual fix", "Manhattan"]),
        ("hard-coded.py", "start", {14}, ["written at line 6", "After that", "The count starts again"], []),
        ("status-line.cpp", "step", {28}, ["line 50 prints something else"], ["no answer"]),
        ("rows-only.cpp", "tie-far", {37}, ["`ny < bestR` is false"], []),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_rule_the_line_and_the_reason(shown, name, rule, faulty, said, not_said):
    result = quick_result(MISLED / name, tries_edits=True, time_limit=1)
    text = shown(result)
    assert result.broken_rule.rung.id == rule and result.lines[0].number in faulty, text
    assert [
        words
        for words in (*said, "It crashes at" if result.of_kind("crash") else "Why: ", "Next: ")
        if words not in text
    ] == [], text
    assert [words for words in not_said if words in text] == [], text


def test_a_program_that_copies_too_much_is_not_said_to_search_too_often(told):
    text = told(MISLED / "copies-each-step.py", cases=suite(), time_limit=1)
    assert text.startswith("Time limit exceeded") and "Next: " in text and "search for each fish" not in text


def test_twenty_slots_for_tied_fish_are_too_few():
    result = quick_result(MISLED / "TwentySlots.java", hint="meal", goes_further=True)
    assert (result.verdict, result.lines[0].number) == ("runtime-error", 30)


def test_a_further_board_has_more_ties_than_any_list_that_is_sized_by_the_side():
    def ties(board):
        return max((len(meal.ties) + 1 for meal in meals(board)), default=0)

    assert ties(parse((MISLED / "TwentySlots.in").read_text())) == 24
    assert max(map(ties, further_boards())) == 82


@pytest.mark.parametrize("distance", [13, 57, 131, 200, 242])
def test_a_fish_that_is_ignored_at_one_distance_is_caught(quick_judge, distance):
    edits = {
        "        if not food:": f"        food = [f for f in food if f[0] != {distance - 1} + 1]\n        if not food:"
    }
    assert (
        quick_judge(edited("shark.py", edits), cases=suite(), hint="board", goes_further=True)["verdict"]
        == "wrong-answer"
    )
