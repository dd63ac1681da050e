"""Says how Python is run and traced."""

import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from tree_sitter import Node

from .files import FileSet
from .language import FOLDER, SCRIPT_LIMITS, SOURCES, Alternative, Extras, Language, runtime_files
from .syntax import Edits, ancestors, field, line_of, parse, parts, text_of, walk

CODING_LINE = re.compile(r"\A((?:.*\n)?[ \t]*#.*?)coding[:=]")
FUTURE_IMPORT = re.compile(r"(?m)^from __future__ .*\n")

CALLER = """
def bs_board(rows=[]):
    rows += [] if rows else [list(map(int, input().split())) for _ in range(int(input()))]
    return rows
def bs_size(): return len(bs_board())
bs_answer = {name}({arguments})
if bs_answer is not None: print(bs_answer)
"""


class Python(Language):
    def adapt(self, files: FileSet, name: str) -> str:
        file, top = files[name], files[self.main_file].path.parent
        for module in filter(files.may_add, _imported_files(file.original, file.path.parent, top)):
            files.add(module, module.relative_to(top).as_posix())
        return CODING_LINE.sub(r"\1coding was", file.original)  # the copy is UTF-8, whatever the original declared

    def has_start(self, text: str) -> bool:
        return not all(map(_only_defines, parts(parse(text, "python"))))

    def insert_before(self, edits: Edits, loop: Node, call: str) -> None:
        indentation = _before_on_its_line(edits, loop)
        edits.wrap(loop, f"{call}\n{indentation}" if indentation.isspace() or not indentation else f"{call}; ")

    def insert_around(self, edits: Edits, statement: Node, before: str, after: str) -> None:
        edits.wrap(statement, f"{before}; ", f"; {after}")

    def insert_after(self, edits: Edits, statement: Node, code: str) -> None:
        edits.wrap(statement, "", f"; {code}")

    def insert_first(self, edits: Edits, body: Node, calls: list[str]) -> None:
        if calls and parts(body):
            self.insert_before(edits, parts(body)[0], "; ".join(calls))

    def can_have_alternatives(self, statement: Node) -> bool:
        """Only a statement that has its line to itself can become an `if`."""
        header = statement.parent and statement.parent.parent
        neighbours = filter(None, (statement.prev_named_sibling, statement.next_named_sibling, header))
        return all(node.type == "comment" or line_of(node) != line_of(statement) for node in neighbours)

    def add_alternatives(self, edits: Edits, node: Node, alternatives: Sequence[Alternative]) -> None:
        if node.type.endswith("statement"):
            line_break = "\n" + _before_on_its_line(edits, node)
            branches = f"{line_break}elif ".join(f"{condition}: {code}" for condition, code, _ in alternatives)
            edits.wrap(node, f"if {branches}{line_break}else: ")
        else:
            branches = "".join(f"({code}) if {condition} else " for condition, code, _ in alternatives)
            edits.wrap(node, f"({branches}(", "))")

    def in_place_of(self, statement: Node, first: str, second: str) -> str:
        return f"{first}; {second}"

    def scope_of(self, name: Node) -> tuple[int, int]:
        return next(outer for outer in ancestors(name) if outer.type in ("function_definition", "module")).byte_range

    def tracer(self) -> Extras:
        return Extras(runtime_files("bs_trace.py"))

    def import_tracer(self, text: str) -> str:
        start = max((found.end() for found in FUTURE_IMPORT.finditer(text)), default=0)
        return f"{text[:start]}import bs_trace\n{text[start:]}"


def _before_on_its_line(edits: Edits, node: Node) -> str:
    return edits.data[node.start_byte - node.start_point[1] : node.start_byte].decode()


def _only_defines(statement: Node) -> bool:
    is_a_definition = statement.type.endswith(("definition", "import_statement", "import_from_statement"))
    return is_a_definition or [part.type for part in parts(statement)] in (["assignment"], ["string"])


def _imported_files(text: str, folder: Path, top: Path) -> Iterator[Path]:
    """Yields where each imported module would be. `folder` holds the text, and `top` holds the main file."""
    for statement in walk(parse(text, "python"), "import_statement", "import_from_statement"):
        package = text_of(field(statement, "module_name"))
        is_relative = package.startswith(".")
        for imported in statement.children_by_field_name("name") or [statement]:
            dotted = f"{package}.{text_of(field(imported, 'name') or imported)}"
            names = [name for name in dotted.split(".") if name]
            # A learner's own queue.py is an exercise; the original judge had only the real one.
            if not names or (not is_relative and names[0] in sys.stdlib_module_names):
                continue
            path = folder if is_relative else top
            for name in filter(str.isidentifier, names):
                yield path / f"{name}.py"
                path = path / name
                yield path / "__init__.py"


def run_by(interpreter: str) -> Language:
    python = [interpreter, "-X", "utf8", "-X", "faulthandler", "-W", "ignore"]
    return Python(
        name="Python",
        endings=(".py",),
        detection_pattern=r"^ *(?:def \w+\(.*\): *$|from \w+ import \w|import sys *$|\w+ ?= ?int\(input\(\)\) *$)",
        limits=SCRIPT_LIMITS,
        install="Python 3",
        main_file="judged.py",
        build_command=[*python, "-m", "py_compile", SOURCES],
        run_command=[*python, f"{FOLDER}/bs_start.py", f"{FOLDER}/judged.py"],
        warm_command=[*python, f"{FOLDER}/bs_warm.py", f"{FOLDER}/judged.py"],
        support_files=("bs_start.py", "bs_warm.py"),
        grammar="python",
        is_script=True,
        probe_prefix="bs_trace.",
        most_iterations=1 << 17,  # a traced Python is several times slower than the other languages
        boolean_template="not not ({})",
        empty_statement="pass",
        sort_template="{0}.sort()",
        caller_template=CALLER,
    )


PYTHON = run_by(sys.executable)
