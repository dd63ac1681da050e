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
    """A row has words that look like cells. With no words, it is a note."""

    line: int
    words: list[str]
    marks: str = ""  # what stood before it: comment marks and the like, or IN_BRACKETS or NAMED_SIZE
    after_note: bool = False
    commented: bool = False
    text: str = ""  # as written, for a note or for cells that stand apart on a line of their own
    may_be_legend: bool = False


IN_BRACKETS = "["
NAMED_SIZE = "n="
EMPTY = "_"  # the word for an empty field between two cells
MOST_WORDS = MAX_SIZE**2 + 2  # the largest board on one line, with its size and its answer

# Other spellings of cells. Unicode normalisation is not used, since it takes quadratic time on combining marks.
INVISIBLE = [0x1A, 0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFEFF]
FULL_WIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
LOOK_ALIKES = str.maketrans("−│┃║\ufffd", "-||| ")  # U+FFFD is what is left of another code page's no-break space
TO_ASCII = FULL_WIDTH | LOOK_ALIKES | dict.fromkeys(INVISIBLE)
WHOLE_FLOAT = re.compile(r"(?<![\w.])(\d)(?:\.0*(?:[eE]\+?0+)?|[eE]\+?0+)(?![\w.])")  # 1. or 1.0e+00, as in NumPy
EMPTY_FIELD = re.compile(r"(?<=\d)([,;]) *\1(?=[,; ]*\d)")  # 1,,2
GLUED_WORD = re.compile(r"(?<=\d \d)(?=[^\W\d]{2})")  # a page's next heading, copied with the last row
TAG = re.compile(r"</?(?:pre|code|p|div|span)\b[^<>]{0,200}>|&nbsp;")
SEPARATORS = str.maketrans(dict.fromkeys(",;|\"'`[]{}()\\+", " "))

# Where rows begin and end, if not with the line: at \n in a string, <br>, between quoted rows, or at MATLAB's `;`.
ROW_BREAK = re.compile(r"""\\r\\n|\\n|<br ?/?>|["'] ?, ?["'](?=\d[\d ])|;(?= ?\d[ ,]+\d)|[\u2028\u2029]""")
CELL_PER_LINE = re.compile(r"[\[{](?:\r?\n[ \t]*\d,?){2,1000}\s*[\]}]")  # as JSON is pretty-printed
HTML_CELLS = re.compile(r"(?:<t[dh]\b[^<>]{0,200}>\s*(?:(?:\d\d?|&nbsp;)\s*)?</t[dh]>\s*)+", re.IGNORECASE)
BRACKETED = re.compile(r"(, ?)?[\[{(]([^\[\]{}()]*)[\]})]")  # the innermost brackets, and a comma before them

# What stands around rows.
ANSWER = r"(?:\b(?:answers?|ans|expected|output|result)\b|정답|답|출력|결과)"
ANSWER_WORD = re.compile(ANSWER, re.IGNORECASE)
MARKS = re.compile(r"""(?:REM\b)?[\s#/*%;>|"'`•·-]*(?<!-(?=[\d.]))""", re.IGNORECASE)  # but not a minus sign
LINE_COMMENT = re.compile(r"\s*(?:#|//|%|--|/\*.*\*/\s*$)")
LABEL = re.compile(r"[^\d\[{(][^:=]*[:=](?!>)")  # Input: or board =
REMARK = re.compile(rf"#|//|/\*|\*/|--\s|<-|[-=]>|[=→←⇒]|[(\[]?{ANSWER}|$", re.IGNORECASE)  # where one starts
NUMBERED_HEADING = re.compile(r"\s*(?:#[1-9]\d*(?: \d+)?|\d+[.)]|[\[(<]\d+[\])>])\s*")  # #1, 1. or [1]
DATE = re.compile(r"\s*\d{4}\. ?\d+\. ?\d")  # 2024. 3. 9, as Korean blogs write it
# int n = 3, Input: 3, or a size just after the quote that opens a string.
SIZE = re.compile(r"""(?:(?:(?:\w+ )*n|size|크기|input|입력) ?[=:] ?|[^"'`]*["'`]+(?=\d+\s*$))(\d+);?\s*""", re.I)
QUOTES = ('"', "'", "`")
LEGEND = re.compile(r"0|9|(?:0 )?1 2 3 4 5(?: 6(?: 9)?)?")  # the values that the statement lists
SECONDS = re.compile(r"(?<![\d,])(?<![\d,] )[1-9] s\b(?![ ,]+\d\b)")  # the statement's time limit, 2 s
COORDINATES = re.compile(r"(?<![\w(\[])(?<!\),)(?<!\), )\(\d+, ?\d+\)(?![)\]]|,(?! ?[^\W\d]))")  # a lone (2,1)

ONLY_DIGITS = re.compile(r"[0-9\s]*", re.ASCII)
DIGIT = re.compile("[0-9]")
LETTER = re.compile(r"[^\W\d]")
CELL_LIKE = re.compile(r"-?\d[\d.]*|[A-Za-z_]")  # a number, or a letter typed for one
MARKED_CELL = re.compile(r"[0-9]\W+")  # the last cell of a row in bold, say
BOARD_IN_PROSE = re.compile(r"(?<![\w.])\d+(?:[ ,]+\d\b){4,}")  # a size and at least four cells


class Split(NamedTuple):
    """A piece of a line is split into rows, and the text that is set aside as a note."""

    rows: list[list[str]]
    note: str = ""
    marks: str = ""


