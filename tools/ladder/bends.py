"""For each rung, ways to bend its rule alone. Its boards must catch them all, and those of lower rungs none."""

from collections.abc import Callable
from dataclasses import replace
from itertools import permutations

from babyshark.board import Board
from babyshark.engine import solve
from babyshark.mistakes import CATALOGUE
from babyshark.mistakes.decisions import NeverEnds, reachable_food
from babyshark.mistakes.model import Model, OutOfSteps, Variant, swim_within_budget
from babyshark.rules import RULES, Game, Rules, Target

ORDERS = ["".join(order) for order in permutations("ULRD")]


def is_caught(rules: Rules, board: Board) -> bool:
    game = Game(board, rules)
    try:
        list(swim_within_budget(game))
    except (NeverEnds, OutOfSteps):
        return True
    return game.seconds != solve(board)


def known(*ids: str) -> dict[str, Rules]:
    """Returns every variant of these mistakes of the catalogue."""
    variants = (Variant(mistake, name) for mistake in CATALOGUE if mistake.id in ids for name in mistake.variants)
    return {str(variant): Model((variant,)).rules for variant in variants}


def choosing(key: Callable[[Game, Target], object]) -> Rules:
    def choose(game: Game) -> Target:
        return min(game.targets, key=lambda target: key(game, target))  # type: ignore[arg-type, return-value]

    return replace(RULES, find_targets=reachable_food, choose=choose)


def last_met(game: Game) -> Target:
    return min(reversed(game.targets), key=game.rules.rank)


def higher_and_further_left(game: Game) -> Target:
    """A tied fish replaces the best only if neither its row nor its column is larger."""
    best = game.targets[0]
    for target in game.targets:
        if target.distance == best.distance and target.cell[0] <= best.cell[0] and target.cell[1] <= best.cell[1]:
            best = target
    return best


def counting_every_candidate(game: Game) -> Target:
    for _ in game.targets[1:]:
        game.size, game.eaten = game.rules.grow(game.size, game.eaten + 1)
    return min(game.targets, key=game.rules.rank)


def needing_at_size_3(meals: int) -> Rules:
    return replace(
        RULES, grow=lambda size, eaten: (size + 1, 0) if eaten == (meals if size == 3 else size) else (size, eaten)
    )


# A tie broken by the order of the search alone, or with the row or the column before it.
PARTIAL_TIE_BREAKS = {
    f"{name}:{order}:{met}": replace(RULES, directions=order, choose=choose, row_order=rows, col_order=cols)
    for name, rows, cols in (("order-alone", 0, 0), ("row-alone", 1, 0), ("column-alone", 0, 1))
    for order in ORDERS
    for met, choose in (("first", RULES.choose), ("last", last_met))
}

BENDS: dict[str, dict[str, Rules]] = {
    "nothing": {},
    "step": known("starts-at-1")
    | {f"never-{way}": replace(RULES, directions="ULRD".replace(way, "")) for way in "ULRD"},
    "distance": known("counts-meals"),
    "too-big": known("eats-equal"),
    "walls": known("through-bigger", "counts-straight-line")
    | {"passes-one-size-up": replace(RULES, can_pass=lambda fish, size: fish <= size + 1)},
    "one-meal": known("grows-every-meal"),
    "equal": known("equal-blocks"),
    "walled-off": known("endless-on-unreachable", "stops-at-unreachable", "unreachable-wins"),
    "again": known("never-moves", "stale-candidates"),
    "nearest": {
        "reading-order": choosing(lambda game, target: target.cell),
        "farthest": choosing(lambda game, target: (-target.distance, target.cell)),
        "chooses-by-straight-line": known("chooses-by-straight-line")["chooses-by-straight-line"],
    },
    "start": known("start-is-wall"),
    "tie-top": known("bottom-first", "left-first"),
    "tie-left": known("right-first"),
    "tie-far": {
        "first-found": known("first-found")["first-found"],
        "row-alone": PARTIAL_TIE_BREAKS["row-alone:ULRD:first"],
        **known("straight-line-ties"),
    },
    "growth": known("never-grows", "grows-late")
    | {name: rules for name, rules in known("counts-candidates").items() if ":counts" in name}
    | {"counts-every-candidate": replace(RULES, find_targets=reachable_food, choose=counting_every_candidate)},
    "growth-again": known("count-not-reset") | {"always-two-meals": needing_at_size_3(2)},
    "growth-once": {name: rules for name, rules in known("counts-candidates").items() if ":counts" not in name},
    "opens": {"only-twos-pass": replace(RULES, can_pass=lambda fish, size: fish < size or fish == 2)},
    "growth-on": {"four-meals-at-size-3": needing_at_size_3(4)},
    "any-size": known("smaller-first")
    | {"bigger-first": choosing(lambda game, target: (target.distance, -game.at(target.cell), target.cell))},
    "long": known("small-infinity", "visited-on-pop"),
    "many": known("start-is-food", "shark-as-nine"),
}
# These break no one rule of ties, so any of the three rungs may be the first to catch them.
TIE_RUNGS = ("tie-top", "tie-left", "tie-far")
ANY_TIE_BENDS = (
    PARTIAL_TIE_BREAKS
    | known("compares-previous-cell")
    | {f"both-at-once:{order}": replace(RULES, directions=order, choose=higher_and_further_left) for order in ORDERS}
)
