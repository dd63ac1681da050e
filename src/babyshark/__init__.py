"""This package reads a Baby Shark board, solves it, and lists the shark's meals.

>>> solve(parse("3  0 0 1  0 0 0  0 9 0"))
3
"""

import os
import sys

# `python -m` puts the current folder first, where a learner may keep a queue.py.
if sys.argv[:1] == ["-m"] and sys.orig_argv[-len(sys.argv)].endswith(__name__):
    sys.path[:] = (folder for folder in sys.path if folder != os.getcwd())  # noqa: PTH109

from .board import Board, BoardError
from .engine import solve
from .parsing import parse

TYPE_CHECKING = False  # typing takes longer to import than a board takes to solve
if TYPE_CHECKING:
    from .trace import Meal, meals
else:

    def __getattr__(name):
        if name not in ("Meal", "meals"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import trace

        return getattr(trace, name)


__version__ = "1.3.0"
__all__ = ["Board", "BoardError", "Meal", "meals", "parse", "solve"]
