"""A named repair has a meaning, and is tied to the rules that it can put right.

Of all small edits, many get one rule right by chance. So only these are believed when the copy still fails later.
"""

import re
from collections.abc import Callable, Iterator
from itertools import permutations

from tree_sitter import Node

from ..languages import nodes, shapes
from ..languages.source import Source
from ..languages.syntax import field, line_of, parts, text_of, walk
from .edits import LARGE_ENOUGH, LEAST_INFINITY, Edit, operator_edits, within
from .names import Names

Replacements = Iterator[tuple[Node, str]]  # each node, with new code for it
Maker = Callable[[Source], Replacements]

NINE = re.compile(r"""['"]?9['"]?""")
PUSHING = re.compile(r"([\w.]+)\.(?:append|add|offer|push|push_back|emplace|emplace_back)\(")
TAKING = re.compile(r"\.(?:popleft|pop|poll|front|shift|get)\(0?\)")
SPEAKS_OF_SIZE = re.compile(r"(?i)size|shark|baby|level|weight|power|body|big|sz|lv|크기|상어")
NOT_A_FIRST_VALUE = ("binary", "unary", "augmented", "subscript", "array_access", "comparison")


def clear_the_start(source: Source) -> Replacements:
    """Sets the shark's cell to 0 where the 9 is found."""
    for test in filter(nodes.is_comparison, walk(source.tree)):
        nines = [side for side in parts(test) if NINE.fullmatch(text_of(side))]
        others = [text_of(side) for side in parts(test) if side not in nines]
        statements = _statements_in(shapes.branch_of(test), source)
        if len(nines) == len(others) == 1 and statements and not any(walk(test, *nodes.ASSIGNMENTS, *nodes.CALLS)):
            nine, is_a_row = text_of(nines[0]), " in " in text_of(test)
            cell = f"{others[0]}[{others[0]}.index({nine})]" if is_a_row else others[0]
            yield _followed_by(statements[-1], f"{cell} = {nine.replace('9', '0')}", source)


def write_no_nine(source: Source) -> Replacements:
    """Writes 0, and not 9, where the shark moves to."""
    for assignment in walk(source.tree, *nodes.ASSIGNMENTS):
        target, value = nodes.sides_of(assignment)
        if value and target.type in nodes.SUBSCRIPTS and NINE.fullmatch(text_of(value)):
            yield value, text_of(value).replace("9", "0")


def clear_the_cell(source: Source) -> Replacements:
    """Each cell that a fish is read from is emptied, after each statement that sets its row or its column.

    A cell that is taken from a queue is only being searched, and to empty it would remove fish that were not eaten.
    """
    known, items = Names(source), _items_of_grids(source)
    grids = dict.fromkeys(
        grid for node, (grid, _, _) in items.items() if node.parent and nodes.is_comparison(node.parent)
    )
    pairs = dict.fromkeys((row, col) for _, row, col in items.values())
    for statement in _statements_in(source.tree, source, at_any_depth=True):
        if TAKING.search(text_of(statement)):
            continue
        assigned = set(map(text_of, shapes.assigned_in(statement)))
        for row, col in pairs:
            for cell in (f"{grid}[{row}][{col}]" for grid in grids):
                if assigned.intersection(re.findall(r"[\w.]+", col)) and known.are_in_scope(cell, statement.end_byte):
                    yield _followed_by(statement, f"{cell} = 0", source)


def start_size(source: Source) -> Replacements:
    """Makes a size that starts at 1 start at 2."""
    lines = source.main.text.split("\n")
    for number in walk(source.tree, *nodes.NUMBERS):
        is_a_first_value = number.parent and not number.parent.type.startswith(NOT_A_FIRST_VALUE)
        if text_of(number) == "1" and is_a_first_value and SPEAKS_OF_SIZE.search(lines[line_of(number) - 1]):
            yield number, "2"


def bounds(source: Source) -> Replacements:
    """Moves a test for the board's edge by one."""
    coordinates = {name for _, row, col in _items_of_grids(source).values() for name in (row, col)}
    for test in _orderings(source):
        if len([side for side in parts(test) if text_of(side) in coordinates]) == 1:
            yield from _with_or_without_equal(test)


