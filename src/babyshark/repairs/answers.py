"""Finds the answer among all else that a program prints."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..runner.options import LONE_NUMBER, Reader

NUMBER = re.compile(rb"(?<![\d.])(-?\d{1,18})(?:\.0+)?(?!\.?\d)")
BYTES_SEARCHED = 2000  # at each end of the output
LUCKY_BOARDS = 3  # on so many boards, a number in a debug line may be the answer by chance
LUCKY_BOARDS_IF_ALONE = 1  # the same, for a program that prints some number on a line of its own
GLUED_LEAD = 4  # digits that are glued on match by chance more often, so they must do so on this many more boards


class Printed(NamedTuple):
    output: bytes
    expected: int


class BestReader(NamedTuple):
    read: Reader | None  # None if the output holds no answer
    is_glued: bool = False  # the answer is printed right beside other digits


def _nth_number(index: int, *, alone: bool = False) -> Reader:
    """Returns a reader of one among all the numbers, or among those that are alone on their line."""

    def read(output: bytes, _expected: int) -> int | None:
        part = output[-BYTES_SEARCHED:] if index < 0 else output[:BYTES_SEARCHED]
        if alone:
            numbers = list(filter(LONE_NUMBER.fullmatch, map(bytes.strip, part.splitlines())))
        else:
            numbers = NUMBER.findall(part)
        return int(numbers[index]) if -len(numbers) <= index < len(numbers) else None

    return read


def _glued(pattern: bytes) -> Reader:
    return lambda output, expected: expected if re.search(pattern % expected, output) else None


last_number = _nth_number(-1)
last_lone_number = _nth_number(-1, alone=True)
glued_at_the_end = _glued(rb"(?<!-)%d\Z")
ALONE_ON_A_LINE = (last_lone_number, _nth_number(0, alone=True), _nth_number(-2, alone=True))
ANYWHERE = (last_number, *ALONE_ON_A_LINE, _nth_number(0), _nth_number(-2), _nth_number(-3))
GLUED = (glued_at_the_end, _glued(rb"\A%d"))


def may_be_glued(output: bytes, expected: int) -> bool:
    return output != b"%d" % expected and any(read(output, expected) == expected for read in GLUED)


def best_reader(runs: Sequence[Printed]) -> BestReader:
    """Returns the way to read the program's output that gives the right answer most often.

    A program that always ends with a number on a line of its own means that number, whatever a debug line holds.
    """
    last_lines = [output.rpartition(b"\n")[2] for output, _ in runs]
    ends_alone = [bool(LONE_NUMBER.fullmatch(line.strip())) for line in last_lines]
    plain = _times_right(ALONE_ON_A_LINE if all(ends_alone) else ANYWHERE, runs)
    glued = _times_right([glued_at_the_end] if all(ends_alone) else GLUED, runs)
    is_glued = max(glued.values()) >= max(plain.values()) + GLUED_LEAD
    times_right = glued if is_glued else plain
    most = max(times_right.values())
    if most > (LUCKY_BOARDS_IF_ALONE if any(ends_alone) else LUCKY_BOARDS):
        return BestReader(_any_of([read for read, times in times_right.items() if times == most]), is_glued)
    if all(len(NUMBER.findall(line)) == 1 for line in last_lines):  # as in "answer: 14"
        return BestReader(last_number, is_glued)
    return BestReader(last_lone_number, is_glued) if any(ends_alone) else BestReader(None)


def _times_right(readers: Sequence[Reader], runs: Sequence[Printed]) -> dict[Reader, int]:
    return {read: len([run for run in runs if read(*run) == run.expected]) for read in readers}


def _any_of(readers: Sequence[Reader]) -> Reader:
    def read(output: bytes, expected: int) -> int | None:
        found = [reader(output, expected) for reader in readers]
        return expected if expected in found else found[0]

    return read
