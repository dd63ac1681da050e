"""Knows how each language is built, run and edited. Nothing here starts a process or knows of boards."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..messages import UserError
from .c import CPP, C
from .files import read_source
from .java import JAVA, KOTLIN
from .javascript import JAVASCRIPT
from .language import Language
from .others import GO, RUST, SWIFT
from .python import PYTHON
from .source import prepare

LANGUAGES = (PYTHON, C, CPP, JAVA, JAVASCRIPT, KOTLIN, RUST, GO, SWIFT)


def language_of(path: Path) -> Language | None:
    return next((language for language in LANGUAGES if path.suffix.lower() in language.endings), None)


def language_in(text: str) -> Language | None:
    """Returns the language that the text is written in, if that is beyond doubt."""
    fitting = [language for language in LANGUAGES if re.search(language.detection_pattern, text, re.MULTILINE)]
    return fitting[0] if len(fitting) == 1 else None


def parts_of_others(paths: Sequence[Path]) -> set[Path]:
    """Returns those of these files that are no program of their own, and that another of them uses."""
    languages = {path: language for path in paths if (language := language_of(path)) and language.grammar}
    if len(languages) < 2:
        return set()
    programs, parts = set(), set()
    for path, language in languages.items():
        with suppress(UserError, OSError):
            if language.has_start(read_source(path)):
                programs.add(path)
            else:
                parts.add(path)
    if not parts:
        return set()
    used: set[Path] = set()
    for path in programs:
        with suppress(UserError, OSError):
            used |= languages[path].files_used(prepare(path, languages[path]).files)
    return used & parts
