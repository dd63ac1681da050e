"""Checks for what a spreadsheet adds to a board, or leaves out: labels, and empty cells."""

from collections.abc import Sequence

from ..board import BoardError
from ..messages import Text
from ..messages import boards as say
from .lines import Row


class Ambiguous(BoardError):
    """The table can be read in two ways. The message already gives the cause."""


def are_labels(words: Sequence[str], fewest: int = 2) -> bool:
    """Returns whether they count up from 0 or from 1."""
    return len(words) >= fewest and any(all(word == str(n) for n, word in enumerate(words, first)) for first in (0, 1))


def check_square(rows: Sequence[Row], size_row: Row | None, nearby: Sequence[Row]) -> None:
    """Refuses a square that may as well be a smaller board with labels, or a larger one with empty water."""
    corner, *across = rows[0].words
    has_labels = are_labels(across) and are_labels([row.words[0] for row in rows[1:]])
    if has_labels and not size_row and corner in ("0", str(len(across))) and all(row.text for row in rows):
        raise Ambiguous(say.LABELS(size=len(rows)), rows[0].line)
    if not size_row or len(_fields(size_row)) == len(_fields(rows[0])) > 0:  # then the size may be a fish
        check_empty_cells(rows, nearby)


def check_empty_cells(rows: Sequence[Row], nearby: Sequence[Row]) -> None:
    """Empty fields in the same columns are a margin, unless nearly empty rows make a larger square with them."""
    if gapped := next(filter(_has_a_gap, rows), None):
        if _has_zero(rows):  # whoever writes 0 for water does not leave the rim empty
            nearby = [row for row in nearby if rows[0].line < row.line < rows[-1].line]
        is_margin = _are_aligned(rows) or (_has_zero(rows) and "\t" in gapped.text)  # tabs also indent
        if not is_margin or any(len(row.words) < 2 and row is not gapped and _has_a_gap(row) for row in nearby):
            raise Ambiguous(say.EMPTY_CELLS, gapped.line)


def _has_a_gap(row: Row) -> bool:
    return "" in _fields(row)


def _are_aligned(rows: Sequence[Row]) -> bool:
    filled_columns = {
        tuple(col for col, field in enumerate(fields) if field) for fields in map(_fields, rows) if fields
    }
    return len(filled_columns) == 1


def likely_cause(rows: Sequence[Row]) -> Text | None:
    """Says what may have kept these rows from being a board."""
    grid = [row.words for row in rows if len(row.words) > 1]
    if len(grid) > 2 and any(are_labels(edge, 3) for edge in (grid[0], grid[0][1:], [row[0] for row in grid])):
        return say.IF_LABELS
    suspects = [row for row in rows if len(row.words) > 1] if _has_zero(rows) else rows
    return say.IF_EMPTY_CELLS if any(map(_has_a_gap, suspects)) else None


def _has_zero(rows: Sequence[Row]) -> bool:
    return any("0" in row.words for row in rows)


def _fields(row: Row) -> list[str]:
    """Returns the row's fields, empty ones included, or none if it is not a table's row."""
    text = row.text.strip(" \n")
    for delimiter in (mark for mark in ",;|\t" if mark in text):
        fields = [field.strip(' \t"') for field in text.removeprefix("|").removesuffix("|").split(delimiter)]
        if all(field.replace(".", "").isdigit() for field in fields if field):
            return fields
    return []
