"""The small edits that might repair a program: an operator, a number or a name changed, or a statement dropped."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from ..languages import nodes
from ..languages.source import Source
from ..languages.syntax import line_of, parts, text_of, walk
from .names import Names, is_a_read_name

# fmt: off
OPERATORS = {
    "<": "<= >", "<=": "< >= ==", ">": ">= <", ">=": "> <= ==", "==": "!= < >= <=", "!=": "== >",
    "===": "!== >=", "!==": "===", "+": "-", "-": "+", "&&": "||", "||": "&&", "and": "or", "or": "and",
}
STATEMENTS = [(r"^continue\b", "break"), (r"^break\b", "continue"), (r"\bmax\(", "min(")]
IN_SCRIPTS = [(r"\.pop\(\)", ".popleft()"), (r"\.pop\(\)", ".pop(0)"), (r"\.pop\(\)", ".shift()"),
              (r"\.appendleft\(", ".append("), (r"\[-1\]", "[0]")]
ASSIGNING = {"=": "+=", "+=": "=", "-=": "+="}
# fmt: on
TRUTHS = {"True": "False", "False": "True", "true": "false", "false": "true", "TRUE": "0", "FALSE": "1"}
SIMPLE = ("expression_statement", "break_statement", "continue_statement")
DROPS = 2  # the rank of an edit that leaves something out
OF_A_NAME = 3  # the rank of an edit that puts one name for another
FAR = 100_000


class Edit(NamedTuple):
    """`node` is an expression or a whole statement, so that a copy can choose between its two forms as it runs."""

    node: Node
    new: str
    rank: int = 0  # the likelier kinds come first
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
        if node.type in SIMPLE and source.language.can_choose(node):
            yield from _statements(node, source, names)
        elif is_a_read_name(node):
            yield from (Edit(node, other, OF_A_NAME) for other in names.like(node) if other not in _beside(node))


def _beside(name: Node) -> list[str]:
    """To compare a name with itself only switches the test off."""
    return list(map(text_of, parts(name.parent))) if name.parent and nodes.is_comparison(name.parent) else []


def larger_infinities(source: Source) -> Iterator[Source]:
    """A number that stands for infinity in several places must be changed in all."""
    places: dict[str, list[Node]] = defaultdict(list)
    for number in walk(source.tree, *nodes.NUMBERS):
        if re.fullmatch(r"\d{2,4}", text_of(number)) and not nodes.is_in_a_constant(number):
            places[text_of(number)].append(number)
    return (source.replacing(dict.fromkeys(each, str(FAR))) for each in places.values() if len(each) > 1)


def operator_edits(node: Node) -> Iterator[Edit]:
    if node.type in ("not_operator", "unary_expression") and text_of(node).startswith(("not", "!")):
        yield Edit(node, text_of(parts(node)[0]), 1)
    if node.type not in (*nodes.BINARY, "comparison_operator", "boolean_operator"):
        return
    for operator in (child for child in node.children if child.type in OPERATORS):
        yield from (Edit(node, within(node, operator, new)) for new in OPERATORS[operator.type].split())
    if nodes.operator_of(node) in ("+", "-", *nodes.CONNECTING):
        yield from (
            Edit(node, text_of(side), DROPS) for side in parts(node)[: 1 if nodes.operator_of(node) in "+-" else 2]
        )


def _constants(node: Node) -> Iterator[Edit]:
    text = text_of(node)
    if node.type in ("true", "false"):
        yield Edit(node, TRUTHS[text], 1)
    elif (
        re.fullmatch(r"-?\d+", text)
        and not (node.parent and text_of(node.parent) == f"-{text}")
        and node.type in (*nodes.NUMBERS, "unary_operator", "unary_expression")
    ):
        number = int(text)
        others = (number + 1, number - 1, *[-number] * (abs(number) == 1))
        yield from (Edit(node, str(other), 1) for other in others)
        if 9 < number < FAR:  # it may stand for infinity, and be too small
            yield Edit(node, str(FAR), -2)


def _statements(node: Node, source: Source, names: Names) -> Iterator[Edit]:
    """A call is never dropped: that may be the search itself."""
    text, swaps = text_of(node), STATEMENTS + IN_SCRIPTS * source.language.is_script
    yield from (Edit(node, re.sub(old, new, text, count=1), 1) for old, new in swaps if re.search(old, text))
    if not any(walk(node, *nodes.CALLS)):
        yield Edit(node, source.language.nothing, DROPS)
    for change in filter(_is_a_change, parts(node)):
        target = nodes.sides_of(change)[0]
        for name in parts(target) if target.type in nodes.PATTERNS else [target]:
            yield from (Edit(node, within(node, name, other), OF_A_NAME) for other in names.to_assign_for(name))
        is_plain = not any(
            each.type in (*nodes.PATTERNS, *nodes.ASSIGNMENTS, "true", "false") for each in parts(change)
        )
        for operator in (child for child in change.children if child.type in ASSIGNING and is_plain):
            yield Edit(node, within(node, operator, ASSIGNING[operator.type]), 1)


def _is_a_change(node: Node) -> bool:
    return node.type in nodes.ASSIGNMENTS or nodes.is_update(node)


def within(node: Node, part: Node, new: str) -> str:
    text = node.text or b""
    return (text[: part.start_byte - node.start_byte] + new.encode() + text[part.end_byte - node.start_byte :]).decode()
