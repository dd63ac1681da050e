"""Each function here draws a board of one family, at any size. Users rely on a seed, so none may change."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product

from ..board import BIGGEST_FISH, SHARK, WATER, Board
from ..rules import Cell, Game
from .dice import Dice, Grid

WALL = BIGGEST_FISH


def with_shark(grid: Grid, row: int, col: int) -> Grid:
    """Puts the shark down with two 1s beside it, on its left if they fit, so that it gets going."""
    for near in ((col - 1) % len(grid), (col - 2) % len(grid)):
        grid[row][near] = 1
    grid[row][col] = SHARK
    return grid


def scattered(*weights: int) -> Callable[[Dice, int], Grid]:
    return lambda dice, size: with_shark(dice.grid(size, weights), *dice.cell(size))


def centred(*weights: int) -> Callable[[Dice, int], Grid]:
    return lambda dice, size: with_shark(dice.grid(size, weights), size // 2, size // 2)


def anything(dice: Dice, size: int) -> Grid:
    weights = [dice.pick((0, 4, 12, 30, 90)), 2 + dice.below(8), *(dice.below(5) for _ in range(5))]
    grid = dice.grid(size, weights)
    row, col = dice.cell(size)
    grid[row][col] = SHARK
    return grid


def ties(dice: Dice, size: int) -> Grid:
    grid = dice.grid(size, (12, 2, 1))
    shark_row, shark_col = dice.cell(size)
    radius = 2 + dice.below(max(1, size // 3))
    for row, col in product(range(size), repeat=2):
        if (distance := abs(row - shark_row) + abs(col - shark_col)) <= radius:
            grid[row][col] = dice.pick((WATER, 1, 1)) if distance == radius else WATER
    grid[shark_row][shark_col] = SHARK
    return grid


def walled_off(dice: Dice, size: int) -> Grid:
    grid = dice.grid(size, (3 * size, 2, 1))
    row, col = dice.below(size), dice.below(size - 1)
    for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if 0 <= r < size and 0 <= c < size:
            grid[r][c] = WALL
    grid[row][col] = 1
    grid[(row + 1 + dice.below(size - 1)) % size][-1] = SHARK
    return grid


def through_the_start(dice: Dice, size: int) -> Grid:
    grid = dice.grid(size, (2 * size, 4, 1))
    row, col = size // 2, dice.below(size)
    grid[row] = [WALL] * size
    grid[row - 1][col] = grid[(row + 1) % size][col] = 1
    grid[row][col] = SHARK
    return grid


def nothing_to_eat(dice: Dice, size: int) -> Grid:
    grid = dice.grid(size, (1,) if size % 2 else (2, 0, 1, 1, 1, 1, 1))
    row, col = dice.cell(size)
    grid[row][col] = SHARK
    return grid


@cache
def corridor(size: int, first_turn: int) -> list[Cell]:
    """Returns the cells of a zigzag between diagonal walls, from the top left."""
    grid = [[WATER] * size for _ in range(size)]
    for turn, diagonal in enumerate(range(2, 2 * size - 2, 3), first_turn):
        wall = [(row, diagonal - row) for row in range(size) if 0 <= diagonal - row < size]
        for row, col in wall[1:] if turn % 2 else wall[:-1]:
            grid[row][col] = WALL
    grid[0][0] = SHARK
    game = Game(Board(grid))
    list(game.search())
    return [game.shark, *game.path_to(next(reversed(game.distances)))]


def distances_on(grid: Grid) -> dict[Cell, int]:
    game = Game(Board(grid))
    list(game.search())
    return game.distances


def longest_route(dice: Dice, size: int) -> Grid:
    """Each size of fish waits at the other end of a corridor."""
    route = corridor(size, dice.below(2))
    to_and_fro = [4] * 5 + [2] * 3 + [SHARK], [1] * 2 + [3] * 4 + [5] * 5
    near_end, far_end = to_and_fro if len(route) > 30 and dice.below(3) else ([SHARK], [1])
    contents = near_end + [WATER] * (len(route) - len(near_end) - len(far_end)) + far_end
    grid = [[WALL] * size for _ in range(size)]
    for (row, col), value in zip(route, contents, strict=True):
        grid[row][col] = value
    return grid


def open_water(dice: Dice, size: int) -> Grid:
    grid = [[WATER] * size for _ in range(size)]
    row, col = dice.pick((0, -1)), dice.pick((0, -1))
    grid[row][col], grid[~row][~col] = SHARK, 1
    return grid


def tie_of(dice: Dice, grid: Grid, radius: int, ring: tuple[int, ...]) -> Grid:
    """Clears the water around the shark, and draws the cells at this distance from `ring`."""
    size = len(grid)
    shark_row, shark_col = (size // 4 + dice.below(size - size // 2) for _ in range(2))
    for row, col in product(range(size), repeat=2):
        if (distance := abs(row - shark_row) + abs(col - shark_col)) <= radius:
            grid[row][col] = dice.pick(ring) if distance == radius else WATER
    grid[shark_row][shark_col] = SHARK
    return grid


def tie_breaks(dice: Dice, size: int) -> Grid:
    """Walls bend the waves, so that tied fish are met in every order."""
    return tie_of(dice, dice.grid(size, (2 * size, 6, 2, 1, 0, 0, 3)), 1 + dice.below(3), (WATER, 1, 1))


def winding_into_a_bay(dice: Dice, size: int) -> Grid:
    """Draws a corridor that winds from the shark over most of the board, and then opens out."""
    grid = dice.grid(size, (10, 0, 0, 0, 0, 0, 1))
    for row in range(size * 7 // 10):
        grid[row] = [WALL if row % 2 else WATER] * size
        grid[row][-1 if row % 4 == 1 else 0] = WATER
    grid[0][0] = SHARK
    return grid[:: dice.pick((1, -1))]


def among_rocks(dice: Dice, size: int) -> Grid:
    grid = dice.grid(size, (10, 0, 0, 0, 0, 0, dice.below(4)))
    row, col = dice.cell(size)
    grid[row][col] = SHARK
    return grid


def far_ties(dice: Dice, size: int) -> Grid:
    """Draws two fish that are neighbours in the order of one wave, and a few more beyond it."""
    grid = dice.pick((among_rocks, among_rocks, winding_into_a_bay))(dice, size)
    distances = distances_on(grid)
    widths = Counter(distances.values())
    radius = dice.pick([distance for distance, width in widths.items() if width > 1] or [1])
    wave = sorted(cell for cell, distance in distances.items() if distance == radius)
    beyond = [cell for cell, distance in distances.items() if distance > radius]
    first = dice.below(len(wave) - 1)
    for row, col in (*wave[first : first + 2], *(dice.pick(beyond) for _ in beyond[: size // 2])):
        grid[row][col] = 1
    return grid


def crowded_ties(dice: Dice, size: int) -> Grid:
    return tie_of(dice, dice.grid(size, (4 * size, 2, 2, 1)), 1 + dice.below(size // 2), (1,))


def late_growth(dice: Dice, size: int) -> Grid:
    """Draws just enough fish for each growth, and one to spare, so that every meal counts."""
    grid = [[WATER] * size for _ in range(size)]
    water = list(product(range(size), repeat=2))
    for value in (SHARK, 1, *(fish for fish in range(1, BIGGEST_FISH + 1) for _ in range(fish + 1))):
        if water:
            row, col = water.pop(dice.below(len(water)))
            grid[row][col] = value
    return grid


def edges(dice: Dice, size: int) -> Grid:
    grid, rim = dice.grid(size, (4 * size, 1, 0, 0, 0, 0, size // 2)), (0, size - 1)
    for row, col in product(range(size), repeat=2):
        if row in rim or col in rim:
            grid[row][col] = 1 if row in rim and col in rim else dice.pick((WATER, WATER, WATER, WATER, 1, WALL))
    return with_shark(grid, *dice.cell(size))


def limits(dice: Dice, size: int) -> Grid:
    """Draws the longest swim, the widest search or the most meals."""
    return dice.pick((longest_route, open_water, scattered(0, 3, 1)))(dice, size)
