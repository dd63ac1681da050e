"""How large a roster may be."""

from pathlib import Path

from ...messages import UserError
from ...messages.classroom import SHEET_TOO_LARGE

MAX_MEGABYTES, MAX_UNPACKED_MEGABYTES, MAX_ROWS, MAX_COLUMNS = 5, 50, 10_000, 500


def too_large(path: Path) -> UserError:
    return UserError(SHEET_TOO_LARGE(path=path, megabytes=MAX_MEGABYTES, rows=MAX_ROWS, columns=MAX_COLUMNS))
