"""Shrinks a failed test to a small board that fails in the same way.

Budgets count boards and never seconds, so a busy machine ends at the same board.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from itertools import islice

from ..board import SHARK, Board, complexity
from ..cases import generate
from ..engine import solve
from ..languages.language import COMPILED_LIMITS
from ..mistakes import Model, find_model
from ..runner import Runner
from ..runner.outcome import Outcome
from .identify import TINY_SIZE, TINY_WITNESSES, predict, still_fitting, suspects_with
from .simplifications import PASSES, mirrored

FirstFailing = Callable[[list[Board]], Board | None]
SortKey = Callable[[Board], tuple[int, ...]]

BATCH = 16  # boards that are asked for at once, so that several cores can run them

# A budget is counted in runs of a tiny board, and buys a few seconds of searching.
BUDGET = 900
BUDGET_IF_SLOW_TO_START = 300
CELLS_PER_RUN = 50  # a board costs one run more for so many cells
COST_OF_A_HANG = 150

# A large board is often beaten sooner by a random small one than by a piece of itself. So many of each size are tried.
RANDOM_BOARDS = {2: 16, 3: 96, 4: 64, 5: 32, 6: 16, 8: 16}
RANDOM_FAMILIES = ("smallest", "ties", "equal-size", "random", "tie-breaks", "growth", "through-the-start", "detours")
OPEN_WATER = find_model("visited-on-pop").mistakes[0].boards[0]  # too slow for any search that repeats cells
SIDES_THAT_A_MEAL_IS_WORTH = 2


class BudgetSpent(Exception):
    pass


def small_failure(runner: Runner, failure: Outcome, last_board: Board | None = None) -> Outcome:
    """Returns the outcome of a quick run, which the caller must confirm."""
    if outcome := _failure_from_the_catalogue(runner, failure):
        return outcome
    shrinker = Shrinker(runner, failure)
    with suppress(BudgetSpent):
        shrinker.run()
    best = runner.outcomes[shrinker.best]
    preferred = []
    if last_board and last_board.size <= best.board.size + 1:  # the learner has studied it, and it is nearly as small
        preferred.append(last_board)
    if failure.ran_away and best.board.size > OPEN_WATER.size:
        preferred.append(OPEN_WATER)
    return next((outcome for outcome in runner.quick_runs(preferred) if outcome.symptom == failure.symptom), best)


class Shrinker:
    """The shrinker searches for a smaller board with the same symptom, within a budget."""

    def __init__(self, runner: Runner, failure: Outcome) -> None:
        self.runner = runner
        self.failure = failure
        self.sort_key = complexity if failure.answer is None else _smallest_that_teaches
        # On a larger board, a quick run that seems to hang may be only slow.
        self.largest_size = TINY_SIZE if failure.ran_away else failure.board.size
        is_slow_to_start = not runner.can_run_warm and runner.program.limits.seconds > COMPILED_LIMITS.seconds
        self.budget = BUDGET_IF_SLOW_TO_START if is_slow_to_start else BUDGET

    @property
    def best(self) -> Board:
        alike = (board for board, outcome in self.runner.outcomes.items() if outcome.symptom == self.failure.symptom)
        return min(
            [self.failure.board, *(board for board in alike if board.size <= self.largest_size)], key=self.sort_key
        )

    def run(self) -> None:
        to_beat = self.sort_key(self.best)
        self.first_failing([board for board in TINY_WITNESSES if self.sort_key(board) < to_beat])
        for size in RANDOM_BOARDS:
            is_smaller = size < self.sort_key(self.best)[0] and size <= self.largest_size
            if is_smaller and self.first_failing(_random_boards(size)[: self.budget // 3]):  # the rest is for `shrink`
                break
        if self.best.size <= self.largest_size:
            shrink(self.best, self.first_failing, self.sort_key)

    def first_failing(self, boards: list[Board]) -> Board | None:
        new = set(boards) - self.runner.outcomes.keys()
        for outcome in self.runner.quick_runs(boards):
            if outcome.board in new:
                self.budget -= _cost_of(outcome)
            if self.budget < 0:
                raise BudgetSpent
            if outcome.symptom == self.failure.symptom:
                return outcome.board
        return None


def _cost_of(outcome: Outcome) -> int:
    cost = 1 + len(outcome.board.cells) // CELLS_PER_RUN
    return cost + COST_OF_A_HANG if outcome.ran_away else cost


def _smallest_that_teaches(board: Board) -> tuple[int, ...]:
    """Returns a sort key that prefers a board with a meal to compare, and a start off the diagonal.

    On the diagonal, a mix-up of row and column does not show.
    """
    size, *fish = complexity(board)
    if solve(board) == 0:
        size += SIDES_THAT_A_MEAL_IS_WORTH
    return size, _starts_on_the_diagonal(board), *fish


def _starts_on_the_diagonal(board: Board) -> bool:
    return board.cells.index(SHARK) % (board.size + 1) == 0


def _failure_from_the_catalogue(runner: Runner, failure: Outcome) -> Outcome | None:
    """If the program acts like one known mistake, the catalogue's own board shows that best, so it is tried first."""
    if not failure.ran_away:
        boards = TINY_WITNESSES if runner.can_run_warm else TINY_WITNESSES[::2]
        runner.quick_runs_until(boards, lambda outcome: outcome.ran_away)
    models = still_fitting(suspects_with(1), runner, failure)
    if not models:
        return None
    witnesses = [version for board in models[0].mistakes[0].boards for version in (board, mirrored(board))]
    witnesses.sort(key=lambda board: (*complexity(board), _starts_on_the_diagonal(board)))
    witness = next((board for board in witnesses if _fails_as(models[0], board, failure)), None)
    if not witness:
        return None
    outcome = runner.quick_run(witness)
    return outcome if outcome.symptom == failure.symptom else None


def _fails_as(model: Model, board: Board, failure: Outcome) -> bool:
    prediction = predict(model, board)
    return prediction.is_wrong_for(board) and (prediction.seconds is None) == (failure.answer is None)


def shrink(board: Board, first_failing: FirstFailing, sort_key: SortKey = complexity) -> Board:
    """Takes any simpler board that still fails, until no pass offers one."""

    def first_simpler_failure(offers: Iterable[Board]) -> Board | None:
        simpler = (offer for offer in offers if sort_key(offer) < sort_key(board))
        while batch := list(islice(simpler, BATCH)):
            if found := first_failing(batch):
                return found
        return None

    before = None
    while board != before:
        before = board
        for simplify in PASSES:
            while better := first_simpler_failure(simplify(board)):
                board = better
    return board


@cache
def _random_boards(size: int) -> list[Board]:
    boards = (generate(RANDOM_FAMILIES[seed % len(RANDOM_FAMILIES)], size, seed) for seed in range(RANDOM_BOARDS[size]))
    return [board for board in boards if solve(board)]
