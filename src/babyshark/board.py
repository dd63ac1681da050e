"""A board has N×N cells, and each is water (0), a fish (1 to 6) or the shark's start (9)."""

from __future__ import annotations

from .messages import Text, UserError, counted, joined
from .messages import boards as say

TYPE_CHECKING = False  # typing takes longer to import than a board takes to solve
if TYPE_CHECKING:
    from collections.abc import Sequence

    Rows = Sequence[Sequence[int]]

WATER = 0
SHARK = 9
BIGGEST_FISH = 6
OFFICIAL_MAX_SIZE = 20
MAX_SIZE = 1000  # a million cells are solved in a few seconds

LEGAL_CELLS = bytes([*range(BIGGEST_FISH + 1), SHARK])
FROM_DIGITS = bytes.maketrans(b"0123456789", bytes(range(10)))
TO_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")


class BoardError(UserError, ValueError):
    """The input is not a board. `line` is where, counted from 1, or None if no one line is at fault."""

    def __init__(self, text: Text, line: int | None = None) -> None:
        super().__init__(text if line is None else say.AT_LINE(line=line, problem=text))
        self.line = line

    def append_sentence(self, sentence: Text) -> None:
        self.text = joined([self.text, sentence])
        self.args = (self.text,)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class Board:
    """A board is checked when it is made, and never changes. `str(board)` is the official input format."""

    __slots__ = ("_cells", "_size")

    def __init__(self, rows: Rows) -> None:
        """Raises BoardError unless the rows are a square of side 2 to 1000 with one shark."""
        self._cells = _checked_cells(rows)
        self._size = len(rows)

    @property
    def size(self) -> int:
        """Returns N, the number of rows and of columns."""
        return self._size

    @property
    def cells(self) -> bytes:
        """Returns every cell's value, row after row: (row, col) is at row * size + col."""
        return self._cells

    @property
    def rows(self) -> list[list[int]]:
        """Returns a fresh copy of the cells, as a list of rows."""
        return [list(row) for row in split_rows(self._cells, self._size)]

    def __str__(self) -> str:
        rows = split_rows(self._cells.translate(TO_DIGITS), self._size)
        return f"{self._size}\n" + "".join(" ".join(row.decode()) + "\n" for row in rows)

    def __repr__(self) -> str:
        return f"Board({self.rows})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._cells == other._cells

    def __hash__(self) -> int:
        return hash(self._cells)


def as_board(board: Board | Rows) -> Board:
    return board if isinstance(board, Board) else Board(board)


def split_rows(cells: bytes, size: int) -> list[bytes]:
    return [cells[start : start + size] for start in range(0, size * size, size)]


def from_cells(cells: Sequence[int]) -> Board:
    return Board(split_rows(bytes(cells), round(len(cells) ** 0.5)))


def from_digits(rows: Sequence[str], lines: Sequence[int] = ()) -> Board:
    """Returns the board whose rows are these strings of digits. `lines` says where each row was read."""
    cells = [row.encode().translate(FROM_DIGITS) for row in rows]
    try:
        return Board(cells)
    except BoardError:
        raise _first_fault(cells, lines) from None  # the same fault, now with its line


def is_on_board(cell: tuple[int, int], size: int) -> bool:
    return 0 <= cell[0] < size and 0 <= cell[1] < size


def count_fish(board: Board) -> int:
    return len(board.cells) - board.cells.count(WATER) - 1


def complexity(board: Board) -> tuple[int, int, int]:
    """Returns a key that sorts the simplest board first: by side, then number of fish, then their total size."""
    return board.size, count_fish(board), sum(board.cells)


def cell_name(cell: tuple[int, int]) -> str:
    return f"({cell[0]},{cell[1]})"


def so_many_numbers(count: int) -> Text:
    return counted(count, say.NUMBER, say.NUMBERS)


def _checked_cells(rows: Rows) -> bytes:
    try:
        cells = _cells_of_a_square(rows)
    except (TypeError, ValueError):  # a row is no sequence, or a cell is no byte
        cells = b""
    illegal_cells = cells.translate(None, delete=LEGAL_CELLS)
    if cells.count(SHARK) != 1 or illegal_cells:
        raise _first_fault(rows)
    return cells


def _cells_of_a_square(rows: Rows) -> bytes:
    """Returns the cells, or none if the rows are no square of an allowed size."""
    if not _is_sequence(rows) or not 2 <= len(rows) <= MAX_SIZE:
        return b""
    if not set(map(type, rows)) <= {list, tuple, bytes}:
        if not all(map(_is_sequence, rows)):
            return b""
        rows = [list(row) for row in rows]  # `bytearray` would copy a NumPy row's memory, and not its values
    is_square = set(map(len, rows)) == {len(rows)}
    return b"".join(map(bytearray, rows)) if is_square else b""


def _first_fault(rows: Rows, lines: Sequence[int] = ()) -> BoardError:
    """Returns the error for rows that are known to be bad. It is slow, and so is not used to check them."""
    if not _is_sequence(rows) or not all(map(_is_sequence, rows)):
        return BoardError(say.NOT_ROWS)
    size, shark = len(rows), None
    if not 2 <= size <= MAX_SIZE:
        return BoardError(say.BAD_SIZE(size=size, limit=MAX_SIZE))
    for row, values in enumerate(rows):
        line = lines[row] if lines else None
        if len(values) != size:
            return BoardError(say.RAGGED(row=row, found=so_many_numbers(len(values)), size=size), line)
        for col, value in enumerate(values):
            if not hasattr(value, "__index__") or value not in list(LEGAL_CELLS):
                return BoardError(say.BAD_CELL(row=row, col=col, value=repr(value)), line)
            if value == SHARK and shark:
                return BoardError(say.TWO_SHARKS(first=shark, second=cell_name((row, col))), line)
            if value == SHARK:
                shark = cell_name((row, col))
    return BoardError(say.NO_SHARK, lines[0] if lines else None)


def _is_sequence(value: object) -> bool:
    return hasattr(value, "__len__") and not isinstance(value, (str, set, dict))
