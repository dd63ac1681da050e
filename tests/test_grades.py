"""A grade is what plain runs give."""

import pytest
from fake_machine import CASES, FakeMachine
from support import edited, runner_for

from babyshark import solve
from babyshark.board import complexity
from babyshark.runner import MOST_TIME_OUTS

BOARDS = [case.board for case in CASES]
LARGEST = sorted(BOARDS, key=complexity)[::-1]


def score_of(play, **settings):
    machine = FakeMachine(play, **settings)
    result = machine.judge(hint="board", for_gradebook=True)
    whole_limits = [run for run in machine.runs if run.seconds > result.limits.seconds]
    return result.score, len(whole_limits)


@pytest.mark.parametrize("wrong_answer", [None, -1], ids=["hangs", "is wrong"])
def test_to_hang_on_five_boards_costs_what_it_costs_to_be_wrong_there(wrong_answer):
    """The program is slow too, so that its right runs are cut short among the hangs."""
    score, _ = score_of(
        lambda board, warm: wrong_answer if board in LARGEST[:25:5] else solve(board),
        seconds=lambda board: 3 if board.size == 20 else 0.01,
    )
    assert (score.passed, score.unfinished) == (len(BOARDS) - 5, 0)


def test_after_ten_time_outs_the_rest_of_those_cut_short_fail():
    hanging, slow = LARGEST[10:25], [*LARGEST[:3], *LARGEST[30:32]]
    score, whole_limits = score_of(
        lambda board, warm: None if board in hanging else solve(board),
        seconds=lambda board: 3 if board in slow else 0.01,
    )
    assert score.passed == len(BOARDS) - len(hanging) - 3 and score.unfinished >= 7
    assert whole_limits <= MOST_TIME_OUTS + 2  # the verdict's own board gets the whole limit too


@pytest.mark.parametrize("warm_answer", [None, -1], ids=["hangs", "is wrong"])
def test_no_warm_failure_counts(warm_answer):
    score, _ = score_of(
        lambda board, warm: warm_answer if warm and board in BOARDS else solve(board) + (board in LARGEST[:7])
    )
    assert score.passed == len(BOARDS) - 7


def test_java_that_reads_the_file_descriptor_passes_what_system_in_passes():
    boards = BOARDS[:6]
    with runner_for(
        edited("Shark.java", {"System.in": "new java.io.FileInputStream(java.io.FileDescriptor.in)"})
    ) as runner:
        assert runner.score(boards).passed == len(boards)
