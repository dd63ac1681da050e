"""Who is in a class: each direct child is a student, unless a course site has named several for one."""

import os
import re
from collections import Counter, defaultdict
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
from .filenames import distinct
from .search import Search, is_clutter, made_by_tool
from .sites import MOODLE, handed_in

ENDING = re.compile(r"\.ipynb\.json$|\.[\w+]{1,5}(\.txt)?$", re.ASCII)


class Student(NamedTuple):
    name: str  # NFC, and unique within the class
    programs: tuple[Submission, ...]
    problems: tuple[Text, ...]  # why there is nothing to judge, or what of theirs could not be opened
    site: str = ""  # that gathered their files
    site_id: str = ""
    has_namesake: bool = False  # on that site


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
    """The students of a folder or a zip, by name. Only `scratch` is written to, and `ignored` is not looked at.

    Raises UserError if the class cannot be opened, is empty, or is past a limit.
    """
    root, unzipper = on_disk(given, {os.path.realpath(path) for path in (*ignored, scratch)}), Unzipper()
    found: list[tuple[Owner, Search]] = []
    with ExitStack() as stack:
        top = (
            root.children()
            if root.children
            else _inside_single_folder(stack.enter_context(unzipper.open(given, root.shown, 1)), names_a_student)
        )
        for owner, entries in _by_owner([entry for entry in top if not is_clutter(entry.name)]).items():
            with Search(scratch, is_source, unzipper) as search:
                search.run(entries, nesting=0 if root.children else 1)
            if search.programs or not (owner.child and _is_tool_folder(entries[0])):
                found.append((owner, search))
    if not found:
        raise UserError(say.NO_STUDENTS(path=given))
    namesakes = Counter(owner.name for owner, _ in found)
    names = distinct([owner.name if namesakes[owner.name] == 1 else owner.unique_name for owner, _ in found], "$")
    students = (_student(name, *each, namesakes[each[0].name] > 1) for name, each in zip(names, found, strict=True))
    return sorted(students, key=lambda student: student.name)


def _student(name: str, owner: Owner, search: Search, has_namesake: bool) -> Student:
    problems = (
        search.unopened if search.programs else [*search.unopened, *search.not_programs.values()] or [say.NOTHING]
    )
    student = Student(name, tuple(search.programs), tuple(problems))
    site_id = owner.unique_name.removeprefix(f"{owner.name}_")
    return student._replace(site=owner.site, site_id=site_id, has_namesake=has_namesake) if owner.site else student


def _inside_single_folder(top: list[Entry], names_a_student: Callable[[str], object]) -> list[Entry]:
    """Google Drive, and anyone who zips a folder, puts the class inside one. A class of one has one too."""
    match [entry for entry in top if not is_clutter(entry.name)]:
        case [Entry(name=name, children=children)] if children and not (
            MOODLE.fullmatch(name) or names_a_student(name)
        ):
            return children()
    return top


def _is_tool_folder(entry: Entry) -> bool:
    with suppress(Unreadable):
        return entry.children is not None and made_by_tool(entry, entry.children())
    return False


def _by_owner(top: list[Entry]) -> dict[Owner, list[Entry]]:
    from_a_site = handed_in(top)
    owners: dict[Owner, list[Entry]] = defaultdict(list)
    for entry in top:
        if handed := from_a_site.get(entry.name):
            owner = Owner(handed.name, handed.unique_name, site=handed.site)
            if handed.file and not entry.children:
                entry = entry._replace(name=handed.file, path=None)
        else:
            owner = Owner(entry.name if entry.children else ENDING.sub("", entry.name), entry.name, entry.shown)
        owners[owner] += [] if is_clutter(entry.name) or (handed and handed.is_receipt) else [entry]
    return owners


def short_names(students: Sequence[str]) -> list[str]:
    """For those who were named by their paths: without the folders, the file and the ending that all of them share."""
    paths = [PurePath(name).parts for name in students]
    start = len(commonprefix([parts[:-1] for parts in paths]))  # noqa: RUF071, of whole folders
    end = -1 if len({parts[-1:] for parts in paths}) == 1 < len(paths) else None
    kept = ("/".join(parts[start:end]) for parts in paths)
    return [
        ENDING.sub("", name) if _is_a_file(name) else name or whole for name, whole in zip(kept, students, strict=True)
    ]


def _is_a_file(name: str) -> bool:
    return bool(language_of(Path(name))) or name.lower().endswith((".txt", ".ipynb", ".json", ".zip"))
