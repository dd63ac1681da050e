"""The fast solver has two searches, which both stop at the first distance with food.

`rules.py` and `textbook.py` are for reading; this is for speed. The tests compare all three with a
reference solver that uses a graph library's shortest paths.
"""

from __future__ import annotations

from .board import BIGGEST_FISH, SHARK, WATER, Board, as_board, split_rows

TYPE_CHECKING = False  # typing takes longer to import than a board takes to solve
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .board import Rows

BIT_SEARCH_MAX_SIZE = 48  # past this, shifting the whole board costs more than visiting cells
EDGE = 7  # a value that no board holds, for the cells just outside it
NEVER = 1 << 60  # later than any tick of CellSearch's clock
START_SIZE = 2

# ONLY[value] translates a cell to "1" if it holds that value, and to "0" if not.
ONLY = [b"0" * value + b"1" + b"0" * (255 - value) for value in range(SHARK + 1)]


def solve(board: Board | Rows) -> int:
    """Returns the seconds until the shark can eat no more. The board is never changed.

    Raises BoardError unless the rows are a square of side 2 to 1000 with one shark.
    On a board of side N it visits O(N² log N) cells, as docs/performance.md shows.
    """
    board = as_board(board)
    if board.size <= BIT_SEARCH_MAX_SIZE:
        return solve_with_bits(board)
    return sum(CellSearch(board))


def solve_with_bits(board: Board) -> int:
    """A set of cells is one integer, so four shifts move a whole wave one step.

    The top left cell is the highest bit, so of several fish the highest bit wins. An edge cell
    between the rows keeps a shift from wrapping around.
    """
    stride = board.size + 1
    cells = bytes([EDGE]).join(split_rows(board.cells, board.size))

    def holding(value: int) -> int:
        return int(cells.translate(ONLY[value]), 2)

    wave = 1 << (len(cells) - 1 - cells.index(SHARK))
    shark_size = meals_until_growth = START_SIZE
    food, equal_fish = holding(shark_size - 1), holding(shark_size)
    passable = wave | holding(WATER) | food | equal_fish
    seconds = 0
    while food:
        unseen, distance = passable ^ wave, 1
        while True:
            wave = (wave << 1 | wave >> 1 | wave << stride | wave >> stride) & unseen
            if nearest_food := wave & food:
                break
            if not wave:
                return seconds
            unseen ^= wave
            distance += 1
        seconds += distance
        wave = 1 << (nearest_food.bit_length() - 1)
        food ^= wave
        meals_until_growth -= 1
        if meals_until_growth == 0 and shark_size <= BIGGEST_FISH:  # any bigger, and growing changes nothing
            shark_size += 1
            meals_until_growth = shark_size
            food |= equal_fish
            if shark_size <= BIGGEST_FISH:  # there may be fish of its new size, which are no longer walls
                equal_fish = holding(shark_size)
                passable |= equal_fish
    return seconds


class CellSearch:
    """This search goes cell by cell, and suits boards of any size. Iterating gives each meal's distance.

    `reached[cell]` is the tick at which a search last got there, and the clock never goes back. So
    nothing is cleared between searches. Bigger fish and the edge hold NEVER, so they look visited already,
    and one comparison rules out every cell that the search must not enter.
    """

    def __init__(self, board: Board) -> None:
        self.stride = board.size + 1
        edge = bytes([EDGE])
        rim = edge * self.stride
        self.cells = bytearray(rim + edge.join(split_rows(board.cells, board.size)) + edge + rim)
        self.shark = self.cells.index(SHARK)
        self.cells[self.shark] = WATER
        self.reached = [0 if value <= START_SIZE else NEVER for value in self.cells]
        self.size, self.eaten = START_SIZE, 0
        # These two describe the last meal, for a caller who wants more than its distance.
        self.fish_eaten = WATER
        self.nearest_food: list[int] = []

    def __iter__(self) -> Iterator[int]:
        cells, reached, stride = self.cells, self.reached, self.stride
        food_left, tick = cells.count(START_SIZE - 1), 0
        while food_left:
            size, wave = self.size, [self.shark]
            nearest_food: list[int] = []
            tick += 1
            start = reached[self.shark] = tick
            while not nearest_food:
                tick += 1
                last_wave, wave = wave, []
                for cell in last_wave:
                    for near in (cell - stride, cell - 1, cell + 1, cell + stride):
                        if reached[near] < start:
                            reached[near] = tick
                            wave.append(near)
                            if 0 < cells[near] < size:
                                nearest_food.append(near)
                if not wave:
                    return
            self.shark = min(nearest_food)  # cells are numbered from the top left
            self.nearest_food, self.fish_eaten = nearest_food, cells[self.shark]
            cells[self.shark] = WATER
            food_left -= 1
            self.eaten += 1
            if self.eaten == size:
                food_left += self._grow()
            yield tick - start

    def _grow(self) -> int:
        """Opens the cells that the shark now fits through. Returns how many fish became food."""
        old_size = self.size
        self.size, self.eaten = old_size + 1, 0
        if self.size <= BIGGEST_FISH:
            cell = -1
            while (cell := self.cells.find(self.size, cell + 1)) >= 0:
                self.reached[cell] = 0
        return self.cells.count(old_size) if old_size <= BIGGEST_FISH else 0

    def row_and_col(self, cell: int) -> tuple[int, int]:
        return divmod(cell - self.stride, self.stride)  # the first row of `cells` is the rim

    def path(self, distance: int) -> list[int]:
        """Returns the cells entered on the way to the last meal, by following the ticks back."""
        path = [self.shark]
        while len(path) < distance:
            cell = path[-1]
            around = (cell - self.stride, cell - 1, cell + 1, cell + self.stride)
            path.append(next(near for near in around if self.reached[near] == self.reached[cell] - 1))
        return path[::-1]
