"""Finds which row of a roster holds the headings, and what each column is. Where a heading is unknown, the values
tell.
"""

import re
from collections.abc import Sequence
from typing import Literal

from .names import words_of

Row = Sequence[str]
Kind = Literal["name", "part", "id", "year", "class", "number", "class and number", "other", "unknown"]

# Without spaces, marks or a remark in brackets, in lower case.
HEADINGS: dict[Kind, str] = {
    "name": r"(student|full)?names?|students?|(학생)?(이름|성명)|학생명?|이름name|성명name",
    "part": r"(first|given|last|family|sur|vor|nach)name|성",
    "id": r"(student|user|login|sis\w*)?id(number)?|student(number|no)|login|username|identifier|e?mail(address)?"
    r"|학번|학생(개인)?번호|아이디|이메일|수험번호",
    "year": r"year|학년",
    "class": r"class|반",
    "number": r"no|number|번호?|출석번호",
    "class and number": r"반번호",
    "other": r"babyshark.*|학년도",  # our own columns, in a roster that was graded before
}
IDENTIFYING = ("name", "part", "id")
MOST_ROWS_ABOVE = 20  # a title and a few notes may stand above the headings
# A shorter number may be a mark, or count the rows. An address has a login before its @.
LIKE_AN_ID = re.compile(r"(?!\d{4}-\d\d-\d\d$)(?!\d+[.,]\d+$)\D*\d{4}\S*|[a-zA-Z]+\d{3}|\S+@\S+")
UNSPACED_SCRIPT = re.compile("[가-힣\u3040-\u30ff\u4e00-\u9fff]")


def kind_of(heading: str) -> Kind:
    bare = "".join(words_of(re.sub(r"(?<=.)\(.*\)", "", heading)))
    return next((kind for kind, pattern in HEADINGS.items() if re.fullmatch(pattern, bare)), "unknown")


def header_of(filled: dict[int, Row]) -> int | None:
    """Returns the row with most known headings; or else the first full row, if it has text above numbers."""
    top = dict(list(filled.items())[:MOST_ROWS_ABOVE])
    known = {index: len([cell for cell in row if kind_of(cell) in IDENTIFYING]) for index, row in top.items()}
    if any(known.values()):
        return max(known, key=known.__getitem__)
    widths = {index: len([cell for cell in row if cell]) for index, row in top.items()}
    full = [index for index, width in widths.items() if width > 1 and width == max(widths.values())]
    if len(full) < 2:
        return None
    pairs = list(zip(top[full[0]], top[full[1]], strict=False))
    heads_numbers = any(above and not _has_a_digit(above) and _has_a_digit(below) for above, below in pairs)
    return full[0] if heads_numbers and not any(LIKE_AN_ID.fullmatch(above) for above, _ in pairs) else None


def kinds_of(header: Row, rows: Sequence[Row]) -> list[Kind]:
    width = max(map(len, [header, *rows]))
    kinds = [kind_of(header[at]) if at < len(header) else "unknown" for at in range(width)]
    columns = [[row[at].strip() for row in rows if at < len(row) and row[at].strip()] for at in range(width)]
    unknown = {at: values for at, values in enumerate(columns) if kinds[at] == "unknown" and values}
    for at, values in unknown.items():
        if _are_ids(values, at):
            kinds[at] = "id"
    if "name" not in kinds and "part" not in kinds:
        for at, kind in _name_among(unknown).items():
            kinds[at] = kind
    return kinds


def _are_ids(values: list[str], column: int) -> bool:
    """Points too may have four digits, but they stand further right than a list puts its ids."""
    may_be_points = column > 1 and all(re.fullmatch(r"[1-9]\d{3}", value) for value in values)
    return len(set(values)) == len(values) and all(map(LIKE_AN_ID.fullmatch, values)) and not may_be_points


def _name_among(columns: dict[int, list[str]]) -> dict[int, Kind]:
    """The first text that mostly differs from row to row is the name, or with its neighbour makes the name."""
    texts = {at: values for at, values in columns.items() if not any(map(_has_a_digit, values))}
    first = next((at for at, values in texts.items() if 2 * len(set(values)) > len(values)), None)
    if first is None:
        return {}
    whole_names = [value for value in texts[first] if len(words_of(value)) > 1 or UNSPACED_SCRIPT.match(value)]
    neighbour = next((at for at in (first - 1, first + 1) if at in texts), None)
    if 2 * len(whole_names) > len(texts[first]) or neighbour is None:
        return {first: "name"}
    return {first: "part", neighbour: "part"}


def _has_a_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))
