"""Python."""

import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from tree_sitter import Node

from .adapter import FOLDER, SOURCES, Language, Limits, runtime_files
from .source import Source
from .syntax import Edits, ancestors, field, line_of, parse, parts, text_of, walk

CALLER = """
def bs_board(rows=[]):
    rows += [] if rows else [list(map(int, input().split())) for _ in range(int(input()))]
    return rows
def bs_size(): return len(bs_board())
bs_answer = {name}({arguments})
if bs_answer is not None: print(bs_answer)
"""


class Python(Language):
    def adapt(self, source: Source, copy: str) -> str:
        file, top = source.files[copy], source.main.path.parent
        for module in filter(source.may_add, _imported_files(file.original, file.path.parent, top)):
            source.add(module, module.relative_to(top).as_posix())
        # The copy is UTF-8, whatever the original declared.
        return re.sub(r"\A((?:.*\n)?[ \t]*#.*?)coding[:=]", r"\1coding was", file.original)

    def has_start(self, text: str) -> bool:
        return not all(
            statement.type.endswith(("definition", "import_statement", "import_from_statement"))
            or [part.type for part in parts(statement)] in (["assignment"], ["string"])
            for statement in parts(parse(text, "python"))
        )

    def run_before(self, edits: Edits, loop: Node, call: str) -> None:
        indentation = _before_on_its_line(edits, loop)
        edits.wrap(loop, f"{call}\n{indentation}" if indentation.isspace() or not indentation else f"{call}; ")

    def run_around(self, edits: Edits, statement: Node, before: str, after: str) -> None:
        edits.wrap(statement, f"{before}; ", f"; {after}")

    def run_after(self, edits: Edits, statement: Node, code: str) -> None:
        edits.wrap(statement, "", f"; {code}")

    def run_first(self, edits: Edits, body: Node, calls: list[str]) -> None:
        if calls and parts(body):
            self.run_before(edits, parts(body)[0], "; ".join(calls))

    def can_choose(self, statement: Node) -> bool:
        """It must have its line to itself."""
        beside = (
            statement.prev_named_sibling,
            statement.next_named_sibling,
            statement.parent and statement.parent.parent,
        )
        return all(not each or each.type == "comment" or line_of(each) != line_of(statement) for each in beside)

    def choose(self, edits: Edits, node: Node, forms: Sequence[tuple[str, str, str]]) -> None:
        if node.type.endswith("statement"):
            indentation = _before_on_its_line(edits, node)
            edits.wrap(node, "".join(f"if {test}: {new}\n{indentation}el" for test, new, _ in forms) + "se: ")
        else:
            edits.wrap(node, "(" + "".join(f"({new}) if {test} else " for test, new, _ in forms) + "(", "))")

    def in_place_of(self, statement: Node, first: str, second: str) -> str:
        return f"{first}; {second}"

    def reach_of(self, name: Node) -> tuple[int, int]:
        return next(each for each in ancestors(name) if each.type in ("function_definition", "module")).byte_range

    def with_probes(self, source: Source) -> Source:
        def imported(_copy: str, text: str) -> str:
            future = list(re.finditer(r"(?m)^from __future__ .*\n", text))
            start = future[-1].end() if future else 0
            return f"{text[:start]}import bs_watch\n{text[start:]}"

        return source.edited(imported).built_with(runtime_files("bs_watch.py"))


def _before_on_its_line(edits: Edits, node: Node) -> str:
    return edits.data[node.start_byte - node.start_point[1] : node.start_byte].decode()


def _imported_files(text: str, folder: Path, top: Path) -> Iterator[Path]:
    for line in walk(parse(text, "python"), "import_statement", "import_from_statement"):
        package = text_of(field(line, "module_name"))
        for imported in line.children_by_field_name("name") or [line]:
            names = [name for name in f"{package}.{text_of(field(imported, 'name') or imported)}".split(".") if name]
            # A learner's own queue.py is an exercise; the original judge had only the real one.
            if names and (package.startswith(".") or names[0] not in sys.stdlib_module_names):
                path = folder if package.startswith(".") else top
                for name in filter(str.isidentifier, names):
                    yield from (path / f"{name}.py", (path := path / name) / "__init__.py")


def run_by(interpreter: str) -> Language:
    python = [interpreter, "-X", "utf8", "-X", "faulthandler", "-W", "ignore"]
    return Python(
        "Python",
        (".py",),
        "judged.py",
        build=[*python, "-m", "py_compile", SOURCES],
        run=[*python, f"{FOLDER}/bs_start.py", f"{FOLDER}/judged.py"],
        limits=Limits(8, 1056),
        install="Python 3",
        signature=r"^ *(?:def \w+\(.*\): *$|from \w+ import \w|import sys *$|\w+ ?= ?int\(input\(\)\) *$)",
        grammar="python",
        support=("bs_start.py", "bs_warm.py"),
        serve=(*python, f"{FOLDER}/bs_warm.py", f"{FOLDER}/judged.py"),
        probe_prefix="bs_watch.",
        is_script=True,
        truth="not not ({})",
        nothing="pass",
        sorting="{0}.sort()",
        caller=CALLER,
        most_turns=1 << 17,
    )


PYTHON = run_by(sys.executable)
