"""Each pass here yields boards that are a little simpler than a given one, the boldest first."""

from collections.abc import Iterator
from itertools import product

from ..board import BIGGEST_FISH, SHARK, WATER, Board, from_cells

# On a larger board, to try every place would cost too many runs.
LARGEST_CUT_ANYWHERE = 6
LARGEST_REARRANGED = 4


def _drop_rows_and_columns(board: Board) -> Iterator[Board]:
    rows, size = board.rows, board.size
    shark_row, shark_col = divmod(board.cells.index(SHARK), size)
    for count in _halvings(size - 2):
        starts = (
            range(size - count + 1) if size <= LARGEST_CUT_ANYWHERE else sorted({0, (size - count) // 2, size - count})
        )
        for top, left in product(starts, repeat=2):
            if not (top <= shark_row < top + count or left <= shark_col < left + count):
                yield Board([row[:left] + row[left + count :] for row in rows[:top] + rows[top + count :]])


def _remove_fish(board: Board) -> Iterator[Board]:
    return _lower(board, WATER)


def _shrink_fish(board: Board) -> Iterator[Board]:
    return (smaller for value in range(1, BIGGEST_FISH) for smaller in _lower(board, value))


def _lower(board: Board, value: int) -> Iterator[Board]:
    """Sets runs of the fish that are above this value to it."""
    fish = [index for index, cell in enumerate(board.cells) if value < cell < SHARK]
    for count in _halvings(len(fish)):
        for start in range(0, len(fish), count):
            cells = bytearray(board.cells)
            for index in fish[start : start + count]:
                cells[index] = value
            yield from_cells(cells)


def _start_at_a_fish(board: Board) -> Iterator[Board]:
    """Skips the first leg, which often frees a row or a column."""
    for index in (index for index, cell in enumerate(board.cells) if WATER < cell < SHARK):
        cells = bytearray(board.cells.replace(bytes([SHARK]), bytes([WATER])))
        cells[index] = SHARK
        yield from_cells(cells)


def _move_things(board: Board) -> Iterator[Board]:
    """Yields boards that are no smaller, but in which the start may be off the diagonal, or there may be a meal."""
    yield from (mirrored(board), Board(board.rows[::-1]))
    if board.size > LARGEST_REARRANGED:
        return
    shark = board.cells.index(SHARK)
    for index in range(len(board.cells)):
        cells = bytearray(board.cells)
        cells[index], cells[shark] = cells[shark], cells[index]
        yield from_cells(cells)
        if index != shark:
            yield from_cells(board.cells[:index] + b"\1" + board.cells[index + 1 :])


def mirrored(board: Board) -> Board:
    return Board([row[::-1] for row in board.rows])


def _halvings(count: int) -> Iterator[int]:
    """Yields the count, half of it, a quarter, and so on down to 1."""
    return (count >> shift for shift in range(count.bit_length()))


PASSES = (_drop_rows_and_columns, _remove_fish, _start_at_a_fish, _shrink_fish, _move_things)
