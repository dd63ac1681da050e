"""`babyshark export` writes the problem for another judge."""

import shutil
from argparse import Namespace
from pathlib import Path

from ...export import FORMATS, Files, zipped
from ...messages import UserError
from ...messages import usage as say
from ...messages.usage import describe
from ..console import Console
from ..options import Parser
from ..outputs import write_whole


def configure(parser: Parser) -> None:
    parser.add("target", type=Path, metavar="DIR", help=say.DIRECTORY)
    parser.add("--format", choices=FORMATS, default="icpc", help=say.FORMAT)


def run(options: Namespace, console: Console) -> None:
    target = options.target
    as_zip = target.suffix.lower() == ".zip"
    try:
        is_empty_folder = target.is_dir() and not any(target.iterdir())
        if (target.exists() or target.is_symlink()) and (as_zip or not is_empty_folder):
            raise UserError(say.NOT_EMPTY(path=target))
        if not target.parent.is_dir():
            raise UserError(say.NO_FOLDER(path=target))
        contents = FORMATS[options.format](options.lang or "en")  # not the system's, so that exports are alike
        if as_zip:
            write_whole(target, zipped(contents))
        else:
            _fill(target, contents)
    except OSError as error:
        raise UserError(describe(error, target)) from None
    console.warn(say.WROTE(path=target))


def _fill(folder: Path, contents: Files) -> None:
    """Writes in place, since the folder may be the one that the user stands in. A failure takes it all back."""
    made = [folder / top for top in {name.partition("/")[0] for name in contents}] if folder.exists() else [folder]
    try:
        for name, text in contents.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
    except BaseException:
        for path in made:
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
        raise
