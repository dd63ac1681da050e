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
from ..runner import SMALL, Runner
from ..runner.outcome import Outcome

MOST_MISTAKES = 2
FRESH_CONFIRMATIONS = 6  # for each mistake named
CONFIRMING_HANGS = 2  # the most of those that may be hangs
TINY, MANY_FISH = 4, 30
# Any search that explodes runs out of time, and any shark that never eats prints 0. These must be seen or tried.
NOT_BY_OUTPUTS = {"visited-on-pop", "starts-at-1"}
WITNESSES = sorted({board: None for mistake in CATALOGUE for board in mistake.boards}, key=complexity)
TINY_WITNESSES = [board for board in WITNESSES if board.size <= TINY]

predict = lru_cache(1 << 14)(Model.predict)


@cache
def suspects_with(count: int) -> list[Model]:
    return [model for model in models_with(count) if NOT_BY_OUTPUTS.isdisjoint(each.id for each in model.mistakes)]


def name_mistakes(runner: Runner, failure: Outcome, seed: int) -> Diagnosis:
    for count in range(1, MOST_MISTAKES + 1):
        suspects: Sequence[Model] = suspects_with(count)
        while suspects := fitting(suspects, runner, failure):
            questions = (
                _cheap(TINY_WITNESSES, suspects[0], runner),
                _telling_apart(suspects, runner, seed),
                _confirming(suspects[0], seed),
                _cheap(_survey(), suspects[0], runner),
            )
            if not any(ask(runner, boards, suspects[0], failure) for boards in questions):
                failed = (each for each in runner.seen.values() if not each.passed)
                return Diagnosis(suspects, sum(predict(suspects[0], each.board).known for each in failed))
    return Diagnosis()


def ask(runner: Runner, boards: Iterable[Board], suspect: Model, failure: Outcome) -> bool:
    """Looks at those that are new, until one refutes the suspect. Returns whether any was new."""
    new = [board for board in boards if board not in runner.seen]
    runner.look_until(new, lambda outcome: not _fits(suspect, outcome, failure))
    return bool(new)


def fitting(suspects: Sequence[Model], runner: Runner, failure: Outcome) -> list[Model]:
    """The suspects that fit the failure, and all else that was seen but for long games on large boards.

    A tiny board that has just refuted one suspect is tried first on the next. That refutes most of
    the thousands of pairs with one short game each.
    """
    outcomes = [
        each for each in runner.seen.values() if each.board.size <= SMALL or count_fish(each.board) <= MANY_FISH
    ]
    outcomes.sort(key=lambda each: (each.board.size > TINY, each.passed, each.board.size))
    outcomes += [failure] * (failure not in outcomes)
    left = []
    for model in [] if runner.varied else suspects:
        refuter = next((each for each in outcomes if not _fits(model, each, failure)), None)
        if not refuter:
            left.append(model)
        elif refuter.board.size <= SMALL:
            outcomes.insert(0, outcomes.pop(outcomes.index(refuter)))
    return left


def _fits(model: Model, outcome: Outcome, failure: Outcome) -> bool:
    if outcome.ran_away and outcome.board.size > TINY and _ends_soon(predict(model, outcome.board)):
        return outcome.board != failure.board  # it may be only slow there, which matters only if that is the failure
    prediction = predict(model, outcome.board)
    if not prediction.known:
        return True
    if outcome.ran_away or (outcome.verdict == "runtime-error" and prediction.may_crash):
        return not _ends_soon(prediction)
    return outcome.answer is not None and outcome.answer == prediction.seconds


def _ends_soon(prediction: Prediction) -> bool:
    return prediction.seconds is not None


def _cheap(boards: Iterable[Board], suspect: Model, runner: Runner) -> Iterator[Board]:
    """A hang costs most to see, and the confirming boards show enough of them."""
    return (board for board in boards if board not in runner.seen and _ends_soon(predict(suspect, board)))


@cache
def _survey() -> list[Board]:
    """The boards that every suspect must predict, whatever else has been tried."""
    one_of_each = (generate(kind, family.sizes[len(family.sizes) // 2]) for kind, family in FAMILIES.items())
    return [*SAMPLES, *WITNESSES, *one_of_each]


def _telling_apart(suspects: Sequence[Model], runner: Runner, seed: int) -> Iterator[Board]:
    def splits(board: Board) -> bool:
        return any(_differ(predict(suspects[0], board), predict(other, board)) for other in suspects[1:])

    yield from islice((board for board in _fresh_boards(seed) if board not in runner.seen and splits(board)), 2)


def _confirming(model: Model, seed: int) -> Iterator[Board]:
    """For each of the model's mistakes, boards on which leaving it out would change the output."""
    for variant in model.variants:
        hangs = 0
        without = Model(tuple(other for other in model.variants if other != variant))
        telling = (b for b in _fresh_boards(seed) if _differ(predict(model, b), predict(without, b)))
        for board in islice(telling, FRESH_CONFIRMATIONS):
            hangs += predict(model, board).seconds is None
            if hangs <= CONFIRMING_HANGS or predict(model, board).seconds is not None:
                yield board


def _differ(first: Prediction, second: Prediction) -> bool:
    return first.known and second.known and first.seconds != second.seconds


@cache
def _fresh_boards(seed: int) -> list[Board]:
    sizes = [(kind, size) for size in (5, 6, 7, 8, 10) for kind in FAMILIES]
    sizes += product(("longest-route", "sparse"), range(17, OFFICIAL_MAX_SIZE + 1))
    return [generate(kind, size, seed, index=-1) for kind, size in sizes]
