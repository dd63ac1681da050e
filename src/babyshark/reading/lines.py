"""Finds the rows of numbers in text as people save and paste it.

Each line becomes rows or a note. Marks, labels and remarks around a row are dropped. When in doubt
a line is a row: the grammar refuses a row that fits no board, whereas a note is lost in silence.
"""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..board import MAX_SIZE


class Row(NamedTuple):
    line: int
    words: list[str]
    marks: str = ""  # what stood before it: comment marks and the like, or one of the two below
    after_note: bool = False
    commented: bool = False


IN_BRACKETS, NAMED_SIZE = "[", "n="
MOST_WORDS = MAX_SIZE**2 + 2  # the largest board on one line, with its size and its answer

# Spellings. Not Unicode normalisation, which takes quadratic time on a run of combining marks.
INVISIBLE = [0x1A, 0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFEFF]
TO_ASCII = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | dict.fromkeys(INVISIBLE) | {0x2212: 0x2D}
WHOLE_FLOAT = re.compile(r"(?<![\w.])(\d)(?:\.0*(?:[eE]\+?0+)?|[eE]\+?0+)(?![\w.])")  # as NumPy writes cells
EMPTY_FIELD = re.compile(r"(?<=\d)([,;]) *\1(?=[,; ]*\d)")
GLUED_WORD = re.compile(r"(?<=\d \d)(?=[^\W\d]{2})")  # a page's next heading, copied with the last row
TAG = re.compile(r"</?(?:pre|code|p|div|span)\b[^<>]{0,200}>|&nbsp;")
SEPARATORS = str.maketrans(dict.fromkeys(",;|\"'`[]{}()\\+", " "))

# Where rows begin and end, if not with the line.
ROW_BREAK = re.compile(r"""\\r\\n|\\n|<br ?/?>|["'] ?, ?["'](?=\d[\d ])|;(?= ?\d[ ,]+\d)|[\u2028\u2029]""")
CELL_PER_LINE = re.compile(r"[\[{](?:\r?\n[ \t]*\d,?){2,1000}\s*[\]}]")  # as JSON is pretty-printed
BRACKETED = re.compile(r"(, ?)?[\[{(]([^\[\]{}()]*)[\]})]")

# What stands around rows.
ANSWER = r"(?:\b(?:answers?|ans|expected|output|result)\b|정답|답|출력|결과)"
ANSWER_WORD = re.compile(ANSWER, re.IGNORECASE)
MARKS = re.compile(r"""(?:REM\b)?[\s#/*%;>|"'`•·-]*(?<!-(?=[\d.]))""", re.IGNORECASE)
LINE_COMMENT = re.compile(r"\s*(?:#|//|%|--|/\*.*\*/\s*$)")
LABEL = re.compile(r"[^\d\[{(][^:=]*[:=](?!>)")
REMARK = re.compile(rf"#|//|/\*|\*/|--\s|<-|[-=]>|[=→←⇒]|[(\[]?{ANSWER}|$", re.IGNORECASE)
NUMBERED_HEADING = re.compile(r"\s*(?:#[1-9]\d*(?: \d+)?|\d+[.)]|[\[(<]\d+[\])>])\s*")
DATE = re.compile(r"\s*\d{4}\. ?\d+\. ?\d")
SIZE_ASSIGNMENT = re.compile(r"(?:\w+ )*[nN] ?[=:] ?(\d+);?\s*")
COORDINATES = re.compile(r"(?<![\w(\[])(?<!\),)(?<!\), )\(\d+, ?\d+\)(?![,)\]])")

PLAIN = re.compile(r"[0-9\s]*", re.ASCII)
DIGIT, LETTER = re.compile("[0-9]"), re.compile(r"[^\W\d]")
CELL_LIKE = re.compile(r"-?\d[\d.]*|[A-Za-z_]")
RUN_OF_CELLS = re.compile(r"(?<![\w.])\d+(?:[ ,]+\d\b){4,}")


