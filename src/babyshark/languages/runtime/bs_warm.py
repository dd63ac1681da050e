"""Runs a Python program on many inputs, with one start of the learner's interpreter, which may be old.

Each line on standard input asks for a run, whose streams are the files ../stdin, ../stdout and ../stderr.
The reply is its exit code. To end without a reply leaves that run to a fresh process.
"""

import atexit
import collections  # noqa: F401, loaded once for all the runs
import heapq  # noqa: F401
import os
import sys

import bs_start  # type: ignore[import-not-found]

_requests, _replies = os.dup(0), os.dup(1)
_script = sys.argv[1]
_code = bs_start.compiled(_script)
_launcher = sys.modules["__main__"]  # it would be freed when a run becomes `__main__`


def run() -> int:
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        opened = os.open("../" + name, (os.O_WRONLY if number else os.O_RDONLY) | getattr(os, "O_BINARY", 0))
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, "__" + name + "__": stream})
    main, code = bs_start.install_main(_script), 0
    try:
        bs_start.run(_code, main)
    except SystemExit as ending:
        code = 0 if ending.code in (0, None) else 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()  # waits for its threads, as an interpreter's end does
    atexit._run_exitfuncs()
    vars(main).clear()  # closes the files that it left open
    for output in (sys.stdout, sys.stderr):
        if not output.closed:
            output.flush()
    return code


def run_and_clean_up() -> int:
    """Puts each module back as it was, and drops those that the run loaded. A fork would cost more than most runs."""
    before, depth = shared_state(), sys.getrecursionlimit()
    code = run()
    if shared_state() != before:
        os._exit(0)
    sys.setrecursionlimit(depth)
    for now, then in _namespaces:
        now.update(then)
        if len(now) > len(then):
            for name in set(now) - set(then):
                del now[name]
    return code


def shared_state() -> object:
    """Returns what a run could change that cannot be put back."""
    process = dict(os.environ), os.getcwd(), os.getpid()  # noqa: PTH109
    return process, list(sys.path), len(sys._current_frames()), sys.gettrace()


_libraries = [vars(module) for module in sys.modules.values() if module and module is not _launcher]
_namespaces = [(names, dict(names)) for names in (sys.modules, *_libraries)]
os.write(_replies, b"ready\n")
while os.read(_requests, 1):
    os.write(_replies, b"%d\n" % run_and_clean_up())
