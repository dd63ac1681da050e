"""uv run python -m tools.wrong_models [check | tune | hold-out]"""

import argparse
import random
import sys
from collections.abc import Callable, Sequence

from babyshark.board import TO_DIGITS, split_rows
from babyshark.cases import FAMILIES, TUNED, generate, tuned_boards

from .coverage import caught_too_rarely, figures, fixed_boards, models_of, read_never_caught, write_never_caught
from .kinds import KINDS, Kind
from .search import ENOUGH, Search, Slot
from .simulator import count_catches

TUNED_FAMILIES = list(dict.fromkeys(kind.family for kind in KINDS))
HUNT_STEPS, TUNE_STEPS, MOST_ROUNDS = 2400, 1500, 20


def check(seed: int) -> bool:
    """Runs every model on the fixed tests."""
    models, never_caught = models_of(KINDS), read_never_caught()
    wrong = [model for model in models if model not in never_caught]
    print(f"{len(models)} models of {len(KINDS)} kinds; no fixed test catches {len(never_caught)}")
    print("Without the tuned tests:", figures(wrong, fixed_boards(without=TUNED_FAMILIES)))
    print("All the fixed tests:", figures(wrong, fixed_boards()))
    short = caught_too_rarely(models, fixed_boards())
    for kind in KINDS:
        if numbers := [number for number, model in enumerate(kind.models) if model in short]:
            print(f"Caught too rarely: {kind.name}", *numbers)
    return not short


def tune(seed: int) -> bool:
    """Tunes the shipped boards until they catch every model often enough, and saves them."""
    search = start(seed, tuned=True)
    cover(search, KINDS)
    save(search)
    return check(seed)


def hold_out(seed: int) -> bool:
    """Tunes new boards without a fifth of the kinds, and measures them on that fifth. Saves nothing."""
    held_out = random.Random(seed).sample(KINDS, len(KINDS) // 5)
    seen = [kind for kind in KINDS if kind not in held_out]
    search = start(seed, tuned=False)
    cover(search, seen)
    report_first_try(search, held_out, seen)
    return True


def report_first_try(search: Search, held_out: Sequence[Kind], seen: Sequence[Kind]) -> None:
    untuned, left_out = fixed_boards(without=TUNED_FAMILIES), {*read_never_caught(), *models_of(seen)}
    for name, kinds in (*((kind.name, [kind]) for kind in held_out), ("All", held_out)):
        models = [model for model in models_of(kinds) if model not in left_out]
        print(f"{name}: {figures(models, [*untuned, *search.boards.values()])}; untuned, {figures(models, untuned)}")


def start(seed: int, tuned: bool) -> Search:
    boards = {}
    for family in TUNED_FAMILIES:
        shipped = tuned_boards(family) if tuned else []
        for number, size in enumerate(FAMILIES[family].sizes):
            board = shipped[number] if number < len(shipped) else generate(family, size, seed, number)
            boards[Slot(family, number, board.size)] = board.cells
    return Search(boards, count_catches(models_of(KINDS), fixed_boards(without=TUNED_FAMILIES), ENOUGH), seed)


def cover(search: Search, kinds: Sequence[Kind]) -> None:
    own = {family: models_of(kind for kind in kinds if kind.family == family) for family in TUNED_FAMILIES}
    for family, models in own.items():
        search.hunt(family, models, HUNT_STEPS)
    for _ in range(MOST_ROUNDS):
        for slot in search.boards:
            search.tune(slot, own[slot.family], models_of(kinds), TUNE_STEPS)
        short = {kind.name: len(models) for kind in kinds if (models := search.short(kind.models))}
        if not short:
            return
        print("Still short:", short, file=sys.stderr)


def save(search: Search) -> None:
    catches = search.catches()
    write_never_caught({model for model in search.models if not catches[model] and model not in search.witnesses})
    lines = (
        [slot.family.encode(), *split_rows(board.translate(TO_DIGITS), slot.size)]
        for slot, board in search.boards.items()
    )
    TUNED.write_bytes(b"".join(b" ".join(line) + b"\n" for line in lines))


COMMANDS: dict[str, Callable[[int], bool]] = {"check": check, "tune": tune, "hold-out": hold_out}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Tests the judge's tests. See docs/tests.md.")
    parser.add_argument("command", nargs="?", choices=COMMANDS, default="check")
    parser.add_argument("--seed", type=int, default=0, help="of the search, and of the kinds that it holds out")
    options = parser.parse_args()
    sys.exit(not COMMANDS[options.command](options.seed))
