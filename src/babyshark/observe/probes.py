"""What a watched copy reports. A probe is an identity function around one value of the program."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from tree_sitter import Node

from ..languages.source import Line, Source
from ..languages.syntax import walk

Role = Literal[
    "set",  # a value that is assigned
    "use",  # one that is passed or returned
    "operand",  # one side of a comparison or of a difference
    "index",
    "test",  # a comparison, or any other part of a condition
    "difference",  # such as a comparator returns
    "enter",  # a loop starts
    "turn",  # a loop's body starts
]
LoopKind = Literal["while", "for", "recursion"]


class Scope(NamedTuple):
    """Where a probe stands. Statements, blocks and functions are numbered by their first byte."""

    function: int = -1
    block: int = -1
    statement: int = -1  # a condition counts as one
    loop: "Loop | None" = None

    @property
    def is_parameter(self) -> bool:
        return self.statement == self.function


@dataclass(frozen=True, eq=False)
class Probe:
    number: int
    role: Role
    line: Line
    text: str  # the expression, or what is assigned to
    scope: Scope
    node: Node  # whose value it reports
    made_of: str = ""  # what is assigned; for an index, its container
    adjust: int = 0  # x++ gives the old value
    reads_at: "list[Probe]" = field(default_factory=list)  # the indexes, if its value is an item of an array
    writes_at: "list[Probe]" = field(default_factory=list)  # the indexes of what is assigned to
    twins: "list[Probe]" = field(default_factory=list)  # do its job in other branches, such as one for a tie

    def is_like(self, other: "Probe", *, exactly: bool) -> bool:
        is_same = (self.role, self.text, self.scope.function) == (other.role, other.text, other.scope.function)
        return is_same and (self.made_of == other.made_of or (self.role == "set" and not exactly))

    @property
    def adds_to_itself(self) -> bool:
        return bool(re.search(rf"(?<![\w.]){re.escape(self.text)}(?!\w)", self.made_of))

    @property
    def counts(self) -> bool:
        return bool(re.search(r"\+\+|\+= ?1$", self.made_of))

    @cached_property
    def names(self) -> list[str]:
        """`a, b = pair` has two."""
        is_pattern = re.fullmatch(r"[\[(]?[\w.]+(, ?[\w.]+)+[\])]?", self.text)
        return re.split(", ?", self.text.strip("[]()")) if is_pattern else [self.text]


@dataclass(eq=False)
class Loop:
    line: Line
    kind: LoopKind
    outer: "Loop | None"
    takes_from_a_queue: bool = False  # once in each of its own turns
    enter: Probe = field(init=False)  # a recursion is never entered
    turn: Probe = field(init=False)


@dataclass
class Instrumented:
    source: Source
    probes: list[Probe] = field(default_factory=list)
    loops: list[Loop] = field(default_factory=list)
    definitions: dict[str, list[Line]] = field(default_factory=lambda: defaultdict(list))  # by name
    marked_lines: list[Line] = field(default_factory=list)

    def of_role(self, *roles: Role) -> list[Probe]:
        return [probe for probe in self.probes if probe.role in roles]

    @cached_property
    def inner_probes(self) -> dict[Probe, list[Probe]]:
        """For each test and difference, the probes inside it."""
        by_node: dict[int, list[Probe]] = defaultdict(list)
        for probe in self.probes:
            by_node[probe.node.id].append(probe)
        return {
            outer: [probe for node in walk(outer.node) if node != outer.node for probe in by_node[node.id]]
            for outer in self.of_role("test", "difference")
        }

    @cached_property
    def cells(self) -> list[tuple[str, str]]:
        """The pairs that it uses as `x[row][col]`."""
        indexes = (each for probe in self.probes for each in (probe.reads_at, probe.writes_at))
        return list(dict.fromkeys((each[0].text, each[1].text) for each in indexes if len(each) == 2))

    @cached_property
    def coordinates(self) -> set[str]:
        return {name for pair in self.cells for name in pair}


def nest(loop: Loop | None) -> list[Loop]:
    """It and those around it, from the inside out."""
    return [loop, *nest(loop.outer)] if loop else []
