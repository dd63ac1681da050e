"""A program that prints 0 whatever the board. Its outputs cannot say why, but one cause can be tried."""

import re
from contextlib import suppress

from ..cases import SAMPLES
from ..languages.syntax import Edits, ancestors, parse, walk
from ..machine import CompileError
from ..oracle import Oracle
from .naming import TINY_WITNESSES

MOST_TRIES = 3
SPEAKS_OF_SIZE = re.compile(r"(?i)size|shark|baby|level|weight|power|body|big|sz|lv|크기|상어")
NOT_A_START = ("binary", "unary", "augmented", "subscript", "array_access", "comparison", "compound_assignment")


def always_prints_zero(oracle: Oracle) -> bool:
    return all(each.answer == 0 for each in oracle.look([*oracle.seen, *SAMPLES, *TINY_WITNESSES]))


def starts_at_size_one(oracle: Oracle) -> bool:
    """Whether a copy gets two samples right once a 1 in its source is made a 2."""
    source = oracle.program.source
    if not source or not source.language.grammar:
        return False
    text, lines = source.main.text, source.main.text.split("\n")
    literals = walk(
        parse(text, source.language.grammar), "integer", "number", "number_literal", "decimal_integer_literal"
    )
    ones = [
        node
        for node in literals
        if node.text == b"1"
        and not next(ancestors(node)).type.startswith(NOT_A_START)
        and SPEAKS_OF_SIZE.search(lines[node.start_point[0]])
    ]
    for one in ones[:MOST_TRIES]:
        edits = Edits(text)
        edits.replace(one, "2")
        mended = {source.language.copy: edits.apply()}
        with suppress(CompileError):
            if all(each.passed for each in oracle.of_copy(source.edited(mended.get)).look(SAMPLES[1:3])):
                return True
    return False
