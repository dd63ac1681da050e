"""Makes the judge's interpreter look like a new CPython on Linux for one run, and puts it back afterwards."""

import builtins
import os
import platform
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

STREAMS = STDIN, STDOUT, STDERR = Path("/tmp/stdin"), Path("/tmp/stdout"), Path("/tmp/stderr")
USUAL_RECURSION_LIMIT = 1000

sys.dont_write_bytecode = False  # so that a traced copy's probes are compiled once
for _stream in STREAMS:
    _stream.touch()  # Pyodide opens /dev/stderr to report an error of ours, even before any run
    Path("/dev", _stream.name).unlink()
    Path("/dev", _stream.name).symlink_to(_stream)


def open_streams(stdin: str) -> None:
    for descriptor, (stream, text) in enumerate(zip(STREAMS, (stdin, "", ""), strict=True)):
        stream.write_text(text)
        opened = os.open(stream, os.O_RDONLY if stream == STDIN else os.O_WRONLY | os.O_APPEND)
        if opened != descriptor:
            os.dup2(opened, descriptor)
            os.close(opened)
        file = open(descriptor, "r" if stream == STDIN else "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({stream.name: file, f"__{stream.name}__": file})


@contextmanager
def as_a_new_interpreter(words: set[str], folder: Path) -> Iterator[None]:
    """`words` are those of the program, among which are the names of the modules that it could change."""
    named = words & sys.stdlib_module_names & sys.modules.keys()
    modules = {builtins, os, platform, sys, *(sys.modules[name] for name in named)}
    namespaces = [(vars(module), dict(vars(module))) for module in modules]
    loaded, recursion_limit = set(sys.modules), sys.getrecursionlimit()
    vars(sys).update(path=[str(folder), *sys.path], platform="linux")
    vars(platform)["system"] = lambda: "Linux"
    vars(os)["_exit"] = sys.exit
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT + len(list(traceback.walk_stack(None))))
    try:
        yield
    finally:
        for now, before in namespaces:
            now.update(before)
            for name in now.keys() - before.keys():
                del now[name]
        sys.setrecursionlimit(recursion_limit)
        for name in sys.modules.keys() - loaded:
            if str(getattr(sys.modules[name], "__file__", "")).startswith(str(folder)):
                del sys.modules[name]
