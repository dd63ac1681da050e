"""The judge's tests are drawn from families of boards, which are named for what they catch."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..board import OFFICIAL_MAX_SIZE, Board, from_digits
from ..messages import Text
from ..messages import families as say
from . import draw
from .dice import Dice, Grid

TUNED = Path(__file__).with_name("tuned.txt")  # a board a line: its family, then its rows

SAMPLES = [
    from_digits(rows.split())
    for rows in (
        "000 000 090",
        "001 000 090",
        "4321 0000 0090 1234",
        "543234 432345 329566 212345 321654 666666",
        "606061 000002 234566 000002 020000 393001",
        "111111 226223 225223 222463 000006 000009",
    )
]


class Family(NamedTuple):
    draw: Callable[[Dice, int], Grid]
    sizes: tuple[int, ...]  # the side of each board that it gives to the judge's tests
    catches: Text


FAMILIES = {
    "smallest": Family(draw.scattered(2, 3, 1, 1), (2, 2, 2, 3, 3, 3), say.SMALLEST),
    "ties": Family(draw.ties, (4, 4, 5, 5, 6, 7, 9, 12, 16, 20), say.TIES),
    "detours": Family(draw.scattered(11, 3, 1, 0, 0, 0, 5), (4, 5, 6, 8, 12, 20), say.DETOURS),
    "equal-size": Family(draw.scattered(2, 2, 5, 3, 1), (3, 4, 5, 7, 10), say.EQUAL_SIZE),
    "growth": Family(draw.scattered(3, 3, 3, 3, 3, 3, 2), (5, 6, 7, 8, 10, 12), say.GROWTH),
    "walled-off": Family(draw.walled_off, (3, 4, 5, 7, 10, 20), say.WALLED_OFF),
    "through-the-start": Family(draw.through_the_start, (3, 4, 5, 8, 13), say.THROUGH_THE_START),
    "past-size-nine": Family(draw.scattered(0, 9, 3, 2, 1, 1, 1), (7, 7, 8, 9, 12), say.PAST_SIZE_NINE),
    "empty": Family(draw.nothing_to_eat, (2, 5, 19, 20), say.EMPTY),
    "full": Family(draw.scattered(0, 1), (2, 6, 20), say.FULL),
    "longest-route": Family(draw.longest_route, (6, 11, 16, 18, 19, 20, 20), say.LONGEST_ROUTE),
    "open-water": Family(draw.open_water, (8, 19, 20, 20), say.OPEN_WATER),
    "dense": Family(draw.centred(0, 6, 3, 2, 1, 1, 1), (15, 20), say.DENSE),
    "mixed": Family(draw.centred(6, 3, 2, 1, 1, 1, 1), (15, 20), say.MIXED),
    "sparse": Family(draw.centred(90, 4, 2, 1, 1, 1, 1), (15, 20), say.SPARSE),
    # The tests of these six are not drawn: a search has tuned them to catch rare mistakes.
    "tie-breaks": Family(draw.tie_breaks, (7, 7, 7, 8, 8, 8, 8, 8, 8, 9, 9, 9, 10), say.TIE_BREAKS),
    "far-ties": Family(draw.far_ties, (20,) * 10, say.FAR_TIES),
    "crowded-ties": Family(draw.crowded_ties, (13, 13, 15, 15, 15, 20, 20, 20, 20, 20, 20), say.CROWDED_TIES),
    "late-growth": Family(draw.late_growth, (7, 7, 8), say.LATE_GROWTH),
    "edges": Family(draw.edges, (6, 8, 20, 20, 20, 20), say.EDGES),
    "limits": Family(draw.limits, (20,) * 7, say.LIMITS),
    "random": Family(draw.anything, (*range(2, OFFICIAL_MAX_SIZE + 1), *range(3, 11), *range(4, 10)), say.RANDOM),
}


class Case(NamedTuple):
    name: str
    board: Board
    family: str = ""  # none for a sample or a user's own board


def generate(kind: str, size: int, seed: int = 0, index: int = 0) -> Board:
    """Returns the same board for the same arguments, on every machine and Python version."""
    return Board(FAMILIES[kind].draw(Dice(f"{kind} {size} {seed} {index}"), size))


def tuned_boards(kind: str) -> list[Board]:
    lines = map(str.split, TUNED.read_text("ascii").splitlines())
    return [from_digits(rows) for family, *rows in lines if family == kind]


def family_cases(kind: str, seed: int = 0) -> list[Case]:
    drawn = (generate(kind, size, seed, index) for index, size in enumerate(FAMILIES[kind].sizes))
    return [Case(f"{kind}-{number:02}", board, kind) for number, board in enumerate(tuned_boards(kind) or drawn, 1)]


def suite(seed: int = 0, own: Sequence[Case] = ()) -> list[Case]:
    """Returns the samples, the user's own boards, and then each family. The seed changes only `random`."""
    cases = [*(Case(f"sample-{number}", board) for number, board in enumerate(SAMPLES, 1)), *own]
    for kind in FAMILIES:
        cases += family_cases(kind, seed if kind == "random" else 0)
    return cases
