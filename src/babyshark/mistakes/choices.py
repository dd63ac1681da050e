"""These are wrong ways to choose among the targets that a search has found."""

from collections.abc import Callable
from math import dist

from ..rules import Cell, Game, Target
from .decisions import straight_distance

Choice = Callable[[Game], Target]
Measure = Callable[[Game, Target], float]


def tie_to_the_least(measure: Measure) -> Choice:
    """Returns a choice in which the measure comes after the distance, and before the row and column."""

    def choose(game: Game) -> Target:
        return min(game.targets, key=lambda target: (target.distance, measure(game, target), game.rules.rank(target)))

    return choose


def manhattan(game: Game, target: Target) -> float:
    return straight_distance(game.shark, target)


def euclidean(game: Game, target: Target) -> float:
    return dist(game.shark, target.cell)


def fish_size(game: Game, target: Target) -> float:
    return game.at(target.cell)


def smallest_fish(game: Game) -> Target:
    return min(game.targets, key=lambda target: (fish_size(game, target), game.rules.rank(target)))


def nearest_in_a_straight_line(game: Game) -> Target:
    """The swim's length has no say at all, even in a tie."""
    rank = game.rules.rank
    return min(game.targets, key=lambda target: rank(Target(straight_distance(game.shark, target), target.cell)))


def by_the_previous_cell(game: Game) -> Target:
    best, rank = game.targets[0], game.rules.rank
    for target in game.targets[1:]:
        if rank(Target(target.distance, _entered_from(game, target.cell))) < rank(best):
            best = target
    return best


def counting_each_choice(game: Game) -> Target:
    *replaced, best = _choices_in_turn(game)
    for _ in replaced:
        game.size, game.eaten = game.rules.grow(game.size, game.eaten + 1)
    return best


def growing_at_each_choice(game: Game) -> Target:
    *replaced, best = _choices_in_turn(game)
    if game.eaten + 1 == game.size:
        game.size += len(replaced)
        game.eaten += len(replaced)  # so that the meal itself still makes it grow
    return best


def _choices_in_turn(game: Game) -> list[Target]:
    """Returns each target that is the best so far when the search meets it."""
    choices = game.targets[:1]
    for target in game.targets[1:]:
        if game.rules.rank(target) < game.rules.rank(choices[-1]):
            choices.append(target)
    return choices


def _entered_from(game: Game, cell: Cell) -> Cell:
    """Returns the neighbour that the search met first."""
    neighbours = set(game.around(cell))
    return next((near for near in game.distances if near in neighbours), cell)
