"""Finds the rows of numbers in text as people save and paste it.

Each line becomes rows or a note. Marks and labels around a row are dropped, and a remark after it is
a note. When in doubt a line is a row, since the grammar can say best what is wrong with one.
"""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..board import MAX_SIZE


class Row(NamedTuple):
    line: int
    words: list[str]  # none in a note
    marks: str = ""  # what stood before it: comment marks and the like, or one of the two below
    after_note: bool = False
    commented: bool = False
    text: str = ""  # as written, for a note or for cells that stand apart on a line of their own
    may_be_legend: bool = False


IN_BRACKETS, NAMED_SIZE = "[", "n="
EMPTY = "_"  # the word for an empty field between two cells
MOST_WORDS = MAX_SIZE**2 + 2  # the largest board on one line, with its size and its answer

# Spellings. Not Unicode normalisation, which takes quadratic time on a run of combining marks.
INVISIBLE = [0x1A, 0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFEFF]
TO_ASCII = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | dict.fromkeys(INVISIBLE) | {0x2212: 0x2D}
TO_ASCII |= dict.fromkeys(map(ord, "│┃║"), ord("|")) | {0xFFFD: 0x20}  # U+FFFD: another code page's no-break space
WHOLE_FLOAT = re.compile(r"(?<![\w.])(\d)(?:\.0*(?:[eE]\+?0+)?|[eE]\+?0+)(?![\w.])")  # as NumPy writes cells
EMPTY_FIELD = re.compile(r"(?<=\d)([,;]) *\1(?=[,; ]*\d)")
GLUED_WORD = re.compile(r"(?<=\d \d)(?=[^\W\d]{2})")  # a page's next heading, copied with the last row
TAG = re.compile(r"</?(?:pre|code|p|div|span)\b[^<>]{0,200}>|&nbsp;")
SEPARATORS = str.maketrans(dict.fromkeys(",;|\"'`[]{}()\\+", " "))

# Where rows begin and end, if not with the line.
ROW_BREAK = re.compile(r"""\\r\\n|\\n|<br ?/?>|["'] ?, ?["'](?=\d[\d ])|;(?= ?\d[ ,]+\d)|[\u2028\u2029]""")
CELL_PER_LINE = re.compile(r"[\[{](?:\r?\n[ \t]*\d,?){2,1000}\s*[\]}]")  # as JSON is pretty-printed
HTML_CELLS = re.compile(r"(?:<t[dh]\b[^<>]{0,200}>\s*(?:(?:\d\d?|&nbsp;)\s*)?</t[dh]>\s*)+", re.IGNORECASE)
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
SIZE = re.compile(r"""(?:(?:(?:\w+ )*n|size|크기|input|입력) ?[=:] ?|[^"'`]*["'`]+(?=\d+\s*$))(\d+);?\s*""", re.I)
QUOTES = ('"', "'", "`")
LEGEND = re.compile(r"0|9|(?:0 )?1 2 3 4 5(?: 6(?: 9)?)?")
SECONDS = re.compile(r"(?<![\d,])(?<![\d,] )[1-9] s\b(?![ ,]+\d\b)")
COORDINATES = re.compile(r"(?<![\w(\[])(?<!\),)(?<!\), )\(\d+, ?\d+\)(?![)\]]|,(?! ?[^\W\d]))")

PLAIN = re.compile(r"[0-9\s]*", re.ASCII)
DIGIT, LETTER = re.compile("[0-9]"), re.compile(r"[^\W\d]")
CELL_LIKE = re.compile(r"-?\d[\d.]*|[A-Za-z_]")
MARKED_CELL = re.compile(r"[0-9]\W+")  # the last cell of a row in bold, say
RUN_OF_CELLS = re.compile(r"(?<![\w.])\d+(?:[ ,]+\d\b){4,}")


def scan(text: str) -> Iterator[Row]:
    text = CELL_PER_LINE.sub(lambda row: " ".join(row[0].split()) + "\n" * row[0].count("\n"), text)
    text = HTML_CELLS.sub(_as_table_row, text) if "</" in text else text
    after_note = False
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if PLAIN.fullmatch(line):
            if words := line.split(maxsplit=MOST_WORDS):
                yield Row(number, words, "", after_note, text=line)
                after_note = False
            elif "\t" in line:
                yield Row(number, [], text=line)
            continue
        line = TAG.sub(" ", line.translate(TO_ASCII))
        commented = bool(LINE_COMMENT.match(line))
        for part in ROW_BREAK.split(line):
            rows, note = _rows_in(part)
            has_letters = bool(LETTER.search(part))
            for marks, words in rows:
                own_text = part if len(rows) == 1 and marks != IN_BRACKETS and len(words[0]) == 1 else ""
                may_be_legend = has_letters and bool(LEGEND.fullmatch(" ".join(words)))
                yield Row(number, words, marks, after_note, commented, own_text, may_be_legend)
                after_note = False
            if note.strip(" \n"):
                yield Row(number, [], text=note)
                after_note |= not rows and not note.isspace()


def _as_table_row(html: re.Match[str]) -> str:
    cells = re.findall(r">\s*(\d*)[^<>]*</", html[0])
    return f"\u2028|{'|'.join(cells)}|\u2028" + "\n" * html[0].count("\n")


def _rows_in(whole: str) -> tuple[list[tuple[str, list[str]]], str]:
    """Each row with its marks, and the text that is set aside."""
    if not DIGIT.search(whole) or NUMBERED_HEADING.fullmatch(whole) or DATE.match(whole):
        return [], whole
    line = GLUED_WORD.sub(" ", EMPTY_FIELD.sub(f" {EMPTY} ", WHOLE_FLOAT.sub(r"\1", whole)))
    marks, line = _take(MARKS, line)
    if size := SIZE.fullmatch(line):
        return [(NAMED_SIZE, [size[1]])], ""
    if (marks.endswith(QUOTES) or "/*" in marks) and line.strip().isdigit() and line.strip() != "1":
        marks = ""  # a size, not a heading
    if LETTER.search(line):
        line = SECONDS.sub(" s ", COORDINATES.sub(" ", line))
    if bracketed := _bracketed_rows(line):
        return (
            ([], whole) if _is_another_list(line, len(bracketed)) else ([(IN_BRACKETS, row) for row in bracketed], "")
        )
    rows, note = _bare_rows(line, whole)
    return [(marks.strip(), row) for row in rows], note


def _is_another_list(line: str, rows: int) -> bool:
    """Of steps or of answers, as its label shows."""
    label, _ = _take(LABEL, line)
    return bool(label and (("-1" in line and "9" not in line) or (ANSWER_WORD.search(label) and rows == 1)))


def _bare_rows(line: str, whole: str) -> tuple[list[list[str]], str]:
    """The cells between a label and a remark, and any whole board in the remark."""
    label, rest = _take(LABEL, line)
    end = 0 if ANSWER_WORD.search(label) else next(REMARK.finditer(rest)).start()
    words = _cells_of(_words(rest[:end]))
    if len(words) == 1 and label and not rest.lstrip().startswith(QUOTES):
        words = []  # a figure, such as "time: 4"
    in_prose = [_words(run) for run in RUN_OF_CELLS.findall(rest[end:] if words else line) if "9" in run]
    note = " ".join(_words(rest)[len(words) :]) if words else whole
    return list(filter(None, (words, *in_prose))), "" if in_prose else note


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
    if 1 < count < len(words) and MARKED_CELL.fullmatch(words[count]):
        return [*words[:count], words[count][0]]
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