def off_by_one(source: Source) -> Replacements:
    """Drops a 1 that is added to or taken from the distance on its way into the total."""
    for update in walk(source.tree):
        if not nodes.is_update(update) or nodes.operator_of(update) != "+=":
            continue
        added = shapes.bare(nodes.sides_of(update)[1] or update)
        if added.type in nodes.BINARY and text_of(parts(added)[-1]) == "1":
            yield added, text_of(parts(added)[0])


def size_test(source: Source) -> Replacements:
    """Changes `<` to `<=`, or back, where a fish is compared with the shark."""
    items = _items_of_grids(source)
    for test in _orderings(source):
        if any(side in items or SPEAKS_OF_SIZE.search(text_of(side)) for side in parts(test)):
            yield from _with_or_without_equal(test)


def queue(source: Source) -> Replacements:
    """Takes from the front of a list that is used as a stack."""
    from_the_front = {"python": ("popleft()", "pop(0)"), "javascript": ("shift()",), "java": ("pollFirst()",)}
    for call in walk(source.tree, *nodes.CALLS):
        if found := re.fullmatch(r"(.*\.)(?:pop|pollLast|removeLast)\(\)", text_of(call)):
            yield from ((call, found[1] + new) for new in from_the_front.get(source.language.grammar, ()))


def add_up(source: Source) -> Replacements:
    """Changes `=` to `+=`."""
    for statement in _statements_in(source.tree, source, at_any_depth=True):
        change = parts(statement)[0]
        if change.type in nodes.ASSIGNMENTS and nodes.sides_of(change)[0].type in ("identifier", *nodes.FIELDS):
            signs = [child for child in change.children if child.type == "="]
            yield from ((statement, within(statement, sign, "+=")) for sign in signs)


def clear_the_list(source: Source) -> Replacements:
    """Empties a list or a queue that is kept from one search to the next."""
    known, holders = Names(source), dict.fromkeys(PUSHING.findall(source.main.text))
    for statement in _statements_in(source.tree, source, at_any_depth=True):
        if PUSHING.match(text_of(statement)) or shapes.assigned_in(statement):
            for holder in holders:
                if known.are_in_scope(holder, statement.start_byte):
                    yield _preceded_by(statement, source.language.clear_template.format(holder), source)


def tie_order(source: Source) -> Replacements:
    """Changes a comparison, a comparator or a sort key, or sorts a list before its first item is taken."""
    for test in _orderings(source):
        if all(map(nodes.is_value, parts(test))):
            yield from _with_another_operator(test)
    for difference in filter(shapes.is_in_a_comparator, shapes.differences_in(source.tree)):
        yield difference, _reordered(difference, shapes.operands_of(difference)[::-1])
    for key in (field(function, "body") for function in walk(source.tree, "lambda")):
        if key and key.type in nodes.LISTS and len(parts(key)) <= 3:
            yield from ((key, _reordered(key, list(order))) for order in permutations(parts(key)))
    yield from _sorting_first(source)


def growth_test(source: Source) -> Replacements:
    """Changes the operator of the test that makes the shark grow."""
    for test in _tests_that_count(source):
        yield from ((edit.node, edit.new) for edit in operator_edits(test))


def reset_the_count(source: Source) -> Replacements:
    """Starts the count of meals again when the shark grows."""
    for test in _tests_that_count(source):
        branch = shapes.branch_of(test)
        grown = set(map(text_of, shapes.counted_up_in(branch)))
        for count in {text_of(side).strip("+()") for side in parts(test) if nodes.is_value(side)} - grown:
            if count.isidentifier() or "." in count:
                yield from (_followed_by(last, f"{count} = 0", source) for last in _statements_in(branch, source)[-1:])


def infinity(source: Source) -> Replacements:
    """Makes a number that may stand for infinity larger."""
    for number in walk(source.tree, *nodes.NUMBERS):
        if text_of(number).isdigit() and LEAST_INFINITY <= int(text_of(number)) < LARGE_ENOUGH:
            yield number, str(LARGE_ENOUGH)


