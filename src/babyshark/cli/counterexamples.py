"""Saves failing boards for the user, under counterexamples/ in the current folder."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..board import Board
from ..classroom.filenames import safe_stem
from ..classroom.students import Student
from ..messages import judge as say
from ..messages.usage import describe
from .console import Console

FOLDER = Path("counterexamples")


def stems_for(students: Sequence[Student]) -> dict[str, str]:
    """Maps each program's name to the stem of its counterexample's file.

    Many students call their file Main, so a stem that is not unique gets its owner's name, as in `kim-Main`.
    """
    uses = Counter(Path(program.name).stem.lower() for student in students for program in student.programs)
    stems = {}
    for student in students:
        for program in student.programs:
            stem = Path(program.name).stem
            if not program.path:  # `--command` was given with no file
                stem = "program"
            elif uses[stem.lower()] > 1:
                stem = f"{_owner(student, program.name)}-{stem}"
            stems[program.name] = safe_stem(stem, punctuation="")
    return stems


def _owner(student: Student, program_name: str) -> str:
    """A file that is named on the command line, such as kim/Main.java, has no owner but its folder."""
    path = Path(program_name)
    is_named_directly = student.name == str(path)
    return path.absolute().parent.name if is_named_directly else Path(student.name).name


def save(board: Board, stem: str, console: Console) -> Path | None:
    """Saves the board under a name that is free, or that holds this very board. Warns and returns None if it cannot."""
    data = str(board).encode()
    try:
        FOLDER.mkdir(exist_ok=True)
        for path in _names(stem):
            with suppress(FileExistsError), path.open("xb") as new:
                new.write(data)
            if path.is_file() and path.read_bytes() == data:
                return path
    except OSError as error:
        console.warn(say.NOT_SAVED(problem=describe(error, FOLDER)))
    return None


def _names(stem: str) -> Iterator[Path]:
    return (FOLDER / (f"{stem}-{number}.in" if number > 1 else f"{stem}.in") for number in count(1))
