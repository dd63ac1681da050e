"""Finds the answer among all else that a program prints."""

import re
from collections.abc import Sequence

from ..runner.options import ALONE, Reader

NUMBER = re.compile(rb"(?<![\d.])(-?\d{1,18})(?:\.0+)?(?!\.?\d)")
LOOKED_AT = 2000  # bytes, at each end
CHANCE = 3  # boards on which a number in a debug line may be the answer by luck
GLUED_LEAD = 4  # digits that are glued on match by chance more often, so they must do so on this many more boards


def _nth(index: int, *, alone: bool = False) -> Reader:
    """Of all the numbers, or of those alone on their line."""

    def read(output: bytes, _expected: int) -> int | None:
        part = output[-LOOKED_AT:] if index < 0 else output[:LOOKED_AT]
        numbers = list(filter(ALONE.fullmatch, map(bytes.strip, part.splitlines()))) if alone else NUMBER.findall(part)
        return int(numbers[index]) if -len(numbers) <= index < len(numbers) else None

    return read


def _glued(pattern: bytes) -> Reader:
    return lambda output, expected: expected if re.search(pattern % expected, output) else None


last_number = _nth(-1)
ALONE_ON_A_LINE = (_nth(-1, alone=True), _nth(0, alone=True), _nth(-2, alone=True))
ANYWHERE = (last_number, *ALONE_ON_A_LINE, _nth(0), _nth(-2), _nth(-3))
GLUED = (_glued(rb"(?<!-)%d\Z"), _glued(rb"\A%d"))


def may_be_glued(output: bytes, expected: int) -> bool:
    return output != b"%d" % expected and any(read(output, expected) == expected for read in GLUED)


def best_reader(seen: Sequence[tuple[bytes, int]]) -> tuple[Reader | None, bool]:
    """From outputs and their right answers: how to read its answer, if it has one, and whether that is glued to digits.

    A program that always ends with a number on a line of its own means that, whatever a debug line holds.
    """

    def scores(readers: Sequence[Reader]) -> dict[Reader, int]:
        return {read: sum(read(output, right) == right for output, right in seen) for read in readers}

    alone = [ALONE.fullmatch(output.rpartition(b"\n")[2].strip()) for output, _ in seen]
    ends_alone = all(alone)
    plain, glued = scores(ALONE_ON_A_LINE if ends_alone else ANYWHERE), scores(GLUED[:1] if ends_alone else GLUED)
    is_glued = max(glued.values()) >= max(plain.values()) + GLUED_LEAD
    right = glued if is_glued else plain
    readers = [read for read, count in right.items() if count == max(right.values()) > (1 if any(alone) else CHANCE)]
    is_labelled = all(len(NUMBER.findall(output.rpartition(b"\n")[2])) == 1 for output, _ in seen)
    if not readers and not (is_labelled or any(alone)):
        return None, False
    readers = readers or [last_number if is_labelled else ALONE_ON_A_LINE[0]]

    def read(output: bytes, expected: int) -> int | None:
        found = [each(output, expected) for each in readers]
        return expected if expected in found else next(iter(found), None)

    return read, is_glued
