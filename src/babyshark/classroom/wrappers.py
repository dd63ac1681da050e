"""Finds code that was handed in as a text file or a notebook."""

from pathlib import Path

from ..languages import language_in, language_of
from ..languages.files import MAX_SOURCE_BYTES, source_text
from ..languages.syntax import parse
from ..messages import Text
from ..messages import classroom as say
from .notebook import code_of

NOTEBOOKS = (".ipynb", ".ipynb.json", ".ipynb.txt")  # as browsers save one


def may_hold_code(name: str) -> bool:
    return name.lower().endswith((".txt", *NOTEBOOKS))


def unwrapped(name: Path, data: bytes, shown: str) -> tuple[Path, bytes, Text | None]:
    """Returns the name and the text to judge it by, and a note that says so. It keeps its name if it is no program."""
    if name.name.lower().endswith(NOTEBOOKS):
        code, ending, note = code_of(data, shown)
        return Path(f"{name}{ending}"), code.encode(errors="replace"), note  # a.ipynb.py never hides an a.py
    judged = Path(name.stem)
    if not language_of(judged):
        text = source_text(data) if len(data) <= MAX_SOURCE_BYTES else ""
        language = language_in(text)
        # Only a grammar can tell a program from a report that quotes some code.
        if not language or not language.grammar or parse(text, language.grammar).has_error:
            return name, data, None
        judged = Path(f"{name}{language.endings[0]}")
    return judged, data, say.RENAMED(name=name, judged=judged)
