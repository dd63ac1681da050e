"""The teacher's own sheet with each student's grade; or, with no list, a sheet of our own."""

from ..classroom.sheets import Sheet
from ..classroom.sheets.cells import Cell
from ..classroom.standing import Classroom, Standing
from ..messages import Text, joined, printable
from ..messages import classroom as about
from ..messages import judge as say
from .lessons import name_causes, notes, verdict_of

HEADINGS = say.GRADE, say.VERDICT, say.NOTE


def headings(lang: str) -> list[str]:
    return [f"babyshark {heading[lang].lower()}" for heading in HEADINGS]


def render(classroom: Classroom, ending: str, lang: str) -> bytes:
    standings, matches = classroom.standings, classroom.matches
    if not matches:
        rows = {index: [each.student, *_cells(each, [], lang)] for index, each in enumerate(standings, 1)}
        return Sheet().with_cells({0: [say.STUDENT[lang], *headings(lang)], **rows}, ending)
    by_name, (sheet, header, pupils) = {each.student: each for each in standings}, matches.roster
    doubts: dict[int, list[Text]] = {pupil.row: [] for pupil in pupils}
    for name, candidates in matches.doubts.items():
        for pupil in candidates:
            doubts[pupil.row].append(about.MAY_BE_THEIRS(name=name))
    added = {each.row: _cells(by_name.get(matches.names.get(each, "")), doubts[each.row], lang) for each in pupils}
    return sheet.with_cells(added | ({} if header is None else {header: [*headings(lang)]}), ending)


def _cells(standing: Standing | None, doubts: list[Text], lang: str) -> list[Cell]:
    if not standing:
        return [None, None if doubts else about.NOT_HANDED_IN[lang], _line(doubts, lang)]
    result = standing.result
    causes = [say.CAUSES(causes=name_causes(result))] if name_causes(result).en else []
    return [
        result.score.grade if result and result.score else None,
        verdict_of(result)[lang],
        _line([*causes, *notes(standing), *doubts], lang),
    ]


def _line(sentences: list[Text], lang: str) -> str:
    return " ".join(printable(joined(sentences)[lang]).split())
