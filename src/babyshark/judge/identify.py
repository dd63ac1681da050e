"""Names a mistake from a program's outputs alone.

The suspects are the simplest models that predict every output so far: single mistakes while any
survives, then pairs. The program is asked about more boards until none is left (unknown), or until
no board tells the suspects apart and each of their mistakes has been seen often enough.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice, product

from ..board import OFFICIAL_MAX_SIZE, Board, complexity, count_fish
from ..cases import FAMILIES, SAMPLES, generate
from ..findings.result import Diagnosis
from ..mistakes import CATALOGUE, Model, Prediction, models_with
from ..runner import Runner
from ..runner.outcome import Outcome
from ..runner.time_limits import SMALL_SIZE

MOST_MISTAKES = 2  # in one model; there are thousands of pairs already
CONFIRMING_BOARDS = 6  # for each mistake that is named
MOST_CONFIRMING_HANGS = 2  # a hang is the slowest failure to confirm
TINY_SIZE = 4  # up to this, a program that takes too long is stuck, and not slow
MANY_FISH = 30  # on a large board with more, a model's game is too slow to play for every suspect
# Any search that explodes runs out of time, and any shark that never eats prints 0. These must be seen or tried.
NOT_BY_OUTPUTS = {"visited-on-pop", "starts-at-1"}
WITNESSES = sorted(dict.fromkeys(board for mistake in CATALOGUE for board in mistake.boards), key=complexity)
TINY_WITNESSES = [board for board in WITNESSES if board.size <= TINY_SIZE]

predict = lru_cache(1 << 14)(Model.predict)


@cache
def suspects_with(count: int) -> list[Model]:
    models = models_with(count)
    return [model for model in models if NOT_BY_OUTPUTS.isdisjoint(mistake.id for mistake in model.mistakes)]


def name_mistakes(runner: Runner, failure: Outcome, seed: int) -> Diagnosis:
    for count in range(1, MOST_MISTAKES + 1):
        suspects = still_fitting(suspects_with(count), runner, failure)
        while suspects:
            if not _run_more_boards(suspects, runner, failure, seed):
                failed = (outcome.board for outcome in runner.outcomes.values() if not outcome.passed)
                return Diagnosis(suspects, len([board for board in failed if predict(suspects[0], board).known]))
            suspects = still_fitting(suspects, runner, failure)
    return Diagnosis()


def _run_more_boards(suspects: Sequence[Model], runner: Runner, failure: Outcome, seed: int) -> bool:
    """Runs the next kind of new boards, until one refutes the first suspect. Returns whether any board was left."""
    first = suspects[0]
    kinds = (
        _with_no_hang(TINY_WITNESSES, first, runner),
        _telling_apart(suspects, runner, seed),
        _confirming(first, seed),
        _with_no_hang(_boards_of_every_kind(), first, runner),
    )
    for boards in kinds:
        if new := [board for board in boards if board not in runner.outcomes]:
            runner.quick_runs_until(new, lambda outcome: not _fits(first, outcome, failure))
            return True
    return False


def still_fitting(suspects: Sequence[Model], runner: Runner, failure: Outcome) -> list[Model]:
    """Returns the suspects that fit the failure, and all other outcomes but for long games on large boards.

    A small board that has just refuted one suspect is tried first on the next. That refutes most of the thousands of
    pairs with one short game each.
    """
    if runner.differing_runs:
        return []
    outcomes = [outcome for outcome in runner.outcomes.values() if _is_a_short_game(outcome.board)]
    outcomes.sort(key=lambda outcome: (outcome.board.size > TINY_SIZE, outcome.passed, outcome.board.size))
    if failure not in outcomes:
        outcomes.append(failure)
    fitting = []
    for model in suspects:
        refutation = next((outcome for outcome in outcomes if not _fits(model, outcome, failure)), None)
        if not refutation:
            fitting.append(model)
        elif refutation.board.size <= SMALL_SIZE:
            outcomes.remove(refutation)
            outcomes.insert(0, refutation)
    return fitting


def _is_a_short_game(board: Board) -> bool:
    return board.size <= SMALL_SIZE or count_fish(board) <= MANY_FISH


def _fits(model: Model, outcome: Outcome, failure: Outcome) -> bool:
    prediction = predict(model, outcome.board)
    if outcome.ran_away and outcome.board.size > TINY_SIZE and _answers(prediction):
        return outcome.board != failure.board  # it may be only slow there, which matters only if that is the failure
    if not prediction.known:
        return True
    if outcome.ran_away or (outcome.verdict == "runtime-error" and prediction.may_crash):
        return not _answers(prediction)
    return outcome.answer is not None and outcome.answer == prediction.seconds


def _answers(prediction: Prediction) -> bool:
    return prediction.seconds is not None


def _with_no_hang(boards: Iterable[Board], suspect: Model, runner: Runner) -> Iterator[Board]:
    return (board for board in boards if board not in runner.outcomes and _answers(predict(suspect, board)))


@cache
def _boards_of_every_kind() -> list[Board]:
    """Returns the boards that every suspect must predict, whatever else has been tried."""
    one_per_family = (generate(kind, family.sizes[len(family.sizes) // 2]) for kind, family in FAMILIES.items())
    return [*SAMPLES, *WITNESSES, *one_per_family]


def _telling_apart(suspects: Sequence[Model], runner: Runner, seed: int) -> Iterator[Board]:
    """Yields two boards on which the first suspect differs from another. Either may leave far fewer suspects."""

    def splits_them(board: Board) -> bool:
        return any(_differ(predict(suspects[0], board), predict(other, board)) for other in suspects[1:])

    yield from islice((board for board in _new_boards(seed) if board not in runner.outcomes and splits_them(board)), 2)


def _confirming(model: Model, seed: int) -> Iterator[Board]:
    """Yields, for each of the model's mistakes, boards on which leaving it out would change the output."""
    for variant in model.variants:
        without = Model(tuple(other for other in model.variants if other != variant))
        telling = (board for board in _new_boards(seed) if _differ(predict(model, board), predict(without, board)))
        hangs = 0
        for board in islice(telling, CONFIRMING_BOARDS):
            if _answers(predict(model, board)):
                yield board
            elif hangs < MOST_CONFIRMING_HANGS:
                hangs += 1
                yield board


def _differ(first: Prediction, second: Prediction) -> bool:
    return first.known and second.known and first.seconds != second.seconds


@cache
def _new_boards(seed: int) -> list[Board]:
    """Returns boards that are in no test: small ones of each family, and large ones for mistakes about long ways."""
    small = [(kind, size) for size in (5, 6, 7, 8, 10) for kind in FAMILIES]
    large = product(("longest-route", "sparse"), range(17, OFFICIAL_MAX_SIZE + 1))
    return [generate(kind, size, seed, index=-1) for kind, size in (*small, *large)]
