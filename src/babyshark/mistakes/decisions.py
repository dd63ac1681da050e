"""These wrong decisions take more than one line to state."""

from collections import Counter
from collections.abc import Callable

from ..board import SHARK, WATER
from ..rules import Cell, Game, Target, nearest_food

# Queue operations. Under the first, any language answers in time; over the second, none does.
SURELY_FAST, SURELY_TOO_SLOW = 20_000, 2_000_000_000


class NeverEnds(Exception):
    """The program would loop forever here."""


class Stuck(NeverEnds):
    """The program would loop forever here, or crash."""


def reachable_food(game: Game) -> list[Target]:
    return [target for targets in game.search() for target in targets]


def straight_distance(shark: Cell, target: Target) -> int:
    return abs(shark[0] - target.cell[0]) + abs(shark[1] - target.cell[1])


def reachable_food_by_straight_distance(game: Game) -> list[Target]:
    return [Target(straight_distance(game.shark, target), target.cell) for target in reachable_food(game)]


def food_nearer_than(infinity: int) -> Callable[[Game], list[Target]]:
    return lambda game: [target for target in nearest_food(game) if target.distance < infinity]


def walled_off_food_at(distance: int) -> Callable[[Game], list[Target]]:
    """Whatever the search did not reach keeps the distance that meant "not visited"."""

    def find_targets(game: Game) -> list[Target]:
        reachable = reachable_food(game)
        return [Target(distance, cell) for cell in game.all_food() if cell not in game.distances] or reachable

    return find_targets


def some_food_is_walled_off(game: Game) -> bool:
    return len(reachable_food(game)) < len(game.all_food())


def food_that_looks_nearest_is_walled_off(game: Game) -> bool:
    reachable_food(game)
    food = [Target(straight_distance(game.shark, Target(0, cell)), cell) for cell in game.all_food()]
    return bool(food) and min(food, key=game.rules.rank).cell not in game.distances


def wait_for_walled_off_food(game: Game) -> bool:
    if not nearest_food(game) and game.all_food():
        raise Stuck
    return False


def stick_at_any_walled_off_food(game: Game) -> bool:
    if some_food_is_walled_off(game):
        raise Stuck
    return False


def stick_at_any_walled_off_fish(game: Game) -> bool:
    """A fish too big to enter still counts as reached from the cell beside it."""
    reachable_food(game)
    for row, line in enumerate(game.grid):
        for col, value in enumerate(line):
            if value not in (WATER, SHARK) and game.distances.keys().isdisjoint(game.around((row, col))):
                raise Stuck
    return False


def nine_is_edible(game: Game) -> bool:
    return game.rules.can_eat(SHARK, game.size)


def eat_itself(game: Game) -> bool:
    if nine_is_edible(game):
        raise NeverEnds
    return False


def queue_every_path(game: Game, searches: int = 1) -> bool:
    """A program may stop at the nearest fish or search the whole board, so this bounds its work both ways."""
    nearest_food(game)
    if _repeat_visits(game) > SURELY_TOO_SLOW:
        raise NeverEnds
    if game.extra_work <= SURELY_FAST:
        reachable_food(game)
        game.extra_work += searches * _repeat_visits(game)
    return False


def queue_every_path_to_food(game: Game) -> bool:
    """Such a program searches only if the board has an edible fish, and then up to once for each."""
    food = game.all_food()
    return bool(food) and queue_every_path(game, searches=len(food))


def _repeat_visits(game: Game) -> int:
    """A cell marked only when it leaves the queue enters it once for each shortest path to it."""
    paths = Counter([game.shark])
    for cell, distance in game.distances.items():
        paths[cell] += sum(paths[near] for near in game.around(cell) if game.distances.get(near) == distance - 1)
    return paths.total() - len(paths)
