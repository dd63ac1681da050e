"""Offers the shrinker variations of a failing board. It keeps one that is simpler and on which the program still
fails.

Each pass yields its largest changes first.
"""

from collections.abc import Iterator
from itertools import product

from ..board import BIGGEST_FISH, SHARK, WATER, Board, from_cells

# On a larger board, to try every place would cost too many runs.
MAX_SIDE_FOR_ALL_CUTS = 6
MAX_SIDE_TO_REARRANGE = 4

SMALLEST_SIDE = 2
SMALLEST_FISH = 1


def _drop_rows_and_columns(board: Board) -> Iterator[Board]:
    shark_row, shark_col = divmod(board.cells.index(SHARK), board.size)
    for count in _halvings(board.size - SMALLEST_SIDE):
        for dropped_rows, dropped_cols in product(_bands(board.size, count), repeat=2):
            if shark_row not in dropped_rows and shark_col not in dropped_cols:
                rows = board.rows[: dropped_rows.start] + board.rows[dropped_rows.stop :]
                yield Board([row[: dropped_cols.start] + row[dropped_cols.stop :] for row in rows])


def _bands(side: int, width: int) -> list[range]:
    """Returns ranges of neighbouring rows to drop: all on a small board, or the first, middle and last."""
    last = side - width
    starts = range(last + 1) if side <= MAX_SIDE_FOR_ALL_CUTS else sorted({0, last // 2, last})
    return [range(start, start + width) for start in starts]


def _remove_fish(board: Board) -> Iterator[Board]:
    return _lower(board, WATER)


def _shrink_fish(board: Board) -> Iterator[Board]:
    return (smaller for value in range(SMALLEST_FISH, BIGGEST_FISH) for smaller in _lower(board, value))


def _lower(board: Board, value: int) -> Iterator[Board]:
    """Lowers the bigger fish to `value`, in ever smaller batches."""
    fish = [index for index, cell in enumerate(board.cells) if value < cell < SHARK]
    for count in _halvings(len(fish)):
        for start in range(0, len(fish), count):
            cells = bytearray(board.cells)
            for index in fish[start : start + count]:
                cells[index] = value
            yield from_cells(cells)


def _start_at_a_fish(board: Board) -> Iterator[Board]:
    """Moves the shark onto a fish, which skips a swim and often leaves a row or a column empty."""
    for index in (index for index, cell in enumerate(board.cells) if WATER < cell < SHARK):
        cells = bytearray(board.cells.replace(bytes([SHARK]), bytes([WATER])))
        cells[index] = SHARK
        yield from_cells(cells)


def _move_things(board: Board) -> Iterator[Board]:
    """Yields boards of the same size that may teach more: mirrored, with the shark moved, or with a fish added.

    The shrinker prefers a board with a meal to compare, and a start off the diagonal, where a swap of row and
    column shows.
    """
    yield from (mirrored(board), Board(board.rows[::-1]))
    if board.size > MAX_SIDE_TO_REARRANGE:
        return
    shark = board.cells.index(SHARK)
    for index in range(len(board.cells)):
        cells = bytearray(board.cells)
        cells[index], cells[shark] = cells[shark], cells[index]
        yield from_cells(cells)
        if index != shark:
            yield from_cells(board.cells[:index] + bytes([SMALLEST_FISH]) + board.cells[index + 1 :])


def mirrored(board: Board) -> Board:
    return Board([row[::-1] for row in board.rows])


def _halvings(count: int) -> Iterator[int]:
    """Yields the count, half of it, a quarter, and so on down to 1."""
    return (count >> shift for shift in range(count.bit_length()))


PASSES = (_drop_rows_and_columns, _remove_fish, _start_at_a_fish, _shrink_fish, _move_things)
