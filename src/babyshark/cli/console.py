"""Prints in the user's language, in colour on a terminal, and never with a user's escape codes."""

import errno
import io
import json
import os
import re
import shlex
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from ..messages import Line, Text, printable
from ..messages import usage as say

if TYPE_CHECKING:
    import rich.console

JSON_FORMAT = 1
PRIMARY_LANGUAGE = 0x3FF  # the bits of a Windows language id that leave out the country
WINDOWS_KOREAN = 0x12


class Console:
    def __init__(self, lang: str | None = None) -> None:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        self.lang = (lang or default_language()) if can_print("상어") else "en"
        self.already_read = b""  # the start of standard input, if it has been looked at
        self.in_colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")

    def say(self, text: Text | str = "", style: str = "") -> None:
        self.show([[(self.translate(text), style)]], prose=isinstance(text, Text))

    def show(self, lines: Iterable[Line], *, prose: bool = False) -> None:
        """On a terminal, prose is wrapped between words. Boards and commands never are."""
        for line in lines:
            if self.in_colour:
                from rich.text import Text as Styled

                styled = Styled.assemble(*((printable(text), style) for text, style in line))
                self.rich.print(styled, soft_wrap=not prose)
            else:
                print(printable("".join(text for text, _ in line)).rstrip(" "))

    def write_exactly(self, text: str) -> None:
        """Writes LF line ends on Windows too, as the official format has them."""
        sys.stdout.buffer.write(text.encode())

    def json(self, fields: Mapping[str, object]) -> None:
        print(json.dumps({"format": JSON_FORMAT, **fields}))

    @contextmanager
    def even_if_unread(self) -> Iterator[None]:
        """Lets the reader of the output leave, where the work and its exit code still matter."""
        try:
            yield
            sys.stdout.flush()
        except OSError as error:
            if not _reader_left(error):
                raise
            _discard_output()

    def warn(self, text: Text) -> None:
        sys.stdout.flush()
        print(printable(self.translate(text)), file=sys.stderr)

    def fail(self, text: Text) -> int:
        print("babyshark: " + printable(self.translate(text)), file=sys.stderr)
        return 2

    def translate(self, text: Text | str) -> str:
        return text if isinstance(text, str) else text[self.lang]

    @cached_property
    def rich(self) -> "rich.console.Console":
        from rich.console import Console as RichConsole

        return RichConsole(highlight=False, markup=False, emoji=False)


def command_line(*words: str) -> str:
    """Returns a babyshark command, quoted so that the user's shell reads each word as text."""
    if sys.platform == "win32":
        quoted = [word if re.fullmatch(r"[\w.:+/\\-]+", word) else f'"{word}"' for word in words]
    else:
        quoted = [word if re.fullmatch(r"[\w.:+/-]+", word) else shlex.quote(word) for word in words]
    return " ".join(["babyshark", *quoted])


def default_language() -> str:
    """On Windows the locale variables do not count against the system: VS Code's terminal sets them to English."""
    variables = ("BABYSHARK_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    if sys.platform == "win32" and not os.environ.get(variables[0]):
        import ctypes

        if ctypes.windll.kernel32.GetUserDefaultUILanguage() & PRIMARY_LANGUAGE == WINDOWS_KOREAN:
            return "ko"
    value = next(filter(None, map(os.environ.get, variables)), "")
    return "ko" if re.match(r"ko(rean)?(?![a-z])", value.lower()) else "en"


def report_broken_stream(error: OSError) -> int:
    _discard_output()
    return 0 if _reader_left(error) else Console().fail(say.describe(error, error.filename or say.STREAMS))


def _reader_left(error: OSError) -> bool:
    """Returns whether the pipe was closed, as `head` does when it has seen enough. Windows calls that EINVAL."""
    return error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename


def _discard_output() -> None:
    """Redirects output that has nowhere to go. Otherwise every later flush would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def can_print(text: str) -> bool:
    return text.encode(sys.stdout.encoding or "utf-8", "ignore") != b""
