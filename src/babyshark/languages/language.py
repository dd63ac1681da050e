"""`Language` says what the judge needs to know of a language. Its own answers suit one that is only built and run."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from ..messages import Text
from .files import Files, FileSet
from .nodes import BLOCKS, SCOPE_ENDINGS
from .syntax import Edits, ancestors, field

STACK_BYTES = 256 << 20  # the original judge let the stack grow far past the usual 8 MB

# Placeholders in a language's commands.
FLAGS = "<flags>"
SOURCES = "<sources>"
MAIN_CLASS = "<main class>"
FOLDER = "<folder>"
EXECUTABLE = "./main.exe" if sys.platform == "win32" else "./main"

# A shell that starts a compiled program once for each request, as bs_warm.py describes. Each run is a new process,
# and the judge is spared starting and confining it.
SHELL_LOOP = 'echo ready; while read request; do "$0" <../stdin >>../stdout 2>>../stderr && echo 0 || echo 1; done'
WARM_EXECUTABLE = () if sys.platform == "win32" else ("/bin/sh", "-c", SHELL_LOOP, f"{FOLDER}/main")


class Limits(NamedTuple):
    seconds: float
    megabytes: int
    output_bytes: int = 1 << 20
    disk_megabytes: int = 100


# The original judge gave slower languages more.
COMPILED_LIMITS = Limits(seconds=2, megabytes=512)
JVM_LIMITS = Limits(seconds=5, megabytes=1040)
SCRIPT_LIMITS = Limits(seconds=8, megabytes=1056)


class Dialect(NamedTuple):
    name: str
    flags: tuple[str, ...] = ()
    package_json: str = ""


class NewerFeature(NamedTuple):
    """An old compiler lacks this."""

    pattern: str  # found in a program that uses it, or in the compiler's complaint
    example: str  # the smallest program that uses it
    needs: str


class Extras(NamedTuple):
    """These files and flags of ours are built with a program."""

    files: Mapping[str, str]
    flags: Sequence[str] = ()


class Alternative(NamedTuple):
    """A copy runs `code` in place of its own if `condition` holds. `comment` marks the line for a compiler's errors."""

    condition: str
    code: str
    comment: str


@dataclass(frozen=True, kw_only=True)
class Language:
    name: str
    endings: tuple[str, ...]
    signature: str  # a pattern that a program in no other language holds
    limits: Limits
    install: Text | str  # what to tell a user who lacks the tools

    # Building and running. A command's first word is EXECUTABLE, or a tool to find on PATH, where `a|b` means either.
    main_file: str  # the ASCII name under which the source is built
    build_command: Sequence[str]
    run_command: Sequence[str]
    warm_command: Sequence[str] = ()  # runs it on many inputs in one process
    build_warm_command: Sequence[str] = ()  # builds what that needs, unless `build_command` does
    dialects: tuple[Dialect, ...] = (Dialect(""),)  # tried in turn
    support_files: tuple[str, ...] = ()  # of runtime/, to put beside it
    empty_program: str = ""  # which any working compiler builds
    newer_features: tuple[NewerFeature, ...] = ()
    missing_name_pattern: str = ""  # how its compiler asks for what may be in another file
    all_errors_flags: tuple[str, ...] = ()  # with which its compiler does not stop at the first few

    # Tracing and repairing.
    grammar: str = ""  # tree-sitter's name for it
    is_script: bool = False  # its statements run outside functions too, and any value may be passed
    probe_prefix: str = ""  # of the tracer's functions
    most_iterations: int = 1 << 20  # of all its loops together, after which a traced run is taken to be endless
    boolean_template: str = "!!({})"
    empty_statement: str = ";"
    clear_template: str = "{0}.clear()"  # of a list or a queue
    sort_template: str = ""
    caller_template: str = ""  # prints what the function {name} returns for {arguments}, of bs_board() and bs_size()

    @property
    def can_be_traced(self) -> bool:
        return bool(self.probe_prefix)

    # A program's files.

    def adapt(self, files: FileSet, name: str) -> str:
        """Returns the text of this file as it is to be built, and adds to the set each file that it names."""
        return files[name].original

    def own_names(self, text: str) -> str:
        """Undoes any renaming by `adapt`."""
        return text

    def missing_names(self, errors: str) -> list[str]:
        if not self.missing_name_pattern:
            return []
        found = re.finditer(self.missing_name_pattern, errors)
        return sorted({name for match in found for group in match.groups("") for name in group.split(".") if name})

    def files_defining(self, name: str, files: Files) -> Iterator[Path]:
        """Yields the files that may hold what the compiler asked for, the likeliest first."""
        return (path for path in self.files_near(files) if path.stem in (name, name.lower()))

    def files_near(self, files: Files) -> list[Path]:
        return [near for file in files.values() for near in sorted(file.path.parent.glob(f"*{self.endings[0]}"))]

    def files_used(self, files: Files) -> set[Path]:
        return {file.path for file in files.values()}

    def has_start(self, text: str) -> bool:
        """Returns whether it may be a whole program: it has a `main` or, in a script, it reads or prints."""
        return True

    def main_class(self, text: str) -> str:
        return "-"  # Warm.java then asks the jar

    def for_a_quicker_build(self, files: Files) -> Extras | None:
        """Returns extras with which the same program builds sooner, if it builds at all."""
        return None

    # Editing a copy. These suit a language with braces.

    def tracer(self) -> Extras:
        return Extras({})

    def import_tracer(self, text: str) -> str:
        return text

    def expand_macros(self, text: str) -> str:
        """Returns the text with no statement hidden from its grammar, and each still on its own line."""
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

    def can_have_alternatives(self, statement: Node) -> bool:
        parent = statement.parent
        return parent is not None and (parent.type != "for_statement" or statement == field(parent, "body"))

    def add_alternatives(self, edits: Edits, node: Node, alternatives: Sequence[Alternative]) -> None:
        """Puts each on a line of its own, so that a compiler's error says which one it refuses."""
        if node.type.endswith("statement"):
            branches = (f"\n{comment} if ({condition}) {{{code}}} else" for condition, code, comment in alternatives)
            edits.wrap(node, "{" + "".join(branches) + "\n", "}")
        else:
            branches = (f"\n{comment} {condition} ? ({code}) :" for condition, code, comment in alternatives)
            edits.wrap(node, "(" + "".join(branches) + "\n(", "))")

    def in_place_of(self, statement: Node, first: str, second: str) -> str:
        """Returns two statements on one line, which may stand where this one does."""
        both = f"{first.rstrip(';')}; {second.rstrip(';')};"
        return both if statement.parent and statement.parent.type in BLOCKS else f"{{ {both} }}"

    def scope_of(self, name: Node) -> tuple[int, int]:
        """Returns the range of bytes in which a name that is declared here can be used."""
        scope = next(outer for outer in ancestors(name) if outer.type.endswith(SCOPE_ENDINGS) or not outer.parent)
        is_hoisted = scope.type == "class_body" or self.is_script
        return (scope.start_byte if is_hoisted else name.end_byte), scope.end_byte


def runtime_files(*names: str) -> dict[str, str]:
    return {name: (resources.files(__package__) / "runtime" / name).read_text("utf-8") for name in names}
