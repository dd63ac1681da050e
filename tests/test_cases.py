import hashlib
from itertools import islice

import pytest
import support

from babyshark import meals, parse, solve
from babyshark.cases import FAMILIES, SAMPLES, generate, suite, tuned_boards
from babyshark.mistakes import models_with
from babyshark.parsing import parse_all
from babyshark.parsing.strict import parse_strict
from babyshark.trace import by_the_rules, start_of

CASES = suite()


def family(name):
    return [case.board for case in CASES if case.family == name]


def digest(cases):
    return hashlib.sha256("".join(f"{case.name}\n{case.board}" for case in cases).encode()).hexdigest()


def test_the_drawn_tests_are_pinned():
    drawn = [case for case in CASES if not tuned_boards(case.family)]
    assert digest(drawn) == "02fe05b81ded55b45488c34e69b76bc25a323a19ab69a0dfc85b6c1c3763ba8e"


def test_each_family_has_the_sizes_that_it_states():
    assert {kind: tuple(board.size for board in family(kind)) for kind in FAMILIES} == {
        kind: each.sizes for kind, each in FAMILIES.items()
    }


def test_samples_come_first_and_all_are_official():
    assert [case.board for case in CASES[:6]] == SAMPLES == [parse(path.read_text()) for path in support.SAMPLES]
    assert all(parse_strict(str(case.board).encode()) == case.board for case in CASES)
    assert len({case.board for case in CASES}) == len(CASES)


def test_the_seed_changes_only_the_random_boards():
    assert {ours.family for ours, other in zip(CASES, suite(1), strict=True) if ours != other} == {"random"}


def test_families_hold_what_their_names_say():
    assert all(meals(board)[-1].size > 9 for board in family("past-size-nine"))
    assert all(any(meal.ties for meal in meals(board)) for board in family("ties"))
    assert [len(meals(board)) for board in family("full")] == [3, 35, 399]
    assert {solve(board) for board in family("empty")} == {0}
    assert max(meal.distance for board in family("longest-route") for meal in meals(board)) > 240
    assert max(map(solve, family("longest-route"))) > 900
    assert max(meal.distance for board in family("far-ties") for meal in meals(board) if meal.ties) > 127
    assert max(len(meal.ties) for board in family("crowded-ties") for meal in meals(board)) > 15
    for board in family("through-the-start"):
        assert any(start_of(board).cell in meal.path for meal in meals(board))
    assert {by_the_rules(board).ending.stop for board in family("walled-off")[:4]} == {"unreachable"}


@pytest.mark.parametrize("model", models_with(1), ids=str)
def test_every_mistake_fails_at_least_three_fixed_tests(model):
    failures = (case for case in CASES if case.family != "random" and model.fails_on(case.board))
    assert len(list(islice(failures, 3))) == 3


@pytest.mark.parametrize("kind", FAMILIES)
def test_any_family_at_any_size(kind):
    for size in (*range(2, 22), 57):
        assert {generate(kind, size, seed).size for seed in range(4)} == {size}


def test_the_command_is_reproducible(babyshark):
    first, again, other = (
        babyshark("generate", "--kind=ties", "--size=7", "--count=3", f"--seed={s}") for s in (5, 5, 6)
    )
    assert first.out == again.out != other.out
    assert [board.size for board in set(parse_all(first.out))] == [7, 7, 7]
