"""Reads boards from bytes or text.

Clean input is read here, with no import that would slow the command down. Anything else goes through `lines`, which
finds the rows of numbers, and `grammar`, which groups them into boards. Whatever looks like a board's cells is read as
a board, or else the input is refused.
"""

from __future__ import annotations

from ..board import Board, BoardError, from_digits
from ..messages import boards as say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .lines import Row

    Progress = Callable[[Iterator[Row]], Iterator[Row]]

MAX_INPUT_MB = 16  # eight boards of the largest size
MAX_INPUT = MAX_INPUT_MB << 20
START_OF_INPUT = 1 << 15  # enough to hold the first row of a board that is too large
CLEAN_INPUT_MAX = 1 << 12  # more than any board within the official limits takes
OFFICIAL_BYTES = b"0123456789 \r\n"


def parse(text: str | bytes) -> Board:
    """Returns the one board in this text, however it was saved or pasted. Raises BoardError otherwise.

    It takes time linear in the text, which may be up to 16 MB.
    """
    return only_board(parse_all(text))


def only_board(boards: list[Board]) -> Board:
    if len(boards) > 1:
        raise BoardError(say.SEVERAL_BOARDS(count=len(boards)))
    return boards[0]


def parse_all(text: str | bytes, show_progress: Progress = iter) -> list[Board]:
    """Returns every board in this text. Raises BoardError if there is none."""
    if not isinstance(text, (str, bytes, bytearray)):
        raise TypeError(say.NOT_TEXT(kind=type(text).__name__).en)
    if board := read_clean(text):
        return [board]
    check_start(text)
    if len(text) > MAX_INPUT:
        raise BoardError(say.TOO_MUCH_INPUT(limit=MAX_INPUT_MB))
    return _read(text, show_progress)


def _read(data: str | bytes, show_progress: Progress = iter) -> list[Board]:
    from .grammar import read_boards
    from .lines import scan

    if not isinstance(data, str) and not data.translate(None, OFFICIAL_BYTES):  # the official format needs no library
        return read_boards(show_progress(scan(data.decode())))
    from .encoding import decode
    from .garbled import check_is_text

    text = data if isinstance(data, str) else decode(data).text
    check_is_text(text)
    return read_boards(show_progress(scan(text)))


def check_start(text: str | bytes) -> None:
    """Refuses a board that is too large from the start of a long input, without waiting for the rest."""
    from .grammar import TooLarge

    try:
        if len(text) >= START_OF_INPUT:
            _read(text[:START_OF_INPUT])
    except TooLarge:
        raise
    except BoardError:
        pass  # it may come from the cut


def read_clean(text: str | bytes) -> Board | None:
    """Returns the board if the text is just one small, valid board in the usual form, and None otherwise."""
    if len(text) > CLEAN_INPUT_MAX or not text.isascii():
        return None
    if not isinstance(text, str):
        text = text.decode()
    first_line, *lines = (line.split() for line in text.strip().split("\n"))
    rows = ["".join(line) for line in lines]
    if first_line != [str(len(rows))] or any(len(line) != len(rows) for line in lines) or not "".join(rows).isdigit():
        return None
    try:
        return from_digits(rows)
    except BoardError:
        return None  # the grammar knows the line at fault
