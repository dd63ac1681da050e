"""How well the fixed tests catch the models."""

from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path

from babyshark.cases import suite

from .kinds import KINDS, Kind
from .model import Model
from .search import ENOUGH
from .simulator import count_catches

# The models that no fixed test catches. A line has a graded, a kind, and the numbers of its models.
NEVER_CAUGHT = Path(__file__).with_name("never_caught.txt")
# A further board catches it; or docs/tests.md argues that it is always right; or neither.
STANDINGS = ("further", "harmless", "undecided")


def models_of(kinds: Iterable[Kind]) -> list[Model]:
    return list(dict.fromkeys(model for kind in kinds for model in kind.models))


def fixed_boards(without: Sequence[str] = ()) -> list[bytes]:
    return [case.board.cells for case in suite() if case.family not in ("random", *without)]


def read_never_caught() -> dict[Model, str]:
    """Returns each model with its graded."""
    kinds = {kind.name: kind for kind in KINDS}
    lines = map(str.split, NEVER_CAUGHT.read_text("ascii").splitlines())
    return {kinds[name].models[int(number)]: graded for graded, name, *numbers in lines for number in numbers}


def write_never_caught(models: set[Model]) -> None:
    """A model keeps the graded that it had, and a new one is undecided."""
    known = read_never_caught()
    graded_students = {model: known.get(model, "undecided") for model in models}
    lines = []
    for graded, kind in product(STANDINGS, KINDS):
        if numbers := [str(number) for number, model in enumerate(kind.models) if graded_students.get(model) == graded]:
            lines.append(f"{graded} {kind.name} {' '.join(numbers)}\n")
    NEVER_CAUGHT.write_bytes("".join(lines).encode())


def caught_too_rarely(models: Sequence[Model], boards: Sequence[bytes]) -> dict[Model, int]:
    """The models that are caught, or known to be wrong, but by too few of these boards."""
    never_caught, catches = read_never_caught(), count_catches(models, boards, ENOUGH)
    return {model: count for model, count in catches.items() if count < ENOUGH and (count or model not in never_caught)}


def figures(models: Sequence[Model], boards: Sequence[bytes]) -> str:
    counts = list(count_catches(models, boards, ENOUGH).values())
    missed, enough = counts.count(0), counts.count(ENOUGH)
    return f"of {len(counts)}, {missed} pass, {len(counts) - missed - enough} fail once or twice, {enough} more often"
