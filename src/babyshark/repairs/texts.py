"""Repairs that a source may need whether or not it builds."""

import re
from collections.abc import Iterator
from itertools import permutations

from ..cases import SAMPLES
from ..findings.words import slip
from ..languages import nodes
from ..languages.source import Source
from ..languages.syntax import ancestors, field, name_of, parts, text_of, walk
from ..runner import Runner
from . import Repair

FENCE = re.compile(r"(?m)^[ \t]*(?:```|~~~)[\w+#]*[ \t]*$")


def gives_answers(runner: Runner) -> bool:
    return all(outcome.answer is not None for outcome in runner.look(SAMPLES[:2]))


def markdown_fence(source: Source) -> Iterator[Repair]:
    """In JavaScript a fence builds, as a template."""
    if fence := FENCE.search(source.main.text):
        line = source.line(source.language.copy, source.main.text.count("\n", 0, fence.start()) + 1)
        unfenced = source.with_text(FENCE.sub("", source.main.text))
        is_in_a_string = source.main.text[: fence.start()].strip() != ""
        repair = Repair([slip("markdown-fence", line)], unfenced)
        yield repair._replace(works=gives_answers) if is_in_a_string else repair


def uncalled_function(source: Source) -> Iterator[Repair]:
    """As other sites have it: `solution(n, board)`, which the site calls."""
    if not source.language.caller:
        return
    uses = list(map(text_of, walk(source.tree, "identifier")))
    unused = (each for each in walk(source.tree, *nodes.FUNCTIONS) if uses.count(name_of(each)) == 1)
    for function in sorted(unused, key=lambda each: not name_of(each).startswith(("sol", "main")))[:1]:
        count = len(parts(field(function, "parameters") or field(field(function, "declarator"), "parameters")))
        owner = next((name_of(each) for each in ancestors(function) if each.type == "class_declaration"), "")
        finding = slip("uncalled-function", source.line_of(function), name=name_of(function))
        for arguments in permutations(("bs_board()", "bs_size()"), count):
            caller = source.language.caller.format(owner=owner, name=name_of(function), arguments=", ".join(arguments))
            yield Repair([finding], source.with_text(source.main.text + caller), works=gives_answers)


def without_a_start(source: Source) -> Iterator[Repair]:
    yield from uncalled_function(source)
    yield Repair([slip("no-main")])


def with_int_main(source: Source) -> Iterator[Repair]:
    main = nodes.functions_in(source.tree).get("main") if source.language.grammar in ("c", "cpp") else None
    if main and (kind := field(main, "type")) and text_of(kind) == "void":
        returns = {each: "return 0;" for each in walk(main, "return_statement") if not parts(each)}
        yield Repair([slip("void-main", source.line_of(main))], source.replacing({kind: "int", **returns}))
