"""`Language` is what the judge knows of a programming language: how to build it, run it, and edit a copy of it.

A language that is only built and run is an instance of it. One that is traced too is a subclass.
"""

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
MAIN_CLASS_OF_THE_JAR = "-"  # tells Warm.java to read the class's name from the manifest

# Placeholders in a language's commands.
FLAGS = "<flags>"
SOURCES = "<sources>"
MAIN_CLASS = "<main class>"
FOLDER = "<folder>"
EXECUTABLE = "./main.exe" if sys.platform == "win32" else "./main"

# A warm run is made by a helper process that is already started and confined, which saves the cost of both. The helper
# prints "ready". Then for each line that it reads, it runs the program and prints 0 for success or 1 for failure.
# For a compiled program, the helper is this shell script.
SHELL_LOOP = 'echo ready; while read -r _; do "$0" <../stdin >>../stdout 2>>../stderr && echo 0 || echo 1; done'
WARM_EXECUTABLE = () if sys.platform == "win32" else ("/bin/sh", "-c", SHELL_LOOP, f"{FOLDER}/main")


class Limits(NamedTuple):
    seconds: float
    megabytes: int
    output_bytes: int = 1 << 20
    disk_megabytes: int = 100


# These are the original judge's limits. It gave slower languages more time, twice the memory, and some megabytes more.
COMPILED_LIMITS = Limits(seconds=2, megabytes=512)
JVM_LIMITS = Limits(seconds=5, megabytes=1040)
SCRIPT_LIMITS = Limits(seconds=8, megabytes=1056)


class Dialect(NamedTuple):
    """A dialect is one way to build a language, such as C++17, or JavaScript as an ES module."""

    name: str
    flags: tuple[str, ...] = ()
    package_json: str = ""  # tells Node which kind of module a program is


class NewerFeature(NamedTuple):
    """Describes a feature that an old compiler lacks, so that the machine is blamed and not the program."""

    pattern: str  # found in a program that uses it, or in the compiler's complaint
    example: str  # the smallest program that uses it
    needs: str  # the version that has it, such as "JDK 25"


class Extras(NamedTuple):
    """Holds files and compiler flags that the judge adds to a program's own."""

    files: Mapping[str, str]
    flags: Sequence[str] = ()


class Alternative(NamedTuple):
    """An alternative is a trial edit. One build holds many, and `condition` switches one on at run time."""

    condition: str
    code: str
    comment: str  # marks its line in the copy


@dataclass(frozen=True, kw_only=True)
class Language:
    name: str
    endings: tuple[str, ...]
    detection_pattern: str  # a pattern that a program in no other language holds
    limits: Limits
    install: Text | str  # what to tell a user who lacks the tools

    # Building and running. A command's first word is EXECUTABLE, or a tool to find on PATH, where `a|b` means either.
    main_file: str  # the ASCII name under which the source is built
    build_command: Sequence[str]
    run_command: Sequence[str]
    warm_command: Sequence[str] = ()  # starts the helper for warm runs
    build_warm_command: Sequence[str] = ()  # builds that helper, unless `build_command` does
    dialects: tuple[Dialect, ...] = (Dialect(""),)  # tried in turn
    support_files: tuple[str, ...] = ()  # files in runtime/ that are copied beside the program
    empty_program: str = ""  # if this fails to build, the machine is at fault
    newer_features: tuple[NewerFeature, ...] = ()
    missing_name_pattern: str = ""  # finds the names in an error such as "cannot find symbol"
    all_errors_flags: tuple[str, ...] = ()  # these keep the compiler from stopping at the first few errors

    # Tracing and repairing.
    grammar: str = ""  # tree-sitter's name for it
    is_script: bool = False  # variables have no declared types, and statements may stand outside functions
    probe_prefix: str = ""  # the names of the tracer's functions start with this
    most_iterations: int = 1 << 20  # a traced run whose loops go round more often in all is taken to be endless

    # Code to put into a copy.
    empty_statement: str = ";"
    boolean_template: str = "!!({})"  # makes a boolean of any condition
    clear_template: str = "{0}.clear()"  # empties a list or a queue
    sort_template: str = ""  # sorts a list in place
    caller_template: str = ""  # a `main` for a program that has none: it reads a board, and prints {name}({arguments})

    @property
    def can_be_traced(self) -> bool:
        return bool(self.probe_prefix)

    # A program's files.

    def adapt(self, files: FileSet, name: str) -> str:
        """Returns the text of this file as it is to be built. A subclass also adds to `files` what this one imports."""
        return files[name].original

    def restore_names(self, text: str) -> str:
        """Undoes any renaming by `adapt`."""
        return text

    def missing_names(self, errors: str) -> list[str]:
        if not self.missing_name_pattern:
            return []
        names = set()
        for match in re.finditer(self.missing_name_pattern, errors):
            for dotted_name in match.groups(""):
                names.update(dotted_name.split("."))
        return sorted(names - {""})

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
        return MAIN_CLASS_OF_THE_JAR

    def quick_build_extras(self, files: Files) -> Extras | None:
        """Returns extras with which the same program builds sooner, if there are any."""
        return None

    # Editing a copy. These suit a language with braces.

    def tracer(self) -> Extras:
        return Extras({})

    def import_tracer(self, text: str) -> str:
        return text

    def expand_macros(self, text: str) -> str:
        """Expands the macros that hold statements, so that the parser sees those. Line numbers are kept."""
        return text

    def insert_before(self, edits: Edits, loop: Node, call: str) -> None:
        statement = loop.parent if loop.parent and loop.parent.type == "labeled_statement" else loop
        edits.wrap(statement, f"{{{call}; ", "}")

    def insert_around(self, edits: Edits, statement: Node, before: str, after: str) -> None:
        edits.wrap(statement, f"{{{before}; ", f"; {after};}}")

    def insert_after(self, edits: Edits, statement: Node, code: str) -> None:
        edits.wrap(statement, "{", f"; {code};}}")

    def insert_first(self, edits: Edits, body: Node, calls: list[str]) -> None:
        edits.wrap(body, "{" + "".join(f"{call}; " for call in calls), "}")

    def can_have_alternatives(self, statement: Node) -> bool:
        """An `if` can stand in place of any statement but one in the header of a `for`."""
        parent = statement.parent
        return parent is not None and (parent.type != "for_statement" or statement == field(parent, "body"))

    def add_alternatives(self, edits: Edits, node: Node, alternatives: Sequence[Alternative]) -> None:
        """Turns `node` into `if (condition) {code} else node`, or the same with `?:` for an expression.

        Each alternative gets a line of its own, so that a compiler's error says which one it refuses.
        """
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
