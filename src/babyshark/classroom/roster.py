"""Who is in a class: each direct child is a student, unless Moodle or Canvas has named several for one."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from ..findings.result import Submission
from ..messages import Text, UserError
from ..messages import classroom as say
from .archive import Entry, Unreadable, Unzipper, distinct, on_disk
from .search import Search, is_clutter, made_by_tool

# Kim Minsu_123_assignsubmission_file, a folder; or the same and _shark.py, a file
MOODLE = re.compile(r"(?P<name>.+?)(?P<id>_\d+)?_assignsubmission_[a-z]+(_(?P<file>.*))?")
# kimminsu_LATE_123_4567_shark-1.py, or kimminsu_123_text.html
CANVAS = re.compile(
    r"(LATE_)?(?P<name>[^\WA-Z]*?)(_?LATE)?(?P<id>_\d+|(?<=anon)_[^\W_]+)"
    r"_((?P<upload>\d+)_(?P<file>.+)|(text|link)\.html)"
)
ENDING = re.compile(r"\.[\w+]{1,5}(\.txt)?$", re.ASCII)


class Student(NamedTuple):
    name: str  # NFC, and unique within the class
    programs: tuple[Submission, ...]
    problems: tuple[Text, ...]  # why there is nothing to judge, or what of theirs could not be opened


class Owner(NamedTuple):
    name: str
    full_name: str  # for telling namesakes apart
    child: str = ""  # set unless the site has said whose it is, so that no two children are merged


def students_in(
    given: Path, scratch: Path, is_source: Callable[[Path], bool], ignored: Collection[Path] = ()
) -> list[Student]:
    """The students of a folder or a zip, by name. Only `scratch` is written to, and `ignored` is not looked at.

    Raises UserError if the class cannot be opened, is empty, or is past a limit.
    """
    root, unzipper = on_disk(given, {os.path.realpath(path) for path in (*ignored, scratch)}), Unzipper()
    found: list[tuple[Owner, Search]] = []
    with ExitStack() as stack:
        top = root.children() if root.children else _unwrapped(stack.enter_context(unzipper.open(given, root.shown, 1)))
        for owner, entries in _by_owner([entry for entry in top if not is_clutter(entry.name)]).items():
            with Search(scratch, is_source, unzipper) as search:
                search.run(entries, nesting=0 if root.children else 1)
            if search.programs or not (owner.child and _is_tool_folder(entries[0])):
                found.append((owner, search))
    if not found:
        raise UserError(say.NO_STUDENTS(path=given))
    namesakes = Counter(owner.name for owner, _ in found)
    names = distinct([owner.name if namesakes[owner.name] == 1 else owner.full_name for owner, _ in found], "$")
    students = (_student(name, search) for name, (_, search) in zip(names, found, strict=True))
    return sorted(students, key=lambda student: student.name)


def _student(name: str, search: Search) -> Student:
    if search.programs:
        return Student(name, tuple(search.programs), tuple(search.unopened))
    return Student(name, (), (*search.unopened, *search.not_programs.values()) or (say.NOTHING,))


def _unwrapped(top: list[Entry]) -> list[Entry]:
    """Google Drive, and anyone who zips a folder, puts the class inside one."""
    match [entry for entry in top if not is_clutter(entry.name)]:
        case [Entry(name=name, children=children)] if children and not MOODLE.fullmatch(name):
            return children()
    return top


def _is_tool_folder(entry: Entry) -> bool:
    with suppress(Unreadable):
        return entry.children is not None and made_by_tool(entry, entry.children())
    return False


def _by_owner(top: list[Entry]) -> dict[Owner, list[Entry]]:
    canvas = _from_canvas(top)
    owners: dict[Owner, list[Entry]] = defaultdict(list)
    for entry in top:
        if match := MOODLE.fullmatch(entry.name) or canvas.get(entry.name):
            full_name = match["name"] + (match["id"] or "")
            owner = Owner(match["name"] or full_name, full_name)
            if match["file"] and not entry.children:  # Canvas numbers a file that is handed in again
                own_name = re.sub(r"(?<=.)-\d+(?=\.\w+$)", "", match["file"]) if match.re is CANVAS else match["file"]
                entry = entry._replace(name=own_name, path=None)
        else:
            name = entry.name if entry.children else ENDING.sub("", entry.name)
            owner = Owner(name, entry.name, entry.shown)
        owners[owner] += [] if is_clutter(entry.name) else [entry]
    return owners


def _from_canvas(top: list[Entry]) -> dict[str, re.Match[str]]:
    """People too name files boj_16236_2024_kim.py. In Canvas's, the numbers tell students and uploads apart."""
    matches = [match for entry in top if not entry.children and (match := CANVAS.fullmatch(entry.name))]
    ids, students = {match["id"] for match in matches}, {match.group("name", "id") for match in matches}
    uploads = {match.group("id", "upload") for match in matches}
    is_canvas = len(students) == len(ids) > 1 and len(uploads) == len(matches)
    return {match[0]: match for match in matches} if is_canvas else {}
