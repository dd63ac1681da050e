"""uv run python -m tools.ladder rewrites the ladder's boards, the same each time."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from babyshark.board import SHARK, TO_DIGITS, WATER, Board, complexity, from_cells, from_digits, split_rows
from babyshark.cases import draw
from babyshark.cases.dice import Dice
from babyshark.ladder import BOARDS
from babyshark.mistakes.catalogue import A_HUNDRED_MOVES, FIFTY_MOVES
from babyshark.rules import Rules
from babyshark.trace import Meal, by_the_rules, meals

from .bends import ANY_TIE_BENDS, BENDS, TIE_RUNGS, is_caught

DRAWS = 3000


class Recipe(NamedTuple):
    first: str  # boards that are written out, with commas between them; the plainest is shown if it fails
    least_boards: int = 0
    sides: Sequence[int] = ()
    fish: Sequence[str] = ()  # the sizes on one board
    suits: Callable[[Board, list[Meal]], object] = lambda board, eaten: True
    needs_its_rule: bool = True  # a board is kept only if it catches a bend


def has_no_tie(_board: Board, eaten: list[Meal]) -> bool:
    return not any(meal.ties for meal in eaten)


def eats(count: int) -> Callable[[Board, list[Meal]], bool]:
    return lambda board, eaten: len(eaten) == count and has_no_tie(board, eaten)


def eats_all(board: Board, eaten: list[Meal]) -> bool:
    return by_the_rules(board).ending.stop == "no-fish"


def ties_first(is_wanted: Callable[[Meal], bool]) -> Callable[[Board, list[Meal]], bool]:
    """Only the first meal is chosen from a tie, and no fish is walled off."""

    def suits(board: Board, eaten: list[Meal]) -> bool:
        is_only_tie = bool(eaten and eaten[0].ties) and has_no_tie(board, eaten[1:])
        return is_only_tie and is_wanted(eaten[0]) and not by_the_rules(board).ending.walled_off

    return suits


def ring(side: int, fish: int) -> str:
    """Returns small fish along the edge, each beside the last, so that there is no tie."""
    top, down = [(0, col) for col in range(side)], [(row, side - 1) for row in range(1, side)]
    edge = [*top, *down, *((col, row) for row, col in reversed([*top[1:], *down[:-1]]))]
    cells = {edge[0]: SHARK} | dict.fromkeys(edge[1 : fish + 1], 1)
    return " ".join("".join(str(cells.get((row, col), WATER)) for col in range(side)) for row in range(side))


def corridor() -> str:
    route = max((draw.corridor(20, first_turn) for first_turn in (0, 1)), key=len)
    cells = dict.fromkeys(route, WATER) | {route[0]: SHARK, route[-1]: 1}
    return " ".join("".join(str(cells.get((row, col), 3)) for col in range(20)) for row in range(20))


OPEN_WATER = " ".join(["0" * 19 + "1", *["0" * 20] * 18, "9" + "0" * 19])

# Too rare to be drawn: for a tie broken by the row alone, or by a stale column, under an order that nearly suffices.
RARE_TIES = """0690 0000 0101 1000, 60000 16961 00000 00000 10000, 00000 16961 00060 00000 10000,
00900 00000 06600 10101 00000, 00000 96600 06101 06001 00000, 0000000 0000000 1060000 1069061 0000000 0000000 0000000,
0600000 1600011 0690000 0000000 0000000 0000000 0000000, 0110 0060 0090 1000, 6966 0061 0001 1600"""

# fmt: off
RECIPES = {
    "nothing": Recipe("000 000 090, 09 00, 900 000 000"),
    "step": Recipe("000 001 009, 000 000 019, 900 100 000, 910 000 000, 010 090 000, 000 190 000, 000 091 000,"
                   "000 090 010, 19 00, 10 90, 09 01, 00 91"),
    "distance": Recipe("000 109 000, 001 000 090, 090 000 010, 100 009 000, 009 000 100, 090 000 001, 000 901 000,"
                       "010 000 090, 01 90, 0009 0000 0000 1000, 1000 0000 0000 0090, 00000 00000 00900 00000 00001"),
    "too-big": Recipe("000 290 000, 000 093 000, 400 000 090, 002 000 900, 000 195 000, 006 900 010, 091 000 400"),
    "walls": Recipe("000 169 000, 139 000 000, 010 040 090, 900 550 100", 8, (3, 4), ("13", "145", "1366"), eats(1)),
    "one-meal": Recipe("000 291 000, 091 000 200, 002 900 010"),
    "equal": Recipe("000 129 000, 090 222 010, 921 000 000", 5, (3, 4), ("122", "126", "1224"), eats(1)),
    "walled-off": Recipe("130 300 090, 093 033 331, 14 49, 131 390 000, 009 550 151", 7, (3, 4), ("11345", "11566"),
                         lambda board, eaten: len(eaten) < 2 and by_the_rules(board).ending.walled_off),
    # Fish that tie give the same total in any order, so these boards need no rule of choosing.
    "again": Recipe("091 010 000, 000 001 019, 101 000 090, 9001 0010 0000 0000, 0900 0000 0010 0100,"
                    "0009 1000 0100 0000, 0100 1010 0000 0900, 0010 9001 0010 0000"),
    "nearest": Recipe("100 000 019, 911 000 000, 091 000 010", 12, (3, 4), ("11", "11", "111", "113", "1144"),
                      lambda board, eaten: len(eaten) > 1 and has_no_tie(board, eaten)),
    "start": Recipe("1091 0000 0000 0000, 0100 0900 0000 0100", 5, (3, 4), ("11", "1166"), eats(2)),
    "tie-top": Recipe("", 10, (3, 4), ("111",), ties_first(lambda meal: all(row > meal.row for row, _ in meal.ties))),
    "tie-left": Recipe("", 8, (3, 4, 5), ("111",),
                       ties_first(lambda meal: all(row == meal.row for row, _ in meal.ties))),
    "tie-far": Recipe("0901 1000 1000 0000", 10, (3, 4, 5, 6), ("111", "111", "1111", "1116", "11166"),
                      ties_first(lambda meal: meal.distance > 1)),
    "growth": Recipe("911 002 000, 0000 2091 0001 0000", 10, (3, 4), ("112", "1112", "1122"),
                     lambda board, eaten: eats_all(board, eaten) and has_no_tie(board, eaten[1:])),
    "growth-again": Recipe("", 6, (3, 4), ("1113", "1123", "11123", "11223"),
                           lambda board, eaten: has_no_tie(board, eaten)
                           and by_the_rules(board).ending.stop == "too-big"),
    "growth-once": Recipe("", 4, (3, 4), ("1113",),
                          lambda board, eaten: len(eaten) == 3 and eaten[1].ties and not eaten[0].ties),
    "opens": Recipe("", 5, (3, 4), ("1113", "1123", "11133"), eats(3)),
    "growth-on": Recipe("", 5, (3, 4), ("111113", "112223", "111223"), eats(6)),
    "any-size": Recipe("", 5, (3, 4), ("1112", "11122"), lambda board, eaten: has_no_tie(board, eaten[:2])),
    "long": Recipe(",".join([OPEN_WATER, FIFTY_MOVES, A_HUNDRED_MOVES, corridor()])),
    "many": Recipe(ring(13, 46)),
}
# fmt: on


def drawn(rung: str, recipe: Recipe) -> Iterator[Board]:
    if rung == "tie-far":
        for rows in (from_digits(text.split()).rows for text in RARE_TIES.split(",")):
            for down, across in product((1, -1), repeat=2):
                yield Board([row[::across] for row in rows[::down]])
    dice = Dice(f"ladder {rung}")
    for _ in range(DRAWS if recipe.sides else 0):
        cells = [WATER] * dice.pick(recipe.sides) ** 2
        free = list(range(len(cells)))
        for value in (SHARK, *map(int, dice.pick(recipe.fish))):
            cells[free.pop(dice.below(len(free)))] = value
        yield from_cells(cells)


def boards_for(rung: str, to_catch: dict[str, Rules]) -> list[Board]:
    """Returns the written boards, then those that catch most of what is left, then more for variety."""
    recipe, higher = RECIPES[rung], list(BENDS)[list(BENDS).index(rung) + 1 :]
    above = [rules for id in higher for rules in BENDS[id].values()]
    own = list((BENDS[rung] | (ANY_TIE_BENDS if rung == "tie-far" else {})).values())

    def is_fit(board: Board) -> bool:
        needs_it = not recipe.needs_its_rule or any(is_caught(rules, board) for rules in own)
        return needs_it and not any(is_caught(rules, board) for rules in above)

    def caught_by(board: Board) -> set[str]:
        return {name for name, rules in to_catch.items() if is_caught(rules, board)}

    chosen = [from_digits(rows.split()) for rows in recipe.first.split(",") if rows.strip()]
    suited = (board for board in dict.fromkeys(drawn(rung, recipe)) if recipe.suits(board, meals(board)))
    catches = {board: caught_by(board) for board in suited if board not in chosen and is_fit(board)}
    left, added = set(to_catch).difference(*map(caught_by, chosen)), []
    while useful := [board for board in catches if catches[board] & left]:
        added.append(min(useful, key=lambda board: (-len(catches[board] & left), complexity(board))))
        left -= catches.pop(added[-1])
    added += list(catches)[: max(0, recipe.least_boards - len(chosen) - len(added))]
    return [*chosen, *sorted(added, key=complexity)]


def main() -> None:
    lines, ties_left = [], dict(ANY_TIE_BENDS)
    for rung in BENDS:
        boards = boards_for(rung, BENDS[rung] | (ties_left if rung in TIE_RUNGS else {}))
        ties_left = {
            name: rules for name, rules in ties_left.items() if not any(is_caught(rules, board) for board in boards)
        }
        lines += [
            b" ".join([rung.encode(), *split_rows(board.cells.translate(TO_DIGITS), board.size)]) for board in boards
        ]
        print(rung, len(boards))
    BOARDS.write_bytes(b"\n".join(lines) + b"\n")
    print("Tie-breaks that no board catches:", *ties_left)


if __name__ == "__main__":
    main()
