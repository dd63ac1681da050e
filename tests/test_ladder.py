"""Each rung needs its own rule and none above it, and a verdict opens with the first that fails."""

import re
import sys

import pytest
from conftest import quick_result
from support import ROOT, compiled, edited, require_tools_for, runner_for, write

from babyshark import solve
from babyshark.ladder import boards_of, ladder, rung_named
from babyshark.ladder.lessons import paragraph, similar_boards

sys.path.append(str(ROOT))

from tools.ladder.bends import ANY_TIE_BENDS, BENDS, TIE_RUNGS, is_caught

WALLS_IGNORED = {" and sea[nr][nc] <= size": ""}
GROWS_LATE = {"eaten == size": "eaten > size"}


def first_rung_that_catches(rules):
    return next((rung.id for rung in ladder() if any(is_caught(rules, board) for board in rung.boards)), None)


def broken_rule(verdict):
    (rule,) = (rule for rule in verdict["rules"] if rule["holds"] is False)
    return rule


@pytest.mark.parametrize("rung", [rung.id for rung in ladder()[1:]])
def test_each_rule_bent_alone_first_fails_its_own_rung(rung):
    assert {first_rung_that_catches(rules) for rules in BENDS[rung].values()} == {rung}


def test_each_partial_tie_break_under_each_order_of_directions_first_fails_a_rung_of_ties():
    assert len(ANY_TIE_BENDS) >= 3 * 24 * 2
    assert {first_rung_that_catches(rules) for rules in ANY_TIE_BENDS.values()} <= set(TIE_RUNGS)


def test_no_board_stands_on_two_rungs_and_all_but_the_last_two_rungs_are_tiny():
    assert len(set(boards_of(ladder()))) == len(boards_of(ladder()))
    assert max(board.size for board in boards_of(ladder()[:-2])) <= 5


@pytest.mark.parametrize("rung", ladder(), ids=lambda rung: rung.id)
def test_each_board_has_its_paragraph_in_both_languages(rung):
    for board in rung.boards:
        why = paragraph(rung, board)
        assert re.search("[가-힣]", why.ko) and not re.search("[가-힣{}]", why.en) and "None" not in why.en + why.ko


def test_a_twin_differs_in_one_fish_or_one_place():
    for rung in ladder():
        for board in rung.boards:
            for twin in similar_boards(rung, board):
                assert sum(old != new for old, new in zip(board.cells, twin.cells, strict=True)) in (1, 2)


def test_the_verdict_opens_with_its_conclusion_and_fits_a_screen(told):
    text = told(edited("shark.py", WALLS_IGNORED), tries_edits=True)
    assert text.startswith("Wrong answer. Your program is wrong once a bigger fish")
    places = [text.index(words) for words in ("✗ A bigger fish is a wall", "Right here", "Why:", "Next:")]
    assert places == sorted(places) and len(text.splitlines()) <= 40


def test_the_twin_is_a_board_on_which_the_program_is_right():
    result = quick_result(edited("shark.py", WALLS_IGNORED), hint="board")
    (shown,) = result.of_kind("board")[0].parts
    assert shown.wrong in rung_named("walls").boards
    with runner_for("shark.py") as runner:
        assert [outcome.passed for outcome in runner.full_runs([shown.twin, shown.wrong])] == [True, False]


def test_the_json_lists_the_ladder(quick_judge):
    verdict = quick_judge(edited("shark.py", GROWS_LATE))
    ids, rule = [rule["id"] for rule in verdict["rules"]], broken_rule(verdict)
    assert ids == [rung.id for rung in ladder()] and rule["id"] == "growth"
    assert all(rule["holds"] for rule in verdict["rules"][: ids.index("growth")])
    assert {key: rule[key] for key in verdict["counterexample"]} == verdict["counterexample"]
    assert rule["expected"] == solve(rule["board"]) != int(rule["output"])


def test_a_right_program_keeps_every_rule_and_one_that_does_not_build_has_none(quick_judge):
    assert {rule["holds"] for rule in quick_judge(edited("shark.py", {}))["rules"]} == {True}
    assert quick_judge(write("a.py", "def ("))["rules"] == []


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("shark.c", {"++eaten == size": "++eaten > size"}),
        ("shark.cpp", {"++eaten == size": "++eaten > size"}),
        ("Shark.java", {"++eaten == size": "++eaten > size"}),
        ("shark.js", {"=== size": "> size"}),
        ("shark.go", {"eaten == size": "eaten > size"}),
        ("shark.rs", {"eaten == size": "eaten > size"}),
        ("shark.kt", {"eaten == size": "eaten > size"}),
        ("shark.swift", {"eaten == size": "eaten > size"}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_language_climbs_it(quick_judge, name, edits):
    require_tools_for(name)
    assert broken_rule(quick_judge(edited(name, edits), hint="board"))["id"] == "growth"


def test_an_executable_climbs_it(judge):
    program = compiled(edited("shark.cpp", {"++eaten == size": "++eaten > size"}))
    assert broken_rule(judge(program))["id"] == "growth"


@pytest.mark.parametrize(("fault", "verdict"), [("1 / 0", "runtime-error"), ("while True: pass", "time-limit")])
def test_a_crash_or_a_hang_is_a_miss(quick_judge, fault, verdict):
    left = "any(0 < fish < size for line in sea for fish in line)"
    edits = {"if not food:": f"if not food and {left}:\n            {fault}\n        if not food:"}
    result = quick_judge(edited("shark.py", edits), hint="board", time_limit=1)
    assert (result["verdict"], broken_rule(result)["id"]) == (verdict, "walled-off")


def test_it_is_climbed_behind_a_slip(quick_judge):
    result = quick_judge(edited("shark.py", GROWS_LATE | {"    n = len(sea)": "    n = len(sea); print(sea)"}))
    assert (result["advice"], broken_rule(result)["id"]) == (["debug-prints"], "growth")


def test_the_next_run_says_which_rule_is_now_right_and_a_class_remembers_nothing(babyshark):
    program = edited("shark.py", WALLS_IGNORED | GROWS_LATE, "class/kim.py")
    assert "now right" not in babyshark("judge", program, "--hint", "board").out
    edited("shark.py", GROWS_LATE, "class/kim.py")
    assert "now right" not in babyshark("judge", "class", "--hint", "board").out
    text = babyshark("judge", program, "--hint", "board").out
    assert "A bigger fish is a wall: now right" in text and "✗ Two meals make size 3" in text


def test_a_named_repair_of_one_rung_leads_to_the_next_fault(told):
    text = told(edited("shark.py", {"    sea[row][col] = 0\n    size": "    size", "size + 1, 0": "size + 1, eaten"}), tries_edits=True)  # fmt: skip
    assert "✗ The start is empty water" in text and re.search("After that.*The count starts again", text), text
