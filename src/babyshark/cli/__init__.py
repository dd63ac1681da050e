"""This is the command, and the only package that prints or exits."""

import sys

from ..board import OFFICIAL_MAX_SIZE
from ..engine import solve
from ..parsing import CLEAN_INPUT_MAX, read_clean

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    try:
        already_read = b""
        if not arguments and sys.stdin and sys.stdout and not sys.stdin.isatty():
            # Used as a submission. Imports would be the whole cost, so a clean board needs no more.
            already_read = sys.stdin.buffer.read(CLEAN_INPUT_MAX + 1)
            board = read_clean(already_read)
            if board and board.size <= OFFICIAL_MAX_SIZE:
                print(solve(board), flush=True)
                return 0
        from .dispatch import run

        return run(arguments, already_read)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        from .console import report_broken_stream

        return report_broken_stream(error)
