"""Turns bytes into text, whichever editor or shell saved them."""

import math
from typing import NamedTuple

# Latin-1 gives every byte a meaning, so there is always a match.
OF_A_STREAM = ("utf_8", "cp949", "cp1252", "latin_1")
OF_A_FILE = (*OF_A_STREAM, "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be")


class Decoded(NamedTuple):
    text: str
    encoding: str
    has_mark: bool  # a byte-order mark, which is not in the text


def decode(data: bytes, encodings: tuple[str, ...] = OF_A_FILE) -> Decoded:
    from charset_normalizer import from_bytes  # slower to import than a board is to solve

    # Code and boards are in no human language, so no match is rejected as noise, or preferred for its letters.
    matches = from_bytes(
        data, cp_isolation=list(encodings), threshold=math.inf, language_threshold=math.inf, preemptive_behaviour=False
    )
    return Decoded(str(matches[0]), matches[0].encoding, matches[0].bom)


def decode_stream(data: bytes) -> str:
    """Returns the text of a program's output or of a file's name. There a NUL is a fault to show, and no UTF-16."""
    return decode(data, OF_A_STREAM).text
