"""Gives one name to what the five tree-sitter grammars share, and takes such nodes apart."""

from collections.abc import Iterator

from tree_sitter import Node

from .syntax import ancestors, field, name_of, parts, text_of, walk

# fmt: off
FUNCTIONS = ("function_definition", "method_declaration", "constructor_declaration", "function_declaration",
             "function_expression", "arrow_function", "method_definition", "lambda", "lambda_expression")
COMMENTS = ("comment", "line_comment", "block_comment")
BLOCKS = ("block", "compound_statement", "statement_block")
WHILE_LOOPS = ("while_statement", "do_statement")
LOOPS = (*WHILE_LOOPS, "for_statement", "for_range_loop", "enhanced_for_statement", "for_in_statement")
CALLS = ("call", "call_expression", "method_invocation")
SUBSCRIPTS = ("subscript", "subscript_expression", "array_access")
FIELDS = ("attribute", "field_expression", "field_access", "member_expression")
BINARY = ("binary_operator", "binary_expression")
NUMBERS = ("integer", "number", "number_literal", "decimal_integer_literal", "hex_integer_literal")
DECLARATORS = ("init_declarator", "variable_declarator", "declaration", "parameter_declaration", "formal_parameter",
               "for_range_loop", "enhanced_for_statement")
ASSIGNMENTS = ("assignment", "assignment_expression", "named_expression", "init_declarator", "variable_declarator")
LISTS = ("tuple", "list", "expression_list", "array")
GROUPS = (*LISTS, "argument_list", "arguments", "initializer_list", "array_initializer", "object", "return_statement")
PATTERNS = ("pattern_list", "tuple_pattern", "list_pattern", "array_pattern", "structured_binding_declarator",
            "reference_declarator")
BRANCHES = ("if_statement", "elif_clause", "while_statement", "do_statement", "for_statement", "ternary_expression",
            "conditional_expression")
CONSTANT = ("string", "type", "case_pattern", "delete_statement", "array_declarator", "template_argument_list",
            "sizeof_expression", "decltype", "static_assert_declaration", "switch_label", "enumerator_list",
            "annotation", "decorator", "field_initializer_list")
# The endings of the kinds of node that a name is declared for.
SCOPE_ENDINGS = ("block", "compound_statement", "_body", "field_declaration_list", "for_statement", "for_in_statement",
                 "_loop", "_definition", "method_declaration", "constructor_declaration", "function_declaration",
                 "arrow_function", "function_expression")
# fmt: on
COMPARING = ("<", "<=", ">", ">=", "==", "!=", "===", "!==")
CONNECTING = ("&&", "||", "and", "or", "!")


def operator_of(node: Node) -> str:
    return text_of(field(node, "operator"))


def is_comparison(node: Node) -> bool:
    return node.type == "comparison_operator" or (node.type == "binary_expression" and operator_of(node) in COMPARING)


def is_update(node: Node) -> bool:
    is_compound = node.type == "assignment_expression" and operator_of(node) not in ("=", "")
    return is_compound or node.type.startswith(("update_expression", "augmented_assignment"))


def is_value(node: Node) -> bool:
    """Returns whether it is an expression that a probe can wrap: no literal, and nothing whose type depends on its
    place.
    """
    if node.type in ("call", "attribute", "subscript") and text_of(node).startswith("*"):
        return False  # Python's grammar reads [*map(f, x)] as a call of *map
    if node.type == "parenthesized_expression":
        return all(map(is_value, parts(node)))
    if node.type in BINARY:
        return operator_of(node) not in (*COMPARING, *CONNECTING) and any(walk(node, "identifier", *FIELDS))
    return node.type in ("identifier", "update_expression", *FIELDS, *SUBSCRIPTS, *CALLS)


def can_wrap(value: Node, assignment: Node, *, is_script: bool) -> bool:
    if is_script:
        return value.type not in ("yield", "list_splat", *FUNCTIONS, "class")
    is_int = assignment.type.endswith("declarator") and text_of(field(assignment.parent, "type")) == "int"
    return is_value(value) or (is_int and text_of(value).lstrip("-").isdigit())


