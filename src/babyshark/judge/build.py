"""From the user's file to a command that runs it. The file itself is only ever read."""

import os
import shlex
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..messages import UserError
from ..messages import judge as say
from ..reading.encoding import decode_bytes
from .languages import LANGUAGES, NATIVE, Language, Limits, language_of
from .process import Workspace

BUILD_LIMITS = Limits(120, 4096)
OTHER_LIMITS = Limits(8, 1056)  # for a program in a language that we do not know
MAX_SOURCE_BYTES = 1 << 20


class Program(NamedTuple):
    command: list[str]
    limits: Limits
    source: str = ""
    folder: Path | None = None  # to run in, if not the workspace


class CompileError(Exception):
    """Holds the compiler's own text."""


def build(path: Path | None, command: str | None, workspace: Workspace, on_wait: Callable[[], None]) -> Program:
    language = language_of(path) if path else None
    if command is not None:
        limits = language.limits if language else OTHER_LIMITS
        return Program(_own_command(command, path), limits, folder=Path.cwd())
    assert path
    if language:
        return _compile(path, language, workspace, on_wait)
    if path.suffix.lower() in (".exe", ".bat", ".cmd") if sys.platform == "win32" else os.access(path, os.X_OK):
        return Program([str(path.absolute())], OTHER_LIMITS)
    endings = " ".join(ending for language in LANGUAGES for ending in language.endings)
    raise UserError(say.UNKNOWN_LANGUAGE(path=path, endings=endings))


def _compile(path: Path, language: Language, workspace: Workspace, on_wait: Callable[[], None]) -> Program:
    with path.open("rb") as file:
        data = file.read(MAX_SOURCE_BYTES + 1)
    if len(data) > MAX_SOURCE_BYTES:
        raise UserError(say.SOURCE_TOO_LARGE(path=path))
    source = decode_bytes(data).replace("\r\n", "\n")
    compiler, command = (_find_tool(words, path, language, workspace) for words in (language.build, language.run))
    prepared = language.prepare(source)
    for name, text in (*language.helpers, (language.copy, prepared)):
        (workspace.path / name).parent.mkdir(exist_ok=True)
        (workspace.path / name).write_bytes(text.encode(errors="replace"))
    run = workspace.run(compiler, "", BUILD_LIMITS, on_wait)
    if run.exit_code or run.exceeded:
        raise CompileError(as_users_text(run.stdout + run.stderr, path, workspace) or run.exceeded)
    return Program([*command, *language.entry(prepared)], language.limits, source)


def as_users_text(data: bytes, path: Path | None, workspace: Workspace) -> str:
    """A compiler's or a program's error text, naming the user's file and not our copy of it."""
    text = decode_output(data)
    for folder in (workspace.path.resolve(), workspace.path):
        text = text.replace(f"{folder}{os.sep}", "")
    language = language_of(path) if path else None
    return text.replace(language.copy, path.name) if path and language else text


def decode_output(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp949", "replace")
    return text.replace("\r\n", "\n").strip()


def _find_tool(words: list[str], path: Path, language: Language, workspace: Workspace) -> list[str]:
    tool, *arguments = words
    if tool == NATIVE:
        return [str(workspace.path / tool), *arguments]
    if found := next(filter(None, map(shutil.which, tool.split("|"))), None):
        return [str(Path(found).absolute()), *arguments]
    missing = tool.partition("|")[0]
    raise UserError(say.MISSING_TOOL(path=path, language=language.name, tool=missing, install=language.install))


def _own_command(command: str, path: Path | None) -> list[str]:
    """No shell reads it, so a file's name stays a name."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    except ValueError:
        words = []
    if not words:
        raise UserError(say.BAD_COMMAND(command=command))
    if path and "{}" not in command and str(path) not in words:
        words.append("{}")
    tool, *arguments = (word.replace("{}", str(path.absolute())) if path else word for word in words)
    if not (found := shutil.which(tool)):
        raise UserError(say.MISSING_COMMAND(tool=tool))
    return [found, *arguments]
