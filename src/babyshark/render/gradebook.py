"""Writes the gradebook, a .csv with a row for each student."""

from collections.abc import Sequence

from ..classroom.results import GradedStudent
from ..classroom.sheets.csv_file import Form, encoded, text_of
from ..messages import joined, printable
from ..messages import judge as say
from ..messages.advice import ADVICE
from .lessons import name_causes, notes

COLUMNS = ("student", "file", "verdict", "samples", "passed", "tests", "mistakes", "note", "rule")


def render(graded_students: Sequence[GradedStudent], tests: int, lang: str) -> bytes:
    form, rows = Form(), (_row(graded, tests, lang) for graded in graded_students)
    return encoded(text_of([COLUMNS], form) + text_of(rows, form, quotes_all_text=True), form)


def _row(graded: GradedStudent, tests: int, lang: str) -> list[str | int | None]:
    result, remarks = graded.result, list(notes(graded))
    mistakes = [mistake.id for mistake in result.diagnosis.mistakes] if result else []
    if result and (ids := dict.fromkeys(finding.id for finding in result.of_kind("slip", "advice"))):
        remarks[:0] = (say.ADVISED(id=id, title=ADVICE[id].title) for id in ids)
    elif result and result.of_kind("board") and not mistakes and name_causes(result).en:
        remarks.insert(0, say.CAUSES(causes=name_causes(result)))
    return [
        _one_line(graded.name),
        _one_line(graded.counted.name if graded.counted else ""),
        result.verdict if result else "not-judged",
        result.samples if result else None,
        result.score.passed if result and result.score else None,
        tests,
        " ".join(mistakes),
        _one_line(joined(remarks)[lang]),
        result.broken_rule.rung.id if result and result.broken_rule else "",
    ]


def _one_line(text: str) -> str:
    return printable(text).replace("\n", " ").replace("\t", " ")
