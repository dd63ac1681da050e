"""Finds the rows of numbers in text as people save and paste it.

Each line becomes rows or a note. Marks, labels and brackets around a row are dropped. A line that
is mostly cells stays a row even with a typo in it, so that the typo is reported and not skipped.
"""

import codecs
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..board import MAX_SIZE, BoardError
from ..messages import boards as say


class Row(NamedTuple):
    line: int
    words: list[str]
    marks: str = ""  # what stood before it, such as a comment mark or a bracket
    after_note: bool = False


BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
IN_BRACKETS = "["
MOST_WORDS = MAX_SIZE**2 + 2  # the largest board on one line, with its size and its answer

CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
INVISIBLE = [0x1A, 0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFEFF]
# Not Unicode normalisation, which takes quadratic time on a run of combining marks.
TO_ASCII = {
    **dict.fromkeys(INVISIBLE),
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    0x2212: ord("-"),
}
DIGIT = re.compile("[0-9]")
WHOLE_FLOAT = re.compile(r"(?<![\w.])(\d)(?:\.0*(?:[eE]\+?0+)?|[eE]\+?0+)(?![\w.])")  # as NumPy writes cells
PLAIN = re.compile(r"[0-9\s]*", re.ASCII)
MARKS = re.compile(r"""(?:REM\b)?[\s#/*%;>|"'`•·-]*(?<!-(?=[\d.]))""", re.IGNORECASE)
NUMBERED_HEADING = re.compile(r"\s*(?:#[1-9]\d*(?: \d+)?|\d+[.)]|[\[(<]\d+[\])>])\s*")
ANSWER = r"(?:\b(?:answers?|ans|expected|output|result)\b|정답|답|출력|결과)"
ANSWER_LABEL = re.compile(ANSWER, re.IGNORECASE)
REMARK = re.compile(rf"#|//|/\*|\*/|--\s|<-|[-=]>|[=→←⇒]|[(\[]?{ANSWER}", re.IGNORECASE)
LINE_BREAK = re.compile(
    r"""\\r\\n|\\n|<br ?/?>|["'] ?, ?["'](?=\d[\d ])|;(?= ?\d[ ,]{1,2}\d)|[\u2028\u2029]"""
)
CELL_PER_LINE = re.compile(r"[\[{](?:\r?\n[ \t]*\d,?){2,1000}\s*[\]}]")  # as JSON is pretty-printed
ASSIGNMENT = re.compile(r"=(?=[^\d=>]{0,40}[\[{(])")
LABEL_END = re.compile(r"[:=](?!>)")
TAG = re.compile(r"</?(?:pre|code|p|div|span)\b[^<>]{0,200}>|&nbsp;")
BRACKETED = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
SEPARATORS = str.maketrans(dict.fromkeys(",;|\"'`[]{}()\\+", " "))
CELL_LIKE = re.compile(r"-?\d[\d.]*|[A-Za-z]")


def decode(data: str | bytes) -> str:
    text = data if isinstance(data, str) else decode_bytes(data)
    if CONTROL.search(text):
        raise BoardError(say.BINARY)
    return text


def decode_bytes(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    for newline, encoding in ((0, "utf-16-le"), (1, "utf-16-be")):
        if data[1 - newline : 4096 : 2].count(0) > len(data[:4096]) // 4:
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        pass
    try:
        return data.decode("cp949")
    except UnicodeDecodeError:
        return data.decode("latin-1")  # digits are the same in every other code page


def scan(text: str) -> Iterator[Row]:
    text = CELL_PER_LINE.sub(lambda row: " ".join(row[0].split()) + "\n" * row[0].count("\n"), text)
    after_note = False
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if PLAIN.fullmatch(line):
            if words := _split(line):
                yield Row(number, words, "", after_note)
                after_note = False
            continue
        for part in _parts(TAG.sub(" ", line.translate(TO_ASCII))):
            is_note = bool(part.strip())
            for marks, words in _rows_in(part):
                yield Row(number, words, marks, after_note)
                is_note = after_note = False
            after_note |= is_note


def _parts(line: str) -> Iterator[str]:
    """The lines that a string literal or a web page packs into one."""
    start = 0
    for line_break in LINE_BREAK.finditer(line):
        yield line[start : line_break.start()]
        start = line_break.end()
    yield line[start:]


def _rows_in(line: str) -> Iterator[tuple[str, list[str]]]:
    if not DIGIT.search(line) or NUMBERED_HEADING.fullmatch(line):
        return
    line = WHOLE_FLOAT.sub(r"\1", line)
    marks = found[0] if (found := MARKS.match(line)) else ""
    line = line[len(marks) :]
    label, line = _split_label(line)
    if ANSWER_LABEL.search(label) or REMARK.match(line):
        return
    if remark := REMARK.search(line):
        line = line[: remark.start()]
    bracketed = False
    for group in BRACKETED.finditer(line):
        words = _split(group[1].translate(SEPARATORS))
        if _is_row(words, 1 if bracketed and group[0][0] != "(" else 2):
            if not bracketed and _is_row(_split(line[: group.start()].translate(SEPARATORS)), 2):
                break  # a row with a remark in brackets
            bracketed = True
            yield IN_BRACKETS, words
    words = [] if bracketed else _split(line.translate(SEPARATORS))
    if _is_row(words, 2 if label and not line.lstrip().startswith(("'", '"', "`")) else 1):
        yield marks.strip(), words


def _split_label(line: str) -> tuple[str, str]:
    """Takes off a leading `input:` or `int[][] map =`, unless what stands there is a row."""
    label, *rest = (ASSIGNMENT if ASSIGNMENT.search(line) else LABEL_END).split(line, maxsplit=1)
    if not rest or label.lstrip()[:1].isdigit() or label.lstrip()[:1] in "[{(":
        return "", line
    return label, rest[0]


def _is_row(words: list[str], fewest: int = 1) -> bool:
    if len(words) < fewest:
        return False
    if len(words) == 1:  # a size, an answer, or a row without spaces and with one typo at most
        typos = len(re.sub("[0-9]", "", words[0]))
        return not typos or (typos == 1 and len(words[0]) > 2 and words[0].isascii() and words[0].isalnum())
    digits = sum(len(word) == 1 and word.isdigit() for word in words)
    if all(CELL_LIKE.fullmatch(word) for word in words):
        return digits > 0 or all(word.isdigit() for word in words)
    return digits >= 2 and 3 * digits >= 2 * len(words)


def _split(line: str) -> list[str]:
    return line.split(maxsplit=MOST_WORDS)
