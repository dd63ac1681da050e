"""Refuses an input whose notes hold digits that could be a board, so that no board is dropped in silence.

A note is a line, or a part of one, that was not read as a row. Prose is full of digits, so they count only if they look
like rows: by being spaced as cells are, or by stacking up to a square.
"""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import attrgetter
from sys import intern
from typing import NamedTuple

from ..board import BoardError
from ..messages import boards as say
from .lines import ANSWER_WORD, Row

TAG_OR_TIME = re.compile(r"</?[A-Za-z][^<>]{0,200}>|&#?\w{1,8};|\b\d\d?(?::\d\d)+\b|\b\d{4}(?:[-/.] ?\d\d?){2}")
COORDINATES_OR_DIRECTIONS = re.compile(r"\(\d, ?\d\)|[\[{(][\d, ]*-1[-\d, ]*")  # (2,1), and a list with -1 in it
DIGITS = re.compile(r"\d\d+|\d(?:(?:[\W_]{1,20}|[^\W\d])\d(?!\d))*")  # side by side, or with a mark between each two
ONE_THING = re.compile(r"\d+|\d\.\d|[1-9] ?[x×*] ?[1-9]|\d ?[~–-] ?[1-9]")  # 39, 1.5, 2x2 and 1-6
WHOLE_NUMBER, DECIMAL = re.compile(r"0|[1-9]\d*"), re.compile(r"\d\.\d")
MEASURE_WORD = re.compile(r"(?i)(?<![a-z])(?:time|memory|m?s|sec(?:ond)?s?|[km]i?b)(?![a-z])|시간|메모리|\d ?초")
LEGEND, COUNTING = "01234569", "12345678"  # a part of either is no row

LONGEST_LABEL = 200  # a longer line is taken to be like no other, which keeps the reading linear
NO_NOTE = Row(0, [])
MOST_LINES_APART = 4  # a border, or a speaker's name and time, may come between two rows


class Digits(NamedTuple):
    """Digits that stand together in a note."""

    line: int
    cells: str
    written: str
    wording: str  # the letters of its line
    label: str  # the rest of its line, or the heading above a bare number
    is_an_answer: bool  # its label is a word such as "answer"
    is_a_measure: bool  # it is labelled as time or memory

    @property
    def is_spaced(self) -> bool:
        return not ONE_THING.fullmatch(self.written)

    @property
    def is_number(self) -> bool:
        return bool(WHOLE_NUMBER.fullmatch(self.written))


def check_notes(notes: list[Row], board_lines: list[int]) -> None:
    """Raises BoardError if the notes between one board and the next could be another board."""
    notes = sorted(notes, key=attrgetter("line"))
    for _, stretch in groupby(notes, lambda note: bisect(board_lines, note.line)):
        found = [digits for before, note in pairwise([NO_NOTE, *stretch]) for digits in _digits_in(note, before)]
        first_lines = [*_spaced_rows(found), *_stacked_rows(found)]
        if first_lines:
            raise BoardError(say.UNREAD_CELLS, min(first_lines))


def _digits_in(note: Row, note_before: Row) -> Iterator[Digits]:
    text = TAG_OR_TIME.sub(" ", note.text)
    has_words = any(map(str.isalpha, DIGITS.sub("", text)))
    if has_words:
        text = COORDINATES_OR_DIRECTIONS.sub("a b", text)
    is_under_a_label = not has_words and (ANSWER_WORD.search(note_before.text) or MEASURE_WORD.search(note_before.text))
    label = note_before.text if is_under_a_label else text
    says_answer, says_measure = bool(ANSWER_WORD.search(label)), bool(MEASURE_WORD.search(label))
    wording = intern("".join(filter(str.isalpha, DIGITS.sub("", text))))  # so that long lines compare at once
    for written in DIGITS.findall(text):
        is_whole = bool(WHOLE_NUMBER.fullmatch(written))
        yield Digits(
            note.line,
            cells=re.sub(r"\D", "", written),
            written=written,
            wording=wording,
            label=label.replace(written, "") if len(label) <= LONGEST_LABEL else str(note.line),
            is_an_answer=says_answer and is_whole,
            is_a_measure=says_measure and (is_whole or bool(DECIMAL.fullmatch(written))),
        )


