"""Puts probes into a copy of a program, whatever its names and style. Nothing here knows what a shark is."""

from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from ..languages import nodes, shapes
from ..languages.source import Line, Source
from ..languages.syntax import Edits, depth_of, field, line_of, parse, parts, text_of, walk
from .probes import NOWHERE, Instrumented, Loop, LoopKind, Probe, Role, Scope

MOST_CHARACTERS = 50_000  # ten times a long solution; a traced copy of more is slow to build
MOST_DEPTH = 100  # the syntax tree is visited by recursion, so its depth needs a limit


def is_too_large(source: Source) -> bool:
    language = source.language
    texts = [language.expand_macros(file.text) for file in source.files.values()]
    if sum(map(len, texts)) > MOST_CHARACTERS:
        return True
    return any(depth_of(parse(text, language.grammar)) > MOST_DEPTH for text in texts)


def instrument(source: Source, *, mark_lines: bool = False) -> Instrumented:
    """`mark_lines` keeps the line that is running in a variable, for C compilers with no checks of their own."""
    instrumented, variables = Instrumented(source), set[str]()

    def with_probes(file_name: str, text: str) -> str:
        return _Visitor(instrumented, variables, file_name, mark_lines=mark_lines).add_probes(text)

    instrumented.source = source.edited(with_probes).with_tracer()
    return instrumented


