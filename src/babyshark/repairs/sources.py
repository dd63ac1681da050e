"""Repairs slips that can show either as a compile error or in a run."""

import re
from collections.abc import Iterator
from itertools import permutations

from ..findings.words import slip
from ..languages import nodes
from ..languages.source import Source
from ..languages.syntax import ancestors, field, name_of, parts, text_of, walk
from . import Repair
from .boards import gives_answers

FENCE = re.compile(r"(?m)^[ \t]*(?:```|~~~)[\w+#]*[ \t]*$")


def markdown_fence(source: Source) -> Iterator[Repair]:
    """Repairs code that was copied with its fence. In JavaScript that builds, as a template string."""
    if fence := FENCE.search(source.main.text):
        line = source.main_line(source.main.text.count("\n", 0, fence.start()) + 1)
        unfenced = source.with_text(FENCE.sub("", source.main.text))
        is_in_a_string = source.main.text[: fence.start()].strip() != ""
        repair = Repair([slip("markdown-fence", line)], unfenced)
        yield repair._replace(works=gives_answers) if is_in_a_string else repair


def uncalled_function(source: Source) -> Iterator[Repair]:
    """Repairs a program written for a site that calls `solution(n, board)` itself."""
    template = source.language.caller_template
    uses = list(map(text_of, walk(source.tree, "identifier")))
    unused = [function for function in walk(source.tree, *nodes.FUNCTIONS) if uses.count(name_of(function)) == 1]
    if not template or not unused:
        return
    function = next((function for function in unused if name_of(function).startswith(("sol", "main"))), unused[0])
    name = name_of(function)
    owner = next((name_of(outer) for outer in ancestors(function) if outer.type == "class_declaration"), "")
    finding = slip("uncalled-function", source.line_of(function), name=name)
    for arguments in permutations(("bs_board()", "bs_size()"), len(nodes.parameters_of(function))):
        caller = template.format(owner=owner, name=name, arguments=", ".join(arguments))
        yield Repair([finding], source.with_text(source.main.text + caller), works=gives_answers)


def without_a_start(source: Source) -> Iterator[Repair]:
    yield from uncalled_function(source)
    yield Repair([slip("no-main")])


def with_int_main(source: Source) -> Iterator[Repair]:
    main = nodes.functions_in(source.tree).get("main") if source.language.grammar in ("c", "cpp") else None
    if main and (kind := field(main, "type")) and text_of(kind) == "void":
        returns = {node: "return 0;" for node in walk(main, "return_statement") if not parts(node)}
        yield Repair([slip("void-main", source.line_of(main))], source.replacing({kind: "int", **returns}))