def _in_groups(found: list[Digits]) -> list[list[Digits]]:
    """Returns them in groups that are on nearby lines."""
    groups: list[list[Digits]] = []
    for digits in found:
        if not groups or digits.line - groups[-1][-1].line > MOST_LINES_APART:
            groups.append([])
        groups[-1].append(digits)
    return groups


def _spaced_rows(found: list[Digits]) -> Iterator[int]:
    """Yields the first line of each group that has a row with a shark in it, or several rows of one width."""
    for group in _in_groups([digits for digits in found if digits.is_spaced]):
        rows = [digits.cells for digits in group if len(digits.cells) < 4 or digits.cells not in LEGEND]
        widths = Counter(map(len, rows))
        has_a_shark = any("9" in row and (len(row) > 3 or widths[len(row)] > 1) for row in rows)
        long_rows = Counter(len(row) for row in rows if len(row) > 2 and row not in COUNTING)
        if has_a_shark or max(long_rows.values(), default=0) > 1:
            yield group[0].line


def _stacked_rows(found: list[Digits]) -> Iterator[int]:
    """Yields the first line of each stack of equally wide rows that is a board, or a board with a piece missing."""
    by_line: dict[int, list[Digits]] = defaultdict(list)
    by_width: dict[int, dict[int, Digits]] = defaultdict(dict)  # and then by line
    for digits in found:
        by_line[digits.line].append(digits)
        by_width[len(digits.cells)][digits.line] = digits
    for width in by_width.keys() - {1}:
        for rows in _in_groups(list(by_width[width].values())):
            lines_above = range(rows[0].line - MOST_LINES_APART, rows[0].line)
            lines_below = range(rows[-1].line + 1, rows[-1].line + 1 + MOST_LINES_APART)
            sizes = [digits for line in lines_above for digits in by_line[line] if _is_the_size(digits, rows[0])]
            short_rows = [digits for line in lines_below for digits in by_line[line] if len(digits.cells) == width - 1]
            if (
                not sizes and len(rows) > 1 and _is_the_size(rows[0], rows[1])
            ):  # with its line number, it has two digits
                sizes, rows = rows[:1], rows[1:]
            stack = Stack(sizes[-1] if sizes else None, rows, short_rows[-1] if short_rows else None)
            if stack.could_be_a_board():
                yield (stack.size or rows[0]).line


def _is_the_size(digits: Digits, row: Digits) -> bool:
    """On spaced lines, the first digit of either may be a line number."""
    sizes = {digits.cells, digits.cells[1:]} if digits.is_spaced else {digits.cells}
    widths = {len(row.cells), len(row.cells) - 1} if row.is_spaced and digits.is_spaced else {len(row.cells)}
    return any(str(width) in sizes for width in widths if width > 1)


class Stack(NamedTuple):
    """Equally wide rows on nearby lines, with what may be their size above and a row that has lost a cell below."""

    size: Digits | None
    rows: list[Digits]
    short_row: Digits | None

    def could_be_a_board(self) -> bool:
        width, cells = len(self.rows[0].cells), "".join(row.cells for row in self.rows)
        if "7" in cells or "8" in cells or self._are_results():
            return False
        has_a_shark = cells.count("9") == 1 or bool(self.short_row and "9" in self.short_row.cells)
        if len(self.rows) == 1:
            lines = [digits for digits in (self.size, *self.rows, self.short_row) if digits]
            is_a_start = len(lines) == 3 or (self.size is not None and self.rows[0].is_spaced)
            return is_a_start and has_a_shark and _are_worded_alike(lines)
        is_nearly_square = width - 1 <= len(self.rows) <= width
        are_numbers = all(row.is_number for row in self.rows)
        if self.size:
            return is_nearly_square or not are_numbers
        if are_numbers and len(self.rows) == 2 and not _are_worded_alike(self.rows):
            return False  # such as the right answer, and mine
        return is_nearly_square and (has_a_shark or not are_numbers)

    def _are_results(self) -> bool:
        """Returns whether the rows are labelled as times or memory, or as different answers."""
        if not all(row.is_number or row.is_a_measure for row in self.rows):
            return False
        have_own_labels = len({row.label for row in self.rows}) == len(self.rows) > 1
        return any(row.is_a_measure or (row.is_an_answer and have_own_labels) for row in self.rows)


def _are_worded_alike(found: list[Digits]) -> bool:
    return len({digits.wording for digits in found}) == 1
