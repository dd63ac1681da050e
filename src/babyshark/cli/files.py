"""Reading the user's boards, and writing outputs so that a failure loses nothing."""

import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import BinaryIO

from ..board import Board, BoardError
from ..messages import Text, UserError
from ..messages import boards as about_boards
from ..messages import usage as say
from ..reading import MAX_INPUT, START_OF_INPUT, check_start, only_board, parse_all
from ..reading.strict import parse_strict
from .console import Console, command_line, describe
from .progress import Progress


def read_boards(name: str, console: Console, *, strict: bool = False) -> list[Board]:
    try:
        with _open(name, console) as source:
            data = console.already_read + source.read(START_OF_INPUT)
            if strict:
                return [parse_strict(data)]
            if len(data) >= START_OF_INPUT:
                check_start(data)
                data += source.read(MAX_INPUT)
        with Progress(console) as progress:
            return parse_all(data, partial(progress.track, total=0))
    except BoardError as error:
        raise _located(error, name) from None
    except OSError as error:
        raise UserError(describe(error, name)) from None


def read_board(name: str, console: Console) -> Board:
    try:
        return only_board(read_boards(name, console))
    except BoardError as error:
        raise _located(error, name) from None


def _open(name: str, console: Console) -> AbstractContextManager[BinaryIO]:
    if name != "-":
        if Path(name).is_dir():
            raise UserError(say.IS_FOLDER(path=name))
        return Path(name).open("rb")
    if sys.stdin.isatty():
        console.warn(say.PASTE(keys="Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"))
    return nullcontext(sys.stdin.buffer)


def _located(error: BoardError, name: str) -> UserError:
    from ..judge.languages import language_of

    if language_of(Path(name)):
        return UserError(say.IS_PROGRAM(path=name, command=command_line("judge", name)))
    source: Text | str = say.STDIN if name == "-" else name
    frame = about_boards.IN_SOURCE_AT_LINE if error.line else about_boards.IN_SOURCE
    return UserError(frame(source=source, problem=error.text))


def check_output(path: Path, endings: Iterable[str], inputs: Iterable[Path]) -> None:
    """Refuses a bad name before any work is done for it."""
    if path.suffix.lower() not in endings:
        raise UserError(say.BAD_ENDING(path=path, endings=", ".join(endings)))
    if path.is_dir():
        raise UserError(say.IS_FOLDER(path=path))
    if not path.parent.is_dir():
        raise UserError(say.NO_FOLDER(path=path))
    if path.exists() and any(other.exists() and other.samefile(path) for other in inputs):
        raise UserError(say.SAME_FILE(path=path))


def write_whole(path: Path, data: bytes) -> None:
    """Replaces the file in one step, so that it is either the old one or the whole new one."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".babyshark-{os.urandom(8).hex()}")
    try:
        try:
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(describe(error, path)) from None
