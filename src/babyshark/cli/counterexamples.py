"""Saves failing boards for the user, in the current folder."""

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
    """Returns a file's stem by each program's name. A class is full of programs called Main, so those get their
    owner's too.
    """
    paths = {program.name: (Path(program.name), student) for student in students for program in student.programs}
    namesakes = Counter(path.stem.lower() for path, _ in paths.values())

    def stem(path: Path, student: Student) -> str:
        if not student.programs[0].path:  # a command alone
            return "program"
        owner = path.absolute().parent.name if student.name == str(path) else Path(student.name).name
        return path.stem if namesakes[path.stem.lower()] == 1 else f"{owner}-{path.stem}"

    return {name: safe_stem(stem(*pair), marks="") for name, pair in paths.items()}


def save(board: Board, stem: str, console: Console) -> Path | None:
    """Saves it under a name that is free, or that already holds this very board."""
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
