"""Gives as much of py-tree-sitter as the judge uses, over src/judge/parser.ts. Pyodide has no wheel of the real one."""

import json
import sys
from itertools import accumulate
from types import ModuleType, SimpleNamespace

Row = tuple[int, str, bool, str | None, int, int]  # parent, type, is named, field, start, end


class Node:
    def __init__(self, data: bytes, parent: "Node | None", row: Row, offsets: list[int]) -> None:
        _, self.type, self.is_named, self._field, start, end = row
        self._data = data
        self.parent = parent
        self.id = id(self)
        self.has_error = False
        self.start_byte, self.end_byte = offsets[start], offsets[end]
        self.byte_range = self.start_byte, self.end_byte
        self.children: list[Node] = []
        self.named_children: list[Node] = []

    @property
    def text(self) -> bytes:
        return self._data[self.start_byte : self.end_byte]

    @property
    def start_point(self) -> tuple[int, int]:
        return self._point(self.start_byte)

    @property
    def end_point(self) -> tuple[int, int]:
        return self._point(self.end_byte)

    def _point(self, byte: int) -> tuple[int, int]:
        return self._data.count(b"\n", 0, byte), byte - self._data.rfind(b"\n", 0, byte) - 1

    def children_by_field_name(self, name: str) -> "list[Node]":
        return [child for child in self.children if child._field == name]

    def child_by_field_name(self, name: str) -> "Node | None":
        return next(iter(self.children_by_field_name(name)), None)

    @property
    def next_sibling(self) -> "Node | None":
        return next(iter(self._siblings(1)), None)

    @property
    def next_named_sibling(self) -> "Node | None":
        return next((node for node in self._siblings(1) if node.is_named), None)

    @property
    def prev_named_sibling(self) -> "Node | None":
        return next((node for node in self._siblings(-1) if node.is_named), None)

    def _siblings(self, direction: int) -> "list[Node]":
        family = (self.parent.children if self.parent else [self])[::direction]
        return family[family.index(self) + 1 :]


class Parser:
    def __init__(self, grammar: str) -> None:
        self.grammar = grammar

    def parse(self, data: bytes) -> SimpleNamespace:
        import host  # not there while the site is built

        text = data.decode()
        offsets, nodes = _byte_offsets(text), list[Node]()
        for row in json.loads(host.parse(text, self.grammar)):
            node = Node(data, nodes[row[0]] if nodes else None, row, offsets)
            nodes.append(node)
            if node.parent:
                node.parent.children.append(node)
                if node.is_named:
                    node.parent.named_children.append(node)
        for node in reversed(nodes):
            node.has_error = node.type in ("ERROR", "MISSING") or any(child.has_error for child in node.children)
        return SimpleNamespace(root_node=nodes[0])


def _byte_offsets(text: str) -> list[int]:
    """Returns the offset in UTF-8 for each offset in UTF-16, which JavaScript counts in."""
    widths = []
    for character in text:
        is_two_units = ord(character) > 0xFFFF
        widths += [2, 2] if is_two_units else [len(character.encode())]
    return [0, *accumulate(widths)]


Language = str  # a grammar is only its name

for _grammar in ("python", "javascript"):
    _module = sys.modules[f"tree_sitter_{_grammar}"] = ModuleType(_grammar)
    vars(_module)["language"] = _grammar.__str__
