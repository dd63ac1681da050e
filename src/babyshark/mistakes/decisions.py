"""The wrong decisions that take more than one line to state."""

from collections import Counter

from ..board import SHARK
from ..rules import Cell, Sea, Target, nearest_food

# Queue operations. Under the first, any language answers in time; over the second, none does.
SURELY_FAST, SURELY_TOO_SLOW = 20_000, 2_000_000_000


class NeverEnds(Exception):
    """The program would loop forever here."""


class Stuck(NeverEnds):
    """The program would loop forever here, or crash."""


def reachable_food(sea: Sea) -> list[Target]:
    return [target for targets in sea.search() for target in targets]


def straight_distance(shark: Cell, target: Target) -> int:
    return abs(shark[0] - target.cell[0]) + abs(shark[1] - target.cell[1])


def reachable_food_by_straight_distance(sea: Sea) -> list[Target]:
    return [Target(straight_distance(sea.shark, target), target.cell) for target in reachable_food(sea)]


def some_food_is_walled_off(sea: Sea) -> bool:
    return len(reachable_food(sea)) < len(sea.all_food())


def wait_for_walled_off_food(sea: Sea) -> bool:
    if not nearest_food(sea) and sea.all_food():
        raise Stuck
    return False


def nine_is_edible(sea: Sea) -> bool:
    return sea.rules.can_eat(SHARK, sea.size)


def eat_itself(sea: Sea) -> bool:
    if nine_is_edible(sea):
        raise NeverEnds
    return False


def queue_every_path(sea: Sea) -> bool:
    """A program may stop at the nearest fish or search the whole board, so this bounds its work both ways."""
    nearest_food(sea)
    if _repeat_visits(sea) > SURELY_TOO_SLOW:
        raise NeverEnds
    if sea.extra_work <= SURELY_FAST:
        reachable_food(sea)
        sea.extra_work += _repeat_visits(sea)
    return False


def _repeat_visits(sea: Sea) -> int:
    """A cell marked only when it leaves the queue enters it once for each shortest path to it."""
    paths = Counter([sea.shark])
    for cell, distance in sea.distances.items():
        paths[cell] += sum(paths[near] for near in sea.around(cell) if sea.distances.get(near) == distance - 1)
    return paths.total() - len(paths)
