"""Finds who is in a class. Each direct child is a student, unless a course site has named several for one."""

import os
import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack, suppress
from os.path import commonprefix
from pathlib import Path, PurePath
from typing import NamedTuple

from ..findings.result import Submission
from ..languages import language_of
from ..messages import Text, UserError
from ..messages import classroom as say
from .archive import Entry, Unreadable, Unzipper, on_disk
from .course_sites import MOODLE, handed_in
from .filenames import distinct
from .search import Search, is_clutter, made_by_tool

ENDING = re.compile(r"\.ipynb\.json$|\.[\w+]{1,5}(\.txt)?$", re.ASCII)


class Student(NamedTuple):
    name: str  # NFC, and unique within the class
    programs: tuple[Submission, ...]
    problems: tuple[Text, ...]  # why there is nothing to judge, or what of theirs could not be opened
    site: str = ""  # the course site that gathered their files, such as Moodle
    site_id: str = ""
    has_namesake: bool = False  # another student on that site has the same name


class Owner(NamedTuple):
    name: str
    unique_name: str  # for telling namesakes apart
    child: str = ""  # set unless the site has said whose it is, so that no two children are merged
    site: str = ""


def students_in(
    given: Path,
    scratch: Path,
    is_source: Callable[[Path], bool],
    ignored: Collection[Path] = (),
    names_a_student: Callable[[str], object] = lambda name: False,
) -> list[Student]:
    """Returns the students of a folder or a zip, by name. Only `scratch` is written to, and `ignored` is not looked at.

    Raises UserError if the class cannot be opened, is empty, or is past a limit.
    """
    root, unzipper = on_disk(given, {os.path.realpath(path) for path in (*ignored, scratch)}), Unzipper()
    found: list[tuple[Owner, Search]] = []
    with ExitStack() as stack:
        if root.children:
            top = root.children()
        else:
            top = _inside_single_folder(stack.enter_context(unzipper.open(given, root.shown, 1)), names_a_student)
        for owner, entries in _by_owner([entry for entry in top if not is_clutter(entry.name)]).items():
            with Search(scratch, is_source, unzipper) as search:
                search.run(entries, nesting=0 if root.children else 1)
            if search.programs or not (owner.child and _is_tool_folder(entries[0])):
                found.append((owner, search))
    if not found:
        raise UserError(say.NO_STUDENTS(path=given))
    namesakes = Counter(owner.name for owner, _ in found)
    names = distinct([owner.name if namesakes[owner.name] == 1 else owner.unique_name for owner, _ in found], "$")
    students = [
        _student(name, owner, search, has_namesake=namesakes[owner.name] > 1)
        for name, (owner, search) in zip(names, found, strict=True)
    ]
    return sorted(students, key=lambda student: student.name)


def _student(name: str, owner: Owner, search: Search, *, has_namesake: bool) -> Student:
    problems = search.unopened
    if not search.programs:
        problems = [*search.unopened, *search.not_programs.values()] or [say.NOTHING]
    student = Student(name, tuple(search.programs), tuple(problems))
    site_id = owner.unique_name.removeprefix(f"{owner.name}_")
    return student._replace(site=owner.site, site_id=site_id, has_namesake=has_namesake) if owner.site else student


def _inside_single_folder(top: list[Entry], names_a_student: Callable[[str], object]) -> list[Entry]:
    """Google Drive, and anyone who zips a folder, puts the class inside one. A class of one has one too."""
    entries = [entry for entry in top if not is_clutter(entry.name)]
    if len(entries) != 1:
        return top
    folder = entries[0]
    is_a_students = MOODLE.fullmatch(folder.name) or names_a_student(folder.name)
    return folder.children() if folder.children and not is_a_students else top


def _is_tool_folder(entry: Entry) -> bool:
    with suppress(Unreadable):
        return entry.children is not None and made_by_tool(entry, entry.children())
    return False


def _by_owner(top: list[Entry]) -> dict[Owner, list[Entry]]:
    from_a_site = handed_in(top)
    owners: dict[Owner, list[Entry]] = {}
    for entry in top:
        if handed := from_a_site.get(entry.name):
            owner = Owner(handed.name, handed.unique_name, site=handed.site)
            if handed.file and not entry.children:
                entry = entry._replace(name=handed.file, path=None)
        else:
            owner = Owner(entry.name if entry.children else ENDING.sub("", entry.name), entry.name, entry.shown)
        entries = owners.setdefault(owner, [])  # a student with only a receipt is still listed
        if not is_clutter(entry.name) and not (handed and handed.is_receipt):
            entries.append(entry)
    return owners


def short_names(students: Sequence[str]) -> list[str]:
    """Shortens names that are paths, by dropping the folders, the file and the ending that all of them share."""
    paths = [PurePath(name).parts for name in students]
    start = len(commonprefix([parts[:-1] for parts in paths]))  # noqa: RUF071, of whole folders
    share_the_file = len(paths) > 1 and len({parts[-1:] for parts in paths}) == 1
    end = -1 if share_the_file else None
    kept = ("/".join(parts[start:end]) for parts in paths)
    return [
        ENDING.sub("", name) if _is_a_file(name) else name or whole for name, whole in zip(kept, students, strict=True)
    ]


def _is_a_file(name: str) -> bool:
    return bool(language_of(Path(name))) or name.lower().endswith((".txt", ".ipynb", ".json", ".zip"))