MOVES = ("nothing", "step", "distance")
TIES = ("tie-top", "tie-left", "tie-far")
GROWTH = ("one-meal", "growth", "growth-again", "growth-on")
# By the key of its words: how the edits are made, and the rungs that they may repair.
NAMED_REPAIRS: dict[str, tuple[Maker, tuple[str, ...]]] = {
    "clear-the-start": (clear_the_start, ("start", "many")),
    "write-no-nine": (write_no_nine, ("start", "many")),
    "start-size": (start_size, ("step",)),
    "bounds": (bounds, MOVES),
    "off-by-one": (off_by_one, ("step",)),
    "size-test": (size_test, ("too-big", "walls", "equal")),
    "queue": (queue, ("distance",)),
    "add-up": (add_up, ("again",)),
    "clear-the-cell": (clear_the_cell, ("step", "again", "start")),
    "clear-the-list": (clear_the_list, ("again",)),
    "tie-order": (tie_order, TIES),
    "growth-test": (growth_test, GROWTH),
    "reset-the-count": (reset_the_count, GROWTH),
    "infinity": (infinity, ("long",)),
}


# Emptying a list at the wrong moment loses fish, which a rung's few boards may not show.
ONLY_IF_WHOLE = ("clear-the-list",)


def named_edits(source: Source, rung: str) -> list[Edit]:
    edits = (
        Edit(node, new, meaning=meaning)
        for meaning, (make, rungs) in NAMED_REPAIRS.items()
        if rung in rungs
        for node, new in make(source)
    )
    return [edit for edit in edits if edit.new != text_of(edit.node) and not nodes.is_in_a_constant(edit.node)]


def _sorting_first(source: Source) -> Replacements:
    if not source.language.sort_template:
        return
    holders = dict.fromkeys(PUSHING.findall(source.main.text))
    for statement in _statements_in(source.tree, source, at_any_depth=True):
        for holder in holders:
            if re.search(rf"\b{re.escape(holder)}(?:\[0\]|\.get\(0|\.pop\(0)", text_of(statement)):
                yield _preceded_by(statement, source.language.sort_template.format(holder), source)


def _statements_in(root: Node | None, source: Source, *, at_any_depth: bool = False) -> list[Node]:
    """Returns the simple statements of a branch, or of all that is inside it, which a copy can give other forms."""
    if not root:
        return []
    inside = walk(root) if at_any_depth else [root, *parts(root)]
    return [
        node
        for node in inside
        if node.type == "expression_statement" and parts(node) and source.language.can_have_alternatives(node)
    ]


def _followed_by(statement: Node, code: str, source: Source) -> tuple[Node, str]:
    return statement, source.language.in_place_of(statement, text_of(statement), code)


def _preceded_by(statement: Node, code: str, source: Source) -> tuple[Node, str]:
    return statement, source.language.in_place_of(statement, code, text_of(statement))


def _items_of_grids(source: Source) -> dict[Node, tuple[str, str, str]]:
    """Returns each `grid[row][col]`, with its three parts as they are written."""
    items = {}
    for node in walk(source.tree, *nodes.SUBSCRIPTS):
        line, cols = nodes.subscript(node)
        if line.type in nodes.SUBSCRIPTS and len(cols) == 1:
            grid, rows = nodes.subscript(line)
            if len(rows) == 1:
                items[node] = text_of(grid), text_of(rows[0]), text_of(cols[0])
    return items


def _orderings(source: Source) -> list[Node]:
    return [node for node in walk(source.tree) if nodes.is_comparison(node) and not shapes.is_equality(node)]


def _with_another_operator(test: Node) -> Replacements:
    return ((edit.node, edit.new) for edit in operator_edits(test) if "==" not in edit.new)


def _with_or_without_equal(test: Node) -> Replacements:
    toggled = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
    return ((test, within(test, sign, toggled[sign.type])) for sign in test.children if sign.type in toggled)


def _tests_that_count(source: Source) -> list[Node]:
    tests = filter(nodes.is_comparison, walk(source.tree))
    return [
        test
        for test in tests
        if set(map(text_of, shapes.counted_up_in(shapes.branch_of(test)))) & set(map(text_of, parts(test)))
    ]


def _reordered(node: Node, items: list[Node]) -> str:
    """Returns the node's text with these parts of it in this order."""
    data, pieces, done = node.text or b"", [], 0
    for old, new in zip(sorted(items, key=lambda item: item.start_byte), items, strict=True):
        pieces += [data[done : old.start_byte - node.start_byte], new.text or b""]
        done = old.end_byte - node.start_byte
    return b"".join([*pieces, data[done:]]).decode()