class _Visitor:
    """Puts the probes into one file. `variables` gathers the names that any file of the program declares."""

    def __init__(self, instrumented: Instrumented, variables: set[str], file_name: str, *, mark_lines: bool) -> None:
        self.instrumented = instrumented
        self.variables = variables
        self.mark_lines = mark_lines
        self.language = instrumented.source.language
        file = instrumented.source.files[file_name]
        self.lines = [Line(file.path, number, code) for number, code in enumerate(file.original.split("\n"), 1)]
        self.edits = Edits("")
        # A probe is made before the subscripts inside it are visited. By a subscript's id, the lists that await its
        # index probes.
        self.awaiting_indexes: dict[int, list[list[Probe]]] = defaultdict(list)

    def add_probes(self, text: str) -> str:
        text = self.language.expand_macros(text)
        self.edits, root = Edits(text), parse(text, self.language.grammar)
        for node in walk(root, *nodes.DECLARATORS, "assignment"):
            self.variables.update(map(text_of, nodes.declared_by(node)))
        self.visit(root, Scope(function=0 if self.language.is_script else NOWHERE))
        return self.edits.apply()

    def visit(self, node: Node, scope: Scope) -> None:
        if nodes.must_stay_constant(node):
            return
        scope = _scope_in(node, scope)
        if node.type in nodes.FUNCTIONS:
            scope = self.visit_function(node, Scope(node.start_byte))
        elif scope.function != NOWHERE and not node.has_error:
            if node.type in nodes.LOOPS:
                scope = self.visit_loop(node, scope)
            self.visit_expression(node, scope)
        for child in parts(node):
            if self.mark_lines and scope.function != NOWHERE:
                self.mark_line(child, node)
            if child not in nodes.updates_of(node):
                self.visit(child, scope)

    def visit_expression(self, node: Node, scope: Scope) -> None:
        for atom in nodes.atoms_of(nodes.condition_of(node)):
            if not nodes.is_comparison(atom):
                self.wrap(atom, self.new_probe(atom, "test", scope), self.language.boolean_template)
        if nodes.is_comparison(node) or shapes.is_difference(node):
            self.wrap(node, self.new_probe(node, "test" if nodes.is_comparison(node) else "difference", scope))
            for operand in filter(nodes.is_value, shapes.operands_of(node)):
                self.wrap(operand, self.new_probe(operand, "operand", scope))
        elif node.type in nodes.SUBSCRIPTS:
            self.visit_subscript(node, scope)
        elif node.type in nodes.GROUPS:
            for item in filter(self.is_plain_item, nodes.items_of(node)):
                self.wrap(item, self.new_probe(item, "use", scope))
        elif nodes.is_update(node):
            self.visit_update(node, scope)
        elif node.type in nodes.ASSIGNMENTS:
            self.visit_assignment(node, scope)

    def visit_subscript(self, node: Node, scope: Scope) -> None:
        container, indexes = nodes.subscript(node)
        self.awaiting_indexes[container.id] += self.awaiting_indexes[node.id]
        for index in reversed(indexes):
            if nodes.is_value(index) or index.type in nodes.ASSIGNMENTS:
                probe = self.new_probe(index, "index", scope, container=text_of(container))
                self.wrap(index, probe)
                for awaiting in self.awaiting_indexes[node.id]:
                    awaiting.insert(0, probe)

    def is_plain_item(self, item: Node) -> bool:
        """An argument may also be a function or a type, or have a type that only its place decides."""
        if self.language.is_script:
            return nodes.is_value(item)
        is_unknown = item.type == "identifier" and text_of(item) not in self.variables
        return nodes.is_value(item) and item.type not in nodes.CALLS and not is_unknown

    def visit_assignment(self, node: Node, scope: Scope) -> None:
        """The probe goes around the value where it can, since there an experiment can overwrite it."""
        target, value = nodes.sides_of(node)
        if not value or value.type == "assignment":
            return
        if names := nodes.unpacked_by_position(target):  # in C++, whose tuples lie in memory in any order
            self.report_afterwards(node, [self.call_reporting(name, scope, value) for name in names])
            return
        for variable, its_value in nodes.paired(target, value):
            probe = self.new_probe(its_value, "set", scope, text=text_of(variable), assigned=text_of(its_value))
            self.awaiting_indexes[variable.id].append(probe.writes_at)
            if nodes.can_wrap(its_value, node, is_script=self.language.is_script):
                self.wrap(its_value, probe, "({})")
            elif node.type == "assignment_expression":
                self.wrap(node, probe)

    def report_afterwards(self, assignment: Node, calls: list[str]) -> None:
        end = assignment.next_sibling
        if assignment.type != "init_declarator":
            self.edits.wrap(assignment, "(", "".join(f", {call}" for call in calls) + ")")
        elif end and end.type == ";":
            self.edits.wrap(end, "", "".join(f" {call};" for call in calls))

    def visit_update(self, node: Node, scope: Scope) -> None:
        """After a whole statement the variable is assigned to itself, so that an experiment can overwrite it."""
        target, _ = nodes.sides_of(node)
        name = text_of(target)
        has_effects = any(inner.type in nodes.CALLS or nodes.is_update(inner) for inner in walk(target))
        statement = node.parent if node.parent and node.parent.type == "expression_statement" else None
        if statement and statement.parent and statement.parent.type != "for_statement" and not has_effects:
            probe = self.new_probe(node, "set", scope, text=name, assigned=text_of(node))
            self.awaiting_indexes[target.id].append(probe.writes_at)
            report = f"{name} = {self.language.probe_prefix}value({probe.number}, {name})"
            self.language.insert_after(self.edits, statement, report)
        elif node.type != "augmented_assignment":  # in Python it is no expression
            offset = {"++": 1, "--": -1}.get(node.children[-1].type, 0)
            self.wrap(node, self.new_probe(node, "set", scope, text=name, assigned=text_of(node), offset=offset))

    def visit_loop(self, node: Node, scope: Scope) -> Scope:
        body = field(node, "body")
        if not body:
            return scope
        has_a_counter = node.type not in nodes.WHILE_LOOPS and field(
            node, "update", "increment", "left", "right", "value"
        )
        loop = self.new_loop(node, "for" if has_a_counter else "while", scope)
        inside = scope._replace(loop=loop)
        variables = nodes.variables_in(field(node, "left", "name", "declarator"))
        self.language.insert_before(self.edits, node, self.call_counting(loop.enter))
        reports = [self.call_reporting(name, inside, field(node, "right", "value")) for name in variables]
        self.language.insert_first(self.edits, body, [self.call_counting(loop.iteration), *reports])
        return inside

    def visit_function(self, node: Node, scope: Scope) -> Scope:
        body = field(node, "body")
        if not body or body.type not in nodes.BLOCKS or node.has_error:
            return scope
        calls = ["BS_CALLED"] if self.mark_lines else []
        if nodes.calls_itself(node):
            loop = self.new_loop(node, "recursion", scope)
            scope = scope._replace(loop=loop)
            calls.append(self.call_counting(loop.iteration))
        for name in _parameters(node):
            calls.append(self.call_reporting(name, scope._replace(statement=node.start_byte), None))
        self.language.insert_first(self.edits, body, calls)
        return scope

    def mark_line(self, node: Node, parent: Node) -> None:
        lines = self.instrumented.marked_lines
        assignment = f"bs_line = {len(lines)}"
        if node.type in ("declaration", "return_statement") and parent.type in nodes.BLOCKS:
            self.edits.wrap(node, f"{assignment}; ")
            lines.append(self.line_of(node))
        elif parent.type == "expression_statement":
            self.edits.wrap(node, f"{assignment}, ")
            lines.append(self.line_of(node))
        elif test := nodes.condition_of(node):
            self.edits.wrap(test, f"({assignment}, ", ")")
            lines.append(self.line_of(test))

    def new_probe(
        self,
        node: Node,
        role: Role,
        scope: Scope,
        *,
        text: str = "",
        assigned: str = "",
        container: str = "",
        offset: int = 0,
    ) -> Probe:
        probes = self.instrumented.probes
        on_one_line = " ".join(self.language.restore_names(text or text_of(node)).split())
        probes.append(
            Probe(len(probes), role, self.line_of(node), on_one_line, scope, node, assigned, container, offset)
        )
        return probes[-1]

    def new_loop(self, node: Node, kind: LoopKind, scope: Scope) -> Loop:
        loop = Loop(self.line_of(node), kind, scope.loop, shapes.takes_from_a_queue(node))
        inside = scope._replace(loop=loop)
        loop.enter = self.new_probe(node, "enter", inside, text=kind)
        loop.iteration = self.new_probe(node, "iteration", inside, text=kind)
        self.instrumented.loops.append(loop)
        return loop

    def wrap(self, node: Node, probe: Probe, template: str = "{}") -> None:
        before, after = template.split("{}")
        self.awaiting_indexes[node.id].append(probe.reads_at)
        self.edits.wrap(node, f"{self.language.probe_prefix}value({probe.number}, {before}", f"{after})")

    def call_reporting(self, variable: Node, scope: Scope, assigned: Node | None) -> str:
        probe = self.new_probe(variable, "set", scope, assigned=text_of(assigned))
        return f"{self.language.probe_prefix}value({probe.number}, {text_of(variable)})"

    def call_counting(self, probe: Probe) -> str:
        return f"{self.language.probe_prefix}loop({probe.number})"

    def line_of(self, node: Node) -> Line:
        return self.lines[min(line_of(node), len(self.lines)) - 1]


def _scope_in(node: Node, outer: Scope) -> Scope:
    if node.type in nodes.BLOCKS:
        return outer._replace(block=node.start_byte)
    if node.type.endswith(("statement", "declaration")):
        return outer._replace(statement=node.start_byte)
    return outer


def _parameters(function: Node) -> Iterator[Node]:
    for parameter in nodes.parameters_of(function):
        if parameter.type == "typed_parameter":
            parameter = parts(parameter)[0]
        yield from nodes.variables_in(field(parameter, "name", "declarator", "left") or parameter)
