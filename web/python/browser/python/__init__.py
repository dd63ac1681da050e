"""Runs a Python program in the judge's own interpreter. A second one would double the wait for the page."""

import atexit
import re
import shutil
import sys
import traceback
from contextlib import chdir, suppress
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType

from babyshark.machine import Job, Program, Run
from babyshark.machine.files import both_ends_of, files_of
from babyshark.runner.time_limits import SMALL_SIZE

from .. import words
from ..lacks import CannotJudge
from .differences import Differences, print_traceback, release_traceback
from .environment import STDERR, STDOUT, as_a_new_interpreter, open_streams
from .limits import Limiter, Stopped

MOST_SLOWDOWN = 3  # Pyodide is up to so many times slower than CPython on the same machine


def build(program: Program) -> str:
    """Returns the syntax error, or nothing if there is none."""
    try:
        _compiled(program.folder / "judged.py")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error))
    return ""


@lru_cache(8)
def _compiled(script: Path) -> tuple[CodeType, set[str]]:
    """Returns its code, and every word in it."""
    text = script.read_text("utf-8")
    return compile(text, script, "exec", dont_inherit=True), set(re.findall(r"\w+", text))


def seconds_allowed(program: Program, job: Job) -> float:
    """A run that decides a verdict on a large board goes on until it would be too slow in CPython too."""
    is_large = len(job.stdin.split()) > 1 + SMALL_SIZE**2
    if is_large and job.limits.seconds == program.limits.seconds:
        return MOST_SLOWDOWN * program.limits.seconds
    return program.limits.seconds


def run(program: Program, job: Job) -> Run:
    code, its_words = _compiled(program.folder / "judged.py")
    has_whole_limit = job.limits.seconds == program.limits.seconds
    limits = job.limits._replace(seconds=seconds_allowed(program, job)) if has_whole_limit else job.limits
    folder = program.folder / "run"
    folder.mkdir()
    with files_of(job, folder) as collected, chdir(folder), as_a_new_interpreter(its_words, program.folder):
        open_streams(job.stdin)
        limiter, differences = Limiter(limits, program.folder), Differences(program.folder)
        exit_code = _execute(code, limiter, differences)
        limiter.check()
        seconds = limiter.seconds
    shutil.rmtree(folder)
    if differences.met:
        raise CannotJudge(differences.met)
    if has_whole_limit and limiter.exceeded == "time-limit" and differences.has_threads:
        raise CannotJudge(words.THREADS)
    if has_whole_limit and not limiter.exceeded and seconds > job.limits.seconds:
        raise CannotJudge(words.SLOWER(seconds=seconds, limit=job.limits.seconds))
    return Run(limiter.exceeded, exit_code, both_ends_of(STDOUT), both_ends_of(STDERR), seconds, collected)


def _execute(code: CodeType, limiter: Limiter, differences: Differences) -> int:
    """Returns the exit code, having done all that an interpreter does at its end."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__, sys.argv, exit_code = code.co_filename, [code.co_filename], 0
    atexit._clear()  # drops the judge's own handlers, such as the one that removes its folders
    try:
        with limiter:
            exec(code, vars(main))
    except BaseException as error:
        exit_code = _exit_code_after(error, differences)
        release_traceback(error)
    atexit._run_exitfuncs()
    for output in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError, AttributeError):
            output.flush()
    vars(main).clear()  # closes the files that it left open
    return exit_code


def _exit_code_after(error: BaseException, differences: Differences) -> int:
    """Also prints what an interpreter prints when this error ends it."""
    if isinstance(error, Stopped):
        return 1
    if not isinstance(error, SystemExit):
        differences.met = differences.met or differences.behind(error)
        with suppress(OSError, ValueError):  # the program may have closed the stream
            print_traceback(error)
        return 1
    if error.code is None:
        return 0
    if isinstance(error.code, int):
        return error.code & 0xFF
    print(error.code, file=sys.stderr)
    return 1
