import json
import time
from itertools import combinations, product

import pytest

from babyshark import Board, parse, solve
from babyshark.board import complexity, count_fish, from_cells
from babyshark.cases import generate
from babyshark.judge.shrink import shrink
from babyshark.mistakes import CATALOGUE, find_model, models_with

NEED_44_MEALS = ("start-is-food", "shark-as-nine")


def test_ids_are_fixed(babyshark):
    entries = [json.loads(line) for line in babyshark("mistakes", "--json").out.splitlines()]
    assert {entry["id"] for entry in entries} >= {
        *("first-found", "left-first", "bottom-first", "right-first", "start-is-wall", "start-is-food"),
        *("shark-as-nine", "endless-on-unreachable", "stops-at-unreachable", "count-not-reset"),
        *("grows-every-meal", "starts-at-1", "through-bigger", "visited-on-pop", "equal-blocks"),
        *("eats-equal", "counts-meals", "stale-candidates"),
    }
    assert len(entries[0]["variants"]) == 24
    assert (entries[0]["witness"]["expected"], entries[0]["witness"]["seconds"]) == (7, 8)


@pytest.mark.parametrize("mistake", [mistake.id for mistake in CATALOGUE])
def test_each_is_shown_in_full(babyshark, mistake):
    output = babyshark("mistakes", mistake, "--lang", "ko").out
    assert "고치는 법" in output and "올바른 규칙" in output and "드러나지" not in output


@pytest.mark.parametrize("model", models_with(1), ids=str)
def test_every_variant_has_a_small_witness(model):
    board, name = model.witness(), model.mistakes[0].id
    assert find_model(str(model)) == model
    if name in NEED_44_MEALS:
        assert board.size == 7 and count_fish(board) <= 45
    elif name == "visited-on-pop":
        assert count_fish(board) == 1
    else:
        assert board.size <= 4 and count_fish(board) <= (3 if name == "first-found" else 4)


def tiny_boards(size, most_fish, biggest):
    for shark, count in product(range(size * size), range(most_fish + 1)):
        water = [cell for cell in range(size * size) if cell != shark]
        for places, fish in product(combinations(water, count), product(range(1, biggest + 1), repeat=count)):
            cells = {shark: 9, **dict(zip(places, fish, strict=True))}
            yield from_cells([cells.get(cell, 0) for cell in range(size * size)])


def test_no_tiny_board_is_smaller_than_a_witness():
    tiny = [*tiny_boards(2, 3, 6), *tiny_boards(3, 2, 3)]
    for model in (find_model(mistake.id) for mistake in CATALOGUE):
        bar = complexity(model.witness())
        assert [board for board in tiny if complexity(board) < bar and model.fails_on(board)] == []


def test_shrinking_reaches_the_exact_minimum():
    def first_failing(boards):
        return next((board for board in boards if 3 in board.cells and solve(board) > 0), None)

    smallest = shrink(generate("dense", 20), first_failing, time.monotonic() + 600)
    assert (smallest.size, sorted(smallest.cells)) == (2, [0, 1, 3, 9])


def test_shrinking_stops_at_its_deadline():
    board = generate("dense", 20)
    assert shrink(board, lambda boards: boards[0], deadline=0) == board


def test_two_mistakes_combine():
    board = Board([[9, 0, 2], [0, 0, 0], [0, 0, 2]])
    assert find_model("eats-equal").predict(board).seconds == 4
    assert find_model("eats-equal+counts-meals").predict(board).seconds == 2
    assert find_model("eats-equal+endless-on-unreachable").predict(parse("93\n32")).seconds is None
