"""Reads a teacher's .csv or .xlsx as the text that it shows, and gives it back with columns added at the right."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...messages import UserError
from ...messages import classroom as say
from ...messages.usage import describe
from . import csv_file
from .cells import Added, Cell
from .limits import MAX_COLUMNS, MAX_MEGABYTES, MAX_ROWS, too_large

ENDINGS = (".csv", ".xlsx")


class Sheet(NamedTuple):
    rows: Sequence[Sequence[str]] = ()
    workbook: bytes = b""  # the file's bytes, if it is an .xlsx
    form: csv_file.Form = csv_file.Form()

    def with_cells(self, added: Added, ending: str) -> bytes:
        if ending == ".csv":
            return csv_file.encoded(csv_file.text_of(self._side_by_side(self.rows, added), self.form), self.form)
        from . import amending, workbook  # their libraries are slow to import

        if self.workbook:
            return amending.with_columns(self.workbook, added)
        has_decimal_commas = self.form.delimiter == ";"
        typed = [[workbook.typed(text, has_decimal_commas=has_decimal_commas) for text in row] for row in self.rows]
        return workbook.new_workbook(self._side_by_side(typed, added))

    def _side_by_side(self, rows: Sequence[Sequence[Cell]], added: Added) -> list[list[Cell]]:
        """Returns rows of equal length."""
        own_width, added_width = max(map(len, rows), default=0), max(map(len, added.values()), default=0)
        count = max([len(rows), *(index + 1 for index in added)])
        own = dict(enumerate(rows))
        return [
            _padded(own.get(index, ()), own_width) + _padded(added.get(index, ()), added_width)
            for index in range(count)
        ]


def _padded(cells: Sequence[Cell], width: int) -> list[Cell]:
    return [*cells, *[None] * (width - len(cells))]


def read_sheet(path: Path) -> Sheet:
    if path.suffix.lower() not in ENDINGS:
        raise UserError(say.NOT_A_SHEET(path=path))
    try:
        with path.open("rb") as file:
            data = file.read((MAX_MEGABYTES << 20) + 1)
    except OSError as error:
        raise UserError(describe(error, path)) from None
    if len(data) > MAX_MEGABYTES << 20:
        raise too_large(path)
    if path.suffix.lower() == ".xlsx":
        from .workbook import read_rows

        sheet = Sheet(read_rows(path, data), workbook=data)
    else:
        rows, form = csv_file.read_rows(path, data)
        sheet = Sheet(rows, form=form)
    if len(sheet.rows) > MAX_ROWS or any(len(row) > MAX_COLUMNS for row in sheet.rows):
        raise too_large(path)
    return sheet
