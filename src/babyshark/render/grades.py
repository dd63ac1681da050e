"""Writes the teacher's own sheet with each student's grade added; or, with no roster, a new sheet."""

from collections import defaultdict

from ..classroom.results import Classroom, GradedStudent
from ..classroom.sheets import Sheet
from ..classroom.sheets.cells import Cell
from ..messages import Text, joined, printable
from ..messages import classroom as about
from ..messages import judge as say
from .lessons import name_causes, notes, verdict_of

HEADINGS = say.GRADE, say.VERDICT, say.NOTE


def headings(lang: str) -> list[str]:
    return [f"babyshark {heading[lang].lower()}" for heading in HEADINGS]


def render(classroom: Classroom, ending: str, lang: str) -> bytes:
    if not classroom.matches:
        rows: dict[int, list[Cell]] = {0: [say.STUDENT[lang], *headings(lang)]}
        for index, graded in enumerate(classroom.students, 1):
            rows[index] = [graded.name, *_cells(graded, [], lang)]
        return Sheet().with_cells(rows, ending)
    matches = classroom.matches
    doubts: dict[int, list[Text]] = defaultdict(list)  # by the index of the roster's row
    for name, candidates in matches.doubts.items():
        for entry in candidates:
            doubts[entry.row].append(about.MAY_BE_THEIRS(name=name))
    by_name = {graded.name: graded for graded in classroom.students}
    sheet, header, entries = matches.roster
    added = {entry.row: _cells(by_name.get(matches.names.get(entry, "")), doubts[entry.row], lang) for entry in entries}
    if header is not None:
        added[header] = [*headings(lang)]
    return sheet.with_cells(added, ending)


def _cells(graded: GradedStudent | None, doubts: list[Text], lang: str) -> list[Cell]:
    if not graded:
        return [None, None if doubts else about.NOT_HANDED_IN[lang], _line(doubts, lang)]
    result = graded.result
    causes = [say.CAUSES(causes=name_causes(result))] if name_causes(result).en else []
    return [
        result.score.grade if result and result.score else None,
        verdict_of(result)[lang],
        _line([*causes, *notes(graded), *doubts], lang),
    ]


def _line(sentences: list[Text], lang: str) -> str:
    return " ".join(printable(joined(sentences)[lang]).split())
