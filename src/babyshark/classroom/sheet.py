"""A teacher's own .csv or .xlsx, read as text and given back with cells added at the right."""

import csv
import re
import warnings
from codecs import BOM_UTF8
from collections.abc import Mapping, Sequence
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from zipfile import ZipFile

from ..messages import UserError, printable
from ..messages import classroom as say
from ..messages.usage import describe
from ..parsing.encoding import encoding_of

if TYPE_CHECKING:
    from openpyxl import Workbook

MAX_MEGABYTES, MAX_UNPACKED_MEGABYTES, MAX_ROWS, MAX_COLUMNS = 5, 50, 10_000, 500
ENDINGS = (".csv", ".xlsx")
# What a spreadsheet would compute. A telephone number, a negative mark or a dash is left as it is.
FORMULA = re.compile(r"\s*(?:[=＝]|[-+@＋－＠].*(?:[^\W\d]\w*\(|[|!]))", re.DOTALL)

Cell = str | int | None


class Sheet(NamedTuple):
    rows: Sequence[Sequence[str]] = ()
    workbook: bytes = b""  # if it is one
    encoding: str = "utf_8_sig"  # without the mark, Excel garbles Korean
    delimiter: str = ","
    line_end: str = "\r\n"

    def with_cells(self, added: Mapping[int, Sequence[Cell]], ending: str) -> bytes:
        """`added` is by the row's index."""
        width = max(map(len, self.rows), default=0)
        rows: list[list[Cell]] = [[*row] for row in self.rows]
        rows += ([] for _ in range(max(added, default=0) + 1 - len(rows)))
        for index, cells in added.items():
            rows[index] += [*[None] * (width - len(rows[index])), *cells]
        return self._as_workbook(rows, width) if ending == ".xlsx" else self._as_csv(rows)

    def _as_csv(self, rows: list[list[Cell]]) -> bytes:
        text = StringIO(newline="")
        safe = ([f"'{cell}" if FORMULA.match(str(cell)) else cell for cell in row] for row in rows)
        csv.writer(text, delimiter=self.delimiter, lineterminator=self.line_end).writerows(safe)
        outgrows_ascii = self.encoding == "ascii" and not text.getvalue().isascii()
        return text.getvalue().encode(Sheet().encoding if outgrows_ascii else self.encoding, "replace")

    def _as_workbook(self, rows: list[list[Cell]], width: int) -> bytes:
        from openpyxl import Workbook, load_workbook

        with warnings.catch_warnings(record=True):
            book = load_workbook(BytesIO(self.workbook), rich_text=True) if self.workbook else Workbook()
        sheet, kept = _active(book), width if self.workbook else 0
        merged = (
            each.max_col
            for each in sheet.merged_cells.ranges
            if any(row[kept:] for row in rows[each.min_row - 1 : each.max_row])
        )
        first_free = max([kept, *merged]) + 1
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row[kept:], first_free):
                if isinstance(value, int):
                    sheet.cell(number, column, value)
                elif value:
                    cell = sheet.cell(number, column, printable(value))
                    cell.data_type, cell.number_format = "s", "@"
        book.save(data := BytesIO())
        return data.getvalue()


def _active(book: "Workbook") -> Any:
    return book.worksheets[book.index(book.active or book.worksheets[0])]


def read_sheet(path: Path) -> Sheet:
    if path.suffix.lower() not in ENDINGS:
        raise UserError(say.NOT_A_SHEET(path=path))
    try:
        with path.open("rb") as file:
            data = file.read((MAX_MEGABYTES << 20) + 1)
    except OSError as error:
        raise UserError(describe(error, path)) from None
    _check_size(path, len(data) > MAX_MEGABYTES << 20)
    sheet = _read_workbook(path, data) if path.suffix.lower() == ".xlsx" else _read_csv(path, data)
    _check_size(path, len(sheet.rows) > MAX_ROWS or any(len(row) > MAX_COLUMNS for row in sheet.rows))
    return sheet


def _check_size(path: Path, is_too_large: bool) -> None:
    if is_too_large:
        raise UserError(say.SHEET_TOO_LARGE(path=path, megabytes=MAX_MEGABYTES, rows=MAX_ROWS, columns=MAX_COLUMNS))


def _read_csv(path: Path, data: bytes) -> Sheet:
    encoding = (
        "utf_8_sig"
        if data.startswith(BOM_UTF8)
        else "ascii"
        if data.isascii() and b"\0" not in data
        else encoding_of(data)
    )
    text = data.decode(encoding, "replace")
    if "\ufffd" in text or "\0" in text:
        raise UserError(say.SHEET_ENCODING(path=path))
    # The one that is on most lines: a name such as Kim, Minsu may hold another.
    lines = re.sub(r'"[^"]*"', "", text).splitlines()
    delimiter = max("\t;,", key=lambda mark: (sum(mark in line for line in lines), mark == "," and mark not in text))
    reader = csv.reader(StringIO(text, newline=""), delimiter=delimiter, strict=True)
    try:
        return Sheet(list(islice(reader, MAX_ROWS + 1)), b"", encoding, delimiter, "\r\n" if "\r" in text else "\n")
    except csv.Error:
        raise UserError(say.BAD_QUOTES(path=path, line=reader.line_num)) from None


def _read_workbook(path: Path, data: bytes) -> Sheet:
    from openpyxl import load_workbook

    try:
        _check_size(
            path, sum(each.file_size for each in ZipFile(BytesIO(data)).infolist()) > MAX_UNPACKED_MEGABYTES << 20
        )
        with warnings.catch_warnings(record=True):
            book = load_workbook(BytesIO(data), read_only=True, data_only=True)
            sheet = _active(book)
            sheet.reset_dimensions()  # some programs write false ones
            values = islice(sheet.iter_rows(values_only=True), MAX_ROWS + 1)
            rows = [["" if value is None else str(value) for value in row] for row in values]
    except UserError:
        raise
    except Exception:  # zipfile, the XML parser and openpyxl each have errors of their own
        raise UserError(say.BAD_WORKBOOK(path=path)) from None
    return Sheet(rows, data)
