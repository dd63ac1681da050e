"""What the judge asks of a language. The answers here are for one that it only builds and runs."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tree_sitter import Node

from ..messages import Text
from .nodes import BLOCKS
from .syntax import Edits, ancestors, field

if TYPE_CHECKING:
    from .source import Source

STACK_BYTES = 256 << 20

# Stand-ins, in a language's commands.
FLAGS, SOURCES, ENTRY, FOLDER = "<flags>", "<sources>", "<entry>", "<folder>"
NATIVE = "./main.exe" if sys.platform == "win32" else "./main"

# A shell that starts a compiled program once for each request, as bs_warm.py describes. Each run is a new process,
# and the judge is spared starting and confining it.
SHELL_LOOP = 'echo ready; while read request; do "$0" <../stdin >>../stdout 2>>../stderr && echo 0 || echo 1; done'
SERVE_NATIVE = () if sys.platform == "win32" else ("/bin/sh", "-c", SHELL_LOOP, f"{FOLDER}/main")

# The endings of the kinds of node that a name is declared for.
HOLDERS = ("block", "compound_statement", "_body", "field_declaration_list", "for_statement", "for_in_statement",
           "_loop", "_definition", "method_declaration", "constructor_declaration", "function_declaration",
           "arrow_function", "function_expression")  # fmt: skip


class Limits(NamedTuple):
    seconds: float
    megabytes: int
    output_bytes: int = 1 << 20
    disk_megabytes: int = 100


class Dialect(NamedTuple):
    name: str
    flags: tuple[str, ...] = ()
    package_json: str = ""


class Novelty(NamedTuple):
    """Something that an old compiler lacks."""

    pattern: str  # in a program that uses it, or in the compiler's complaint
    smallest: str  # such a program
    needs: str


@dataclass(frozen=True)
class Language:
    """In a command, the first word is a tool to find on PATH: any of `a|b`, or `./main`."""

    name: str
    endings: tuple[str, ...]
    copy: str  # the ASCII name under which the source is built
    build: list[str]
    run: list[str]
    limits: Limits  # the original judge's
    install: Text | str
    smallest: str = ""  # a program that any working compiler builds
    signature: str = ""  # a pattern that a program in no other language holds
    grammar: str = ""  # tree-sitter's name for it
    dialects: tuple[Dialect, ...] = (Dialect(""),)  # tried in turn
    support: tuple[str, ...] = ()  # files of runtime/ to put beside it
    novelties: tuple[Novelty, ...] = ()
    missing_name: str = ""  # how its compiler asks for what may be in another file
    serve: tuple[str, ...] = ()  # runs it on many inputs in one process
    build_server: tuple[str, ...] = ()  # unless `build` does
    probe_prefix: str = ""  # of the calls in a watched copy; none if it cannot be watched
    is_script: bool = False  # its statements run outside functions too, and any value may be passed
    truth: str = "!!({})"
    nothing: str = ";"
    clearing: str = "{0}.clear()"  # of a list or a queue
    sorting: str = ""
    all_errors: tuple[str, ...] = ()  # flags with which its compiler does not stop at the first few
    caller: str = ""  # prints what the function {name} returns for {arguments}, of bs_board() and bs_size()
    most_turns: int = 1 << 20  # of all its loops together, after which a watched run is taken to be endless

    def adapt(self, source: Source, copy: str) -> str:
        """The text of this file as it is built. Adds to the source each file that it names."""
        return source.files[copy].original

    def defining(self, name: str, source: Source) -> Iterator[Path]:
        """The files that may hold what the compiler asked for, the likeliest first."""
        return (path for path in self.nearby(source) if path.stem in (name, name.lower()))

    def nearby(self, source: Source) -> list[Path]:
        return [near for file in source.files.values() for near in sorted(file.path.parent.glob(f"*{self.endings[0]}"))]

    def files_used(self, source: Source) -> set[Path]:
        return {file.path for file in source.files.values()}

    def has_start(self, text: str) -> bool:
        """Whether it may be a whole program: it has a `main` or, in a script, it reads or prints."""
        return True

    def entry(self, text: str) -> str:
        """What stands for ENTRY."""
        return "-"

    def own_names(self, errors: str) -> str:
        """Undoes any renaming by `adapt`."""
        return errors

    def lighter(self, source: Source) -> Source | None:
        """The same program in a form that builds sooner, if it builds at all."""
        return None

    def unfolded(self, text: str) -> str:
        """With no statement hidden from its grammar, and each on its own line still."""
        return text

    def run_before(self, edits: Edits, loop: Node, call: str) -> None:
        label = loop.parent if loop.parent and loop.parent.type == "labeled_statement" else loop
        edits.wrap(label, f"{{{call}; ", "}")

    def run_around(self, edits: Edits, statement: Node, before: str, after: str) -> None:
        edits.wrap(statement, f"{{{before}; ", f"; {after};}}")

    def run_after(self, edits: Edits, statement: Node, code: str) -> None:
        edits.wrap(statement, "{", f"; {code};}}")

    def run_first(self, edits: Edits, body: Node, calls: list[str]) -> None:
        edits.wrap(body, "{" + "".join(f"{call}; " for call in calls), "}")

    def can_choose(self, statement: Node) -> bool:
        """Whether `choose` can give this statement other forms."""
        return bool(statement.parent and statement.parent.type != "for_statement") or statement == field(
            statement.parent, "body"
        )

    def choose(self, edits: Edits, node: Node, forms: Sequence[tuple[str, str, str]]) -> None:
        """A form is a test, the code that stands for the node if it holds, and a comment. Each gets a line."""
        if node.type.endswith("statement"):
            edits.wrap(
                node, "{" + "".join(f"\n{mark} if ({test}) {{{new}}} else" for test, new, mark in forms) + "\n", "}"
            )
        else:
            edits.wrap(node, "(" + "".join(f"\n{mark} {test} ? ({new}) :" for test, new, mark in forms) + "\n(", "))")

    def in_place_of(self, statement: Node, first: str, second: str) -> str:
        """Returns two statements on one line, which may stand where this one does."""
        both = f"{first.rstrip(';')}; {second.rstrip(';')};"
        return both if statement.parent and statement.parent.type in BLOCKS else f"{{ {both} }}"

    def reach_of(self, name: Node) -> tuple[int, int]:
        """The bytes in which a name that is declared here can be used."""
        holder = next(each for each in ancestors(name) if each.type.endswith(HOLDERS) or not each.parent)
        return (
            name.end_byte if holder.type != "class_body" and not self.is_script else holder.start_byte,
            holder.end_byte,
        )

    def with_probes(self, source: Source) -> Source:
        """With all that a watched copy needs to build."""
        return source


def runtime_files(*names: str) -> dict[str, str]:
    return {name: (files(__package__) / "runtime" / name).read_text("utf-8") for name in names}
