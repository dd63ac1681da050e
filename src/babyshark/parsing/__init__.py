"""From bytes or text to boards.

Clean input is read here, with no import that would slow the command down. Anything else goes
through `lines` (which lines hold numbers?) and `grammar` (which numbers make boards?). One rule
holds: whatever looks like a board's cells is read as a board, or the input is refused.
"""

from __future__ import annotations

from ..board import Board, BoardError, from_digits
from ..messages import boards as say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .lines import Row

MAX_INPUT_MB = 16
MAX_INPUT = MAX_INPUT_MB << 20
START_OF_INPUT = 1 << 15
CLEAN_INPUT_MAX = 1 << 12
OFFICIAL_BYTES = b"0123456789 \r\n"


def parse(text: str | bytes) -> Board:
    """The one board in this text, however it was saved or pasted. Raises BoardError otherwise.

    Cost: linear in the text, which may be up to 16 MB.
    """
    return only_board(parse_all(text))


def only_board(boards: list[Board]) -> Board:
    if len(boards) > 1:
        raise BoardError(say.SEVERAL_BOARDS(count=len(boards)))
    return boards[0]


def parse_all(text: str | bytes, watch: Callable[[Iterator[Row]], Iterator[Row]] = iter) -> list[Board]:
    """Every board in this text: at least one, or BoardError. The rows pass through `watch`."""
    if not isinstance(text, (str, bytes, bytearray)):
        raise TypeError(say.NOT_TEXT(kind=type(text).__name__).en)
    if board := read_clean(text):
        return [board]
    check_start(text)
    if len(text) > MAX_INPUT:
        raise BoardError(say.TOO_MUCH_INPUT(limit=MAX_INPUT_MB))
    return _read(text, watch)


def _read(data: str | bytes, watch: Callable[[Iterator[Row]], Iterator[Row]] = iter) -> list[Board]:
    from .grammar import read_boards
    from .lines import scan

    if not isinstance(data, str) and not data.translate(None, OFFICIAL_BYTES):
        return read_boards(watch(scan(data.decode())))
    from .encoding import decode_bytes
    from .leftovers import check_encoding

    text = data if isinstance(data, str) else decode_bytes(data)
    check_encoding(text)
    return read_boards(watch(scan(text)))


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
    """The board, if the text is just one small, valid board in the usual form."""
    if len(text) > CLEAN_INPUT_MAX or not text.isascii():
        return None
    lines = [line.split() for line in (text if isinstance(text, str) else text.decode()).strip().split("\n")]
    rows = ["".join(line) for line in lines[1:]]
    if lines[0] != [str(len(rows))] or any(len(line) != len(rows) for line in lines[1:]):
        return None
    try:
        return from_digits(rows) if "".join(rows).isdigit() else None
    except BoardError:
        return None  # the grammar knows the line at fault
