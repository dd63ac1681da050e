"""Runs a Python program as its interpreter would, but tells only the end of a deep traceback.

From Python 3.13, to print that of a runaway recursion takes longer than the time limit. The interpreter may be old.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # typing takes longer to import than a run takes
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import CodeType, ModuleType

MOST_FRAMES = 100  # enough to show that a recursion has run away


class WithoutTheJudge:
    """This import hook hides babyshark, which knows the answers. A learner's own file may have that name."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name != "babyshark":
            return None
        from importlib.machinery import PathFinder

        own = PathFinder.find_spec(name, [os.path.dirname(__file__)])  # noqa: PTH120
        if own is None:
            raise ModuleNotFoundError("No module named 'babyshark'", name=name)
        return own


def compiled(script: str) -> CodeType:
    with open(script, "rb") as file:  # noqa: PTH123
        return compile(file.read(), script, "exec", dont_inherit=True)


def new_main(script: str) -> ModuleType:
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, sys.argv = script, [script]
    return main


def run(code: CodeType, main: ModuleType) -> None:
    """Raises nothing but SystemExit."""
    try:
        exec(code, vars(main))
    except SystemExit:
        raise
    except BaseException as error:
        frames, frame = [], error.__traceback__
        while frame and frame.tb_next:  # the first is this function's
            frame = frame.tb_next
            frames.append(frame)
        shown = frames[-MOST_FRAMES:][0] if frames else None
        sys.__excepthook__(type(error), error.with_traceback(shown), shown)
        raise SystemExit(1) from None


sys.meta_path.insert(0, WithoutTheJudge())
if __name__ == "__main__":
    _home = sys.modules["__main__"]  # kept alive, since the program takes its name
    run(compiled(sys.argv[1]), new_main(sys.argv[1]))