def scan(text: str) -> Iterator[Row]:
    text = CELL_PER_LINE.sub(_on_one_line, text)
    if "</" in text:
        text = HTML_CELLS.sub(_as_table_row, text)
    after_note = False
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if ONLY_DIGITS.fullmatch(line):
            if words := line.split(maxsplit=MOST_WORDS):
                yield Row(number, words, after_note=after_note, text=line)
                after_note = False
            elif "\t" in line:  # a table's empty row
                yield Row(number, [], text=line)
            continue
        line = TAG.sub(" ", line.translate(TO_ASCII))
        is_commented = bool(LINE_COMMENT.match(line))
        for piece in ROW_BREAK.split(line):
            split = _split(piece)
            for row in _rows_of(split, piece, number):
                yield row._replace(after_note=after_note, commented=is_commented)
                after_note = False
            if split.note.strip(" \n"):
                yield Row(number, [], text=split.note)
                after_note = after_note or not (split.rows or split.note.isspace())


def _rows_of(split: Split, piece: str, line: int) -> Iterator[Row]:
    has_letters = bool(LETTER.search(piece))
    for words in split.rows:
        stands_apart = len(split.rows) == 1 and split.marks != IN_BRACKETS and len(words[0]) == 1
        may_be_legend = has_letters and bool(LEGEND.fullmatch(" ".join(words)))
        yield Row(line, words, split.marks, text=piece if stands_apart else "", may_be_legend=may_be_legend)


def _on_one_line(row: re.Match[str]) -> str:
    """Moves the line breaks to the end, so that later lines keep their numbers."""
    return " ".join(row[0].split()) + "\n" * row[0].count("\n")


def _as_table_row(html: re.Match[str]) -> str:
    cells = re.findall(r">\s*(\d*)[^<>]*</", html[0])
    return f"\u2028|{'|'.join(cells)}|\u2028" + "\n" * html[0].count("\n")


def _split(piece: str) -> Split:
    if not DIGIT.search(piece) or NUMBERED_HEADING.fullmatch(piece) or DATE.match(piece):
        return Split([], note=piece)
    line = WHOLE_FLOAT.sub(r"\1", piece)
    line = EMPTY_FIELD.sub(f" {EMPTY} ", line)
    line = GLUED_WORD.sub(" ", line)
    marks, line = _take(MARKS, line)
    if size := SIZE.fullmatch(line):
        return Split([[size[1]]], marks=NAMED_SIZE)
    opens_a_block = marks.endswith(QUOTES) or "/*" in marks
    if opens_a_block and line.strip().isdigit() and line.strip() != "1":
        marks = ""  # a size, not a heading
    if LETTER.search(line):
        line = SECONDS.sub(" s ", COORDINATES.sub(" ", line))
    bracketed = _bracketed_rows(line)
    if not bracketed:
        return _bare_rows(line, piece)._replace(marks=marks.strip())
    if _is_another_list(line, len(bracketed)):
        return Split([], note=piece)
    return Split(bracketed, marks=IN_BRACKETS)


def _is_another_list(line: str, rows: int) -> bool:
    """Returns whether it is a labelled list of directions or of answers."""
    label, _ = _take(LABEL, line)
    are_directions = "-1" in line and "9" not in line
    are_answers = bool(ANSWER_WORD.search(label)) and rows == 1
    return bool(label) and (are_directions or are_answers)


def _bare_rows(line: str, as_written: str) -> Split:
    """Finds the cells between a label and a remark, and any whole board in the remark."""
    label, rest = _take(LABEL, line)
    end = 0 if ANSWER_WORD.search(label) else next(REMARK.finditer(rest)).start()
    cells = _cells_of(_words(rest[:end]))
    if len(cells) == 1 and label and not rest.lstrip().startswith(QUOTES):
        cells = []  # a figure, such as "time: 4"
    if not cells:
        boards = _boards_in_prose(line)
        return Split(boards) if boards else Split([], note=as_written)
    if boards := _boards_in_prose(rest[end:]):
        return Split([cells, *boards])
    return Split([cells], note=" ".join(_words(rest)[len(cells) :]))


def _boards_in_prose(text: str) -> list[list[str]]:
    return [_words(board) for board in BOARD_IN_PROSE.findall(text) if "9" in board]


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
    """Returns all the words if they are a row, or the cells that come before a remark, or none."""
    count = next((index for index, word in enumerate(words) if not CELL_LIKE.fullmatch(word)), len(words))
    if 1 < count < len(words) and MARKED_CELL.fullmatch(words[count]):
        return [*words[:count], words[count][0]]
    has_typo_inside = _is_row(words) and DIGIT.fullmatch(words[-1])
    if count > 1 and not has_typo_inside and _is_row(words[:count]):
        return words[:count]
    return words if _is_row(words) else []


def _is_row(words: list[str]) -> bool:
    """Returns whether two thirds of them are cells, since a row with a typo must be reported and not skipped."""
    if len(words) == 1:  # a size, an answer, or a row without spaces
        typos = len(DIGIT.sub("", words[0]))
        return not typos or (typos == 1 and len(words[0]) > 2 and words[0].isascii() and words[0].isalnum())
    digits = len([word for word in words if len(word) == 1 and word.isdigit()])
    if words and all(CELL_LIKE.fullmatch(word) for word in words):
        return digits > 0 or all(word.isdigit() for word in words)
    return digits >= 2 and 3 * digits >= 2 * len(words)


def _words(text: str) -> list[str]:
    return text.translate(SEPARATORS).split(maxsplit=MOST_WORDS)


def _take(pattern: re.Pattern[str], text: str) -> tuple[str, str]:
    """Returns what the pattern matches at the start of the text, and the rest."""
    found = pattern.match(text)
    end = found.end() if found else 0
    return text[:end], text[end:]
