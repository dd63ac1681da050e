"""How a program is handed a board, and how its answer is read: as the problem asks, or past a slip."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..board import Board
from ..languages.adapter import Limits
from ..machine import Job

INPUT_FILE, OUTPUT_FILE = "input.txt", "output.txt"
CHATTY_OUTPUT_BYTES = 64 << 20
ALONE = re.compile(rb"0|-?[1-9][0-9]{0,19}")

Reader = Callable[[bytes, int], int | None]  # from the output and the right answer, to the answer given


def the_answer_alone(output: bytes, _expected: int) -> int | None:
    return int(output) if ALONE.fullmatch(output) else None


class RunOptions(NamedTuple):
    input: str = "{}"  # the board goes in the braces
    read: Reader = the_answer_alone
    gives_file: bool = False
    takes_file: bool = False
    any_exit_code: bool = False

    def job(self, board: Board, limits: Limits) -> Job:
        if self.read is not the_answer_alone:
            limits = limits._replace(output_bytes=CHATTY_OUTPUT_BYTES)
        files = {INPUT_FILE: self.input.format(board)} if self.gives_file else {}
        return Job(limits, self.input.format(board), files, [OUTPUT_FILE] * self.takes_file)
