"""The tests of the tests: wrong models, made by rule, must fail three fixed boards each."""

import random
import sys

import pytest
from support import ROOT, require_tool

from babyshark import solve
from babyshark.cases import suite
from babyshark.cases.further import further_boards
from babyshark.ladder import boards_of, ladder
from babyshark.mistakes import find_model

sys.path.append(str(ROOT))

from tools.wrong_models.coverage import caught_too_rarely, fixed_boards, models_of, read_never_caught
from tools.wrong_models.kinds import KINDS, RIGHT_CHAIN, key
from tools.wrong_models.model import EarlyEffect, Model, Part, Whose
from tools.wrong_models.search import Search, Slot
from tools.wrong_models.simulator import count_catches, seconds

SAMPLE = random.Random(0).sample(models_of(KINDS), 2000)
ROW_ALONE = Model(key=key(Part.DISTANCE, Part.ROW), directions="UDLR")


@pytest.fixture(autouse=True)
def compiler():
    require_tool("g++")


def test_the_tool_plays_the_rules_rightly():
    assert [case.name for case in suite() if seconds(Model(), case.board.cells) != solve(case.board)] == []


@pytest.mark.parametrize(
    ("name", "model"),
    [
        ("row-alone:UDLR", ROW_ALONE),
        ("compares-previous-cell", Model(chain=RIGHT_CHAIN, compares=(Whose.NEW_PARENT, Whose.BEST) * 2)),
        ("counts-candidates", Model(early_effect=EarlyEffect.GROWS_AGAIN)),
        ("counts-candidates:counts-ULRD", Model(early_effect=EarlyEffect.COUNTS_AND_GROWS)),
        ("small-infinity:100", Model(most_distance=99)),
        ("grows-late", Model(extra_meals=1)),
    ],
)
def test_the_tool_and_the_catalogue_agree(name, model):
    boards = [case.board for case in suite() if case.family in ("tie-breaks", "longest-route")]
    printed = [seconds(model, board.cells) for board in boards]
    assert printed == [find_model(name).predict(board).seconds for board in boards] != list(map(solve, boards))


def test_a_sample_of_the_models_fail_three_fixed_tests_each():
    assert caught_too_rarely(SAMPLE, fixed_boards()) == {}


def test_the_check_notices_a_family_that_is_missing():
    assert caught_too_rarely(SAMPLE, fixed_boards(without=["tie-breaks"]))


def test_the_models_that_no_test_catches_stand_as_they_are_listed():
    boards = [board.cells for board in (*boards_of(ladder()), *further_boards())]
    graded_students = read_never_caught()
    caught = {model for model, count in count_catches(list(graded_students), boards, 1).items() if count}
    assert caught == {model for model, graded in graded_students.items() if graded == "further"} != set()


def test_the_search_finds_a_board_for_a_rare_mistake():
    slot, empty = Slot("tie-breaks", 0, 13), bytes([9]).ljust(13 * 13, b"\0")
    search = Search({slot: empty}, {ROW_ALONE: 2}, seed=0)
    search.tune(slot, [ROW_ALONE], [ROW_ALONE], steps=20_000)
    assert seconds(ROW_ALONE, search.boards[slot]) != seconds(Model(), search.boards[slot])