def must_stay_constant(node: Node) -> bool:
    """Returns whether a compiler must know its value, so that no probe may go into it."""
    if node.type not in ("declaration", "local_variable_declaration", "function_definition"):
        return node.type in CONSTANT
    words = {word for part in parts(node)[:2] for word in text_of(part).split()[:2]}
    if "constexpr" in words or node.type == "function_definition":
        return "constexpr" in words
    is_computed = any(walk(node, *SUBSCRIPTS, *FIELDS, *CALLS))
    return "static" in words or bool(words & {"const", "final"} and not is_computed)


def is_in_a_constant(node: Node) -> bool:
    return any(must_stay_constant(outer) or outer.type == "preproc_def" for outer in ancestors(node))


def condition_of(node: Node) -> Node | None:
    if node.type == "if_clause":  # of a comprehension
        return parts(node)[0]
    if node.type == "conditional_expression" and not field(node, "condition"):  # Python's `a if test else b`
        return parts(node)[1]
    test = field(node, "condition") if node.type in BRANCHES else None
    while test and test.type in ("condition_clause", "parenthesized_expression", "expression_statement"):
        test = parts(test)[-1] if parts(test) else None
    return test if test and test.type not in ("declaration", "empty_statement") else None


def updates_of(node: Node) -> list[Node]:
    """Returns the last part of a `for` loop's header."""
    if node.type != "for_statement":
        return []
    return [*node.children_by_field_name("update"), *node.children_by_field_name("increment")]


def atoms_of(test: Node | None) -> Iterator[Node]:
    """Yields the parts of a condition that `and`, `or` and `not` are made of."""
    if test and (test.type in ("not_operator", "parenthesized_expression") or operator_of(test) in CONNECTING):
        for part in parts(test):
            yield from atoms_of(part)
    elif test and (is_value(test) or is_comparison(test) or test.type == "named_expression"):
        yield test


def subscript(node: Node) -> tuple[Node, list[Node]]:
    """Returns the container and its indexes. `d[r, c]` and `d[(r, c)]` have two."""
    container, *indexes = parts(node)
    if indexes and indexes[0].type in ("subscript_argument_list", "tuple"):
        indexes = parts(indexes[0])
    return container, indexes


def items_of(group: Node) -> list[Node]:
    return [
        field(item, "value") or item if item.type in ("pair", "keyword_argument") else item for item in parts(group)
    ]


def sides_of(assignment: Node) -> tuple[Node, Node | None]:
    target = field(assignment, "left", "name", "declarator", "argument") or parts(assignment)[0]
    return target, field(assignment, "right", "value")


def paired(target: Node, value: Node) -> list[tuple[Node, Node]]:
    """Returns each target with its value, since `a, b = x, y` is two assignments."""
    targets, values = parts(target), parts(value)
    if target.type in PATTERNS and value.type in LISTS and len(targets) == len(values):
        return list(zip(targets, values, strict=True))
    is_wrapped = target.type.endswith("_declarator")
    return [(next(walk(target, "identifier"), target) if is_wrapped else target, value)]


def unpacked_by_position(target: Node) -> list[Node]:
    """Returns the names in C++'s `auto [a, b]` or `tie(a, b)`."""
    if target.type == "call_expression" and text_of(field(target, "function")).endswith("tie"):
        return [name for name in parts(field(target, "arguments")) if "ignore" not in text_of(name)]
    return [name for pattern in walk(target, "structured_binding_declarator") for name in parts(pattern)]


def variables_in(pattern: Node | None) -> list[Node]:
    """Returns the plain variables, and no arrays, pointers or functions."""
    if pattern and pattern.type in PATTERNS:
        return [name for part in parts(pattern) for name in variables_in(part)]
    return [pattern] if pattern and pattern.type == "identifier" else []


def declared_by(node: Node) -> Iterator[Node]:
    for name in (child for key in ("left", "name", "declarator") for child in node.children_by_field_name(key)):
        while name.type in ("array_declarator", "pointer_declarator") and (inner := field(name, "declarator")):
            name = inner
        yield from variables_in(name)


def parameters_of(function: Node) -> list[Node]:
    return parts(field(function, "parameters") or field(field(function, "declarator"), "parameters"))


def functions_in(root: Node) -> dict[str, Node]:
    return {name_of(function): function for function in walk(root, *FUNCTIONS)}


def calls_itself(function: Node) -> bool:
    body = field(function, "body")
    called = (text_of(field(call, "function", "name")).rpartition(".")[2] for call in walk(function, *CALLS))
    return bool(body and body.type in BLOCKS and name_of(function) and name_of(function) in called)
