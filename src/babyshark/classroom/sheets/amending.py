"""Adds columns to a teacher's workbook.

Only the XML of the one sheet is edited, with its table or filter. To load the workbook into a library's model and save
that would lose all that the model lacks, such as shapes, sparklines and the values of formulas.
"""

import re
from collections.abc import Iterator
from itertools import count

from lxml.etree import SubElement
from openpyxl.utils import column_index_from_string, get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from ...messages import printable
from ..filenames import distinct
from .cells import Added, Cell
from .package import Element, Package, named, tag_beside
from .workbook import plain_styles

LAST_COLUMN = 16_384  # no worksheet has more
PLAIN_FORMATS = ("0", "1")  # the ids of General and of 0; under another, a grade could look like a date


class Worksheet:
    """A row or a cell need not say where it is, so each is first given its address."""

    def __init__(self, root: Element, plain_style_ids: set[str]) -> None:
        self.root, self._plain_style_ids = root, plain_style_ids
        self.rows: dict[int, Element] = {}
        self.filled: set[tuple[int, int]] = set()
        number = 0
        for row in named(root, "row"):
            number = int(row.get("r") or number + 1)
            self.rows[number], column = row, 0
            for cell in named(row, "c"):
                column = _column_of(cell) if cell.get("r") else column + 1
                cell.set("r", f"{get_column_letter(column)}{number}")
                if len(cell):
                    self.filled.add((number, column))

    def first_free_column(self, numbers: set[int], width: int) -> int:
        """Returns the first of so many visible, empty columns side by side, to the right of all in these rows."""
        last = max((column for number, column in self.filled if number in numbers), default=0)
        taken = {column for _, column in self.filled} | set(self._hidden_columns()) | set(self._merged_columns(numbers))
        return next(first for first in count(last + 1) if taken.isdisjoint(range(first, first + width)))

    def _hidden_columns(self) -> Iterator[int]:
        for span in named(self.root, "col"):
            if span.get("hidden") in ("1", "true") or float(span.get("width", 1)) == 0:
                first, last = int(span.get("min", 1)), int(span.get("max", 0))
                if last < LAST_COLUMN:
                    yield from range(first, last + 1)

    def _merged_columns(self, numbers: set[int]) -> Iterator[int]:
        for merged in named(self.root, "mergeCell"):
            area = _range_of(merged)
            if any(area.min_row <= number <= area.max_row for number in numbers):
                yield from range(area.min_col, area.max_col + 1)

    def uncover(self, last: int) -> None:
        """Some teachers hide every column past their list, and then there is no visible one to find."""
        for span in named(self.root, "col"):
            if int(span.get("max", 0)) == LAST_COLUMN and span.get("hidden") in ("1", "true"):
                span.set("min", str(max(int(span.get("min", 1)), last + 1)))

    def put(self, number: int, column: int, content: Cell) -> None:
        """An empty cell that is there already keeps its borders."""
        row = self.rows[number]
        row.attrib.pop("spans", None)
        cells = list(named(row, "c"))
        cell = next((cell for cell in cells if _column_of(cell) == column), None)
        if cell is None:
            cell = SubElement(row, tag_beside(row, "c"), r=f"{get_column_letter(column)}{number}")
            row.insert(len([other for other in cells if _column_of(other) < column]), cell)
        if cell.get("s") not in self._plain_style_ids:
            cell.attrib.pop("s", None)
        cell.attrib.pop("t", None)
        if isinstance(content, str):
            cell.set("t", "inlineStr")
            SubElement(SubElement(cell, tag_beside(row, "is")), tag_beside(row, "t")).text = printable(content)
        else:
            SubElement(cell, tag_beside(row, "v")).text = str(content)


def with_columns(data: bytes, added: Added) -> bytes:
    package = Package(data)
    place, _, part = package.open_sheet()
    sheet = Worksheet(package.read(part), _plain_style_ids(package))
    by_number = {index + 1: list(cells) for index, cells in added.items()}
    top, width = min(by_number), max(map(len, by_number.values()))
    first = sheet.first_free_column(set(by_number), width)
    last = first + width - 1

    def adjoins(area: CellRange) -> bool:
        between = range(area.max_col + 1, first)
        is_beside = not any(column in between and area.min_row <= row <= area.max_row for row, column in sheet.filled)
        return area.min_row <= top <= area.max_row and area.max_col < last and is_beside

    for table_part in package.related(part, "table").values():
        table = package.read(table_part)
        if adjoins(_range_of(table)):
            _widen_table(table, sheet, first, by_number[top])
            package.put_back(table_part, table)
    for own_filter in sheet.root.findall(tag_beside(sheet.root, "autoFilter")):
        if adjoins(_range_of(own_filter)):
            _widen(own_filter, last)
            _widen_name_of_the_filter(package, place, last)
    for dimension in named(sheet.root, "dimension"):
        _widen(dimension, last)
    sheet.uncover(last)
    for number, cells in by_number.items():
        for column, content in enumerate(cells, first):
            if content not in (None, "") and (number, column) not in sheet.filled:
                sheet.put(number, column, content)
    package.put_back(part, sheet.root)
    return package.zipped()


def _plain_style_ids(package: Package) -> set[str]:
    parts = package.related(package.workbook, "styles").values()
    styles = (style for part in parts for listing in named(plain_styles(package, part), "cellXfs") for style in listing)
    return {str(index) for index, style in enumerate(styles) if style.get("numFmtId", "0") in PLAIN_FORMATS}


def _widen_table(table: Element, sheet: Worksheet, first: int, headings: list[Cell]) -> None:
    """Each of a table's columns needs a name of its own, and the same text in its heading's cell."""
    area, columns = _range_of(table), next(named(table, "tableColumns"))
    skipped = [get_column_letter(column) for column in range(area.max_col + 1, first)]
    own = [column.get("name", "") for column in columns]
    names = list(distinct([*own, *skipped, *map(str, headings)], "$"))[len(own) :]
    ids = count(max(int(column.get("id", 0)) for column in columns) + 1)
    for column, name in enumerate(names, area.max_col + 1):
        SubElement(columns, tag_beside(table, "tableColumn"), id=str(next(ids)), name=name)
        if table.get("headerRowCount") != "0":
            sheet.put(area.min_row, column, name)
            sheet.filled.add((area.min_row, column))
    columns.set("count", str(len(columns)))
    _widen(table, area.max_col + len(names))


def _widen(element: Element, last: int) -> None:
    """Takes the element's range, and those of the filter and the sorting in it, as far as this column."""
    for part in (element, *named(element, "autoFilter"), *named(element, "sortState")):
        area = _range_of(part)
        area.expand(right=max(0, last - area.max_col))
        part.set("ref", area.coord)


def _widen_name_of_the_filter(package: Package, place: int, last: int) -> None:
    """The workbook keeps a sheet's filtered range under a name too, and LibreOffice goes by that."""
    book = package.read(package.workbook)
    for name in named(book, "definedName"):
        if name.get("name") == "_xlnm._FilterDatabase" and name.get("localSheetId") == str(place):
            name.text = re.sub(r"(?<=:\$)[A-Z]+(?=\$\d+$)", get_column_letter(last), name.text or "")
            package.put_back(package.workbook, book)


def _column_of(cell: Element) -> int:
    return column_index_from_string(cell.get("r", "").rstrip("0123456789"))


def _range_of(element: Element) -> CellRange:
    return CellRange(element.get("ref", "A1"))
