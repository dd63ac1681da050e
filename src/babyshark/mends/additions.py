"""Statements that a program may lack, made from what its search was seen to use."""

import re
from collections.abc import Iterator

from ..languages import nodes
from ..languages.source import Source
from ..languages.syntax import parts, text_of, walk
from .edits import SIMPLE, Edit

PUSHING = re.compile(r"([\w.]+)\.(?:append|add|offer|push|push_back|emplace|emplace_back)\(")


def additions_to(source: Source, sea: str, cells: list[str]) -> Iterator[Edit]:
    """`sea` is its board, and each of `cells` is the text `[row][col]` of a cell that it uses."""
    language, text = source.language, source.main.text
    holders = list(dict.fromkeys(PUSHING.findall(text)))
    for statement in filter(language.can_choose, walk(source.tree, *SIMPLE[:1])):
        old, names = text_of(statement), {text_of(name) for name in walk(statement, "identifier", *nodes.FIELDS)}
        is_assignment = any(each.type in nodes.ASSIGNMENTS for each in parts(statement))
        for cell in cells if is_assignment else ():
            if names & set(re.findall(r"[\w.]+", cell)):
                yield Edit(statement, language.one_after_another(old, f"{sea}{cell} = 0"), 3)
        for holder in holders:
            if PUSHING.match(old) or is_assignment:
                yield Edit(statement, language.one_after_another(language.clearing.format(holder), old), 4)
            if re.search(rf"\b{re.escape(holder)}(?:\[0\]|\.pop|\.get\(0|\.front|\.shift)", old) and language.sorting:
                yield Edit(statement, language.one_after_another(language.sorting.format(holder), old), 1)
