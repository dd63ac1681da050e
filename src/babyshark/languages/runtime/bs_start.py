"""This module is copied beside a learner's Python program, and runs it as `python program.py` would.

There are two differences. The program cannot import babyshark. And only the end of a deep traceback is printed,
since from Python 3.13 the whole traceback of a runaway recursion takes longer than the time limit.

It runs in the learner's interpreter, which may be older than the judge's.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # typing takes longer to import than a run takes
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import CodeType, ModuleType

MOST_FRAMES = 100  # enough to show that a recursion has run away


class HideBabyshark:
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


def install_main(script: str) -> ModuleType:
    """Returns a new, empty `__main__` module for the script, and makes it the interpreter's."""
    main = sys.modules["__main__"] = type(sys)("__main__")  # types.ModuleType, without the import
    main.__file__, sys.argv = script, [script]
    return main


def run(code: CodeType, main: ModuleType) -> None:
    """Raises nothing but SystemExit."""
    try:
        exec(code, vars(main))
    except SystemExit:
        raise
    except BaseException as error:
        entries, entry = [], error.__traceback__
        while entry and entry.tb_next:  # the first entry is this function's
            entry = entry.tb_next
            entries.append(entry)
        first_shown = entries[-MOST_FRAMES:][0] if entries else None  # the later ones are linked from it
        sys.__excepthook__(type(error), error.with_traceback(first_shown), first_shown)
        raise SystemExit(1) from None


sys.meta_path.insert(0, HideBabyshark())
if __name__ == "__main__":
    _launcher = sys.modules["__main__"]  # it would be freed when the program becomes `__main__`
    run(compiled(sys.argv[1]), install_main(sys.argv[1]))
