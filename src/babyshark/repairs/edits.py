"""Lists the small edits that might repair a program: an operator, a number or a name changed, or a statement
dropped.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from tree_sitter import Node

from ..languages import nodes
from ..languages.source import Source
from ..languages.syntax import line_of, parts, text_of, walk
from .names import Names, is_a_read_name

# What is tried in place of each.
# fmt: off
OPERATORS = {
    "<": "<= >", "<=": "< >= ==", ">": ">= <", ">=": "> <= ==", "==": "!= < >= <=", "!=": "== >",
    "===": "!== >=", "!==": "===", "+": "-", "-": "+", "&&": "||", "||": "&&", "and": "or", "or": "and",
}
STATEMENT_SWAPS = [(r"^continue\b", "break"), (r"^break\b", "continue"), (r"\bmax\(", "min(")]
SCRIPT_SWAPS = [(r"\.pop\(\)", ".popleft()"), (r"\.pop\(\)", ".pop(0)"), (r"\.pop\(\)", ".shift()"),
                (r"\.appendleft\(", ".append("), (r"\[-1\]", "[0]")]
# fmt: on
ASSIGNMENT_OPERATORS = {"=": "+=", "+=": "=", "-=": "+="}
TRUTH_VALUES = {"True": "False", "False": "True", "true": "false", "false": "true", "TRUE": "0", "FALSE": "1"}

SIMPLE_STATEMENTS = ("expression_statement", "break_statement", "continue_statement")
LEAST_INFINITY = 10  # a smaller number is a size, a direction or the shark
LARGE_ENOUGH = 100_000  # more than any distance or any answer


class Rank(IntEnum):
    """Kinds of edit are tried in this order, the likeliest first."""

    INFINITY = auto()
    OPERATOR = auto()
    SWAP = auto()
    DROP = auto()
    NAME = auto()


class Edit(NamedTuple):
    """`node` is an expression or a whole statement, so that a copy can choose between its two forms as it runs."""

    node: Node
    new: str
    rank: Rank = Rank.OPERATOR
    meaning: str = ""  # the key of its words, if it is a named repair

    @property
    def line(self) -> int:
        return line_of(self.node)


def edits_of(source: Source) -> Iterator[Edit]:
    names, waiting = Names(source), [source.tree]
    while waiting:
        node = waiting.pop()
        if nodes.must_stay_constant(node) or node.type.startswith(("import", "preproc", "package")):
            continue
        waiting += reversed(parts(node))
        yield from operator_edits(node)
        yield from _constants(node)
        if node.type in SIMPLE_STATEMENTS and source.language.can_have_alternatives(node):
            yield from _statements(node, source, names)
        elif is_a_read_name(node):
            yield from (Edit(node, other, Rank.NAME) for other in names.like(node) if other not in _beside(node))


def _beside(name: Node) -> list[str]:
    """To compare a name with itself only switches the test off."""
    return list(map(text_of, parts(name.parent))) if name.parent and nodes.is_comparison(name.parent) else []


def larger_infinities(source: Source) -> Iterator[Source]:
    """Yields copies in which a number that may stand for infinity is larger, in all its places at once."""
    places: dict[str, list[Node]] = defaultdict(list)
    for number in walk(source.tree, *nodes.NUMBERS):
        if re.fullmatch(r"\d{2,4}", text_of(number)) and not nodes.is_in_a_constant(number):
            places[text_of(number)].append(number)
    return (source.replacing(dict.fromkeys(uses, str(LARGE_ENOUGH))) for uses in places.values() if len(uses) > 1)


def operator_edits(node: Node) -> Iterator[Edit]:
    if node.type in ("not_operator", "unary_expression") and text_of(node).startswith(("not", "!")):
        yield Edit(node, text_of(parts(node)[0]), Rank.SWAP)
    if node.type not in (*nodes.BINARY, "comparison_operator", "boolean_operator"):
        return
    for operator in (child for child in node.children if child.type in OPERATORS):
        yield from (Edit(node, within(node, operator, new)) for new in OPERATORS[operator.type].split())
    if nodes.operator_of(node) in ("+", "-"):
        yield Edit(node, text_of(parts(node)[0]), Rank.DROP)
    elif nodes.operator_of(node) in nodes.CONNECTING:
        yield from (Edit(node, text_of(side), Rank.DROP) for side in parts(node)[:2])


def _constants(node: Node) -> Iterator[Edit]:
    if node.type in ("true", "false"):
        yield Edit(node, TRUTH_VALUES[text_of(node)], Rank.SWAP)
    elif _is_a_whole_number(node):
        number = int(text_of(node))
        yield Edit(node, str(number + 1), Rank.SWAP)
        yield Edit(node, str(number - 1), Rank.SWAP)
        if abs(number) == 1:
            yield Edit(node, str(-number), Rank.SWAP)
        if LEAST_INFINITY <= number < LARGE_ENOUGH:
            yield Edit(node, str(LARGE_ENOUGH), Rank.INFINITY)


def _is_a_whole_number(node: Node) -> bool:
    """A negative number counts once, with its sign."""
    text = text_of(node)
    is_after_a_minus = text_of(node.parent) == f"-{text}"
    is_a_literal = node.type in (*nodes.NUMBERS, "unary_operator", "unary_expression")
    return is_a_literal and bool(re.fullmatch(r"-?\d+", text)) and not is_after_a_minus


def _statements(node: Node, source: Source, names: Names) -> Iterator[Edit]:
    text = text_of(node)
    swaps = STATEMENT_SWAPS + SCRIPT_SWAPS if source.language.is_script else STATEMENT_SWAPS
    for old, new in swaps:
        if re.search(old, text):
            yield Edit(node, re.sub(old, new, text, count=1), Rank.SWAP)
    if not any(walk(node, *nodes.CALLS)):  # a call may be the search itself
        yield Edit(node, source.language.empty_statement, Rank.DROP)
    for change in filter(_is_a_change, parts(node)):
        yield from _assignments(node, change, names)


def _assignments(statement: Node, change: Node, names: Names) -> Iterator[Edit]:
    target = nodes.sides_of(change)[0]
    variables = parts(target) if target.type in nodes.PATTERNS else [target]
    for variable in variables:
        for other in names.to_assign_for(variable):
            yield Edit(statement, within(statement, variable, other), Rank.NAME)
    if any(side.type in (*nodes.PATTERNS, *nodes.ASSIGNMENTS, "true", "false") for side in parts(change)):
        return
    for operator in change.children:
        if operator.type in ASSIGNMENT_OPERATORS:
            yield Edit(statement, within(statement, operator, ASSIGNMENT_OPERATORS[operator.type]), Rank.SWAP)


def _is_a_change(node: Node) -> bool:
    return node.type in nodes.ASSIGNMENTS or nodes.is_update(node)


def within(node: Node, part: Node, new: str) -> str:
    """Returns the node's text with this part of it replaced."""
    text = node.text or b""
    return (text[: part.start_byte - node.start_byte] + new.encode() + text[part.end_byte - node.start_byte :]).decode()
