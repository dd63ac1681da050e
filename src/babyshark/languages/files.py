"""Reads a program's files. The user's own are only ever read; what is built is a copy under a plain name."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..messages import UserError
from ..messages import programs as say
from ..parsing.encoding import decode

MAX_SOURCE_BYTES = 1 << 20  # hundreds of times a usual solution
MOST_FILES = 50  # so that one import cannot draw in a whole library


class File(NamedTuple):
    path: Path
    original: str
    text: str  # the text that is built, which may differ from the user's
    compiled: bool = True  # a header is only included


Files = Mapping[str, File]  # by the name of the copy, the program's own file first


class FileSet(dict[str, File]):
    """A file set gathers a program's files, by the names of their copies."""

    def __init__(self, files: Files, home: Path | None) -> None:
        super().__init__(files)
        self.home = home  # if set, no file outside it is added

    def add(self, path: Path, name: str, *, compiled: bool = True) -> None:
        original = read_source(path)
        self[name] = File(path, original, original, compiled)

    def may_add(self, path: Path) -> bool:
        if not os.path.isfile(path):  # noqa: PTH113, since Path.is_file raises for a name that is too long
            return False
        is_at_home = not self.home or path.resolve().is_relative_to(self.home.resolve())
        return is_at_home and len(self) < MOST_FILES and not self.name_of(path)

    def name_of(self, path: Path) -> str | None:
        return next((name for name, file in self.items() if file.path.resolve() == path.resolve()), None)


def read_source(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_SOURCE_BYTES + 1)
    if len(data) > MAX_SOURCE_BYTES:
        raise UserError(say.SOURCE_TOO_LARGE(path=path))
    return source_text(data)


def source_text(data: bytes) -> str:
    return decode(data).text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
