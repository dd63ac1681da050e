"""A model is a wrong program as a set of changed decisions, and can say what that program would print."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from ..board import Board, complexity, from_digits
from ..engine import solve
from ..messages import Text
from ..rules import RULES, Game, Rules, Target, nearest_food
from ..trace import Ending, Replayed, Step, Trace, can_draw, ending_of, start_of, steps_of
from .decisions import SURELY_FAST, NeverEnds, Stuck

SPARE_MEALS = 100  # a wrong shark may eat each cell twice and a little more, and yet stop
Changes = dict[str, Any]  # fields of Rules, and their wrong values


@dataclass(frozen=True, eq=False)
class Mistake:
    id: str
    title: Text  # two to four words
    does: Text
    rule: Text
    fix: Text
    variants: dict[str, Changes]  # the usual one first
    witnesses: tuple[str, ...]  # boards, as rows of digits; every variant fails on at least one

    @cached_property
    def boards(self) -> list[Board]:
        return [from_digits(witness.split()) for witness in self.witnesses]


class Variant(NamedTuple):
    mistake: Mistake
    name: str

    @property
    def changes(self) -> Changes:
        return self.mistake.variants[self.name]

    def __str__(self) -> str:
        usual = self.name == next(iter(self.mistake.variants))
        return self.mistake.id if usual else f"{self.mistake.id}:{self.name}"


class Prediction(NamedTuple):
    seconds: int | None  # None if it never answers
    may_be_slow: bool = False
    may_crash: bool = False
    known: bool = True  # False if it outran the step budget

    def is_wrong_for(self, board: Board) -> bool:
        return self.known and self.seconds != solve(board)


class OutOfSteps(Exception):
    """The model has had more meals than is worth following."""


@dataclass(frozen=True)
class Model:
    """A model makes one mistake or several at once. With none, it follows the rules."""

    variants: tuple[Variant, ...] = ()

    @cached_property
    def rules(self) -> Rules:
        changes = {name: value for variant in self.variants for name, value in variant.changes.items()}
        stops = [stop for variant in self.variants for stop in variant.changes.get("other_stops", ())]
        return replace(RULES, **{**changes, "other_stops": tuple(stops)})

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        return tuple(variant.mistake for variant in self.variants)

    @property
    def is_coherent(self) -> bool:
        """Returns whether one program can make all these mistakes, which is so if no two change the same decision."""
        changed = [name for variant in self.variants for name in variant.changes if name != "other_stops"]
        return len(set(changed)) == len(changed) and len(set(self.mistakes)) == len(self.variants)

    def predict(self, board: Board) -> Prediction:
        game = Game(board, self.rules)
        try:
            for _ in swim_within_budget(game):
                pass
        except NeverEnds as ending:
            return Prediction(None, may_crash=isinstance(ending, Stuck))
        except OutOfSteps:
            return Prediction(None, known=False)
        return Prediction(game.seconds, may_be_slow=game.extra_work > SURELY_FAST)

    def trace(self, board: Board) -> Trace:
        def play() -> Iterator[Step]:
            game = Game(board, self.rules)
            with suppress(NeverEnds, OutOfSteps):
                yield from steps_of(game, swim_within_budget(game))

        meals = tuple(play()) if can_draw(board) else Replayed(play)
        return Trace(board, "mistake", start_of(board, self.rules), meals, self._ending(board), str(self))

    def _ending(self, board: Board) -> Ending:
        game = Game(board, self.rules)
        try:
            deque(swim_within_budget(game), maxlen=0)
        except NeverEnds:
            return Ending("never-ends", None, game.size)
        except OutOfSteps:
            return Ending("goes-on", None, game.size)
        return Ending("gives-up", game.seconds, game.size) if nearest_food(game) else ending_of(game)

    def fails_on(self, board: Board) -> bool:
        return self.predict(board).is_wrong_for(board)

    def witnesses(self) -> list[Board]:
        """Returns the catalogue's boards for these mistakes on which this program fails."""
        return [board for mistake in self.mistakes for board in mistake.boards if self.fails_on(board)]

    def witness(self) -> Board:
        return min(self.witnesses(), key=complexity)

    def __str__(self) -> str:
        return "+".join(map(str, self.variants))


def swim_within_budget(game: Game) -> Iterator[tuple[Target, int]]:
    """Plays as `game.swim()` does, but raises OutOfSteps once it is bound for far more meals than there are cells."""
    for count, meal in enumerate(game.swim()):
        if count + len(game.targets) > 2 * len(game.grid) ** 2 + SPARE_MEALS:
            raise OutOfSteps
        yield meal
