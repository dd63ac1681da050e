"""The learner's loop: a verdict, a hint, one board."""

import json
import shlex
import sys
from pathlib import Path

import pytest
from support import ROOT, SAMPLES, edited, line_with, posix_only, write

WRONG = ROOT / "examples" / "shark.py"


@pytest.mark.parametrize(("level", "hint"), [(0, "board"), (1, "meal"), (2, "line"), (3, "fix")])
def test_a_hint_gives_away_only_so_much(babyshark, level, hint):
    result = babyshark("judge", WRONG, "--hint", hint, "--report", "out.html", "--pages", "pages")
    assert result.out.startswith("Wrong answer. Your program is wrong on a harder tie")
    assert len(result.out.splitlines()) <= 40
    for text in (result.out, Path("out.html").read_text("utf-8"), next(Path("pages").iterdir()).read_text("utf-8")):
        assert all(words in text for words in ("Ties at any distance", "Right here", "Why: ", "Next: "))
        assert ("Yours took (1,0)" in text) == (level > 0)
        assert ("the test at line 13" in text) == (level > 1)
        assert {words in text for words in ("first-found", "first fish found", "babyshark solution")} == {level > 2}


def test_the_korean_verdict(babyshark):
    output = babyshark("judge", WRONG, "--lang", "ko").out
    assert output.startswith("틀렸습니다. 내 프로그램은") and "첫 번째" in output
    assert "먼저 찾은 물고기 먹기" in output and "Why" not in output


@posix_only
def test_the_board_is_saved_once_beside_older_ones_and_its_command_works(babyshark):
    older = write("counterexamples/a_b.in", "mine")
    program = write("a b.py", "import os; print(input() + str(os.getpid()))")
    for _ in range(2):
        command = babyshark("judge", program, "--time-limit", 3).out.splitlines()[-1]
    assert older.read_text() == "mine"
    assert sorted(path.name for path in older.parent.iterdir()) == ["a_b-2.in", "a_b.in"]
    assert command.endswith("--time-limit 3.0 --board counterexamples/a_b-2.in")
    assert babyshark(*shlex.split(command)[1:]).out.startswith("Wrong answer. The answer is 0; your program printed 3")


def test_a_shrunk_board_is_shown_again_while_it_fails_and_then_said_to_pass(babyshark):
    program = edited("shark.py", {"seconds += distance": "seconds += distance + (n == 6)"})
    first, second = (babyshark("judge", program, "--hint", "board", "--seed", seed).out for seed in (1, 2))
    assert first.partition("samples pass")[0] == second.partition("samples pass")[0]
    assert len(list(Path("counterexamples").iterdir())) == 1
    assert "is now right" in babyshark("judge", edited("shark.py", {})).out


def test_one_board_shows_all_that_was_printed_beside_the_right_meals(babyshark):
    program = write("a.py", "import sys\nfor i in range(3000): print('out', i); print('err', i, file=sys.stderr)")
    result = babyshark("judge", program, "--board", "-", stdin="[[0,0,1],[0,0,0],[0,9,0]]")
    assert result.returncode == 1 and "The answer is 3" in result.out and "(0,2)  3 s" in result.out
    assert all(f"{stream} {i}\n" in result.out for stream in ("out", "err") for i in range(3000))
    assert not Path("counterexamples").exists()


def test_a_prompt_is_named_on_ones_own_board_and_no_other_line_is_blamed(judge):
    program = edited("shark.py", {"int(input())": 'int(input("N: "))'})
    result = judge(program, "--board", SAMPLES[2])
    assert (result["verdict"], result["advice"]) == ("wrong-answer", ["prompt"])
    assert [place["line"] for place in result["lines"]] == [line_with(program, "N: ")]


def test_one_board_decides_the_exit_code_alone(babyshark):
    assert [babyshark("judge", WRONG, "--board", SAMPLES[n], "--hint", "board").returncode for n in (2, 3)] == [0, 1]
    both = write("both.txt", SAMPLES[2].read_text() + SAMPLES[3].read_text())
    lines = map(
        json.loads, babyshark("judge", WRONG, "--board", both, "--command", sys.executable, "--json").out.splitlines()
    )
    assert [(line["verdict"], line["output"]) for line in lines] == [("passed", "14"), ("wrong-answer", "56")]
    assert "(0,4)" not in babyshark("judge", WRONG, "--board", SAMPLES[3], "--hint", "board").out
    result = babyshark("judge", WRONG, "--board", write("bad.txt", "2\n9 0\n0"))
    assert result.returncode == 2 and "bad.txt, line 3" in result.err
