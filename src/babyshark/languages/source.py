"""A source is the texts that are built for one program.

Neither `Language.adapt` nor a repair that is shown adds or removes a line, so a compiler's line numbers stay true.
"""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from .files import File, Files, FileSet
from .language import Dialect, Language
from .syntax import Edits, line_of, parse, walk

SMALL_NUMBER = re.compile(r"\b(?:0[xX][\da-fA-F]{1,4}|[1-9]\d{0,3})\b")


class Line(NamedTuple):
    """Points at a line of the user's own file, and not of a copy."""

    path: Path
    number: int
    code: str
    part: str = ""  # the piece of the code to underline


@dataclass(frozen=True)
class Source:
    language: Language
    home: Path | None = None  # if set, no file outside it is used
    files: Files = field(default_factory=dict)
    dialect: Dialect | None = None  # known once it has been built
    flags: tuple[str, ...] = ()
    support: Mapping[str, str] = field(default_factory=dict)  # our own files, to be built with it

    @property
    def main(self) -> File:
        return self.files[self.language.main_file]

    def line(self, file_name: str, number: int) -> Line:
        file = self.files[file_name]
        return Line(file.path, number, "".join(file.original.split("\n")[number - 1 : number]))

    def main_line(self, number: int) -> Line:
        return self.line(self.language.main_file, number)

    def line_of(self, node: Node) -> Line:
        return self.main_line(line_of(node))

    @property
    def tree(self) -> Node:
        """Parses the main file. A language with no grammar here still has strings and numbers like C++'s."""
        return parse(self.main.text, self.language.grammar or "cpp")

    @property
    def code(self) -> str:
        """Returns the main file without its comments and imports."""
        data = bytearray(self.main.text.encode(errors="replace"))
        for node in walk(self.tree):
            if "comment" in node.type or node.type.startswith(("import", "preproc_include")):
                data[node.start_byte : node.end_byte] = b" " * (node.end_byte - node.start_byte)
        return data.decode(errors="replace")

    def numbers(self) -> set[int]:
        """Returns the numbers of up to four digits that are written in the main file."""
        return {int(literal, 0) for literal in SMALL_NUMBER.findall(self.main.text)}

    def with_text(self, text: str) -> "Source":
        return self.edited(lambda file_name, old: text if file_name == self.language.main_file else old)

    def replacing(self, changes: Mapping[Node, str]) -> "Source":
        edits = Edits(self.main.text)
        for node, new in changes.items():
            edits.replace(node, new)
        return self.with_text(edits.apply())

    def edited(self, edit: Callable[[str, str], str]) -> "Source":
        """`edit` is given each file's name and text, and returns the new text."""
        files = {name: file._replace(text=edit(name, file.text)) for name, file in self.files.items()}
        return replace(self, files=files)

    def built_with(self, support: Mapping[str, str], flags: Sequence[str] = ()) -> "Source":
        return replace(self, support={**self.support, **support}, flags=(*self.flags, *flags))

    def with_tracer(self) -> "Source":
        """Adds all that a copy with probes needs to build."""
        importing = self.edited(lambda _, text: self.language.import_tracer(text))
        return importing.built_with(*self.language.tracer())

    def in_users_words(self, text: str, folder: Path) -> str:
        """Returns a compiler's or a program's error text with the user's names, and not our copies'."""
        for path in (folder.resolve(), folder):
            for prefix in (f"{path.as_uri()}/", f"{path}{os.sep}", f"{path}/", f"{path.as_posix()}/"):
                text = text.replace(prefix, "")
        names = "|".join(map(re.escape, self.files))
        text = re.sub(rf"(?<![\w/])(?:\./)?({names})\b", lambda found: self.files[found[1]].path.name, text)
        return self.language.restore_names(text)


def prepare(path: Path, language: Language, home: Path | None = None) -> Source:
    """Returns the source of this file, with each header or module beside it that it names."""
    files = FileSet({}, home)
    files.add(path, language.main_file)
    return _with_new_files(Source(language, home), files)


def with_missing_parts(source: Source, errors: str) -> Source:
    """Adds the files beside it that hold what the compiler asked for.

    They are added only then: in a folder of exercises, a `Queue.java` would hide the real Queue.
    """
    language, files = source.language, FileSet(source.files, source.home)
    for name in language.missing_names(errors):
        path = next(language.files_defining(name, source.files), None)
        if path and files.may_add(path):
            is_free = path.name.isascii() and path.name not in (*files, *language.support_files)
            files.add(path, path.name if is_free else f"Part{len(files)}{path.suffix}")
    return _with_new_files(source, files)


def _with_new_files(source: Source, files: FileSet) -> Source:
    """Adapts each file that the source does not have yet. That may add further files."""
    adapted = set(source.files)
    while name := next((name for name in files if name not in adapted), None):
        adapted.add(name)
        text = source.language.adapt(files, name)
        files[name] = files[name]._replace(text=text)
    return replace(source, files=dict(files))
