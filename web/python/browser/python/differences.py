"""Notices when a run has met one of the ways in which Pyodide is not CPython."""

import builtins
import errno
import re
import sys
import threading
import traceback
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from babyshark.messages import Text

from .. import words

# Which of their names exist depends on the system.
SYSTEM_MODULES = ("os", "posix", "select", "signal", "socket", "time")
UNSUPPORTED_CALL = (errno.ENOSYS, errno.ENOTSUP, errno.ENODEV, errno.EHOSTUNREACH)
# A C long and a size have 32 bits in WebAssembly.
NARROW_INTEGER = re.compile(r"C (?:unsigned )?long|ssize_t|index-sized|sys\.maxsize|'[lLnN]' format|long is greater")
FRAMES_SHOWN = 60


class Differences:
    """Make one inside `as_a_new_interpreter`, which undoes its change to the built-in names."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.met: Text | None = None  # counts even if the program caught the error
        self.has_threads = False
        self._real_import = builtins.__import__
        vars(builtins)["__import__"] = self._import
        vars(threading)["stack_size"] = lambda size=0: 0
        setattr(threading.Thread, "start", lambda thread: self._start(thread))  # noqa: B010
        setattr(threading.Thread, "join", lambda thread, timeout=None: None)  # noqa: B010

    def behind(self, error: BaseException) -> Text | None:
        """Returns the difference that may have caused this uncaught error, if there is one."""
        if isinstance(error, ModuleNotFoundError) and error.name != "babyshark":
            return words.LACKS["module"](name=error.name)
        if isinstance(error, OverflowError | ValueError) or type(error).__module__ == "struct":
            return words.NARROW_INTEGERS if NARROW_INTEGER.search(str(error)) else None
        if isinstance(error, AttributeError) and getattr(error.obj, "__name__", "") in SYSTEM_MODULES:
            return words.LACKS["function"](name=f"{getattr(error.obj, '__name__', '')}.{error.name}")
        if isinstance(error, OSError) and error.errno in UNSUPPORTED_CALL:
            return words.LACKS["function"](name=traceback.extract_tb(error.__traceback__)[-1].line)
        return None

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
    ) -> ModuleType:
        """Gives the program only the standard library, and not the judge or what the judge uses."""
        if not self._is_called_by_the_program(depth=2):
            return self._real_import(name, globals, locals, fromlist, level)
        package = name.partition(".")[0]
        if package not in sys.stdlib_module_names and not (self.folder / f"{package}.py").exists():
            raise ModuleNotFoundError(f"No module named {package!r}", name=package)
        try:
            return self._real_import(name, globals, locals, fromlist, level)
        except ModuleNotFoundError as error:
            if error.name in sys.stdlib_module_names:
                self.met = words.LACKS["module"](name=name)
            raise

    def _start(self, thread: threading.Thread) -> None:
        """Runs the thread to its end. Programs start one for its deeper stack, and Pyodide has none."""
        if not self._is_called_by_the_program(depth=3):  # a pool's thread would wait for work for ever
            self.met = words.THREADS
            raise RuntimeError("can't start new thread")
        self.has_threads = True
        try:
            thread.run()
        except SystemExit:
            pass
        except Exception as error:
            self.met = self.met or self.behind(error)
            print(f"Exception in thread {thread.name}:", file=sys.stderr)
            print_traceback(error)
            release_traceback(error)

    def _is_called_by_the_program(self, depth: int) -> bool:
        return sys._getframe(depth).f_code.co_filename.startswith(str(self.folder))


def print_traceback(error: BaseException) -> None:
    """Prints it without the judge's frames, and only the end of a runaway recursion."""
    described = traceback.TracebackException.from_exception(error, limit=-FRAMES_SHOWN)
    described.stack[:] = [frame for frame in described.stack if not frame.filename.startswith("browser/")]
    described.print(file=sys.stderr)


def release_traceback(error: BaseException) -> None:
    """Frees it link by link. Python would free it by recursion, and a deep one would overflow the browser's stack."""
    links = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        links.append(link)
        link = link.tb_next
    while links:
        links.pop().tb_next = None
