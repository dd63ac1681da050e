"""Repairs that a source may need whether or not it builds."""

import re
from collections.abc import Iterator
from itertools import permutations

from ..cases import SAMPLES
from ..findings.words import slip
from ..languages import nodes
from ..languages.source import Source
from ..languages.syntax import ancestors, field, line_of, name_of, parts, text_of, walk
from ..runner import Runner
from . import Repair

FENCE = re.compile(r"(?m)^[ \t]*(?:```|~~~)[\w+#]*[ \t]*$")
SPEAKS_OF_SIZE = re.compile(r"(?i)size|shark|baby|level|weight|power|body|big|sz|lv|크기|상어")
NOT_A_START = ("binary", "unary", "augmented", "subscript", "array_access", "comparison")
MOST_TRIES = 3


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


def size_one_made_two(source: Source) -> Iterator[Repair]:
    """It works if the copy gets two samples right."""
    lines = source.main.text.split("\n")
    ones = [
        node
        for node in walk(source.tree, *nodes.NUMBERS)
        if node.text == b"1"
        and not next(ancestors(node)).type.startswith(NOT_A_START)
        and SPEAKS_OF_SIZE.search(lines[line_of(node) - 1])
    ]
    for one in ones[:MOST_TRIES]:
        yield Repair(
            [slip("starts-at-1", source.line_of(one))],
            source.replacing({one: "2"}),
            works=lambda copy: all(outcome.passed for outcome in copy.look(SAMPLES[1:3])),
        )
