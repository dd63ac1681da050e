"""Fuzzes the board reader: it must give boards or a BoardError, in time linear in the input.

uv run --with atheris python tests/fuzz_reader.py -max_total_time=600 "$(mktemp -d)" tests/forms
"""

import sys
import time
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["babyshark"]):
    from babyshark import BoardError, parse
    from babyshark.parsing import encoding, grammar, leftovers, lines, parse_all, tables  # noqa: F401
    from babyshark.parsing.strict import parse_strict


def seconds_to_read(data):
    start = time.process_time()
    with suppress(BoardError):
        parse_all(data)
    return time.process_time() - start


def check(data):
    for read in (
        parse_all,
        lambda data: parse_all(data.decode(errors="surrogateescape")),
        lambda data: [parse_strict(data)],
    ):
        try:
            boards = read(data)
        except BoardError as error:
            assert error.text.en and error.text.ko
        else:
            assert boards and all(parse(str(board)) == board for board in boards)
    if data and sum(data) % 256 == 0:  # now and then, repeat its tail: 8 times the input, not 64 times the time
        short, long = (data + data[-8:] * count for count in (500, 4000))
        assert any(seconds_to_read(long) < 0.05 + 24 * seconds_to_read(short) for _ in range(3))


atheris.Setup(sys.argv, check)
atheris.Fuzz()
