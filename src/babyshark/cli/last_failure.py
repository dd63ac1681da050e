"""Remembers the board that each file last failed, so that the next verdict can say what is now right."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_state_path

from ..board import Board
from ..parsing import CLEAN_INPUT_MAX, read_clean


def last_board_of(program: Path) -> Board | None:
    with suppress(OSError), _note_on(program).open("rb") as note:
        return read_clean(note.read(CLEAN_INPUT_MAX + 1))
    return None


def remember(program: Path, board: Board | None) -> None:
    """A verdict is whole without this memory, so a note that cannot be written is no error."""
    note = _note_on(program)
    with suppress(OSError):
        if board:
            note.parent.mkdir(parents=True, exist_ok=True)
            note.write_bytes(str(board).encode())
        else:
            note.unlink(missing_ok=True)


def _note_on(program: Path) -> Path:
    name = sha256(os.fsencode(program.resolve())).hexdigest()[:32]
    return user_state_path("babyshark", appauthor=False) / "last-boards" / name
