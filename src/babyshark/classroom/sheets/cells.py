"""Says what a cell can hold, and what text a spreadsheet shows for it."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

SIGNIFICANT_DIGITS = 15  # a spreadsheet keeps no more
DECORATION = re.compile(r'\[[^\]]*\]|[_*].|"[^"-]*"|["\\]')  # colours, padding and units
DIGIT_PATTERN = re.compile(r"0[0-]*")  # 00000, or 0000-0000
DECIMALS = re.compile(r"[#,0]*0(?:\.(0+))?(%?)")
EXACTLY = Context(prec=400, rounding=ROUND_HALF_UP)  # a double has up to 309 digits before its point


class Number(NamedTuple):
    value: float
    format: str


Cell = str | int | Number | None
Added = Mapping[int, Sequence[Cell]]  # the cells to add to each row, by the row's index


def shown(value: object, number_format: str) -> str:
    """Dates are written in the one order that every country reads alike."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime):
        return str(value.date() if value.time() == time() else value)
    if isinstance(value, (int, float)):
        return _shown_number(value, DECORATION.sub("", number_format.partition(";")[0]).strip())
    return str(value)


def _shown_number(value: float, pattern: str) -> str:
    plain = str(value) if isinstance(value, int) else f"{value:.{SIGNIFICANT_DIGITS}g}"
    if DIGIT_PATTERN.fullmatch(pattern) and plain.isdecimal():
        digits = plain.zfill(pattern.count("0"))
        surplus = len(digits) - pattern.count("0")
        return digits[:surplus] + pattern.replace("0", "{}").format(*digits[surplus:])
    if found := DECIMALS.fullmatch(pattern):
        places, percent = found.groups("")
        number = Decimal(plain) * (100 if percent else 1)
        return f"{number.quantize(Decimal(10) ** -len(places), context=EXACTLY):f}{percent}"
    return plain
