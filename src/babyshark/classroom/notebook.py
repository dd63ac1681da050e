"""Makes one program of a Jupyter notebook's code cells."""

import ast
import json
import re
import warnings
from contextlib import suppress

from ..messages import Text, joined
from ..messages import classroom as say
from ..parsing.encoding import decode
from .archive import Unreadable

# A line that only IPython understands: %time, !ls, x = !ls, pip install, or a question mark.
MAGIC = re.compile(r"(?<!\\\n)^([ \t]*)((?:(?:\w[\w., ]*= *)?[%!]|\?|pip3? install ).*|[\w.]+\?+ *$)", re.MULTILINE)
TOKEN = re.compile(r"""#[^\n]*|("{3}|'{3}|"|')(\\.|[^\\])*?\1|\w+|.""", re.DOTALL)  # comments and strings are whole
LOOKS_LIKE_CODE = re.compile(r"(?m)^\s*(?:def|class|for|while|import|from) |\binput\(")
CELL_OF_PYTHON = re.compile(r"\s*%%(time|timeit|capture|prun|python3?|(write)?file .*\.py)\b")


def code_of(notebook: bytes, shown: str) -> tuple[str, str, Text]:
    """Returns the program, the ending of its language, and a note on how it was made."""
    try:
        content = json.loads(decode(notebook).text)
        cells = ["".join(cell["source"]) for cell in content["cells"] if cell["cell_type"] == "code"]
        ending = str(content.get("metadata", {}).get("language_info", {}).get("file_extension", ".py"))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Unreadable(say.BAD_NOTEBOOK(path=shown)) from None
    code = dict(enumerate(cells, 1))
    if ending == ".py":  # a cell that begins with %%bash or the like is not Python
        of_python = (n for n, cell in code.items() if CELL_OF_PYTHON.match(cell) or not cell.lstrip().startswith("%%"))
        code = {number: _without_magics(code[number]) for number in of_python}
    if not "".join(code.values()).strip():
        raise Unreadable(say.EMPTY_NOTEBOOK(path=shown))
    left_out = _stray_cells(code) if ending == ".py" else []
    note = say.NOTEBOOK
    if left_out:
        note = joined([note, say.CELLS_LEFT_OUT(numbers=", ".join(map(str, left_out)))])
    return "\n\n".join(cell for number, cell in code.items() if number not in left_out) + "\n", ending, note


def _stray_cells(code: dict[int, str]) -> list[int]:
    """Returns the cells that are no Python and no attempt at it, such as a pasted sample. A real syntax error must
    stay.
    """
    return [number for number, cell in code.items() if not LOOKS_LIKE_CODE.search(cell) and not _is_python(cell)]


def _is_python(cell: str) -> bool:
    with warnings.catch_warnings(record=True), suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        return bool(ast.parse(cell))
    return False


def _without_magics(cell: str) -> str:
    """Comments out each magic. In brackets or a string, a line that begins with % or ! is Python, and stays."""
    pieces, at, brackets = [], 0, 0
    while piece := (not brackets and MAGIC.match(cell, at)) or TOKEN.match(cell, at):
        pieces.append(piece.expand(r"\1pass  # \2") if piece.re is MAGIC else piece[0])
        if piece[0] in "([{":
            brackets += 1
        elif piece[0] in ")]}":
            brackets -= 1
        at = piece.end()
    return "".join(pieces)
