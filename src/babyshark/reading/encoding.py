"""From bytes to text, whichever editor or shell saved them."""

import codecs
import re

from ..board import BoardError
from ..messages import boards as say

BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(data: str | bytes) -> str:
    text = data if isinstance(data, str) else decode_bytes(data)
    if CONTROL.search(text):
        raise BoardError(say.BINARY)
    return text


def decode_bytes(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    for high_byte, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if data[high_byte:4096:2].count(0) > len(data[:4096]) // 4:
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        pass
    try:
        return data.decode("cp949")
    except UnicodeDecodeError:
        return data.decode("latin-1")  # digits are the same in every other code page
