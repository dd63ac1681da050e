import json
from itertools import combinations, product

import pytest
from support import compiled, edited, require_tool
from wrong_programs import OTHER_FORMS, WRONG_CPP

from babyshark import Board, parse, solve
from babyshark.board import complexity, count_fish, from_cells, from_digits
from babyshark.cases import SAMPLES, generate
from babyshark.judge.shrink import shrink
from babyshark.mistakes import CATALOGUE, find_model, models_with

NEED_44_MEALS = ("start-is-food", "shark-as-nine")


def test_ids_are_fixed(babyshark):
    entries = [json.loads(line) for line in babyshark("mistakes", "--json").out.splitlines()]
    assert {entry["id"] for entry in entries} >= {
        *("first-found", "left-first", "bottom-first", "right-first", "start-is-wall", "start-is-food"),
        *("shark-as-nine", "endless-on-unreachable", "stops-at-unreachable", "count-not-reset"),
        *("grows-every-meal", "starts-at-1", "through-bigger", "visited-on-pop", "equal-blocks"),
        *("eats-equal", "counts-meals", "stale-candidates", "counts-straight-line", "row-alone"),
        *("compares-previous-cell", "counts-candidates", "straight-line-ties", "chooses-by-straight-line"),
        *("smaller-first", "unreachable-wins", "small-infinity", "never-moves", "grows-late", "never-grows"),
    }
    assert len(entries[0]["variants"]) == 24
    assert (entries[0]["witness"]["expected"], entries[0]["witness"]["seconds"]) == (7, 8)


@pytest.mark.parametrize("mistake", [mistake.id for mistake in CATALOGUE])
def test_each_is_shown_in_full(babyshark, mistake):
    output = babyshark("mistakes", mistake, "--lang", "ko").out
    assert "고치는 법" in output and "정답" in output and "드러나지" not in output


@pytest.mark.parametrize("model", models_with(1), ids=str)
def test_every_variant_has_a_small_witness(model):
    board, name = model.witness(), model.mistakes[0].id
    assert find_model(str(model)) == model
    if name in NEED_44_MEALS:
        assert board.size == 7 and count_fish(board) <= 45
    elif name == "visited-on-pop":
        assert count_fish(board) == 1
    elif name == "small-infinity":
        assert board.size <= 13 and board.cells.count(1) == 1
    elif name == "row-alone":
        assert board.size <= 5 and count_fish(board) <= 4
    elif name in ("counts-candidates", "smaller-first"):
        assert board.size <= 3 and count_fish(board) <= 5
    else:
        assert board.size <= 4 and count_fish(board) <= (3 if name == "first-found" else 4)


def test_titles_are_short_and_all_different():
    assert [mistake.id for mistake in CATALOGUE if not 2 <= len(mistake.title.en.split()) <= 4] == []
    assert len({mistake.title[lang] for mistake in CATALOGUE for lang in ("en", "ko")}) == 2 * len(CATALOGUE)


def test_the_witnesses_and_samples_tell_any_two_mistakes_apart():
    boards = [*SAMPLES, *(board for mistake in CATALOGUE for board in mistake.boards)]
    outputs = {model: [model.predict(board).seconds for board in boards] for model in models_with(1)}
    alike = [(a, b) for a, b in combinations(outputs, 2) if a.mistakes != b.mistakes and outputs[a] == outputs[b]]
    assert [f"{a} {b}" for a, b in alike] == []


@pytest.mark.parametrize(
    ("model", "rows", "right", "printed"),
    [
        ("row-alone:ULDR", "13001 00902 00000 00000 00000", 10, 14),
        ("row-alone:UDLR", "13001 00902 00000 00000 00000", 10, 14),
        ("compares-previous-cell:UDLR", "090 002 131", 8, 10),
        ("counts-candidates", "100 390 101", 8, 10),
    ],
)
def test_models_print_what_public_programs_printed(model, rows, right, printed):
    board = from_digits(rows.split())
    assert (solve(board), find_model(model).predict(board).seconds) == (right, printed)


def test_any_two_mistakes_can_be_played():
    board = from_digits(["1031", "1913", "0120", "3301"])
    endless = [model for model in models_with(2) if not model.predict(board).known]
    assert {mistake.id for model in endless for mistake in model.mistakes} == {"stale-candidates", "never-moves"}


def test_every_mistake_has_a_program():
    assert list(WRONG_CPP) == [mistake.id for mistake in CATALOGUE]


@pytest.mark.parametrize("model", OTHER_FORMS)
def test_other_forms_are_named(judge, model):
    require_tool("g++")
    assert judge(compiled(edited("shark.cpp", OTHER_FORMS[model])), "--time-limit", 0.5)["model"] == model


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

    smallest = shrink(generate("dense", 20), first_failing)
    assert (smallest.size, sorted(smallest.cells)) == (2, [0, 1, 3, 9])


def test_two_mistakes_combine():
    board = Board([[9, 0, 2], [0, 0, 0], [0, 0, 2]])
    assert find_model("eats-equal").predict(board).seconds == 4
    assert find_model("eats-equal+counts-meals").predict(board).seconds == 2
    assert find_model("eats-equal+endless-on-unreachable").predict(parse("93\n32")).seconds is None
