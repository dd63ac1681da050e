"""The small edits that might mend a program: an operator, a number or a name changed, a statement dropped or added."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from tree_sitter import Node

from ..languages import nodes
from ..languages.source import Source
from ..languages.syntax import ancestors, field, line_of, parts, text_of, walk

# fmt: off
OPERATORS = {
    "<": "<= >", "<=": "< >= ==", ">": ">= <", ">=": "> <= ==", "==": "!= < >= <=", "!=": "== >",
    "===": "!== >=", "!==": "===", "+": "-", "-": "+", "&&": "||", "||": "&&", "and": "or", "or": "and",
}
STATEMENTS = [(r"^continue\b", "break"), (r"^break\b", "continue"), (r"\.pop\(\)", ".popleft()"),
              (r"\.pop\(\)", ".pop(0)"), (r"\.pop\(\)", ".shift()"), (r"\.appendleft\(", ".append("),
              (r"\bmax\(", "min("), (r"\[-1\]", "[0]")]
ASSIGNING = {"=": "+=", "+=": "=", "-=": "+="}
NOT_READ = (*nodes.PATTERNS, "update_expression", "pointer_expression", "parameters", "formal_parameters",
            "keyword_argument", "declaration", "field_declaration", "global_statement", "nonlocal_statement")
# fmt: on
TRUTHS = {"True": "False", "False": "True", "true": "false", "false": "true"}
SIMPLE = ("expression_statement", "break_statement", "continue_statement")
OF_A_NAME = 2  # the rank of an edit that puts one name for another
FAR = 100_000
MOST_NAMES = 4  # that are tried in place of one


class Edit(NamedTuple):
    """`node` is an expression or a whole statement, so that a copy can choose between its two forms as it runs."""

    node: Node
    new: str
    rank: int = 0  # the likelier kinds come first

    @property
    def line(self) -> int:
        return line_of(self.node)


def edits_of(source: Source) -> Iterator[Edit]:
    names, waiting = _Names(source), [source.tree]
    while waiting:
        node = waiting.pop()
        if nodes.must_stay_constant(node) or node.type.startswith(("import", "preproc", "package")):
            continue
        waiting += reversed(parts(node))
        yield from _operators(node)
        yield from _constants(node)
        if node.type in SIMPLE and source.language.can_choose(node):
            yield from _statements(node, source, names)
        elif _is_a_read_name(node):
            yield from (Edit(node, other, OF_A_NAME) for other in names.like(node))


def _operators(node: Node) -> Iterator[Edit]:
    if node.type in ("not_operator", "unary_expression") and text_of(node).startswith(("not", "!")):
        yield Edit(node, text_of(parts(node)[0]), 1)
    if node.type not in (*nodes.BINARY, "comparison_operator", "boolean_operator"):
        return
    for operator in (child for child in node.children if child.type in OPERATORS):
        yield from (Edit(node, _within(node, operator, new)) for new in OPERATORS[operator.type].split())
    if nodes.operator_of(node) in ("+", "-", *nodes.CONNECTING):
        yield from (Edit(node, text_of(side), 3) for side in parts(node)[: 1 if nodes.operator_of(node) in "+-" else 2])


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


def _statements(node: Node, source: Source, names: "_Names") -> Iterator[Edit]:
    """A call is never dropped: that may be the search itself."""
    text = text_of(node)
    yield from (Edit(node, re.sub(old, new, text, count=1), 1) for old, new in STATEMENTS if re.search(old, text))
    if not any(walk(node, *nodes.CALLS)):
        yield Edit(node, source.language.nothing, 3)
    function = next((each for each in ancestors(node) if each.type in nodes.FUNCTIONS), source.tree)
    # In Python, to assign to any other name would make it a local of the function, whichever edit is chosen.
    assigned = {text_of(nodes.sides_of(each)[0]) for each in walk(function) if _is_a_change(each)}
    for change in filter(_is_a_change, parts(node)):
        target = nodes.sides_of(change)[0]
        yield from (
            Edit(node, _within(node, target, other), OF_A_NAME) for other in names.like(target) if other in assigned
        )
        is_plain = target.type not in nodes.PATTERNS and all(
            each.type not in nodes.ASSIGNMENTS for each in parts(change)
        )
        for operator in (child for child in change.children if child.type in ASSIGNING and is_plain):
            yield Edit(node, _within(node, operator, ASSIGNING[operator.type]), 1)


def _is_a_change(node: Node) -> bool:
    return node.type in nodes.ASSIGNMENTS or nodes.is_update(node)


def _is_a_read_name(node: Node) -> bool:
    parent = node.parent
    if node.type not in ("identifier", *nodes.FIELDS) or not parent or parent.type in (*NOT_READ, *nodes.FIELDS):
        return False
    return all(node != field(parent, key) for key in ("function", "name", "declarator", "object")) and not (
        node == field(parent, "left") and parent.type not in (*nodes.BINARY, "boolean_operator")
    )


def _within(node: Node, part: Node, new: str) -> str:
    text = node.text or b""
    return (text[: part.start_byte - node.start_byte] + new.encode() + text[part.end_byte - node.start_byte :]).decode()


class _Names:
    """A name is mistaken for one that looks like it, or that is used beside it."""

    def __init__(self, source: Source) -> None:
        self.uses: dict[str, list[Node]] = defaultdict(list)
        for node in filter(_is_a_read_name, walk(source.tree, "identifier", *nodes.FIELDS)):
            self.uses[text_of(node)].append(node)
        self.blocks: dict[str, list[tuple[int, int]]] = defaultdict(list)  # in which each is declared
        for node in walk(source.tree, *nodes.DECLARATORS, "assignment", "for_statement", "for_in_statement"):
            for name in (*nodes.declared_by(node), *nodes.unpacked_by_position(field(node, "declarator") or node)):
                self.blocks[text_of(name)].append(source.language.reach_of(name))
                self.uses.setdefault(text_of(name), [])
        self.types: dict[str, str] = {}  # in a language that declares them
        for node in walk(source.tree, *nodes.DECLARATORS):
            declared = field(node, "type") or (node.parent and field(node.parent, "type"))
            names = (*nodes.declared_by(node), *node.children_by_field_name("declarator"))
            self.types |= {text_of(name): text_of(declared) for name in names if declared}
        self.is_typed = not source.language.is_script
        self.arrays = {text_of(nodes.subscript(node)[0]) for node in walk(source.tree, *nodes.SUBSCRIPTS)}
        self.objects = {text_of(parts(node)[0]) for node in walk(source.tree, *nodes.FIELDS, "method_invocation")}

    def like(self, node: Node) -> Sequence[str]:
        name = text_of(node)

        def likeness(other: str) -> float:
            lines = min((abs(line_of(use) - line_of(node)) for use in self.uses[other]), default=9)
            return SequenceMatcher(None, name, other).ratio() + 0.6 / (1 + lines) + 0.3 * (len(other) == len(name))

        fitting = (other for other in self.uses if other != name and self._may_stand_for(other, name, node.start_byte))
        return sorted(fitting, key=likeness, reverse=True)[:MOST_NAMES] if name in self.uses else []

    def _may_stand_for(self, other: str, name: str, at: int) -> bool:
        root = re.split(r"\W", other)[0]
        if self.is_typed and other.isidentifier() and self.types.get(other, "") != self.types.get(name):
            return False
        is_in_reach = root not in self.blocks or any(start <= at <= end for start, end in self.blocks[root])
        return is_in_reach and all((other in kind) == (name in kind) for kind in (self.arrays, self.objects))
