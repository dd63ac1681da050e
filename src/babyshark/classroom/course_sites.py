"""Finds whose each file of a course site's download is. Two rows for one student are better than one row for two."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

from ..languages import language_of
from ..languages.files import MAX_SOURCE_BYTES
from .archive import Entry, Unreadable, reading

# Kim Minsu_123_assignsubmission_file, a folder; or the same and _shark.py, a file. From mod/assign
MOODLE = re.compile(r"(?P<name>.+?)(?P<id>_\d+)?_assignsubmission_[a-z]+(_(?P<file>.*))?")
# kimminsu_LATE_123_4567_shark-1.py, or kimminsu_123_text.html. From lib/content_zipper.rb
CANVAS = re.compile(
    r"(?P<late>LATE_)?(?P<name>[^\WA-Z]*?[^\W\dA-Z_][^\WA-Z]*?(?:_\d+(?=(?:_LATE)?_\d+_\d+_\D))?)(?P<is_late>_LATE)?"
    r"(?P<id>_[1-9]\d*|(?<=anon)_[^\W_]+)_((?P<upload>[1-9]\d*)_(?P<file>.+)|(?P<page>text|link)\.html)"
)
# Shark_s001_attempt_2026-03-01-10-11-12_shark.py, beside a receipt that ends in .txt after the time
BLACKBOARD = re.compile(r"(?P<attempt>(?P<owner>.+_.+)_[^\W\d_]+_\d{4}(-\d\d){5})(\.txt|_(?P<file>.+))")
PROGRAMS_NAME = re.compile(r"(?i)main|shark|sol|16236|상어|bfs")


class Handed(NamedTuple):
    """Holds what a course site has written into the name of a student's file or folder."""

    site: str
    name: str
    unique_name: str  # for telling namesakes apart
    file: str | None  # its own name, if the site has changed it
    is_receipt: bool = False


def handed_in(top: Sequence[Entry]) -> dict[str, Handed]:
    """Returns what is known of each entry, by its name."""
    return _from_canvas(top) | _from_blackboard(top) | _from_moodle(top)


def _from_moodle(top: Sequence[Entry]) -> dict[str, Handed]:
    matches = filter(None, (MOODLE.fullmatch(entry.name) for entry in top))
    return {
        match[0]: Handed("Moodle", match["name"], match["name"] + (match["id"] or ""), match["file"])
        for match in matches
    }


def _from_blackboard(top: Sequence[Entry]) -> dict[str, Handed]:
    names = {entry.name for entry in top}
    matches = [match for match in map(BLACKBOARD.fullmatch, names) if match and f"{match['attempt']}.txt" in names]
    assignment = commonprefix([match["owner"] for match in matches]).rfind("_") + 1  # noqa: RUF071
    return {
        match[0]: Handed("Blackboard", match["owner"][assignment:], match["owner"], match["file"], not match["file"])
        for match in matches
    }


def _from_canvas(top: Sequence[Entry]) -> dict[str, Handed]:
    """Needs more than the pattern, since people too name files so: hw3_1_2401_kim.py."""
    matches = [match for entry in top if not entry.children and (match := CANVAS.fullmatch(entry.name))]
    students: dict[tuple[str, str], list[re.Match[str]]] = defaultdict(list)
    for match in matches:
        students[match["name"], match["id"]].append(match)
    uploads = [match["upload"] for match in matches if match["upload"]]
    is_well_formed = len({id for _, id in students}) == len(students) and len(set(uploads)) == len(uploads)
    if not (is_well_formed and len(matches) > 1 and _is_canvas(list(students.values()), top)):
        return {}
    return {
        match[0]: Handed("Canvas", match["name"], match["name"] + match["id"], _own_name(match)) for match in matches
    }


def _is_canvas(students: list[list[re.Match[str]]], top: Sequence[Entry]) -> bool:
    """Returns whether there is evidence of Canvas, or else it is safe to group the files as if there were.

    Evidence is a mark that only Canvas makes, or files of one name from several students. It is safe if match
    group is one program, so that no student can be hidden in another's.
    """
    if any(_has_a_mark_of_canvas(match) for uploads in students for match in uploads):
        return True
    if len({uploads[0]["name"] for uploads in students}) == 1 < len(students):
        return False
    files = [[match["file"] for match in uploads] for uploads in students]
    if any(len(set(own)) < len(own) for own in files):
        return False
    entries = {entry.name: entry for entry in top}
    programs = ({_own_name(match) or "": entries[match[0]] for match in uploads} for uploads in students)
    return _share_a_programs_name(files) or all(map(_is_one_program, programs))


def _has_a_mark_of_canvas(match: re.Match[str]) -> bool:
    return bool(match["late"] or match["is_late"] or match["page"] or match["name"] == "anon")


def _share_a_programs_name(files: list[list[str]]) -> bool:
    """Two students may be namesakes, so the name that they share must be one that only a program has."""
    counts = Counter(name for own in files for name in own)
    return any(count > 1 and PROGRAMS_NAME.search(name) for name, count in counts.items())


def _is_one_program(files: dict[str, Entry]) -> bool:
    """Returns whether all of the files but one are named in another."""
    words = {name: _parts_used(entry) for name, entry in files.items()} if len(files) > 1 else {}
    unused = [
        name
        for name in words
        if not any(Path(name).stem.encode() in own for other, own in words.items() if other != name)
    ]
    return len(unused) <= 1


def _parts_used(entry: Entry) -> set[bytes]:
    """Returns the names of the modules, classes and headers that the file uses."""
    content = BytesIO()
    with suppress(Unreadable), reading(entry.shown):
        if entry.size <= MAX_SOURCE_BYTES and language_of(Path(entry.name)):
            entry.write(content)
    uses = re.findall(rb"(?:import |from |new |#include \"|require\(.\./)(\w+)|\b([A-Z]\w*)\.\w", content.getvalue())
    return set(map(b"".join, uses))


def _own_name(match: re.Match[str]) -> str | None:
    """Drops the number that Canvas adds to a file that is handed in again."""
    return match["file"] and re.sub(r"(?<=.)-\d+(?=\.\w+$)", "", match["file"])
