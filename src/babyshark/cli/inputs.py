"""Reads the user's boards, from files or standard input."""

import sys
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import BinaryIO

from ..board import Board, BoardError
from ..messages import Text, UserError
from ..messages import boards as about_boards
from ..messages import usage as say
from ..messages.usage import describe
from ..parsing import MAX_INPUT, START_OF_INPUT, check_start, only_board, parse_all
from ..parsing.strict import parse_strict
from .console import Console, command_line
from .progress import with_progress

LONG_INPUT = 1 << 20  # in bytes; a longer input is slow enough to need a progress bar


def read_boards(name: str, console: Console, *, strict: bool = False) -> list[Board]:
    try:
        with _open(name, console) as source:
            data = console.already_read + source.read(START_OF_INPUT)
            if strict:
                return [parse_strict(data)]
            if len(data) >= START_OF_INPUT:
                check_start(data)
                data += source.read(MAX_INPUT)
        return parse_all(data, partial(with_progress, console=console) if len(data) > LONG_INPUT else iter)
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
    from ..languages import language_of

    if language_of(Path(name)):
        return UserError(say.IS_PROGRAM(path=name, command=command_line("judge", name)))
    source: Text | str = say.STDIN if name == "-" else name
    frame = about_boards.IN_SOURCE_AT_LINE if error.line else about_boards.IN_SOURCE
    return UserError(frame(source=source, problem=error.text))
