"""Makes a program of what needs no building: an executable, or the user's own command."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

from ..languages import LANGUAGES, language_of
from ..languages.language import SCRIPT_LIMITS
from ..messages import UserError
from ..messages import programs as say
from . import Program

OTHER_LIMITS = SCRIPT_LIMITS  # a program in a language that we do not know gets the most generous
LONGEST_SHEBANG = 200


def executable(path: Path) -> Program:
    if _is_executable(path):
        return Program([str(path.absolute())], OTHER_LIMITS, readable=(path.absolute(),), tool=_interpreter_of(path))
    endings = " ".join(ending for language in LANGUAGES for ending in language.endings)
    raise UserError(say.UNKNOWN_LANGUAGE(path=path, endings=endings))


def _is_executable(path: Path) -> bool:
    if sys.platform == "win32":
        return path.suffix.lower() in (".exe", ".bat", ".cmd")
    return os.access(path, os.X_OK)


def _interpreter_of(script: Path) -> str | None:
    """Returns the program that a script's first line names, if that is on the user's PATH."""
    with script.open("rb") as file:
        first_line = re.match(rb"#! *(?:\S*/env +)?(\S+)", file.readline(LONGEST_SHEBANG))
    return shutil.which(Path(os.fsdecode(first_line[1])).name) if first_line else None


def own_command(command: str, path: Path | None, home: Path | None = None) -> Program:
    """No shell reads the command, so a file's name stays a name.

    It may read its tool, the program's own files, and the paths that it names. With no program, it is the user's own
    work that is judged, so it may read the current folder.
    """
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
        raise UserError(say.MISSING_COMMAND(option="--command", tool=tool))
    language = path and language_of(path)
    named = [Path(word).absolute() for word in arguments if word and os.path.exists(word)]  # noqa: PTH110
    readable = (*named, (home or path or Path.cwd()).absolute())
    limits = language.limits if language else OTHER_LIMITS
    return Program([found, *arguments], limits, run_in=Path.cwd(), readable=readable, tool=found)
