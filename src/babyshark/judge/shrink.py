"""From a failed test to a small board that fails in the same way.

Budgets count boards and never seconds, so a busy machine ends at the same board.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from itertools import islice

from ..board import SHARK, Board, complexity
from ..cases import generate
from ..engine import solve
from ..mistakes import Model, find_model
from ..runner import Runner
from ..runner.outcome import Outcome
from .naming import TINY, TINY_WITNESSES, fitting, predict, suspects_with
from .smaller import PASSES, mirrored

FirstFailing = Callable[[list[Board]], Board | None]
Order = Callable[[Board], tuple[int, ...]]

BATCH = 16
# A budget buys this many looks at a tiny board. A board costs more by its cells, and a hang costs most.
BUDGET, BUDGET_IF_SLOW_TO_START, CELLS_A_LOOK, COST_OF_A_HANG = 900, 300, 50, 150
STRANGERS = {2: 16, 3: 96, 4: 64, 5: 32, 6: 16, 8: 16}  # boards of each size that owe nothing to the failed test
CROWDED = ("smallest", "ties", "equal-size", "random", "tie-breaks", "growth", "through-the-start", "detours")


OPEN_WATER = find_model("visited-on-pop").mistakes[0].boards[0]  # too slow for any search that repeats cells


class Spent(Exception):
    """The budget has run out."""


def small_failure(runner: Runner, failure: Outcome, last_board: Board | None = None) -> Outcome:
    """It has only been looked at, so the caller must confirm it."""
    if board := _as_a_model_would_fail(runner, failure):
        return runner.seen[board]
    hunt = Hunt(runner, failure)
    with suppress(Spent):
        hunt.run()
    # A learner who has studied a board keeps it while it is nearly as good.
    old = [last_board] if last_board and last_board.size <= hunt.best.size + 1 else []
    if failure.ran_away and hunt.best.size > OPEN_WATER.size:
        old.append(OPEN_WATER)
    best = runner.seen[hunt.best]
    return next((each for each in runner.look(old) if each.symptom == failure.symptom), best)


class Hunt:
    """For a smaller board with the same symptom, within a budget."""

    def __init__(self, runner: Runner, failure: Outcome) -> None:
        self.runner, self.failure = runner, failure
        self.order = most_to_show if failure.answer is not None else complexity
        # On a larger board, a run that a look takes for a hang may be only slow.
        self.largest = TINY if failure.ran_away else failure.board.size
        is_slow_to_start = not runner.is_cheap_to_ask and runner.program.limits.seconds > 2
        self.budget = BUDGET_IF_SLOW_TO_START if is_slow_to_start else BUDGET

    @property
    def best(self) -> Board:
        alike = (board for board, each in self.runner.seen.items() if each.symptom == self.failure.symptom)
        return min([self.failure.board, *(board for board in alike if board.size <= self.largest)], key=self.order)

    def run(self) -> None:
        to_beat = self.order(self.best)
        self.first_failing([board for board in TINY_WITNESSES if self.order(board) < to_beat])
        for size in STRANGERS:
            is_smaller = size < self.order(self.best)[0] and size <= self.largest
            if is_smaller and self.first_failing(_strangers(size)[: self.budget // 3]):
                break
        if self.best.size <= self.largest:
            shrink(self.best, self.first_failing, self.order)

    def first_failing(self, boards: list[Board]) -> Board | None:
        new = set(boards) - self.runner.seen.keys()
        for outcome in self.runner.look(boards):
            if outcome.board in new:
                self.budget -= 1 + len(outcome.board.cells) // CELLS_A_LOOK + COST_OF_A_HANG * outcome.ran_away
            if self.budget < 0:
                raise Spent
            if outcome.symptom == self.failure.symptom:
                return outcome.board
        return None


def most_to_show(board: Board) -> tuple[int, ...]:
    """With no meal there is nothing to compare, and a start on the diagonal hides a mix-up of row and column."""
    size, *fish = complexity(board)
    return size + 2 * (solve(board) == 0), _starts_on_the_diagonal(board), *fish


def _starts_on_the_diagonal(board: Board) -> bool:
    return board.cells.index(SHARK) % (board.size + 1) == 0


def _as_a_model_would_fail(runner: Runner, failure: Outcome) -> Board | None:
    """The catalogue's boards show their mistakes best, and a model is free to run, even where it would hang."""
    if not failure.ran_away:
        runner.look_until(TINY_WITNESSES[:: 1 if runner.is_cheap_to_ask else 2], lambda each: each.ran_away)

    for model in fitting(suspects_with(1), runner, failure)[:1]:
        witnesses = [each for board in model.mistakes[0].boards for each in (board, mirrored(board))]
        witnesses.sort(key=lambda board: (*complexity(board), _starts_on_the_diagonal(board)))
        for outcome in runner.look(islice((each for each in witnesses if _fails_as(model, each, failure)), 1)):
            if outcome.symptom == failure.symptom:
                return outcome.board
    return None


def _fails_as(model: Model, board: Board, failure: Outcome) -> bool:
    prediction = predict(model, board)
    return prediction.is_wrong_for(board) and (prediction.seconds is None) == (failure.answer is None)


def shrink(board: Board, first_failing: FirstFailing, order: Order = complexity) -> Board:
    """Each pass offers simpler boards. They run until none helps."""

    def improve(offers: Iterable[Board]) -> Board | None:
        simpler = (offer for offer in offers if order(offer) < order(board))
        while batch := list(islice(simpler, BATCH)):
            if found := first_failing(batch):
                return found
        return None

    before = None
    while board != before:
        before = board
        for offer in PASSES:
            while better := improve(offer(board)):
                board = better
    return board


@cache
def _strangers(size: int) -> list[Board]:
    """A large board is often beaten sooner by another than by a piece of itself."""
    boards = (generate(CROWDED[seed % len(CROWDED)], size, seed) for seed in range(STRANGERS[size]))
    return [board for board in boards if solve(board)]
