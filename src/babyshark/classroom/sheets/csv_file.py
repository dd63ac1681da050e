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
from ...parsing.encoding import decode
from .cells import Cell
from .limits import MAX_ROWS

FOR_EXCEL = "utf_8_sig"  # without the mark, Excel reads UTF-8 as the system's code page
MARK = "\ufeff"
WRITE_THEIR_OWN_MARK = ("utf_16", "utf_32")
NOT_TEXT = re.compile("[\0\x80-\x9f\ufffd]")  # these come from a wrong encoding, or a damaged file
# Where a formula could start: in a cell, or after a mark at which another country's Excel would split it.
FORMULA = re.compile(r"^(?=\s*[-+=@＝＋－＠])|(?<=[;,\t])(?=[=＝]|[-+@]\w+[(|!])")
HARMLESS = re.compile(r"\s*[-+](?:[\d\s().,%-]*|[\d.]+[eE][-+]?\d+)")  # a dash, a number or a telephone number


class Form(NamedTuple):
    encoding: str = FOR_EXCEL
    mark: str = ""  # the byte-order mark, unless the encoding writes its own
    delimiter: str = ","
    line_end: str = "\r\n"


def read_rows(path: Path, data: bytes) -> tuple[list[list[str]], Form]:
    text, encoding, has_mark = decode(data)
    if NOT_TEXT.search(text):
        raise UserError(say.SHEET_ENCODING(path=path))
    if encoding == "utf_8" and data.isascii():
        encoding = "ascii"  # so that Korean does not fit in it, and comes with the mark that Excel needs
    adds_the_mark = has_mark and encoding not in WRITE_THEIR_OWN_MARK
    form = Form(encoding, MARK if adds_the_mark else "", _delimiter_of(text), "\r\n" if "\r" in text else "\n")
    reader = csv.reader(StringIO(text, newline=""), delimiter=form.delimiter, strict=True)
    try:
        return list(islice(reader, MAX_ROWS + 1)), form
    except csv.Error:
        raise UserError(say.BAD_QUOTES(path=path, line=reader.line_num)) from None


def _delimiter_of(text: str) -> str:
    """Returns the delimiter that is on most lines, since a name such as Kim, Minsu may hold another."""
    lines = re.sub(r'"[^"]*"', "", text).splitlines()
    counts = {mark: len([line for line in lines if mark in line]) for mark in "\t;,"}
    if not any(counts.values()) and "," not in text:
        return ","
    return max(counts, key=counts.__getitem__)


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
