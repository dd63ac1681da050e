"""Refuses what looks like a board's cells but was not read as a board.

A run is digits in a row, with or without something between them. Prose is full of those, so it takes one of three:
a long run with a shark in it; spaced runs of one width; or lines that are worded alike and add up to a board.
"""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from sys import intern
from typing import NamedTuple

from ..board import BoardError
from ..messages import boards as say
from .lines import Row

# Text in one encoding, decoded as another: a byte apiece seen as UTF-16, or UTF-16 seen a byte apiece.
GARBLED = re.compile(r"[\u0900-\u7e7e\U00090000-\U000dffff]{3,}|(?:[\t-~]\0{1,3}){3,}")
GARBLED_CELLS = re.compile(rb"""\d(?:\r?\n|[\t ,;|"'])+\d[\t-~]{2}|\d\d\r?\n\d\d""")
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
PADDING = "\0" * 8  # common in binary files, and in no encoding of text

TAG_OR_TIME = re.compile(r"</?[A-Za-z][^<>]{0,200}>|&#?\w{1,8};|\b\d\d?(?::\d\d)+\b|\b\d{4}(?:[-/.] ?\d\d?){2}")
CELL_OR_STEPS = re.compile(r"\(\d, ?\d\)|[\[{(][\d, ]*-1[-\d, ]*")  # (2,1), and a list with -1 in it
RUN = re.compile(r"\d\d+|\d(?:(?:[\W_]{1,20}|[^\W\d])\d(?!\d))*")
FIGURE = re.compile(r"\d+|\d\.\d|[1-9] ?[x×*] ?[1-9]|\d ?[~–-] ?[1-9]")  # 39, 1.5, 2x2 and 1-6 are each one thing
NOT_DIGITS = re.compile(r"\D+")
MOST_LINES_APART = 4  # a border, or a speaker's name and time, may come between two rows


class Run(NamedTuple):
    line: int
    cells: str
    is_figure: bool
    may_be_number: bool  # 001 is none
    wording: str  # the letters around it


def check_encoding(text: str) -> None:
    for run in () if PADDING in text else GARBLED.finditer(text):
        if any(GARBLED_CELLS.search(run[0].encode(order).replace(b"\0", b"")) for order in ("utf-32-le", "utf-32-be")):
            raise BoardError(say.MIXED_ENCODINGS, text.count("\n", 0, run.start()) + 1)
    if CONTROL.search(text):
        raise BoardError(say.BINARY)


def check_notes(notes: list[Row], board_lines: list[int]) -> None:
    """Looks at the notes between one board and the next together."""
    for _, stretch in groupby(sorted(notes, key=attrgetter("line")), lambda note: bisect(board_lines, note.line)):
        runs = [run for note in stretch for run in _runs_in(note)]
        spaced = [group for group in _nearby([run for run in runs if not run.is_figure]) if _are_rows(group)]
        by_wording = groupby(sorted(runs, key=attrgetter("wording")), attrgetter("wording"))
        alike = [group for _, same in by_wording for group in _nearby(list(same)) if _add_up_to_a_board(group)]
        if spaced or alike:
            raise BoardError(say.UNREAD_CELLS, min(group[0].line for group in (*spaced, *alike)))


def _runs_in(note: Row) -> Iterator[Run]:
    text = TAG_OR_TIME.sub(" ", note.text)
    wording = intern("".join(filter(str.isalpha, RUN.sub("", text))))  # so that long lines compare at once
    for run in RUN.findall(CELL_OR_STEPS.sub("a b", text) if wording else text):
        is_figure = bool(FIGURE.fullmatch(run))
        yield Run(note.line, NOT_DIGITS.sub("", run), is_figure, is_figure and not re.match(r"0\d", run), wording)


def _nearby(runs: list[Run]) -> list[list[Run]]:
    groups: list[list[Run]] = []
    for run in runs:
        if not groups or run.line - groups[-1][-1].line > MOST_LINES_APART:
            groups.append([])
        groups[-1].append(run)
    return groups


def _are_rows(runs: list[Run]) -> bool:
    rows = [run.cells for run in runs if len(run.cells) < 4 or run.cells not in "01234569"]  # not a list of the values
    widths = Counter(map(len, rows))
    has_shark = any("9" in row and (len(row) > 3 or widths[len(row)] > 1) for row in rows)
    sharkless = Counter(len(row) for row in rows if len(row) > 2 and row not in "12345678")  # not counting
    return has_shark or max(sharkless.values(), default=0) > 1


def _add_up_to_a_board(runs: list[Run]) -> bool:
    """Any figure may be a row, so it takes two signs. The widest run of each line is taken for its row."""
    lines = [list(own) for _, own in groupby(runs, attrgetter("line"))]
    rows = [max(reversed(own), key=lambda run: len(run.cells)) for own in lines]
    cells = "".join(row.cells for row in rows if len(row.cells) > 1)
    if len(rows) < 2 or not re.fullmatch("[^78]+", cells):
        return False
    width, count = Counter(len(row.cells) for row in rows[1:]).most_common(1)[0]
    top = lines[0][-1]  # it may be the size, or a line number and the size above rows with a line number each
    is_sized = top.cells == str(width) or (not top.is_figure and top.cells[1:] == str(width - 1))
    is_no_number = not all(row.may_be_number for row in rows)
    is_square = count + (len(rows[0].cells) == width) + 1 >= width > 2
    is_whole = is_sized and count >= width
    return width > 1 and sum([cells.count("9") == 1, is_sized, is_no_number, is_square or is_whole]) > 1