def scan(text: str) -> Iterator[Row]:
    text = CELL_PER_LINE.sub(lambda row: " ".join(row[0].split()) + "\n" * row[0].count("\n"), text)
    after_note = False
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if PLAIN.fullmatch(line):
            if words := line.split(maxsplit=MOST_WORDS):
                yield Row(number, words, "", after_note)
                after_note = False
            continue
        line = TAG.sub(" ", line.translate(TO_ASCII))
        commented = bool(LINE_COMMENT.match(line))
        for part in ROW_BREAK.split(line):
            is_note = bool(part.strip())
            for marks, words in _rows_in(part):
                yield Row(number, words, marks, after_note, commented)
                is_note = after_note = False
            after_note |= is_note


def _rows_in(line: str) -> list[tuple[str, list[str]]]:
    if not DIGIT.search(line) or NUMBERED_HEADING.fullmatch(line) or DATE.match(line):
        return []
    line = GLUED_WORD.sub(" ", EMPTY_FIELD.sub(" _ ", WHOLE_FLOAT.sub(r"\1", line)))
    marks, line = _take(MARKS, line)
    if size := SIZE_ASSIGNMENT.fullmatch(line):
        return [(NAMED_SIZE, [size[1]])]
    if LETTER.search(line):
        line = COORDINATES.sub(" ", line)
    label, rest = _take(LABEL, line)
    if bracketed := _bracketed_rows(line):
        is_other_list = ("-1" in line and "9" not in line) or (ANSWER_WORD.search(label) and len(bracketed) == 1)
        return [] if label and is_other_list else [(IN_BRACKETS, words) for words in bracketed]
    end = 0 if ANSWER_WORD.search(label) else next(REMARK.finditer(rest)).start()
    words = _cells_of(_words(rest[:end]))
    if len(words) == 1 and label and not rest.lstrip().startswith(("'", '"', "`")):
        words = []  # a figure, such as "time: 4"
    in_prose = [_words(run) for run in RUN_OF_CELLS.findall(rest[end:] if words else line) if "9" in run]
    return [(marks.strip(), row) for row in (words, *in_prose) if row]


def _bracketed_rows(line: str) -> list[list[str]]:
    rows: list[list[str]] = []
    for group in BRACKETED.finditer(line):
        words = _words(group[2])
        if (len(words) > 1 or (rows and group[1])) and _is_row(words):
            if not rows and line[0].isdigit() and len(_cells_of(_words(line[: group.start()]))) > 1:
                break  # a row with a remark in brackets
            rows.append(words)
    return rows


def _cells_of(words: list[str]) -> list[str]:
    """All the words if they are a row, or the cells that come before a remark, or none."""
    count = next((index for index, word in enumerate(words) if not CELL_LIKE.fullmatch(word)), len(words))
    has_typo_inside = _is_row(words) and DIGIT.fullmatch(words[-1])
    if count > 1 and not has_typo_inside and _is_row(words[:count]):
        return words[:count]
    return words if _is_row(words) else []


def _is_row(words: list[str]) -> bool:
    """Whether they are mostly cells: a row with a typo must be reported, not skipped."""
    if len(words) == 1:  # a size, an answer, or a row without spaces
        typos = len(DIGIT.sub("", words[0]))
        return not typos or (typos == 1 and len(words[0]) > 2 and words[0].isascii() and words[0].isalnum())
    digits = sum(len(word) == 1 and word.isdigit() for word in words)
    if words and all(CELL_LIKE.fullmatch(word) for word in words):
        return digits > 0 or all(word.isdigit() for word in words)
    return digits >= 2 and 3 * digits >= 2 * len(words)


def _words(text: str) -> list[str]:
    return text.translate(SEPARATORS).split(maxsplit=MOST_WORDS)


def _take(pattern: re.Pattern[str], text: str) -> tuple[str, str]:
    end = found.end() if (found := pattern.match(text)) else 0
    return text[:end], text[end:]
