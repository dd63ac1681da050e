"""Puts probes into a copy of a program, whatever its names and style. Nothing here knows what a shark is.

Each node is visited once, and none looks up the tree.
"""

from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from ..languages import nodes, shapes
from ..languages.source import Line, Source
from ..languages.syntax import Edits, depth_of, field, line_of, parse, parts, text_of, walk
from .probes import Instrumented, Loop, LoopKind, Probe, Role, Scope

MOST_CHARACTERS, MOST_DEPTH = 50_000, 100


def is_too_large(source: Source) -> bool:
    texts, grammar = [source.language.unfolded(file.text) for file in source.files.values()], source.language.grammar
    return sum(map(len, texts)) > MOST_CHARACTERS or any(depth_of(parse(text, grammar)) > MOST_DEPTH for text in texts)


def instrument(source: Source, *, mark_lines: bool = False) -> Instrumented:
    """`mark_lines` keeps the line that is running in a variable, for C compilers with no checks of their own."""
    found = Instrumented(source)

    def instrumented(copy: str, text: str) -> str:
        return _Visitor(found, copy, source.language.unfolded(text), mark_lines).edits.apply()

    found.source = source.language.with_probes(source.edited(instrumented))
    return found


class _Visitor:
    def __init__(self, found: Instrumented, copy: str, text: str, mark_lines: bool) -> None:
        self.found, self.language, self.mark_lines = found, found.source.language, mark_lines
        self.edits, root = Edits(text), parse(text, self.language.grammar)
        self.wanting_indexes: dict[int, list[list[Probe]]] = defaultdict(list)  # by the node that has them
        file = found.source.files[copy]
        self.lines = [Line(file.path, number, code) for number, code in enumerate(file.original.split("\n"), 1)]
        for node in walk(root, *nodes.DECLARATORS, "assignment"):
            for name in nodes.declared_by(node):
                found.definitions[text_of(name)].append(self.line(node))
        self.visit(root, Scope(function=0 if self.language.is_script else -1))

    def line(self, node: Node) -> Line:
        return self.lines[min(line_of(node), len(self.lines)) - 1]

    def probe(self, node: Node, role: Role, scope: Scope, text: str = "", made_of: str = "", adjust: int = 0) -> Probe:
        text = " ".join(self.language.own_names(text or text_of(node)).split())
        self.found.probes.append(
            Probe(len(self.found.probes), role, self.line(node), text, scope, node, made_of, adjust)
        )
        return self.found.probes[-1]

    def wrap(self, node: Node, probe: Probe, form: str = "{}") -> None:
        before, after = form.split("{}")
        self.wanting_indexes[node.id].append(probe.reads_at)
        self.edits.wrap(node, f"{self.language.probe_prefix}value({probe.number}, {before}", f"{after})")

    def report(self, variable: Node, scope: Scope, made_of: Node | None) -> str:
        probe = self.probe(variable, "set", scope, made_of=text_of(made_of))
        return f"{self.language.probe_prefix}value({probe.number}, {text_of(variable)})"

    def visit(self, node: Node, scope: Scope) -> None:
        if nodes.must_stay_constant(node):
            return
        kind, scope = node.type, _scope_in(node, scope)
        if kind in nodes.FUNCTIONS:
            scope = self.function(node, Scope(node.start_byte))
        elif scope.function >= 0 and not node.has_error:
            scope = self.loop(node, scope) if kind in nodes.LOOPS else scope
            self.expression(node, scope)
        for child in parts(node):
            if self.mark_lines and scope.function >= 0:
                self.mark_line(child, node)
            if child not in nodes.updates_of(node):
                self.visit(child, scope)

    def expression(self, node: Node, scope: Scope) -> None:
        for atom in nodes.atoms_of(nodes.condition_of(node)):
            if not nodes.is_comparison(atom):
                self.wrap(atom, self.probe(atom, "test", scope), self.language.truth)
        if nodes.is_comparison(node) or shapes.is_difference(node):
            self.wrap(node, self.probe(node, "test" if nodes.is_comparison(node) else "difference", scope))
            for operand in filter(nodes.is_value, shapes.operands_of(node)):
                self.wrap(operand, self.probe(operand, "operand", scope))
        elif node.type in nodes.SUBSCRIPTS:
            self.subscript(node, scope)
        elif node.type in nodes.GROUPS:
            for item in filter(self.is_plain_item, nodes.items_of(node)):
                self.wrap(item, self.probe(item, "use", scope))
        elif nodes.is_update(node):
            self.update(node, scope)
        elif node.type in nodes.ASSIGNMENTS:
            self.assignment(node, scope)

    def subscript(self, node: Node, scope: Scope) -> None:
        container, indexes = nodes.subscript(node)
        self.wanting_indexes[container.id] += self.wanting_indexes[node.id]
        for index in (each for each in reversed(indexes) if nodes.is_value(each) or each.type in nodes.ASSIGNMENTS):
            self.wrap(index, probe := self.probe(index, "index", scope, made_of=text_of(container)))
            for wanting in self.wanting_indexes[node.id]:
                wanting.insert(0, probe)

    def is_plain_item(self, item: Node) -> bool:
        """An argument may also be a function or a type, or have a type that only its place decides."""
        if self.language.is_script:
            return nodes.is_value(item)
        is_unknown = item.type == "identifier" and text_of(item) not in self.found.definitions
        return nodes.is_value(item) and item.type not in nodes.CALLS and not is_unknown

    def assignment(self, node: Node, scope: Scope) -> None:
        """The probe goes around the value where it can, since there an experiment can overwrite it."""
        target, value = nodes.sides_of(node)
        if not value or value.type == "assignment":
            return
        if names := nodes.unpacked_by_position(target):  # in C++, whose tuples lie in memory in any order
            reports = [self.report(name, scope, value) for name in names]
            if node.type == "init_declarator":
                self.after_declaration(node, reports)
            else:
                self.edits.wrap(node, "(", "".join(f", {each}" for each in reports) + ")")
            return
        for name, each in nodes.paired(target, value):
            probe = self.probe(each, "set", scope, text_of(name), text_of(each))
            self.wanting_indexes[name.id].append(probe.writes_at)
            if nodes.can_wrap(each, node, is_script=self.language.is_script):
                self.wrap(each, probe, "({})")
            elif node.type == "assignment_expression":
                self.wrap(node, probe)

    def after_declaration(self, declarator: Node, calls: list[str]) -> None:
        if (end := declarator.next_sibling) and end.type == ";":
            self.edits.wrap(end, "", "".join(f" {call};" for call in calls))

    def update(self, node: Node, scope: Scope) -> None:
        """After a whole statement the variable is assigned to itself, so that an experiment can overwrite it."""
        target, _ = nodes.sides_of(node)
        has_effects = any(inner.type in nodes.CALLS or nodes.is_update(inner) for inner in walk(target))
        statement = node.parent if node.parent and node.parent.type == "expression_statement" else None
        is_whole = statement and statement.parent and statement.parent.type != "for_statement"
        if statement and is_whole and not has_effects:
            probe, name = self.probe(node, "set", scope, text_of(target), text_of(node)), text_of(target)
            self.wanting_indexes[target.id].append(probe.writes_at)
            report = f"{name} = {self.language.probe_prefix}value({probe.number}, {name})"
            self.language.run_after(self.edits, statement, report)
        elif node.type != "augmented_assignment":  # in Python it is no expression
            adjust = {"++": 1, "--": -1}.get(node.children[-1].type, 0)
            self.wrap(node, self.probe(node, "set", scope, text_of(target), text_of(node), adjust))

    def loop(self, node: Node, scope: Scope) -> Scope:
        if not (body := field(node, "body")):
            return scope
        is_while = node.type in nodes.LOOPS[:2] or not field(node, "update", "increment", "left", "right", "value")
        loop = self.new_loop(node, "while" if is_while else "for", scope)
        inside = scope._replace(loop=loop)
        variables = nodes.variables_in(field(node, "left", "name", "declarator"))
        self.language.run_before(self.edits, node, self.mark(loop.enter))
        reports = [self.report(name, inside, field(node, "right", "value")) for name in variables]
        self.language.run_first(self.edits, body, [self.mark(loop.turn), *reports])
        return inside

    def function(self, node: Node, scope: Scope) -> Scope:
        body, calls = field(node, "body"), []
        if not body or body.type not in nodes.BLOCKS or node.has_error:
            return scope
        if nodes.calls_itself(node):
            scope = scope._replace(loop=self.new_loop(node, "recursion", scope))
            calls.append(self.mark(self.found.loops[-1].turn))
        calls += (self.report(name, scope._replace(statement=node.start_byte), None) for name in _parameters(node))
        self.language.run_first(self.edits, body, ["BS_CALLED"] * self.mark_lines + calls)
        return scope

    def new_loop(self, node: Node, kind: LoopKind, scope: Scope) -> Loop:
        self.found.loops.append(loop := Loop(self.line(node), kind, scope.loop, shapes.takes_from_a_queue(node)))
        inside = scope._replace(loop=loop)
        loop.enter, loop.turn = self.probe(node, "enter", inside, kind), self.probe(node, "turn", inside, kind)
        return loop

    def mark(self, probe: Probe) -> str:
        return f"{self.language.probe_prefix}turn({probe.number})"

    def mark_line(self, node: Node, parent: Node) -> None:
        is_statement = node.type in ("declaration", "return_statement") and parent.type in nodes.BLOCKS
        if is_statement or parent.type == "expression_statement":
            self.found.marked_lines.append(self.line(node))
            self.edits.wrap(node, f"bs_line = {len(self.found.marked_lines) - 1}{';' if is_statement else ','} ")
        elif test := nodes.condition_of(node):
            self.found.marked_lines.append(self.line(test))
            self.edits.wrap(test, f"(bs_line = {len(self.found.marked_lines) - 1}, ", ")")


def _scope_in(node: Node, outer: Scope) -> Scope:
    if node.type in nodes.BLOCKS:
        return outer._replace(block=node.start_byte)
    if node.type.endswith(("statement", "declaration")):
        return outer._replace(statement=node.start_byte)
    return outer


def _parameters(function: Node) -> Iterator[Node]:
    for parameter in parts(field(function, "parameters") or field(field(function, "declarator"), "parameters")):
        if parameter.type == "typed_parameter":
            parameter = parts(parameter)[0]
        yield from nodes.variables_in(field(parameter, "name", "declarator", "left") or parameter)
