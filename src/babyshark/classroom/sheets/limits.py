"""Says how large a roster may be."""

from pathlib import Path

from ...messages import UserError
from ...messages.classroom import SHEET_TOO_LARGE

# Each is many times what a whole school needs, and little enough to read in seconds.
MAX_MEGABYTES = 5
MAX_UNPACKED_MEGABYTES = 50
MAX_ROWS = 10_000
MAX_COLUMNS = 500


def too_large(path: Path) -> UserError:
    return UserError(SHEET_TOO_LARGE(path=path, megabytes=MAX_MEGABYTES, rows=MAX_ROWS, columns=MAX_COLUMNS))
