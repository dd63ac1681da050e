"""Reads what a workbook shows, and writes a new one."""

import re
import warnings
from collections.abc import Sequence
from io import BytesIO
from itertools import islice
from pathlib import Path

from openpyxl import Workbook, load_workbook

from ...messages import UserError, printable
from ...messages import classroom as say
from .cells import Cell, Number, shown
from .limits import MAX_ROWS, MAX_UNPACKED_MEGABYTES, too_large
from .package import Element, Package

COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
# A leading zero marks an id, and Excel would show a longer number with an exponent.
QUANTITY = re.compile(r"(-?(?:0|[1-9][0-9]{0,10}))(?:\.([0-9]{1,4}))?(%?)")


def read_rows(path: Path, data: bytes) -> list[list[str]]:
    try:
        package = Package(data)
        if sum(entry.file_size for entry in package.archive.infolist()) > MAX_UNPACKED_MEGABYTES << 20:
            raise too_large(path)
        for part in package.related(package.workbook, "styles").values():
            package.put_back(part, plain_styles(package, part))
        with warnings.catch_warnings(record=True):
            sheet = load_workbook(BytesIO(package.zipped()), read_only=True, data_only=True)[package.open_sheet()[1]]
            sheet.reset_dimensions()  # some programs write false ones
            rows = islice(sheet.iter_rows(), MAX_ROWS + 1)
            return [_trimmed([shown(cell.value, cell.number_format or "") for cell in row]) for row in rows]
    except UserError:
        raise
    except Exception:  # zipfile, the XML parser and openpyxl each have errors of their own
        raise UserError(say.BAD_WORKBOOK(path=path)) from None


def plain_styles(package: Package, part: str) -> Element:
    """Hancom Cell offers each of its own styles beside a plain one. openpyxl would skip both, and miscount the rest."""
    styles = package.read(part)
    for choice in list(styles.iter(f"{COMPATIBILITY}AlternateContent")):
        parent = choice.getparent()
        assert parent is not None
        place = parent.index(choice)
        parent[place : place + 1] = choice.findall(f"{COMPATIBILITY}Fallback/*")
    return styles


def _trimmed(row: list[str]) -> list[str]:
    """A cell that has only a border is no cell of the list."""
    while row and not row[-1]:
        row.pop()
    return row


def typed(text: str, *, has_decimal_commas: bool) -> Cell:
    """Returns a number for text that a spreadsheet would show again exactly as it is."""
    if has_decimal_commas and "." in text:
        return text
    found = QUANTITY.fullmatch(text.replace(",", ".") if has_decimal_commas else text)
    if not found:
        return text
    whole, places, percent = found.groups("")
    value = float(f"{whole}.{places}0e{-2 if percent else 0}")
    return Number(value, ("0." + "0" * len(places) if places else "0") + percent)


def new_workbook(rows: Sequence[Sequence[Cell]]) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    for number, row in enumerate(rows, 1):
        for column, content in enumerate(row, 1):
            if isinstance(content, Number):
                sheet.cell(number, column, content.value).number_format = content.format
            elif isinstance(content, int):
                sheet.cell(number, column, content)
            elif content:
                cell = sheet.cell(number, column, printable(content))
                cell.data_type, cell.number_format = "s", "@"
    book.save(data := BytesIO())
    return data.getvalue()
