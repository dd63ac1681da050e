"""Finds boards that catch models, by climbing: change a few cells, and keep the change unless it is worse."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import isqrt
from operator import mul
from typing import NamedTuple

from babyshark.board import BIGGEST_FISH, SHARK, WATER, split_rows
from babyshark.cases import FAMILIES, generate

from .model import Model
from .simulator import CAUGHT, Batch, caught_by

ENOUGH = 3  # boards that must catch each model
MOST_AT_ONCE = 12  # models that one climb aims at
CHEAP = 20_000  # meals times cells: about what a program that searches the whole board for each meal does
VALUES = (WATER, WATER, WATER, 1, 1, 1, 1, 2, 3, 4, 5, 6, 6)

Score = Callable[[bytes], float]


class Slot(NamedTuple):
    """The place of one tuned test."""

    family: str
    number: int
    size: int


class Search:
    """Tunes a fixed number of boards, one at a time, to catch what the other tests leave short."""

    def __init__(self, boards: dict[Slot, bytes], catches: dict[Model, int], seed: int) -> None:
        """`catches` counts the tests that are not tuned."""
        self.boards = boards
        self.untuned_catches = catches
        self.models = [model for model, count in catches.items() if count < ENOUGH]
        self.caught = {slot: set(caught_by(board, self.models)) for slot, board in boards.items()}
        self.witnesses: dict[Model, bytes] = {}
        self.waited: Counter[Model] = Counter()
        self.random = random.Random(seed)

    def catches(self, without: Slot | None = None) -> Counter[Model]:
        catches = Counter(self.untuned_catches)
        for slot, models in self.caught.items():
            if slot != without:
                catches.update(models)
        return catches

    def hunt(self, family: str, models: Sequence[Model], steps: int) -> None:
        """Looks for any board at all that catches each model: among the family's draws, then by climbing."""
        catches, sizes = self.catches(), FAMILIES[family].sizes
        hidden = [model for model in models if not catches[model] and model not in self.witnesses]
        draws = [board for size in sizes for board in self._draws(family, size, steps // 4 // len(sizes))]
        draws += self._draws("past-size-nine", 8, 50)
        for board in draws:
            self._witness(board, hidden)
        for model in hidden:
            score = _closeness(model)
            for _ in range(4):
                if model not in self.witnesses:
                    start = max(self.random.sample(draws, 20), key=score)
                    if score(board := self._climb(start, score, steps // 4, CAUGHT)) == CAUGHT:
                        self._witness(board, self.models)

    def short(self, models: Sequence[Model]) -> list[Model]:
        """Those that are known to be wrong, and are not caught often enough."""
        catches = self.catches()
        return [model for model in models if catches[model] < ENOUGH and (catches[model] or model in self.witnesses)]

    def tune(self, slot: Slot, own: Sequence[Model], models: Sequence[Model], steps: int) -> None:
        """Changes the slot's board to catch more of the models that need it, its own family's first."""
        others, board, caught = self.catches(without=slot), self.boards[slot], self.caught[slot]
        wanted = [model for model in self.short(own) or self.short(models) if model not in caught]
        if not wanted:
            return
        wanted = self.random.sample(wanted, min(len(wanted), MOST_AT_ONCE))
        kept = [model for model in models if model in caught and others[model] < ENOUGH]
        self.witnesses |= dict.fromkeys(kept, board)
        # A model gains worth for as long as it is wanted, until it displaces some that are easier to catch.
        self.waited.update(wanted)
        worth = {model: ENOUGH - others[model] + self.waited[model] / 4 for model in (*wanted, *kept)}
        gain, hold = _score(wanted, worth), _score(kept, worth)
        known = [self.witnesses[model] for model in wanted if model in self.witnesses and model in own]
        starts = [board, *(_walled_in(witness, slot.size) for witness in known if len(witness) <= len(board))]
        board = max(starts, key=lambda start: gain(start) + hold(start))
        board = self._climb(board, gain, steps, sum(worth[model] for model in wanted), hold)
        if board not in self.boards.values():
            self.boards[slot], self.caught[slot] = board, set(caught_by(board, self.models))

    def _witness(self, board: bytes, models: Sequence[Model]) -> None:
        hidden = [model for model in models if model not in self.witnesses]
        self.witnesses |= dict.fromkeys(caught_by(board, hidden), board)

    def _draws(self, family: str, size: int, count: int) -> Iterator[bytes]:
        return (generate(family, size, self.random.getrandbits(32)).cells for _ in range(count))

    def _climb(self, board: bytes, gain: Score, steps: int, goal: float, hold: Score | None = None) -> bytes:
        """Raises gain + hold. `hold` is dear, so it is read for a gain, and for only a few changes that tie."""
        gained, held = gain(board), hold(board) if hold else 0
        for _ in range(steps):
            if gained >= goal:
                break
            changed = self._changed(board)
            gains = gain(changed)
            if gains > gained or (gains == gained and (not hold or self.random.random() < 0.15)):
                holds = hold(changed) if hold else 0
                if gains + holds >= gained + held:
                    board, gained, held = changed, gains, holds
        return board

    def _changed(self, board: bytes) -> bytes:
        cells, size, below = bytearray(board), isqrt(len(board)), self.random.randrange
        for _ in range(self.random.choice((1, 1, 2, 3))):
            cell, how = below(len(cells)), below(10)
            if how < 6 and cells[cell] != SHARK:
                # Mostly a value that the board has already, which keeps it as sparse or as dense as it is.
                cells[cell] = self.random.choice(board if how < 3 else VALUES) % SHARK
                continue
            if how > 6:  # a fish, since most of a large board is water
                cell = next((c for c in range(cell, len(cells)) if cells[c]), cell)
            elif how == 6:
                cell = cells.index(SHARK)
            offset = self.random.choice((-size, -1, 1, size, 1 - size, size - 1, below(len(cells))))
            other = (cell + offset) % len(cells)
            cells[cell], cells[other] = cells[other], cells[cell]
        return bytes(cells)


def _walled_in(board: bytes, size: int) -> bytes:
    """The board in the top left corner of a larger one."""
    wall = bytes([BIGGEST_FISH])
    return b"".join(row.ljust(size, wall) for row in split_rows(board, isqrt(len(board)))).ljust(size * size, wall)


def _closeness(model: Model) -> Score:
    batch = Batch([model])
    return lambda board: batch.marks(board)[0]


def _score(models: Sequence[Model], worth: dict[Model, float]) -> Score:
    batch, weights = Batch(models), [worth[model] for model in models]

    def score(board: bytes) -> float:
        points = sum(map(mul, batch.marks(board), weights))
        return float(points - max(0, batch.meals * len(board) - CHEAP) / (16 * CHEAP))

    return score
