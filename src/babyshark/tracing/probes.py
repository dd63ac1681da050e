"""A probe is an identity function around one value of a program. A traced copy reports each value that passes one."""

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
    "difference",  # a difference, such as a comparator returns
    "enter",  # a loop starts
    "iteration",  # a loop's body starts
]
LoopKind = Literal["while", "for", "recursion"]
NOWHERE = -1
SEVERAL_NAMES = re.compile(r"[\[(]?[\w.]+(, ?[\w.]+)+[\])]?")


class Scope(NamedTuple):
    """A scope says where a probe stands. Statements, blocks and functions are numbered by their first byte."""

    function: int = NOWHERE
    block: int = NOWHERE
    statement: int = NOWHERE  # a condition counts as one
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
    node: Node  # the node whose value it reports
    assigned: str = ""  # the code that gives a variable its value
    container: str = ""  # the array's name, if the value is an index
    offset: int = 0  # to add to what is reported, since x++ gives the old value
    reads_at: "list[Probe]" = field(default_factory=list)  # the indexes, if its value is an item of an array
    writes_at: "list[Probe]" = field(default_factory=list)  # the indexes of what is assigned to
    # Probes that do the same job in other branches, such as one for a tie.
    siblings: "list[Probe]" = field(default_factory=list)

    def is_like(self, other: "Probe", *, exactly: bool) -> bool:
        is_same = (self.role, self.text, self.scope.function) == (other.role, other.text, other.scope.function)
        return is_same and self.container == other.container and (self.assigned == other.assigned or not exactly)

    @property
    def adds_to_itself(self) -> bool:
        return bool(re.search(rf"(?<![\w.]){re.escape(self.text)}(?!\w)", self.assigned))

    @property
    def is_increment(self) -> bool:
        return bool(re.search(r"\+\+|\+= ?1$", self.assigned))

    @cached_property
    def names(self) -> list[str]:
        """Returns the variables that it reports: two for `a, b = pair`."""
        if SEVERAL_NAMES.fullmatch(self.text):
            return re.split(", ?", self.text.strip("[]()"))
        return [self.text]


@dataclass(eq=False)
class Loop:
    line: Line
    kind: LoopKind
    outer: "Loop | None"
    takes_from_a_queue: bool = False  # once in each of its own iterations
    enter: Probe = field(init=False)  # a recursion is never entered
    iteration: Probe = field(init=False)


@dataclass
class Instrumented:
    """Holds a copy of a source with probes in it, and the description of each probe and loop."""

    source: Source
    probes: list[Probe] = field(default_factory=list)
    loops: list[Loop] = field(default_factory=list)
    marked_lines: list[Line] = field(default_factory=list)

    def of_role(self, *roles: Role) -> list[Probe]:
        return [probe for probe in self.probes if probe.role in roles]

    @cached_property
    def inner_probes(self) -> dict[Probe, list[Probe]]:
        """Returns the probes inside each test and each difference."""
        by_node: dict[int, list[Probe]] = defaultdict(list)
        for probe in self.probes:
            by_node[probe.node.id].append(probe)
        return {
            outer: [probe for node in walk(outer.node) if node != outer.node for probe in by_node[node.id]]
            for outer in self.of_role("test", "difference")
        }

    @cached_property
    def coordinates(self) -> set[str]:
        """Returns each expression that is used as the row or the column in a `grid[row][col]`."""
        subscripts = (indexes for probe in self.probes for indexes in (probe.reads_at, probe.writes_at))
        return {index.text for indexes in subscripts if len(indexes) == 2 for index in indexes}


def enclosing_loops(loop: Loop | None) -> list[Loop]:
    """Returns the loop and those around it, from the inside out."""
    return [loop, *enclosing_loops(loop.outer)] if loop else []
