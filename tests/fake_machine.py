"""A machine whose programs are functions, so that the judge's reasoning can be tested in milliseconds."""

import sys
from functools import cache

from babyshark import BoardError, parse
from babyshark.cases import suite
from babyshark.findings.result import Submission
from babyshark.judge import pipeline
from babyshark.judge.settings import Settings
from babyshark.machine import Run

CASES = suite()
board_in = cache(parse)


class FakeMachine:
    """`play` takes a board and whether the run is warm, and gives the answer, or None to hang."""

    def __init__(self, play, seconds=lambda board: 0.001):
        self.play, self.seconds, self.runs = play, seconds, []

    def run(self, program, jobs, *, warm=False):
        for job in jobs:
            try:
                board, allowed = board_in(job.stdin or "2 9 0 0 0"), job.limits.seconds
            except BoardError:  # a repair may try other input
                yield Run(None, 1, b"", b"", 0.001, warm=warm)
                continue
            answer, seconds = self.play(board, warm), self.seconds(board)
            if answer is None or seconds > allowed:
                self.runs.append(Run("time-limit", -9, b"", b"", allowed + 0.001, warm=warm))
            else:
                self.runs.append(Run(None, 0, b"%d" % answer, b"", seconds, warm=warm))
            yield self.runs[-1]

    def begin(self, work):
        return cache(work)

    def check(self, program):
        pass

    def results(self, **settings):
        """The command is never started: it only stands for a program that has no source."""
        settings = Settings(CASES, command=f"'{sys.executable}'", **settings)
        return pipeline.judge(Submission("fake", None), settings, self)

    def judge(self, **settings):
        return list(self.results(**settings))[-1]
