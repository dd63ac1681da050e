"""Says how a program is handed a board, and how its answer is read: as the problem asks, or so as to forgive a slip."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..board import Board
from ..languages.language import Limits
from ..machine import Job

INPUT_FILE, OUTPUT_FILE = "input.txt", "output.txt"
CHATTY_OUTPUT_BYTES = 64 << 20  # for a program whose debug prints are forgiven
LONE_NUMBER = re.compile(rb"0|-?[1-9][0-9]{0,19}")

Reader = Callable[[bytes, int], int | None]  # from the output and the right answer, to the answer given


def the_answer_alone(output: bytes, _expected: int) -> int | None:
    return int(output) if LONE_NUMBER.fullmatch(output) else None


class RunOptions(NamedTuple):
    input: str = "{}"  # the board goes in the braces
    read: Reader = the_answer_alone
    gives_file: bool = False  # the board is also in INPUT_FILE
    takes_file: bool = False  # OUTPUT_FILE counts as output
    any_exit_code: bool = False

    def job(self, board: Board, limits: Limits) -> Job:
        if self.read is not the_answer_alone:
            limits = limits._replace(output_bytes=CHATTY_OUTPUT_BYTES)
        files = {INPUT_FILE: self.input.format(board)} if self.gives_file else {}
        return Job(limits, self.input.format(board), files, [OUTPUT_FILE] if self.takes_file else [])


AS_THE_PROBLEM_ASKS = RunOptions()
