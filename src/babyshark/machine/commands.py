"""Programs that need no building: an executable, or the user's own command."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from ..languages import LANGUAGES, language_of
from ..languages.adapter import Limits
from ..messages import UserError
from ..messages import programs as say
from . import Program

OTHER_LIMITS = Limits(8, 1056)  # for a program in a language that we do not know


def executable(path: Path) -> Program:
    if path.suffix.lower() in (".exe", ".bat", ".cmd") if sys.platform == "win32" else os.access(path, os.X_OK):
        return Program([str(path.absolute())], OTHER_LIMITS)
    endings = " ".join(ending for language in LANGUAGES for ending in language.endings)
    raise UserError(say.UNKNOWN_LANGUAGE(path=path, endings=endings))


def own_command(command: str, path: Path | None) -> Program:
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
        raise UserError(say.MISSING_COMMAND(option="--command", tool=tool))
    language = path and language_of(path)
    return Program([found, *arguments], language.limits if language else OTHER_LIMITS, run_in=Path.cwd())
