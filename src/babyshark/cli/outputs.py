"""Writes files so that a failure loses nothing."""

import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from ..messages import UserError
from ..messages import usage as say
from ..messages.usage import describe


def check_output(path: Path, endings: Iterable[str], inputs: Iterable[Path] = ()) -> None:
    """Refuses a name that cannot be written, before any work is done for it."""
    if path.suffix.lower() not in endings:
        raise UserError(say.BAD_ENDING(path=path, endings=", ".join(endings)))
    try:
        if path.is_dir():
            raise UserError(say.IS_FOLDER(path=path))
        if not path.parent.is_dir():
            raise UserError(say.NO_FOLDER(path=path))
        if path.exists() and any(other.exists() and other.samefile(path) for other in inputs):
            raise UserError(say.SAME_FILE(path=path))
        if path.is_file():
            path.open("ab").close()  # Excel locks a file that it has open
        tempfile.TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()
    except OSError as error:
        raise UserError(describe(error, path)) from None


def write_whole(path: Path, data: bytes) -> None:
    """Replaces the file in one step, so that it is either the old one or the whole new one."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".babyshark-{os.urandom(8).hex()}")
    try:
        try:
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(describe(error, path)) from None
