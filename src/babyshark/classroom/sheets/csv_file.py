"""Reads and writes .csv, as spreadsheets save it."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...messages import UserError
from ...messages import classroom as say
from ...parsing.encoding import encoding_of
from .cells import Cell
from .limits import MAX_ROWS

FOR_EXCEL = "utf_8_sig"  # without the mark, Excel reads UTF-8 as the system's code page
WITHOUT_NULS = ("ascii", "utf_8", "cp949", "cp1252")  # Excel saves in the last two, in Korea and in the West
MARK = "\ufeff"
# Where a formula could start: in a cell, or after a mark at which another country's Excel would split it.
FORMULA = re.compile(r"^(?=\s*[-+=@＝＋－＠])|(?<=[;,\t])(?=[=＝]|[-+@]\w+[(|!])")
HARMLESS = re.compile(r"\s*[-+](?:[\d\s().,%-]*|[\d.]+[eE][-+]?\d+)")  # a dash, a number or a telephone number


class Form(NamedTuple):
    encoding: str = FOR_EXCEL
    mark: str = ""  # the byte-order mark, unless the encoding writes its own
    delimiter: str = ","
    line_end: str = "\r\n"


def read_rows(path: Path, data: bytes) -> tuple[list[list[str]], Form]:
    encoding = encoding_of(data, without_nuls=WITHOUT_NULS)
    whole = data.decode(encoding, "replace")
    text = whole.removeprefix(MARK)
    if "\ufffd" in text or "\0" in text:
        raise UserError(say.SHEET_ENCODING(path=path))
    form = Form(encoding, MARK if text != whole else "", _delimiter_of(text), "\r\n" if "\r" in text else "\n")
    reader = csv.reader(StringIO(text, newline=""), delimiter=form.delimiter, strict=True)
    try:
        return list(islice(reader, MAX_ROWS + 1)), form
    except csv.Error:
        raise UserError(say.BAD_QUOTES(path=path, line=reader.line_num)) from None


def _delimiter_of(text: str) -> str:
    """Returns the one that is on most lines: a name such as Kim, Minsu may hold another."""
    lines = re.sub(r'"[^"]*"', "", text).splitlines()
    return max("\t;,", key=lambda mark: (sum(mark in line for line in lines), mark == "," and mark not in text))


def text_of(rows: Iterable[Sequence[Cell]], form: Form, *, quotes_all_text: bool = False) -> str:
    text = StringIO(newline="")
    writer = csv.writer(
        text,
        delimiter=form.delimiter,
        lineterminator=form.line_end,
        quoting=csv.QUOTE_NONNUMERIC if quotes_all_text else csv.QUOTE_MINIMAL,
    )
    writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue()


def _as_text(cell: str) -> str:
    """Puts an apostrophe before what a spreadsheet would compute."""
    return cell if HARMLESS.fullmatch(cell) else FORMULA.sub("'", cell)


def encoded(text: str, form: Form) -> bytes:
    """Keeps the sheet's own encoding, unless the text does not fit in it."""
    try:
        return (form.mark + text).encode(form.encoding)
    except UnicodeEncodeError:
        return text.encode(FOR_EXCEL, "replace")
