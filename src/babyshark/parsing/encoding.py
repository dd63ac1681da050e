"""Turns bytes into text, whichever editor or shell saved them."""

import math
from typing import NamedTuple

NARROW = ("utf_8", "cp949", "cp1252", "latin_1")  # Latin-1 gives every byte a meaning, so there is always a match
WIDE = ("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be")


class Decoded(NamedTuple):
    text: str
    encoding: str
    has_mark: bool  # a byte-order mark, which is not in the text


def decode(data: bytes) -> Decoded:
    """Returns the text of a file. Every file that we read has some ASCII, which has a NUL in a wide encoding."""
    return _decode(data, NARROW + WIDE if b"\0" in data else NARROW)


def decode_stream(data: bytes) -> str:
    """Returns the text of a program's output or of a file's name. There a NUL is a fault to show, and no UTF-16."""
    return _decode(data, NARROW).text


def _decode(data: bytes, encodings: tuple[str, ...]) -> Decoded:
    from charset_normalizer import from_bytes  # slower to import than a board is to solve

    # Code and boards are in no human language, so no match is rejected as noise, or preferred for its letters.
    matches = from_bytes(
        data, cp_isolation=list(encodings), threshold=math.inf, language_threshold=math.inf, preemptive_behaviour=False
    )
    # The library ranks by how much a text looks like prose, as code does not. Few bytes are UTF-8 by chance.
    best = next((match for match in matches if match.encoding == "utf_8" and "\0" not in str(match)), matches[0])
    return Decoded(str(best), best.encoding, best.bom)
