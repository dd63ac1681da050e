"""Wrong programs that share no code with the models, through the real command."""

from pathlib import Path

import pytest
from oracle import oracle
from support import ROOT, compiled, edited, require_tool, write
from wrong_programs import WRONG_CPP

from babyshark import Board, parse
from babyshark.board import complexity
from babyshark.cases import suite
from babyshark.findings.result import Diagnosis
from babyshark.ladder import rung_of
from babyshark.mistakes import CATALOGUE, find_model

VERDICTS = {
    "shark-as-nine": ["time-limit"],
    "endless-on-unreachable": ["time-limit"],
    "visited-on-pop": ["time-limit", "memory-limit"],
}


@pytest.mark.parametrize("mistake", [mistake.id for mistake in CATALOGUE])
def test_each_mistake_is_caught_on_the_ladder_and_named(judge, mistake):
    require_tool("g++")
    program = edited("shark.cpp", WRONG_CPP[mistake])
    result = judge(program if mistake in ("starts-at-1", "visited-on-pop") else compiled(program), "--time-limit", 0.5)
    assert result["verdict"] in VERDICTS.get(mistake, ["wrong-answer"])
    assert (result["mistakes"], result["alternatives"]) == ([mistake], [])
    board = Board(result["counterexample"]["board"])
    assert rung_of(board) and find_model(result["model"]).fails_on(board)
    assert result["counterexample"]["expected"] == oracle(board.rows)
    assert result["confirmed"] >= 2
    has_meals_to_show = mistake not in (*VERDICTS, "starts-at-1")  # a shark that never eats cannot be followed
    assert bool(result["parting"]) == has_meals_to_show


def test_suspects_that_cannot_be_told_apart_are_alternatives_and_only_what_they_share_is_named():
    diagnosis = Diagnosis([find_model("left-first+eats-equal"), find_model("right-first+eats-equal")])
    assert [mistake.id for mistake in diagnosis.mistakes] == ["eats-equal"]
    assert diagnosis.alternatives == [["left-first", "eats-equal"], ["right-first", "eats-equal"]]
    assert Diagnosis([find_model("first-found"), find_model("first-found:DRUL")]).alternatives == []


@pytest.mark.parametrize(
    ("edits", "verdict", "smallest"),
    [
        ({"seconds += distance": "seconds += distance + (n == 6)"}, "wrong-answer", (6, 1)),
        ({"eaten += 1": "eaten += 1 // (n != 6)"}, "runtime-error", (6, 1)),
    ],
)
def test_a_failure_past_the_ladder_is_shrunk_to_the_least(quick_judge, edits, verdict, smallest):
    result = quick_judge(edited("shark.py", edits))
    assert (result["verdict"], result["mistakes"], {rule["holds"] for rule in result["rules"]}) == (verdict, [], {True})
    assert complexity(Board(result["counterexample"]["board"]))[:2] == smallest


def test_the_usual_mistake_comes_out_on_three_fish(quick_judge):
    assert quick_judge(ROOT / "examples" / "shark.py", cases=suite())["counterexample"] == {
        "board": [[0, 9, 0, 1], [1, 0, 0, 0], [1, 0, 0, 0], [0, 0, 0, 0]],
        "expected": 7,
        "output": "8",
    }


def test_the_direction_order_is_found_too(judge):
    require_tool("javac")
    edits = {
        "new PriorityQueue<>(Arrays::compare)": "new ArrayDeque<>()",
        "{0, -1}, {0, 1}, {1, 0}": "{0, 1}, {1, 0}, {0, -1}",
    }
    assert judge(edited("Shark.java", edits))["model"] == "first-found:URDL"


@pytest.mark.parametrize(
    "pair",
    [
        ("first-found", "start-is-wall"),
        ("left-first", "endless-on-unreachable"),
        ("start-is-food", "eats-equal"),
    ],
)
def test_two_mistakes_at_once(judge, pair):
    require_tool("g++")
    program = edited("shark.cpp", WRONG_CPP[pair[0]] | WRONG_CPP[pair[1]])
    assert judge(compiled(program), "--time-limit", 0.5)["mistakes"] == list(pair)


def test_a_mistake_that_ends_in_a_crash(quick_judge):
    result = quick_judge(
        edited("shark.py", {"if not food:": "if not any(0 < f < size for line in sea for f in line):"})
    )
    assert (result["verdict"], result["mistakes"]) == ("runtime-error", ["endless-on-unreachable"])
    assert "IndexError" in result["errors"] and 'File "shark.py"' in result["errors"]


def test_a_nine_that_stops_the_shark_breaks_the_last_rule(judge):
    result = judge(edited("shark.py", {"if not food:": "if not food or size > 9:"}))
    assert (result["model"], rung_of(Board(result["counterexample"]["board"])).id) == ("shark-as-nine:stops", "many")


@pytest.mark.parametrize("trouble", ["assert reached < 200", "while reached >= 200: pass"])
def test_trouble_with_large_boards_is_not_taken_for_an_exploding_queue(judge, trouble):
    check = f"reached = sum(d >= 0 for line in dist for d in line)\n        {trouble}\n        if not food:"
    assert judge(edited("shark.py", {"if not food:": check}), "--time-limit", 1)["mistakes"] == []


def test_a_queue_that_is_never_emptied_is_caught_and_not_misnamed(quick_judge):
    require_tool("javac")
    queue = "Queue<int[]> todo = new PriorityQueue<>(Arrays::compare);"
    result = quick_judge(edited("Shark.java", {queue: "", "int[][] moves": f"{queue} int[][] moves"}))
    assert (result["verdict"], result["mistakes"]) == ("wrong-answer", [])


def test_answers_that_vary(babyshark):
    program = write("a.py", "import os; print(int.from_bytes(os.urandom(4), 'big'))")
    assert "vary from run to run" in babyshark("judge", program).out


def test_a_failure_that_never_returns_is_still_reported(judge, tmp_path):
    flag = tmp_path / "flag"
    once = f"import os\nif not os.path.exists({str(flag)!r}): open({str(flag)!r}, 'w'); sys.exit(print(77))\nfrom coll"
    result = judge(edited("shark.py", {"from coll": once}), "--jobs", 1, "--unconfined")
    assert (result["varies"], result["mistakes"], result["counterexample"]["output"]) == (True, [], "77")


def test_own_cases_are_added_and_their_stated_answers_ignored(judge):
    write("mine/a.in", "2\n9 5\n5 5\nanswer: 7")
    assert judge(edited("shark.py", {}), "--cases", "mine")["cases"] == len(suite()) + 1
    result = judge(edited("shark.py", {"n = len(sea)": "n = len(sea); assert sea[0] != [9, 5]"}), "--cases", "mine")
    assert (result["cases"], result["verdict"]) == (7, "runtime-error")
    assert parse(Path(result["saved"]).read_text()).rows == [[9, 5], [0, 0]]
