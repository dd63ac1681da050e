"""Refuses an input that is no text, or in which a board has been decoded as something else."""

import re

from ..board import BoardError
from ..messages import boards as say

# What ASCII looks like when it is decoded as UTF-16, and UTF-16 when it is decoded byte by byte.
GARBLED = re.compile(r"[\u0900-\u7e7e\U00090000-\U000dffff]{3,}|(?:[\t-~]\0{1,3}){3,}")
CELLS = re.compile(rb"""\d(?:\r?\n|[\t ,;|"'])+\d[\t-~]{2}|\d\d\r?\n\d\d""")
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")
PADDING = "\0" * 8  # common in binary files, and in no encoding of text


def check_is_text(text: str) -> None:
    if PADDING in text:
        raise BoardError(say.BINARY)
    for garbled in GARBLED.finditer(text):
        original_bytes = (garbled[0].encode(order).replace(b"\0", b"") for order in ("utf-32-le", "utf-32-be"))
        if any(map(CELLS.search, original_bytes)):
            raise BoardError(say.MIXED_ENCODINGS, text.count("\n", 0, garbled.start()) + 1)
    if CONTROL_CHARACTER.search(text):
        raise BoardError(say.BINARY)
