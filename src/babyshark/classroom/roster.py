"""Reads the teacher's list of students. An entry is one of its rows."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..messages import UserError
from ..messages import classroom as say
from .columns import IDENTIFYING, Kind, Row, header_of, kind_of, kinds_of
from .names import key_of, orders_of, parts_of, spellings_of, words_of
from .sheets import Sheet, read_sheet

SUMMARY_ROWS = {"pointspossible", "total", "average", "평균", "합계"}  # the first is a row of Canvas's
SEAT: tuple[Kind, ...] = ("year", "class", "number")


class RosterEntry(NamedTuple):
    row: int  # its index in the sheet
    label: str
    ids: frozenset[str]
    seat: tuple[int | None, ...]  # year, class and number, as far as the list gives them
    names: frozenset[str]  # the whole name, in each order
    parts: frozenset[str]  # the separate words of the name


class Roster(NamedTuple):
    sheet: Sheet
    header: int | None
    entries: list[RosterEntry]


def read_roster(path: Path) -> Roster:
    sheet = read_sheet(path)
    filled = {index: row for index, row in enumerate(sheet.rows) if any(map(str.strip, row))}
    header = header_of(filled)
    headings = () if header is None else sheet.rows[header]
    _check_one_list(headings, path)
    rows = {
        index: [_without_number_format(cell.strip()) for cell in row]
        for index, row in filled.items()
        if (header is None or index > header) and row != headings and not _is_a_summary(row)
    }
    kinds = kinds_of(headings, list(rows.values()))
    entries = [entry for index, row in rows.items() if (entry := _entry(index, row, kinds)).label]
    if not entries:
        raise UserError(say.EMPTY_ROSTER(path=path))
    return Roster(sheet, header, entries)


def _is_a_summary(row: Row) -> bool:
    return not SUMMARY_ROWS.isdisjoint(key_of(words_of(cell)) for cell in row)


def _check_one_list(headings: Row, path: Path) -> None:
    identifying = [heading.strip() for heading in headings if kind_of(heading) in IDENTIFYING]
    if repeated := next((heading for heading in identifying if identifying.count(heading) > 1), None):
        raise UserError(say.TWO_LISTS(path=path, heading=repeated))


def _without_number_format(cell: str) -> str:
    """Restores an id that a spreadsheet took for a quantity, such as 20250001.0 or 20,250,001."""
    number = re.fullmatch(r"(\d+|\d{1,3}(?:[,.\s]\d{3})+)(?:[.,]00?)?", cell)
    return re.sub(r"\D", "", number[1]) if number else cell


def _entry(index: int, row: Row, kinds: list[Kind]) -> RosterEntry:
    cells: dict[Kind, list[str]] = defaultdict(list)
    for kind, cell in zip(kinds, row, strict=False):
        if words_of(cell):
            cells[kind].append(cell)
    names, seat = _names_in(cells["name"], cells["part"]), _seat_in(cells)
    seat_label = "-".join(str(number) for number in seat if number is not None)
    return RosterEntry(
        index,
        " ".join([*(cells["id"][:1] or [seat_label]), *names[:1]]).strip(),
        frozenset(key for cell in cells["id"] for key in _ids_in(cell)).union(_ids_of_a_seat(seat)),
        seat,
        frozenset(key for name in names for spelling in spellings_of(name) for key in orders_of(spelling)),
        frozenset(part for name in names for part in parts_of(name)),
    )


def _names_in(wholes: list[str], parts: list[str]) -> list[str]:
    if len(parts) == len(wholes) == 1:  # 성 and 이름
        return [f"{parts[0]} {wholes[0]}"]
    return [*wholes, " ".join(parts)] if parts else wholes


def _seat_in(cells: dict[Kind, list[str]]) -> tuple[int | None, ...]:
    """Returns the year, class and number. A number with no class, beside an id, may only count the rows."""
    numbers = {kind: re.findall(r"\d{1,9}", " ".join(cells[kind])) for kind in (*SEAT, "class and number")}
    if len(both := numbers["class and number"]) == 2:
        numbers["class"], numbers["number"] = both[:1], both[1:]
    if cells["id"] and not numbers["class"]:
        numbers["number"] = []
    return tuple(int(numbers[kind][0]) if numbers[kind] else None for kind in SEAT)


def _ids_in(cell: str) -> Iterator[str]:
    yield key_of(words_of(cell.partition("@")[0]))
    yield from re.findall(r"^\D*[ /]\D*(\d+)$", cell)  # Moodle's Participant 5011, in any language
    if re.fullmatch(r"\d{4}-\d+", cell):
        yield cell.replace("-", "")


def _ids_of_a_seat(seat: tuple[int | None, ...]) -> Iterator[str]:
    """Korean schools write the year, the class and the number as 2-3-1, or as 20301."""
    year, own_class, number = seat
    if None not in seat:
        yield f"{year}{own_class:02}{number:02}"
        yield from (f"{year}-{own_class:0{first}}-{number:0{second}}" for first in (1, 2) for second in (1, 2))
    elif number is not None and own_class is None:
        yield str(number)  # it is all that the list has for an id
