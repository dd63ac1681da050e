"""Which of a program's names may have been meant in place of another."""

import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

from tree_sitter import Node

from ..languages import nodes
from ..languages.source import Source
from ..languages.syntax import field, line_of, parts, text_of, walk

NOT_READ = (
    *nodes.PATTERNS, "update_expression", "pointer_expression", "parameters", "formal_parameters", "keyword_argument",
    "declaration", "field_declaration", "global_statement", "nonlocal_statement",
)  # fmt: skip
MOST_NAMES = 4  # that are tried in place of one


def is_a_read_name(node: Node) -> bool:
    parent = node.parent
    if node.type not in ("identifier", *nodes.FIELDS) or not parent or parent.type in (*NOT_READ, *nodes.FIELDS):
        return False
    return all(node != field(parent, key) for key in ("function", "name", "declarator", "object")) and not (
        node == field(parent, "left") and parent.type not in (*nodes.BINARY, "boolean_operator")
    )


class Names:
    """A name is mistaken for one that looks like it, or that is used beside it."""

    def __init__(self, source: Source) -> None:
        self.uses: dict[str, list[Node]] = defaultdict(list)
        for node in filter(is_a_read_name, walk(source.tree, "identifier", *nodes.FIELDS)):
            self.uses[text_of(node)].append(node)
        self.blocks: dict[str, list[tuple[int, int]]] = defaultdict(list)  # in which each is declared
        for node in walk(source.tree, *nodes.DECLARATORS, "assignment", "for_statement", "for_in_statement"):
            for name in (*nodes.declared_by(node), *nodes.unpacked_by_position(field(node, "declarator") or node)):
                self.blocks[text_of(name)].append(source.language.reach_of(name))
                self.uses.setdefault(text_of(name), [])
        self.types: dict[str, set[str]] = defaultdict(set)  # in a language that declares them
        for node in walk(source.tree, *nodes.DECLARATORS):
            declared = field(node, "type") or (node.parent and field(node.parent, "type"))
            names = (*nodes.declared_by(node), *node.children_by_field_name("declarator"))
            for name in names if declared else ():
                self.types[text_of(name)].add(text_of(declared))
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
        first, second = (self.types[re.split(r"\W", each)[-1]] for each in (other, name))
        if self.is_typed and (first != second or len(first) > 1 or (not first and other.isidentifier())):
            return False
        is_in_reach = root not in self.blocks or any(start <= at <= end for start, end in self.blocks[root])
        return is_in_reach and all((other in kind) == (name in kind) for kind in (self.arrays, self.objects))
