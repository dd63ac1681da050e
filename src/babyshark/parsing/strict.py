"""Reads the official format and limits, to the byte, for use as an input validator."""

from ..board import OFFICIAL_MAX_SIZE, Board, BoardError, from_digits, so_many_numbers
from ..messages import boards as say
from ..messages import counted

SIZES = [str(size) for size in range(2, OFFICIAL_MAX_SIZE + 1)]
LONGER_THAN_ANY_BOARD = 1 << 12


def parse_strict(data: bytes) -> Board:
    lines = data[:LONGER_THAN_ANY_BOARD].decode(errors="replace").split("\n")
    if lines == [""]:
        raise BoardError(say.NO_BOARD)
    _check_characters(lines[0], 1)
    if lines[0] not in SIZES:
        raise BoardError(say.STRICT_SIZE, 1)
    size = int(lines[0])
    rows = (lines if lines[-1] else lines[:-1])[1 : size + 1]
    for number, row in enumerate(rows, 2):
        _check_characters(row, number)
        if any(len(cell) != 1 for cell in row.split(" ")):
            raise BoardError(say.STRICT_SPACING, number)
        if len(row.split()) != size:
            raise BoardError(say.WRONG_WIDTH(found=so_many_numbers(len(row.split())), size=size), number)
    if len(rows) < size:
        found = counted(len(rows), say.ROW, say.ROWS)
        raise BoardError(say.MISSING_ROWS(number=1, found=found, size=size), 1)
    if len(lines) == size + 1:
        raise BoardError(say.STRICT_NEWLINE, size + 1)
    if lines[size + 1 :] != [""]:
        raise BoardError(say.STRICT_EXTRA, size + 2)
    return from_digits([row[::2] for row in rows], range(2, size + 2))


def _check_characters(line: str, number: int) -> None:
    if unofficial := line.lstrip("0123456789 "):
        raise BoardError(say.STRICT_CHARACTER(found=ascii(unofficial[0])), number)
