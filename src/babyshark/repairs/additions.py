"""Statements that a program may lack, made from what its search was seen to use."""

import re
from collections.abc import Iterator

from ..languages import nodes
from ..languages.source import Source
from ..languages.syntax import parts, text_of, walk
from .edits import SIMPLE, Edit
from .names import Names

PUSHING = re.compile(r"([\w.]+)\.(?:append|add|offer|push|push_back|emplace|emplace_back)\(")


def additions_to(source: Source, sea: str, cells: list[tuple[str, str]]) -> Iterator[Edit]:
    """`sea` is its board, and `cells` are the pairs that it uses as indexes."""
    language, text, known = source.language, source.main.text, Names(source)
    holders = list(dict.fromkeys(PUSHING.findall(text)))
    for statement in filter(language.can_choose, walk(source.tree, *SIMPLE[:1])):
        old, names = text_of(statement), {text_of(name) for name in walk(statement, "identifier", *nodes.FIELDS)}
        is_assignment = any(each.type in nodes.ASSIGNMENTS for each in parts(statement))
        for row, col in cells if is_assignment else ():
            cell = f"{sea}[{row}][{col}]"
            if names & set(re.findall(r"[\w.]+", f"{row} {col}")) and known.are_in_reach(cell, statement.end_byte):
                yield Edit(statement, language.one_after_another(old, f"{cell} = 0"), 3)
        for holder in (each for each in holders if known.are_in_reach(each, statement.start_byte)):
            if PUSHING.match(old) or is_assignment:
                yield Edit(statement, language.one_after_another(language.clearing.format(holder), old), 4)
            takes_first = r"\[0\]|\.get\(0" + r"|\.pop" * language.is_script
            if re.search(rf"\b{re.escape(holder)}(?:{takes_first})", old) and language.sorting:
                yield Edit(statement, language.one_after_another(language.sorting.format(holder), old), 1)
