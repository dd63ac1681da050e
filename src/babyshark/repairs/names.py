"""Finds which of a program's names may have been meant in place of another."""

import builtins
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import chain, takewhile

from tree_sitter import Node

from ..languages import nodes
from ..languages.source import Source
from ..languages.syntax import ancestors, field, line_of, parts, text_of, walk

NOT_READ = (
    *nodes.PATTERNS, "update_expression", "pointer_expression", "parameters", "formal_parameters", "keyword_argument",
    "declaration", "field_declaration", "parameter_declaration", "formal_parameter",
    "global_statement", "nonlocal_statement", "dotted_name", "aliased_import",
    "rest_pattern", "list_splat_pattern", "pair_pattern", "catch_clause", "as_pattern_target", "lambda_parameters",
)  # fmt: skip
DECLARING = (
    *nodes.DECLARATORS,
    "assignment",
    "for_statement",
    "for_in_statement",
    "for_in_clause",
    "named_expression",
    "parameters",
    "formal_parameters",
)
MOST_NAMES = 4  # each name is replaced by at most so many others

# What makes another name likely, on top of the likeness of their spelling, which is from 0 to 1.
FOR_THE_SAME_LENGTH = 0.3  # as with x and y, or nr and nc
FOR_THE_SAME_LINE = 0.6  # and less for each line between their uses
FOR_BEING_IDLE = 1.0
FAR_AWAY = 9  # lines, for a name that is never used


def is_a_read_name(node: Node) -> bool:
    parent = node.parent
    if node.type not in ("identifier", *nodes.FIELDS) or not parent or parent.type in (*NOT_READ, *nodes.FIELDS):
        return False
    is_assigned_to = node == field(parent, "left") and parent.type not in (*nodes.BINARY, "boolean_operator")
    is_no_value = node in (field(parent, key) for key in ("function", "name", "declarator", "object", "parameter"))
    return not is_assigned_to and not is_no_value


class Names:
    """A name is mistaken for one that looks like it, or that is used beside it."""

    def __init__(self, source: Source) -> None:
        self.language = source.language
        self.uses: dict[str, list[Node]] = defaultdict(list)
        # The ranges of bytes in which each name is declared.
        self.scopes: dict[str, list[tuple[int, int]]] = defaultdict(list)
        self.types: dict[str, set[str]] = defaultdict(set)  # in a language that declares them
        for node in filter(is_a_read_name, walk(source.tree, "identifier", *nodes.FIELDS)):
            self.uses[text_of(node)].append(node)
        for node in walk(source.tree, *DECLARING):
            for name in _declared(node):
                self.scopes[text_of(name)].append(source.language.scope_of(name))
                self.types[text_of(name)].add(_type_of(name, node))
                self.uses.setdefault(text_of(name), [])
        written = Counter(map(text_of, walk(source.tree, "identifier")))
        only_read = (name for name, uses in self.uses.items() if len(uses) == written[name] > 0)
        self.unset = [name for name in only_read if not (self.scopes[name] or hasattr(builtins, name) or "__" in name)]
        self.dimensions = dict(sorted(map(_array_and_depth, walk(source.tree, *nodes.SUBSCRIPTS))))
        self.objects = {text_of(parts(node)[0]) for node in walk(source.tree, *nodes.FIELDS, "method_invocation")}

    def like(self, node: Node) -> Sequence[str]:
        if not self.language.is_script and not self.are_in_scope(text_of(node), node.start_byte):
            return []  # it is the library's, as `cin` is
        return self._likeliest(node, (other for other in self.uses if self.are_in_scope(other, node.start_byte)))

    def to_assign_for(self, target: Node) -> Sequence[str]:
        """In Python, to assign to an outer name would make it a local of the function, whichever edit is chosen."""
        scope = self.language.scope_of(target)
        if self.language.grammar != "python":
            return self.like(target)
        return self._likeliest(target, [*self.unset, *(name for name in self.uses if scope in self.scopes[name])])

    def _likeliest(self, node: Node, others: Iterable[str]) -> Sequence[str]:
        name = text_of(node)

        def likeness(other: str) -> float:
            lines = min((abs(line_of(use) - line_of(node)) for use in self.uses[other]), default=FAR_AWAY)
            score = SequenceMatcher(None, name, other).ratio()
            if len(other) == len(name):
                score += FOR_THE_SAME_LENGTH
            score += FOR_THE_SAME_LINE / (1 + lines)
            if self._is_idle(other, node.start_byte):
                score += FOR_BEING_IDLE
            return score

        fitting = (other for other in others if other not in (name, "_") and self._may_stand_for(other, name))
        return sorted(fitting, key=likeness, reverse=True)[:MOST_NAMES] if name in self.uses else []

    def are_in_scope(self, code: str, at: int) -> bool:
        """Returns whether each variable in the code is the program's own, and can be used at this byte."""
        variables = set(re.findall(r"(?<![\w.>])[^\W\d]\w*", code)) - {"this"}
        return all(any(start <= at <= end for start, end in self.scopes[name]) for name in variables)

    def _is_idle(self, name: str, at: int) -> bool:
        """Returns whether it is declared for this place and never read there, or read and never declared."""
        start, end = max((scope for scope in self.scopes[name] if scope[0] <= at <= scope[1]), default=(0, sys.maxsize))
        return name in self.unset or not any(start <= use.start_byte <= end for use in self.uses[name])

    def _may_stand_for(self, other: str, name: str) -> bool:
        """Returns whether the other has the same type, and is used in the same way if it is used at all."""
        first, second = (self.types[re.split(r"\W", code)[-1]] for code in (other, name))
        uses = {(self.dimensions.get(code), code in self.objects) for code in (other, name) if self.uses[code]}
        return len(uses) < 2 and (self.language.is_script or (first == second and len(first) < 2))


def _declared(node: Node) -> Iterator[Node]:
    if node.type in ("parameters", "formal_parameters"):
        return (name for parameter in parts(node) for name in nodes.variables_in(parameter))
    return chain(nodes.declared_by(node), nodes.unpacked_by_position(field(node, "declarator") or node))


def _type_of(name: Node, declaration: Node) -> str:
    """Returns its type, with the sizes that C writes after a name."""
    declared = text_of(field(declaration, "type") or field(declaration.parent, "type"))
    arrays = takewhile(lambda outer: outer.type == "array_declarator", ancestors(name))
    return " ".join(["int" if declared == "auto" else declared, *(text_of(field(array, "size")) for array in arrays)])


def _array_and_depth(subscript: Node) -> tuple[str, int]:
    array, depth = nodes.subscript(subscript)[0], 1
    while array.type in nodes.SUBSCRIPTS:
        array, depth = nodes.subscript(array)[0], depth + 1
    return text_of(array), depth
