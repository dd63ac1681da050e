"""The page cannot give a program all that CPython or Node would."""

from babyshark.messages import Text


class CannotJudge(Exception):
    """The program has met something that the page lacks, so what it did there says nothing of the program."""

    def __init__(self, reason: Text) -> None:
        self.reason = reason
