"""Turns the paths on the judge's command line into students and their programs."""

import sys
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from ..findings.result import Submission
from ..languages import language_of, parts_of_others
from ..messages import UserError
from ..messages.usage import describe
from .owners import Index
from .roster import Roster
from .search import submission_of
from .students import Student, students_in


def find_students(
    given: Sequence[Path], scratch: Path, ignored: Collection[Path], roster: Roster | None = None, *, any_file: bool
) -> list[Student]:
    """A file that is named stands for itself. No student can use another's files."""
    students: dict[tuple[Path, str], Student] = {}
    paths = list(dict.fromkeys(_expanded(given)))
    for path in paths:
        try:
            found = _students_of(path, paths, scratch, ignored, roster, any_file)
        except (UserError, OSError) as error:
            problem = error.text if isinstance(error, UserError) else describe(error, path)
            if len(paths) == 1:
                raise UserError(problem) from None
            found = [Student(str(path), (), (problem,))]
        for student in found:
            is_in_class = len(paths) > 1 and student.name != str(path)
            students[path, student.name] = student._replace(name=str(path / student.name)) if is_in_class else student
    return _without_repeats(list(students.values()))


def _expanded(given: Sequence[Path]) -> Iterator[Path]:
    """Windows' shells leave * to the program."""
    for path in given:
        if sys.platform == "win32" and "*" in path.name:
            yield from sorted(path.parent.glob(path.name)) or [path]
        else:
            yield path


def _students_of(
    path: Path, given: Sequence[Path], scratch: Path, ignored: Collection[Path], roster: Roster | None, any_file: bool
) -> list[Student]:
    def is_source(file: Path) -> bool:
        return any_file or language_of(file) is not None

    def names_a_student(name: str) -> bool:
        return bool(roster and Index(roster.entries).fit(name).is_proved)

    path.stat()
    if not is_folder_or_zip(path):
        program = submission_of(path, scratch, is_source) or Submission(str(path), path)
        return [Student(str(path), (program._replace(home=_home_of(path, given)),), ())]
    return list(map(_with_own_files_only, students_in(path, scratch, is_source, ignored, names_a_student)))


def is_folder_or_zip(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".zip"


def _home_of(program: Path, given: Sequence[Path]) -> Path | None:
    """One of several programs may use the files in its folder, unless another of them is there too."""
    others = [path.resolve() for path in given if path != program]
    if not others:
        return None
    folder = program.resolve().parent
    return program if any(other.is_relative_to(folder) for other in others) else folder


def _with_own_files_only(student: Student) -> Student:
    """A file that one of the student's programs uses is no program of its own."""
    parts = parts_of_others([program.path for program in student.programs if program.path])
    programs = (program for program in student.programs if program.path not in parts)
    return student._replace(programs=tuple(program._replace(home=program.home or program.path) for program in programs))


def _without_repeats(students: list[Student]) -> list[Student]:
    """A program may be named, and be in a folder that is named too."""
    owners = {program.name: student for student in reversed(students) for program in student.programs}
    kept = []
    for student in students:
        programs = tuple(program for program in student.programs if owners[program.name] is student)
        if programs or student.problems:
            kept.append(student._replace(programs=programs))
    return kept
