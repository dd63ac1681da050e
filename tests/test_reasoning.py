"""The runner, naming and shrinking, on a fake machine."""

import pytest
from fake_machine import CASES, FakeMachine

from babyshark import meals, solve
from babyshark.board import complexity, count_fish
from babyshark.judge import identify
from babyshark.ladder import rung_of
from babyshark.mistakes import find_model


def playing(name):
    model = find_model(name)
    return FakeMachine(lambda board, warm: model.predict(board).seconds)


def wrong_if(condition, **settings):
    return FakeMachine(lambda board, warm: solve(board) + bool(condition(board)), **settings)


def same_row_tie(board):
    """On any board but the ladder's."""
    is_tied = any(row == meal.row for meal in meals(board) for row, _ in meal.ties)
    return is_tied and len(meals(board)) > 2 and not rung_of(board)


@pytest.mark.parametrize("name", ["left-first", "first-found:DRUL", "start-is-food", "first-found+start-is-wall"])
def test_a_model_is_named_as_itself(name):
    assert str(playing(name).judge().diagnosis.model) == name


def test_the_pairs_are_refuted_with_a_few_games_each(monkeypatch):
    games = []
    monkeypatch.setattr(identify, "predict", lambda *both, real=identify.predict: games.append(both) or real(*both))
    assert not wrong_if(lambda board: len(meals(board)) > 12).judge().diagnosis.suspects
    assert len(games) < 8 * len(identify.suspects_with(2))


def test_a_failure_that_is_common_on_small_boards_is_shown_on_one():
    board = wrong_if(same_row_tie).judge().counterexample.board
    assert complexity(board) == (3, 3, 12)


def test_a_large_board_is_shrunk_when_no_small_one_fails():
    machine = wrong_if(lambda board: not rung_of(board) and any(meal.distance >= 12 for meal in meals(board)))
    board = machine.judge().counterexample.board
    assert board.size <= 7 and count_fish(board) <= 5


def test_the_board_has_a_meal_and_a_start_off_the_diagonal():
    board = wrong_if(lambda board: not rung_of(board) and meals(board)).judge().counterexample.board
    row, col = divmod(board.cells.index(9), board.size)
    assert board.size == 2 and meals(board) and row != col


def test_a_slower_machine_says_the_same():
    quick, slow = (wrong_if(same_row_tie, seconds=lambda board, s=seconds: s) for seconds in (0.001, 0.2))
    assert quick.judge().counterexample.board == slow.judge().counterexample.board


def test_a_hang_gets_the_whole_limit_once():
    machine = playing("endless-on-unreachable")
    result, hangs = machine.judge(), sorted(run.seconds for run in machine.runs if run.exceeded)
    assert (result.verdict, result.counterexample.board.size) == ("time-limit", 3)
    assert hangs[-1] > result.limits.seconds and sum(hangs[:-1]) < 2


def test_a_slow_program_that_is_taken_for_a_hang_still_passes():
    assert (
        wrong_if(lambda board: False, seconds=lambda board: 3 if board.size == 20 else 0.01).judge().verdict == "passed"
    )


def test_what_fails_only_warm_passes():
    assert FakeMachine(lambda board, warm: solve(board) + warm).judge().verdict == "passed"


def test_once_warm_runs_have_misled_none_of_them_counts():
    def play(board, warm):
        return solve(board) + (board == CASES[40 if warm else 20].board)

    result = FakeMachine(play).judge(for_gradebook=True)
    assert (result.verdict, len(result.cases), result.score.passed) == ("wrong-answer", 21, len(CASES) - 1)


def test_the_rule_comes_before_the_work_on_its_name_and_a_low_hint_skips_that_work():
    machine, low = playing("left-first"), playing("left-first")
    results = machine.results()
    first, before = next(results), len(machine.runs)
    assert first.broken_rule.rung.id == "tie-top" and not first.diagnosis.mistakes and before < 120
    assert list(results)[-1].diagnosis.mistakes
    assert not low.judge(hint="board").diagnosis.mistakes and len(low.runs) + 10 < len(machine.runs)
