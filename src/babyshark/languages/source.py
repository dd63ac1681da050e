"""From the user's file to the texts that are built. The file itself is only ever read.

Neither `adapt` nor a repair that is shown adds or removes a line, so a compiler's line numbers stay true.
"""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from ..messages import UserError
from ..messages import programs as say
from ..parsing.encoding import decode_bytes
from .adapter import Dialect, Language
from .syntax import Edits, line_of, parse, walk

MAX_SOURCE_BYTES = 1 << 20
MOST_FILES = 50


class File(NamedTuple):
    path: Path
    original: str
    text: str  # as it is built
    compiled: bool = True  # a header is only included


class Line(NamedTuple):
    """Of the user's own file."""

    path: Path
    number: int
    code: str
    part: str = ""  # of the code, to underline


@dataclass(frozen=True)
class Source:
    language: Language
    home: Path | None = None  # if set, no file outside it is used
    files: dict[str, File] = field(default_factory=dict)  # by the name of the copy; the program's own first
    dialect: Dialect | None = None  # known once it has been built
    flags: tuple[str, ...] = ()
    support: Mapping[str, str] = field(default_factory=dict)  # our own files, to be built with it

    @property
    def main(self) -> File:
        return self.files[self.language.copy]

    def line(self, copy: str, number: int) -> Line:
        file = self.files[copy]
        return Line(file.path, number, "".join(file.original.split("\n")[number - 1 : number]))

    def is_as_written(self, copy: str, number: int) -> bool:
        """Whether the copy has this line as the user does."""
        return self.line(copy, number).code in self.files[copy].text.split("\n")[number - 1 : number]

    @property
    def tree(self) -> Node:
        """Of the program's own file. A language with no grammar here still has strings and numbers like C's."""
        return parse(self.main.text, self.language.grammar or "cpp")

    @property
    def code(self) -> str:
        """The program's own file without its comments and imports."""
        data = bytearray(self.main.text.encode(errors="replace"))
        for node in walk(self.tree):
            if "comment" in node.type or node.type.startswith(("import", "preproc_include")):
                data[node.start_byte : node.end_byte] = b" " * (node.end_byte - node.start_byte)
        return data.decode(errors="replace")

    def numbers(self) -> set[int]:
        """Those written in the program's own file."""
        literals = re.findall(r"\b(?:0[xX][\da-fA-F]{1,4}|[1-9]\d{0,3})\b", self.main.text)
        return {int(literal, 0) for literal in literals}

    def line_of(self, node: Node) -> Line:
        return self.line(self.language.copy, line_of(node))

    def with_text(self, text: str) -> "Source":
        return self.edited(lambda copy, old: text if copy == self.language.copy else old)

    def replacing(self, changes: Mapping[Node, str]) -> "Source":
        edits = Edits(self.main.text)
        for node, new in changes.items():
            edits.replace(node, new)
        return self.with_text(edits.apply())

    def edited(self, edit: Callable[[str, str], str]) -> "Source":
        """`edit` is given each copy's name and text."""
        files = {copy: file._replace(text=edit(copy, file.text)) for copy, file in self.files.items()}
        return replace(self, files=files)

    def built_with(self, support: Mapping[str, str], flags: Sequence[str] = ()) -> "Source":
        return replace(self, support={**self.support, **support}, flags=(*self.flags, *flags))

    def add(self, path: Path, copy: str, *, compiled: bool = True) -> None:
        original = read_source(path)
        self.files[copy] = File(path, original, original, compiled)
        text = self.language.adapt(self, copy)
        self.files[copy] = self.files[copy]._replace(text=text)

    def may_add(self, path: Path) -> bool:
        is_at_home = os.path.isfile(path) and (not self.home or path.resolve().is_relative_to(self.home.resolve()))  # noqa: PTH113
        return is_at_home and len(self.files) < MOST_FILES and not self.copy_of(path)

    def copy_of(self, path: Path) -> str | None:
        return next((copy for copy, file in self.files.items() if file.path.resolve() == path.resolve()), None)

    def in_users_words(self, text: str, folder: Path) -> str:
        """A compiler's or a program's error text, with the user's names and not our copies'."""
        for each in (folder.resolve(), folder):
            for prefix in (f"{each.as_uri()}/", f"{each}{os.sep}", f"{each}/", f"{each.as_posix()}/"):
                text = text.replace(prefix, "")
        copies = "|".join(map(re.escape, self.files))
        text = re.sub(rf"(?<![\w/])(?:\./)?({copies})\b", lambda copy: self.files[copy[1]].path.name, text)
        return self.language.own_names(text)


def read_source(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_SOURCE_BYTES + 1)
    if len(data) > MAX_SOURCE_BYTES:
        raise UserError(say.SOURCE_TOO_LARGE(path=path))
    return source_text(data)


def source_text(data: bytes) -> str:
    return decode_bytes(data).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def prepare(path: Path, language: Language, home: Path | None = None) -> Source:
    """With each header or module beside it that it names."""
    source = Source(language, home)
    source.add(path, language.copy)
    return source


def with_missing_parts(source: Source, errors: str) -> Source:
    """With the files beside it that hold what the compiler asked for.

    They are added only then: in a folder of exercises, a `Queue.java` would hide the real Queue.
    """
    language, more = source.language, replace(source, files=dict(source.files))
    asked = re.finditer(language.missing_name, errors) if language.missing_name else ()
    for name in sorted({name for match in asked for group in match.groups("") for name in group.split(".") if name}):
        for path in filter(more.may_add, islice(language.defining(name, source), 1)):
            is_free = path.name.isascii() and path.name not in (*more.files, *language.support)
            more.add(path, path.name if is_free else f"Part{len(more.files)}{path.suffix}")
    return more
