"""Makes a copy of a program report what it assigns and how its loops turn, whatever its names and style.

A probe is an identity function around one value. Nothing here knows what a shark is.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tree_sitter import Node

from ..languages.source import Source
from ..languages.syntax import (
    FUNCTIONS,
    Edits,
    ancestors,
    depth_of,
    field,
    line_of,
    name_of,
    parse,
    parts,
    text_of,
    walk,
)

MOST_PROBES, MOST_LOOPS = 4096, 256  # the runtimes' tables
MOST_BYTES, MOST_DEPTH = 50_000, 100

ASSIGNMENTS = ("assignment_expression", "update_expression")
DECLARATIONS = ("declaration", "local_variable_declaration")
SUBSCRIPTS = ("subscript", "subscript_expression", "array_access")
BLOCKS = ("block", "compound_statement", "constructor_body")
LOOPS = ("while_statement", "do_statement", "for_statement", "for_range_loop", "enhanced_for_statement")
INVOCATIONS = ("call", "call_expression", "method_invocation")
CONSTANTS = ("integer", "string", "number_literal", "decimal_integer_literal")
CLEARED = ("0", "9", "-1")


class Place(NamedTuple):
    copy: str
    line: int


class Probe(NamedTuple):
    place: Place
    name: str  # of the variable; or, for an index, of what is written, and which index this is
    array: str = ""  # for an index
    clears: bool = False  # the array is written as a board is at a meal
    wraps: bool = False  # a negative index counts from the end
    adjust: int = 0  # x++ gives the old value


class Loop(NamedTuple):
    place: Place
    kind: Literal["while", "for", "recursion"]


@dataclass
class Instrumented:
    source: Source
    probes: list[Probe]
    loops: list[Loop]
    places: list[Place]


def is_too_large(source: Source) -> bool:
    texts = [file.text for file in source.files.values()]
    return sum(map(len, texts)) > MOST_BYTES or any(
        depth_of(parse(text, source.language.grammar)) > MOST_DEPTH for text in texts
    )


def instrument(source: Source, *, mark_lines: bool = False) -> Instrumented:
    """`mark_lines` keeps the line that is running in a variable, for C compilers with no checks of their own."""
    found = Instrumented(source, [], [], [])
    grammar = source.language.grammar
    assert grammar
    kind = _Python if grammar == "python" else _Braces
    found.source = source.edited(
        lambda copy, text: kind(found, copy, source.language.unfolded(text), grammar).apply(mark_lines)
    )
    return found


class _Instrumenter:
    def __init__(self, found: Instrumented, copy: str, text: str, grammar: str) -> None:
        self.found, self.copy, self.grammar = found, copy, grammar
        self.root, self.edits, self.call = parse(text, grammar), Edits(text), found.source.language.probe_prefix

    def probe(self, node: Node, name: str, array: str = "", *, clears: bool = False, adjust: int = 0) -> str:
        """The start of the call that reports a value."""
        name = "".join(name.split()).removeprefix("this.").removeprefix("this->")
        wraps = bool(array) and self.grammar == "python"
        self.found.probes.append(Probe(Place(self.copy, line_of(node)), name, array, clears, wraps, adjust))
        return f"{self.call}value({len(self.found.probes) - 1}, "

    def report(self, variable: Node) -> str:
        return f"{self.probe(variable, text_of(variable))}{text_of(variable)})"

    def loop(self, node: Node) -> tuple[str, str]:
        """The calls for entering it and for each turn."""
        is_while = node.type in LOOPS[:2] or (node.type == "for_statement" and not field(node, "update", "left"))
        kind: Literal["while", "for", "recursion"] = "for" if node.type in LOOPS else "recursion"
        self.found.loops.append(Loop(Place(self.copy, line_of(node)), "while" if is_while else kind))
        number = len(self.found.loops) - 1
        return f"{self.call}enter({number})", f"{self.call}turn({number})"

    def on_entry(self, function: Node) -> list[str]:
        """A recursion is counted as a loop that is never entered."""
        reports = list(map(self.report, _parameters(function)))
        return [*reports, self.loop(function)[1]] if _calls_itself(function) else reports

    def watch_indexes(self, target: Node, written: Node | None) -> None:
        indexes: list[Node] = []
        while target.type in SUBSCRIPTS and (inner := field(target, "value", "argument", "array")):
            own = target.children_by_field_name("subscript") or parts(field(target, "indices")) or parts(target)[1:]
            indexes, target = own + indexes, inner
        array, value = text_of(target), text_of(written)
        clears = any(text_of(each) in CLEARED for each in walk(written)) if written else False
        for number, index in enumerate(indexes):
            if index.type not in (*CONSTANTS, "slice", "initializer_list"):
                self.edits.wrap(index, self.probe(index, f"{array}[{number}]={value}", array, clears=clears), ")")


class _Python(_Instrumenter):
    def apply(self, _mark_lines: bool) -> str:
        for node in walk(self.root):
            if node.type == "expression_statement" and parts(node)[0].type.endswith("assignment"):
                self.edits.wrap(node, "", "".join(f"; {report}" for report in self.assignment(parts(node)[0])))
            elif node.type == "named_expression" and (value := field(node, "value")):
                self.edits.wrap(value, self.probe(node, text_of(field(node, "name"))), ")")
            elif node.type in LOOPS:
                enter, turn = self.loop(node)
                self.put_before(node, enter)
                self.put_before(parts(field(node, "body"))[0], turn)
            elif node.type in FUNCTIONS:
                calls = self.on_entry(node)
                body = (each for each in parts(field(node, "body")) if not each.type.endswith("local_statement"))
                if calls and (first := next(body, None)):
                    self.put_before(first, "; ".join(calls))
        after_future = (node for node in parts(self.root) if node.type == "future_import_statement")
        if last := max(after_future, key=line_of, default=None):
            self.edits.wrap(last, "", "; import bs_watch")
            return self.edits.apply()
        return "import bs_watch\n" + self.edits.apply()

    def assignment(self, node: Node | None) -> Iterator[str]:
        while node and node.type.endswith("assignment") and (value := field(node, "right")):
            targets = [field(node, "left") or node]
            while targets:
                target = targets.pop(0)
                if target.type.endswith(("pattern", "pattern_list")):
                    targets += parts(target)
                    continue
                self.watch_indexes(target, value)
                if _is_plain(target):
                    yield self.report(target)
            node = value

    def put_before(self, statement: Node, code: str) -> None:
        """A compound statement starts its line, so its column is its indentation."""
        is_compound = statement.type == "decorated_definition" or any(p.type == "block" for p in parts(statement))
        indentation = self.edits.data[statement.start_byte - statement.start_point[1] : statement.start_byte]
        self.edits.wrap(statement, f"{code}\n{indentation.decode()}" if is_compound else f"{code}; ")


class _Braces(_Instrumenter):
    """C, C++ and Java."""

    def apply(self, mark_lines: bool) -> str:
        for node in walk(self.root):
            parent = node.parent
            if not parent or (node.has_error and node.type not in FUNCTIONS):
                continue
            if mark_lines:
                self.mark_line(node, parent)
            if node.type in ASSIGNMENTS and node != field(parent, "update"):
                self.assignment(node)
            elif node.type in DECLARATIONS and parent.type in BLOCKS:
                self.edits.wrap(node, "", "".join(f" {self.report(name)};" for name in _initialised(node)))
            elif node.type in LOOPS and (body := field(node, "body")) and not _is_constexpr(node):
                enter, turn = self.loop(node)
                self.edits.wrap(parent if parent.type == "labeled_statement" else node, f"{{{enter}; ", "}")
                self.edits.wrap(body, f"{{{turn}; ", "}")
            elif node.type in FUNCTIONS[:2] and (body := field(node, "body")) and not _is_constexpr(body):
                calls = self.on_entry(node)
                if body.type in BLOCKS and _is_real_function(node):
                    self.edits.wrap(body.children[0], "", "BS_CALLED " * mark_lines + "".join(f"{c}; " for c in calls))
        return self.edits.apply()

    def assignment(self, node: Node) -> None:
        target, value = parts(node)[0], field(node, "right")
        if _is_constexpr(node) or not any(each.type in BLOCKS for each in ancestors(node)):
            return
        if _is_plain(target):
            adjust = {"++": 1, "--": -1}.get(node.children[-1].type, 0)
            self.edits.wrap(node, self.probe(node, text_of(target), adjust=adjust), ")")
        elif target.type == "call_expression" and text_of(field(target, "function")).endswith("tie") and value:
            if value.type != "initializer_list":
                self.edits.wrap(value, self.probe(node, text_of(target)), ")")
        else:
            self.watch_indexes(target, value)

    def mark_line(self, node: Node, parent: Node) -> None:
        is_statement = node.type in (*DECLARATIONS, "return_statement") and parent.type in BLOCKS
        is_test = parent.type.endswith("_statement") and node == field(parent, "condition")
        if is_test and node.type in ("condition_clause", "parenthesized_expression"):
            node = parts(node)[-1]
        if node.type == "declaration" and not is_statement:
            return
        if (is_statement or is_test or parent.type == "expression_statement") and node.type != "comment":
            self.found.places.append(Place(self.copy, line_of(node)))
            self.edits.wrap(node, f"bs_place = {len(self.found.places) - 1}{';' if is_statement else ','} ")


def _is_plain(target: Node) -> bool:
    """A variable, a field, or an item at a constant index: one thing, which is safe to read again."""
    return not any(
        node.type in INVOCATIONS or (node.type in SUBSCRIPTS and not _is_constant(parts(node)[-1]))
        for node in walk(target)
    )


def _is_constant(index: Node) -> bool:
    return (parts(index)[0] if index.type == "subscript_argument_list" else index).type in CONSTANTS


def _initialised(declaration: Node) -> Iterator[Node]:
    for declarator in declaration.children_by_field_name("declarator"):
        if field(declarator, "value") and (name := field(declarator, "name", "declarator")):
            yield from _variables(name)


def _parameters(function: Node) -> Iterator[Node]:
    for parameter in parts(field(function, "parameters") or field(field(function, "declarator"), "parameters")):
        if parameter.type == "typed_parameter":
            parameter = parts(parameter)[0]
        yield from _variables(field(parameter, "name", "declarator") or parameter)


def _variables(declarator: Node) -> list[Node]:
    """Not arrays, pointers or functions."""
    if declarator.type in ("reference_declarator", "structured_binding_declarator"):
        return [name for part in parts(declarator) for name in _variables(part)]
    return [declarator] if declarator.type == "identifier" else []


def _calls_itself(function: Node) -> bool:
    called = (text_of(field(call, "function", "name")) for call in walk(function, *INVOCATIONS))
    return name_of(function) in (name.rpartition(".")[2] for name in called)


def _is_real_function(node: Node) -> bool:
    """A loop made by a macro, `FOR(i, n) {`, looks like one."""
    return node.type != "function_definition" or not (node.parent and node.parent.type in BLOCKS)


def _is_constexpr(node: Node) -> bool:
    functions = (each for each in ancestors(node) if each.type == "function_definition")
    return any(text_of(part) == "constexpr" for function in functions for part in parts(function)[:2])
