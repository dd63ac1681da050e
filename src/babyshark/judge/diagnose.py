"""Names a mistake from a program's outputs alone.

The suspects are the simplest models that predict every output so far: single mistakes while any
survives, then pairs. The program is asked about more boards until none is left (unknown), or until
no board tells the suspects apart and each of their mistakes has been seen often enough.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from ..board import OFFICIAL_MAX_SIZE, Board, complexity
from ..cases import FAMILIES, SAMPLES, family_cases, generate
from ..mistakes import CATALOGUE, Mistake, Model, Prediction, models_with
from .check import Outcome, Subject

MOST_MISTAKES = 2
FRESH_CONFIRMATIONS = 6  # for each mistake named
SMALL = 4
WITNESSES = sorted((board for mistake in CATALOGUE for board in mistake.boards), key=complexity)

predict = lru_cache(1 << 16)(Model.predict)
suspects_with = cache(models_with)


class Diagnosis(NamedTuple):
    suspects: list[Model]  # none if unknown; several if they cannot be told apart
    tried: int = 0
    confirmed: int = 0  # boards on which it failed as predicted

    @property
    def mistakes(self) -> list[Mistake]:
        """Those that every suspect makes."""
        return [each for each in CATALOGUE if self.suspects and all(each in m.mistakes for m in self.suspects)]

    @property
    def alternatives(self) -> list[list[str]]:
        """The different sets of mistakes that fit, if there is more than one."""
        names = sorted({tuple(each.id for each in model.mistakes) for model in self.suspects})
        return list(map(list, names)) if len(names) > 1 else []


UNKNOWN = Diagnosis([])


def diagnose(subject: Subject, seed: int) -> Diagnosis:
    _ask(subject, [board for board in WITNESSES if board.size <= SMALL])
    for count in range(1, MOST_MISTAKES + 1):
        suspects = suspects_with(count)
        while (suspects := review(suspects, subject).suspects) and not subject.varied:
            if doubtful := _unexplained_time_outs(suspects, subject):
                subject.try_all(doubtful[: subject.jobs])
            elif not (
                _ask(subject, _survey())
                or _ask(subject, _telling_apart(suspects, subject, seed))
                or _ask(subject, _confirming(suspects[0], seed))
            ):
                return review(suspects, subject)
    return UNKNOWN


def review(suspects: Sequence[Model], subject: Subject) -> Diagnosis:
    """The suspects that fit everything seen. Small boards go first: they refute most, for least."""
    outcomes = sorted(subject.outcomes.values(), key=lambda outcome: complexity(outcome.board))
    left = [model for model in suspects if all(each.cut_short or fits(model, each) for each in outcomes)]
    if not left or subject.varied:
        return UNKNOWN
    foreseen = [outcome for outcome in outcomes if predict(left[0], outcome.board).known]
    return Diagnosis(left, len(foreseen), sum(not outcome.passed for outcome in foreseen))


def fits(model: Model, outcome: Outcome) -> bool:
    prediction = predict(model, outcome.board)
    if not prediction.known:
        return True
    if outcome.ran_away or (outcome.verdict == "runtime-error" and prediction.may_crash):
        return prediction.seconds is None or prediction.may_be_slow
    return outcome.answer is not None and outcome.answer == prediction.seconds


def _ask(subject: Subject, boards: Iterable[Board]) -> bool:
    """Runs the boards that are new. Returns whether any was."""
    return bool(subject.try_all(dict.fromkeys(b for b in boards if b not in subject.outcomes), hasty=True))


@cache
def _survey() -> list[Board]:
    """The boards that every suspect must predict, whatever else has been tried."""
    typical = [generate(kind, _middle(family.sizes)) for kind, family in FAMILIES.items()]
    # Large, but with one path to each cell: they tell a search that explodes from one that is merely slow.
    corridors = [case.board for case in family_cases("longest-route")[-2:]]
    return [*SAMPLES, *WITNESSES, *typical, *corridors]


def _unexplained_time_outs(suspects: Sequence[Model], subject: Subject) -> list[Board]:
    """A run that was cut short refutes nothing until it has had the whole time limit."""
    outcomes = [outcome for outcome in subject.outcomes.values() if outcome.cut_short]
    return sorted((each.board for each in outcomes if not all(fits(m, each) for m in suspects)), key=complexity)


def _telling_apart(suspects: Sequence[Model], subject: Subject, seed: int) -> list[Board]:
    def splits(board: Board) -> bool:
        return any(_differ(predict(suspects[0], board), predict(other, board)) for other in suspects[1:])

    if len(suspects) == 1:
        return []
    return list(islice((b for b in _fresh_boards(seed) if b not in subject.outcomes and splits(b)), subject.jobs))


def _confirming(model: Model, seed: int) -> Iterator[Board]:
    """For each of the model's mistakes, boards on which leaving it out would change the output."""
    for variant in model.variants:
        without = Model(tuple(other for other in model.variants if other != variant))
        telling = (b for b in _fresh_boards(seed) if _differ(predict(model, b), predict(without, b)))
        yield from islice(telling, FRESH_CONFIRMATIONS)


def _differ(first: Prediction, second: Prediction) -> bool:
    sure = all(each.known and not each.may_be_slow for each in (first, second))
    return sure and first.seconds != second.seconds


def _fresh_boards(seed: int) -> Iterator[Board]:
    for size in (5, 6, 7, 8, 9, 10, 12):
        yield from (generate(kind, size, seed, index=-1) for kind in FAMILIES)
    for size in range(17, OFFICIAL_MAX_SIZE + 1):
        yield from (generate(kind, size, seed, index=-1) for kind in ("open-water", "empty", "sparse"))


def _middle(sizes: Sequence[int]) -> int:
    return sizes[len(sizes) // 2]
