"""Reads and edits a source with tree-sitter, which makes a tree of any text, however broken."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from typing import NamedTuple

from tree_sitter import Language, Node, Parser


@lru_cache(16)
def parse(text: str, grammar: str) -> Node:
    return Parser(_load(grammar)).parse(text.encode(errors="replace")).root_node


@cache
def _load(grammar: str) -> Language:
    return Language(import_module(f"tree_sitter_{grammar}").language())


def walk(root: Node, *types: str) -> Iterator[Node]:
    """Yields the nodes of these types, or all, each before its children. A deep tree needs no deep stack."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if not types or node.type in types:
            yield node
        waiting += reversed(node.named_children)


def depth_of(root: Node) -> int:
    level, depth = [root], 0
    while level := [child for node in level for child in node.named_children]:
        depth += 1
    return depth


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        node = node.parent
        yield node


def field(node: Node | None, *names: str) -> Node | None:
    """Returns the first of these fields that the node has."""
    return next(filter(None, map(node.child_by_field_name, names)), None) if node else None


def parts(node: Node | None) -> list[Node]:
    return [child for child in node.named_children if "comment" not in child.type] if node else []


def text_of(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node and node.text else ""


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def name_of(declaration: Node) -> str:
    """Returns the name that is declared, which C wraps in layers."""
    name = field(declaration, "name", "declarator")
    while inner := field(name, "declarator"):
        name = inner
    return text_of(name)


def as_many_lines(new: str, old: str) -> str:
    return new + "\n" * (old.count("\n") - new.count("\n"))


# At one place in the text, wraps close first, then wraps open, and then a replacement starts.
CLOSES, OPENS, REPLACES = range(3)


class Change(NamedTuple):
    start: int
    kind: int
    nesting: tuple[int, int]  # sorts an outer wrap before an inner one where they open, and after it where they close
    end: int
    text: str


class Edits:
    """Collects changes to one text, and makes them together. Wraps may nest."""

    def __init__(self, text: str) -> None:
        self.data = text.encode(errors="replace")
        self.changes: list[Change] = []

    def wrap(self, node: Node, before: str, after: str = "") -> None:
        start, end = node.byte_range
        length, order = end - start, len(self.changes)
        self.changes.append(Change(start, OPENS, (-length, order), start, before))
        self.changes.append(Change(end, CLOSES, (length, -order), end, after))

    def replace(self, node: Node, new: str) -> None:
        """Keeps the node's line breaks, so that a compiler's line numbers stay true."""
        self.changes.append(Change(node.start_byte, REPLACES, (0, 0), node.end_byte, as_many_lines(new, text_of(node))))

    def apply(self) -> str:
        pieces: list[bytes] = []
        done = 0
        for change in sorted(self.changes):
            if change.start >= done:  # one inside a replaced node is dropped
                pieces += [self.data[done : change.start], change.text.encode()]
                done = change.end
        return b"".join([*pieces, self.data[done:]]).decode()
