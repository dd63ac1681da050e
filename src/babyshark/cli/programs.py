"""The judge's files: the programs that the user named, and the boards saved for them."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..board import Board
from ..judge.languages import language_of
from ..messages import judge as say
from .console import Console, describe

COUNTEREXAMPLES = Path("counterexamples")
NOT_SUBMISSIONS = {"__MACOSX", "__pycache__", "node_modules", "venv", "module-info.java", COUNTEREXAMPLES.name}


def find_programs(given: Sequence[Path], console: Console, *, any_file: bool) -> list[Path]:
    """A folder with no program in it stays in the list, to be reported in its turn."""
    programs: list[Path] = []
    for path in given:
        if path.is_dir():
            programs += _search(path, console, any_file) or [path]
        else:  # Windows' shells leave * to the program
            matches = sorted(path.parent.glob(path.name)) if sys.platform == "win32" and "*" in path.name else []
            programs += find_programs(matches, console, any_file=any_file) or [path]
    return list(dict.fromkeys(programs))


def _search(folder: Path, console: Console, any_file: bool) -> list[Path]:
    def matters(path: Path) -> bool:
        return not any(part[0] == "." or part in NOT_SUBMISSIONS for part in path.relative_to(folder).parts)

    files = (path for path in sorted(folder.rglob("*")) if matters(path) and path.is_file())
    found = [path for path in files if any_file or language_of(path)]
    with_programs = {path.relative_to(folder).parts[0] for path in found}
    skipped = [str(path) for path in sorted(folder.iterdir()) if matters(path) and path.name not in with_programs]
    if found and skipped:
        console.warn(say.SKIPPED(paths=", ".join(skipped)))
    return found


def save_counterexample(board: Board, program: Path | None, others: Sequence[Path], console: Console) -> Path | None:
    """Under a name that is free, or that already holds this very board."""
    stem = program.stem if program else "program"
    if program and sum(other.stem.lower() == stem.lower() for other in others) > 1:
        stem = f"{program.absolute().parent.name}-{stem}"  # a class is full of programs called Main
    stem, data = re.sub(r"[^\w-]+", "_", stem)[:50], str(board).encode()
    try:
        COUNTEREXAMPLES.mkdir(exist_ok=True)
        for number in count(1):
            file = COUNTEREXAMPLES / (f"{stem}-{number}.in" if number > 1 else f"{stem}.in")
            with suppress(FileExistsError), file.open("xb") as new:
                new.write(data)
            if file.is_file() and file.read_bytes() == data:
                return file
    except OSError as error:
        console.warn(say.NOT_SAVED(problem=describe(error, COUNTEREXAMPLES)))
    return None
