"""Finds a board that is written in the source, and makes a copy that reads the judge's board in its place."""

import re
from typing import NamedTuple

from tree_sitter import Node

from ..board import OFFICIAL_MAX_SIZE, SHARK
from ..languages import nodes
from ..languages.language import runtime_files
from ..languages.source import Source
from ..languages.syntax import Edits, ancestors, field, parts, text_of, walk
from ..runner.options import INPUT_FILE

LITERALS = ("list", "array", "initializer_list", "array_initializer")
STRINGS = ("string", "template_string", "string_literal")


class Reading(NamedTuple):
    """Holds one language's expressions for the board's rows, size and text. Each reads the judge's file anew."""

    rows: str
    size: str
    text: str


_PYTHON_TEXT = f'open("{INPUT_FILE}").read().strip()'
_JAVASCRIPT_TEXT = f'require("fs").readFileSync("{INPUT_FILE}", "utf8").trim()'
READINGS = {
    "python": Reading(
        f"[list(map(int, line.split())) for line in {_PYTHON_TEXT}.splitlines()[1:]]",
        f"int({_PYTHON_TEXT}.split()[0])",
        _PYTHON_TEXT,
    ),
    "javascript": Reading(
        f'{_JAVASCRIPT_TEXT}.split("\\n").slice(1).map((line) => line.split(" ").map(Number))',
        f"parseInt({_JAVASCRIPT_TEXT})",
        _JAVASCRIPT_TEXT,
    ),
    "java": Reading("bs_one.BsBoard.rows()", "bs_one.BsBoard.rows().length", "bs_one.BsBoard.text()"),
}


class WrittenBoard(NamedTuple):
    node: Node
    size: int
    sizes: list[Node]  # the numbers that give its size to a variable called n


def written_board(source: Source) -> WrittenBoard | None:
    for node in walk(source.tree, *LITERALS, *STRINGS):
        digits = [int(digit) for digit in re.findall(r"\d+", text_of(node).replace("\\n", " "))]
        is_text = node.type in STRINGS
        size = digits[0] if is_text and digits else len(parts(node))
        is_a_comment = is_text and node.parent and node.parent.type == "expression_statement"
        cells = digits[1:] if is_text else digits
        if size > 1 and len(cells) == size * size and SHARK in digits and not is_a_comment:
            return WrittenBoard(node, size, [] if is_text else _sizes(source, size))
    return None


def reading_the_board(source: Source, board: WrittenBoard) -> Source | None:
    """Returns a copy that must be given the board as a file, if one can be made."""
    if source.language.grammar in ("c", "cpp"):
        return _filling_the_array(source, board)
    reading = READINGS.get(source.language.grammar)
    if not reading:
        return None
    if source.language.grammar == "java":
        source = source.built_with(runtime_files("BsBoard.java"))
    if board.node.type in STRINGS:
        return source.replacing({board.node: reading.text})
    is_created = board.node.parent and board.node.parent.type == "array_creation_expression"
    literal = board.node.parent if board.node.parent and is_created else board.node
    return source.replacing({literal: reading.rows} | dict.fromkeys(board.sizes, reading.size))


def _sizes(source: Source, size: int) -> list[Node]:
    found = []
    for assignment in walk(source.tree, *nodes.ASSIGNMENTS):
        target, value = nodes.sides_of(assignment)
        if not value:
            continue
        for name, number in nodes.paired(target, value):
            if text_of(name).lower() == "n" and text_of(number) == str(size):
                found.append(number)
    return found


def _filling_the_array(source: Source, board: WrittenBoard) -> Source | None:
    """An array cannot be assigned, so it is made large enough, and read into where it is declared or in `main`."""
    declarator, main = field(board.node.parent, "declarator"), nodes.functions_in(source.tree).get("main")
    body = field(main, "body")
    if not declarator or declarator.type != "array_declarator" or not body or not board.sizes:
        return None
    grid = text_of(next(walk(declarator, "identifier")))
    n = text_of(nodes.sides_of(board.sizes[0].parent or body)[0])
    reading = (
        f' scanf("%d", &{n}); for (int bs_at = 0; bs_at < {n} * {n}; bs_at++)'
        f' scanf("%d", &{grid}[bs_at / {n}][bs_at % {n}]);'
    )
    edits = Edits(source.main.text)
    edits.replace(declarator, f"{grid}[{OFFICIAL_MAX_SIZE}][{OFFICIAL_MAX_SIZE}]")
    edits.replace(board.node, "{{0}}")
    declaration = next(node for node in ancestors(board.node) if node.type == "declaration")
    edits.wrap(declaration if body in ancestors(declaration) else body.children[0], "", reading)
    return source.with_text(edits.apply()).built_with({}, ["-include", "stdio.h"])
