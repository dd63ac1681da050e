"""Recognises a piece of code by its shape: a sum, a count, a comparator, or the branch that a test guards."""

import re
from typing import Literal

from tree_sitter import Node

from . import nodes
from .syntax import ancestors, field, name_of, parts, text_of, walk

Arithmetic = Literal["sum", "step", "count"]  # a + b; a + 1; a += 1
CONDITIONALS = ("if_statement", "elif_clause")
COMPARATOR_NAME = re.compile(r"(?i)comp|cmp|operator|__[lg][te]__|less|better")
COMPARING_CALL = re.compile(r"(?:.*\.)?compare(?:To)?")
ADDING = re.compile(r"(?:.*[.>])?(?:add|append|push|push_back|insert)")
TAKING_FROM_A_QUEUE = re.compile(
    r"(?:.*[.>])?(?:pop|popleft|pop_front|poll|pollFirst|remove|removeFirst|shift|heappop)"
)


def bare(node: Node) -> Node:
    """Returns the expression inside any parentheses."""
    while node.type == "parenthesized_expression" and len(parts(node)) == 1:
        node = parts(node)[0]
    return node


def callee_of(call: Node) -> str:
    return text_of(field(call, "function", "name"))


def arithmetic_of(node: Node) -> Arithmetic | None:
    node = bare(node)
    if nodes.is_update(node):
        added = nodes.sides_of(node)[1]
        if not added:
            return "count" if "++" in text_of(node) else None
        if nodes.operator_of(node) != "+=":
            return None
        if added.type in nodes.NUMBERS:
            return "count"
        return "sum" if arithmetic_of(added) == "sum" else None
    if node.type in nodes.BINARY and nodes.operator_of(node) == "+":
        return "step" if any(side.type in nodes.NUMBERS for side in parts(node)) else "sum"
    return None


def is_difference(node: Node) -> bool:
    """Returns whether it is such as `a - b` or `Integer.compare(a, b)`, which a comparator returns for its sign."""
    if node.type == "method_invocation":
        return bool(COMPARING_CALL.fullmatch(callee_of(node))) and len(operands_of(node)) == 2
    return node.type in nodes.BINARY and nodes.operator_of(node) == "-" and all(map(nodes.is_value, parts(node)))


def differences_in(node: Node) -> list[Node]:
    return list(filter(is_difference, walk(node)))


def operands_of(comparison: Node) -> list[Node]:
    """`a.compareTo(b)` has one operand before the dot."""
    operands = parts(field(comparison, "arguments") or comparison)
    owner = field(comparison, "object")
    return [owner, *operands] if owner and len(operands) == 1 else operands


def is_put_into_a_collection(node: Node) -> bool:
    call = node.parent and node.parent.parent
    return bool(call and call.type in nodes.CALLS and ADDING.fullmatch(callee_of(call)))


def is_equality(comparison: Node) -> bool:
    return any(child.type in ("==", "!=", "===", "!==") for child in comparison.children)


def is_in_a_comparator(node: Node) -> bool:
    function = next((ancestor for ancestor in ancestors(node) if ancestor.type in nodes.FUNCTIONS), None)
    if not function or any(walk(function, *nodes.LOOPS)):
        return False
    return not name_of(function) or bool(COMPARATOR_NAME.search(name_of(function)))


def branch_of(test: Node) -> Node | None:
    """Returns what an `if` runs when its condition holds, given a part of that condition."""
    inner = test
    for outer in ancestors(test):
        if outer.type in CONDITIONALS:
            return field(outer, "consequence") if field(outer, "condition") == inner else None
        if outer.type.endswith("statement"):
            return None
        inner = outer
    return None


def assigned_in(branch: Node | None) -> list[Node]:
    """Returns what is assigned to. One that is given a tuple or an object stands for several, and comes twice."""
    if not branch:
        return []
    targets = []
    for assignment in walk(branch, *nodes.ASSIGNMENTS):
        target, value = nodes.sides_of(assignment)
        if target.type in nodes.PATTERNS:
            targets += parts(target)
        elif value and not nodes.is_value(value) and parts(value):
            targets += [target, target]
        else:
            targets.append(target)
    return targets


def counted_up_in(branch: Node | None) -> list[Node]:
    """Returns the variables that go up by a number whenever the branch runs."""
    counted = []
    for node in _unconditional_parts(branch):
        if arithmetic_of(node) == "count":
            counted.append(nodes.sides_of(bare(node))[0])
        elif arithmetic_of(node) == "step" and node.parent and node.parent.type in (*nodes.ASSIGNMENTS, *nodes.LISTS):
            counted.append(parts(bare(node))[0])
    return counted


def takes_from_a_queue(loop: Node) -> bool:
    """Returns whether the loop does so in each iteration of its own, and not in an inner loop."""
    calls = (node for node in _unconditional_parts(field(loop, "body")) if node.type in nodes.CALLS)
    return any(TAKING_FROM_A_QUEUE.fullmatch(callee_of(call)) for call in calls)


def _unconditional_parts(root: Node | None) -> list[Node]:
    if not root:
        return []
    found, waiting = [], [root]
    while waiting:
        node = waiting.pop()
        if node.type not in (*CONDITIONALS, *nodes.LOOPS):
            found.append(node)
            waiting += parts(node)
    return found
