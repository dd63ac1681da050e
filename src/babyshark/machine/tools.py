"""Finds a language's compiler or interpreter on this machine, and the files that it needs."""

import json
import shutil
import subprocess
import tempfile
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from ..languages.source import Source
from ..messages import UserError
from ..messages import programs as say
from ..parsing.encoding import decode_stream
from . import Program
from .access import Access, holds_users_files, installation_of
from .environment import environment

ZIG_COMMANDS = {"gcc|clang|cc": "cc", "g++|clang++|c++": "c++"}
# By default it traps on undefined behaviour and turns assert off.
ZIG_FLAGS = ("-fno-sanitize=undefined", "-UNDEBUG")
PYTHON_PATHS = """
import json, sys
print(json.dumps([sys.executable, sys.prefix + "/pyvenv.cfg", sys.prefix + "/lib", *filter(None, sys.path)]))
"""


class Tool(NamedTuple):
    command: list[str]  # the words that start it
    readable: tuple[Path, ...] = ()  # the folders of its installation
    cache: Path | None = None  # where it keeps its standard library, once that is built


def find_tool(names: str, source: Source) -> Tool:
    """Finds the first of the tools in `names`, which is written as `a|b`."""
    language = source.language
    if found := _on_path(names):
        return installed_tool(found, is_python=language.grammar == "python")
    if needs_zig(names):
        zig = Path(str(_zig()))
        return Tool([str(zig), ZIG_COMMANDS[names], *ZIG_FLAGS], (zig.parent,), _cache_folder("zig"))
    tool = names.partition("|")[0]
    raise UserError(
        say.MISSING_TOOL(path=source.main.path, language=language.name, tool=tool, install=language.install)
    )


def access_of(program: Program) -> Access:
    if not program.tool:
        return Access(program.readable)
    tool = Path(program.tool).absolute()
    installed = installed_tool(str(tool), is_python=tool.name.startswith(("python", "pypy")))
    return Access((*program.readable, *installed.readable))


def needs_zig(names: str) -> bool:
    return names in ZIG_COMMANDS and not _on_path(names) and bool(_zig())


@cache
def installed_tool(path: str, *, is_python: bool = False) -> Tool:
    """Python, Rust and Go are asked where they live, since the command on PATH is often a stand-in."""
    readable, name = installation_of(Path(path)), Path(path).stem
    if is_python:
        return Tool([path], (*readable, *_files_of_python(path)))
    if name == "rustc" and (sysroot := _answer_of(path, "--print", "sysroot")):
        path = shutil.which("rustc", path=Path(sysroot) / "bin") or path
        return Tool([path], (*readable, *installation_of(Path(path))))
    if name == "go" and (root := _answer_of(path, "env", "GOROOT")):
        return Tool([path], (*readable, Path(root)), _cache_folder("go"))
    return Tool([path], tuple(readable))


def _files_of_python(interpreter: str) -> list[Path]:
    with suppress(ValueError):  # the build then says what is wrong with it
        executable, *folders = map(Path, json.loads(_answer_of(interpreter, "-c", PYTHON_PATHS)))
        return [*installation_of(executable), *(folder for folder in folders if not holds_users_files(folder))]
    return []


def _answer_of(*command: str) -> str:
    """Returns what one of the user's own tools prints, in an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        run = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, cwd=folder, env=environment())
    return "" if run.returncode else decode_stream(run.stdout).strip()


def _cache_folder(tool: str) -> Path | None:
    with suppress(OSError):  # without it, each build starts from nothing
        folder = user_cache_path("babyshark", appauthor=False) / tool
        folder.mkdir(parents=True, exist_ok=True)
        return folder
    return None


def _on_path(names: str) -> str | None:
    choices = names.split("|")
    if names == "java" and (javac := shutil.which("javac")):
        choices.insert(0, str(Path(javac).resolve().with_stem("java")))  # the one on PATH may be older
    found = (str(Path(path).absolute()) for path in filter(None, map(shutil.which, choices)))
    return next((path for path in found if not _builds_for_visual_studio(path)), None)


@cache
def _builds_for_visual_studio(tool: str) -> bool:
    """LLVM's own Clang for Windows builds for Visual Studio, whose linker takes none of a judge's options."""
    return Path(tool).name.lower().startswith("clang") and "msvc" in _answer_of(tool, "-dumpmachine")


def _zig() -> str | None:
    """Returns the compiler of the `cpp` extra, if that is installed."""
    package = find_spec("ziglang")
    return shutil.which("zig", path=Path(package.origin).parent) if package and package.origin else None
