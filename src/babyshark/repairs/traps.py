"""A trap looks right to a beginner, and is not what the language does. Each is repaired wherever it stands."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ..languages import nodes
from ..languages.source import Source
from ..languages.syntax import as_many_lines, walk


class Trap(NamedTuple):
    id: str
    grammars: str
    pattern: str
    repaired: str


BY_NUMBERS = ".sort((a, b) => [a].flat().map((n, i) => n - [b].flat()[i]).find(Boolean) ?? 0)"
NAME = r"[\w.]+(?:\.get\(\w+\))?"
# fmt: off
TRAPS = (
    # [[0] * n] * n, and Array(n).fill(Array(n))
    Trap("shared-rows", "python", r"\[(\[[^\[\]]*\] ?\* ?(?:\w+|\([^()]*\)))\] ?\* ?(\w+|\([^()]*\))",
         r"[\1 for _ in range(\2)]"),
    Trap("shared-rows", "javascript",
         r"(?:new )?Array\(([^()]*)\)\.fill\(((?:new )?Array\([^()]*\)(?:\.fill\([^()]*\))?|\[\])\)",
         r"Array.from({ length: \1 }, () => \2)"),
    # for (int i = 0; i < q.size(); i++), while the loop changes q
    Trap("moving-bound", "cpp java javascript",
         r"(for ?\( ?(?:int|let|var) (\w+) ?= ?0); ?\2 ?< ?((?:q|\w*[qQ]\w*)\.(?:size\(\)|length))",
         r"\1, levelSize = \3; \2 < levelSize"),
    # A size other than sizeof
    Trap("memset", "c cpp", r"memset\((\w+), ?([^,()]+),(?! ?sizeof ?\(? ?\1\b)[^;]*\)(?=[;,])",
         r"memset(\1, \2, sizeof(\1))"),
    # It compares numbers as text
    Trap("bare-sort", "javascript", r"\.sort\(\)", BY_NUMBERS),
    # == on two Integers
    Trap("boxed", "java", rf"({NAME}) ?([!=]=) ?((?!null|true|false|\d){NAME})(?= ?[)?&|])", r"(int) \1 \2 (int) \3"),
    # A row and a column joined with nothing between, so that (1, 11) is (11, 1)
    Trap("glued-key", "javascript", r"(\$\{[^{}]+\})(\$\{)", r"\1,\2"),
    Trap("glued-key", "javascript java", r"""(\w\]?) ?\+ ?(?:""|'') ?\+ ?""", r'\1 + "," + '),
    Trap("glued-key", "python javascript",
         r"((?:str|String)\([^()]*\)|\.toString\(\)) ?\+ ?(?=str\(|String\(|[\w.]+\.toString)",
         r'\1 + "," + '),
    # split("\r\n")
    Trap("line-ends", "javascript python", r"""split\((["'])\\r\\n\1\)""", r"split(\1\\n\1)"),
    # == "9", for a cell that is a number
    Trap("quoted-number", "python javascript java c cpp", r"""([!=]==? ?)(["'])(\d)\2""", r"\1\3"),
)
# fmt: on


def without_a_trap(source: Source) -> Iterator[tuple[str, Source]]:
    text = source.main.text
    for trap in TRAPS:
        is_possible = trap.id != "boxed" or "Integer" in text.replace("Integer.", "")
        if source.language.grammar in trap.grammars.split() and is_possible:
            repaired = re.sub(trap.pattern, partial(_repaired, trap, source), text)
            if repaired != text:
                yield trap.id, source.with_text(repaired)


def _repaired(trap: Trap, source: Source, found: re.Match[str]) -> str:
    at = len(found.string[: found.start()].encode(errors="replace"))
    if any(comment.start_byte <= at < comment.end_byte for comment in walk(source.tree, *nodes.COMMENTS)):
        return found[0]
    return as_many_lines(found.expand(trap.repaired), found[0])
