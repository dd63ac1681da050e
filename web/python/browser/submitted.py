"""Makes a file that can be judged of the code in the editor."""

import re
from pathlib import Path
from typing import NamedTuple, TypedDict

from babyshark.languages import LANGUAGES, language_in, language_of
from babyshark.languages.language import Language
from babyshark.messages import UserError

from . import words
from .pages import MOST_BYTES

PLAIN_NAME = re.compile(r"\w[\w.-]*")  # a shell reads this as a name, and nothing more


class PageProgram(TypedDict):
    code: str
    language: str
    name: str


class Submitted(NamedTuple):
    code: str
    language: Language
    name: str


def submitted(program: PageProgram) -> Submitted:
    """What the code is written in counts for more than what the menu says."""
    code, name = program["code"], program["name"]
    check_size(code.encode(errors="replace"))
    if not code.strip():
        raise UserError(words.NO_CODE)
    chosen = next(language for language in LANGUAGES if language.name == program["language"])
    language = language_in(code) or chosen
    if not PLAIN_NAME.fullmatch(name) or language_of(Path(name)) is not language:
        name = ("Main" if language.name == "Java" else "shark") + language.endings[0]
    return Submitted(code, language, name)


def check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise UserError(words.TOO_LARGE(limit=MOST_BYTES // 1000))
