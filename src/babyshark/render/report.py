"""Writes the judge's pages: one report on everyone, and a page for each student."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..classroom.results import Attempt, Classroom, GradedStudent
from ..findings.result import Ladder, Meals, Part, Quote, Result, Steps
from ..languages.files import read_source
from ..languages.source import Line
from ..messages import UserError
from ..messages import classroom as about
from ..messages import judge as say
from . import lessons
from .page import player_data, render_template
from .verdict import notes_on

FOLDERS = re.compile(r"""(?<=File ")[^"\n]*[/\\]|(?<![\w./])(?:[A-Za-z]:)?(?:[/\\][^\s/\\:"']+){2,}[/\\]""")


def render(classroom: Classroom, name: str, lang: str) -> bytes:
    graded_students = classroom.students
    return render_template(
        "report.html.j2",
        lang,
        subtitle=name,
        say=say,
        is_class=classroom.is_class,
        tally=lessons.class_tally(classroom),
        remarks=classroom.remarks,
        lessons=lessons.lessons_for(graded_students),
        causes=lessons.other_causes(graded_students),
        students=[
            student_view(graded, with_source=len(graded_students) == 1) | {"number": number}
            for number, graded in enumerate(graded_students, 1)
        ],
    )


def render_in_full(graded_students: Sequence[GradedStudent], name: str, lang: str) -> bytes:
    """Writes each student's verdict with their source, one after another."""
    students = [student_view(graded, with_source=True) for graded in graded_students]
    return render_template("report.html.j2", lang, subtitle=name, say=say, is_class=False, students=students)


def render_handout(graded: GradedStudent, name: str, lang: str) -> bytes:
    """Writes a student's own page, with none of the teacher's paths, and no words meant for the teacher."""
    attempts = []
    for attempt in graded.attempts:
        submission = attempt.submission._replace(name=lessons.file_of(attempt))
        notes = [submission.note] if submission.note else []
        if not attempt.result:
            notes.append(about.YOURS_NOT_JUDGED)
        attempts.append(Attempt(submission, notes, attempt.result and _without_folders(attempt.result)))
    problems = [] if attempts else [about.NOTHING_OF_YOURS]
    return render_in_full([GradedStudent(name, attempts, problems)], name, lang)


def _without_folders(result: Result) -> Result:
    """A traceback or a compiler names the files of the library that it passed through."""

    def plain(part: Part) -> Part:
        return Quote(FOLDERS.sub("", part.text)) if isinstance(part, Quote) else part

    findings = (finding._replace(parts=list(map(plain, finding.parts))) for finding in result.findings)
    return replace(result, findings=tuple(findings))


def student_view(graded: GradedStudent, *, with_source: bool) -> dict[str, object]:
    attempts = [graded.counted, *graded.others] if graded.counted else []
    return {
        "name": graded.name,
        "result": graded.result,
        "verdict": lessons.verdict_of(graded.result),
        "causes": lessons.summary(graded),
        "samples": lessons.samples_of(graded.result),
        "grade": graded.result.score.grade if graded.result and graded.result.score else "–",
        "problems": graded.problems,
        "programs": [_program(attempt, with_source) for attempt in attempts],
    }


def _program(attempt: Attempt, with_source: bool) -> dict[str, object]:
    result = attempt.result
    found = [part for finding in result.findings for part in finding.parts] if result else []
    parts = [part for part in found if _stands_in_the_text(part, with_source=with_source)]
    parts.sort(key=lambda part: isinstance(part, Steps))
    meals = result and result.meals
    return {
        "name": attempt.name,
        "result": result,
        "verdict": lessons.verdict_of(result),
        "notes": [*attempt.notes, *(notes_on(result) if result else [])],
        "parts": [(type(part).__name__.lower(), part) for part in parts],
        "player": player_data(meals.traces, in_report=True) if meals and _is_worth_a_player(meals) else None,
        "sources": [_listing(path, result.lines) for path in result.files] if result and with_source else [],
    }


def _stands_in_the_text(part: Part, *, with_source: bool) -> bool:
    """The ladder stands at the top, and two sharks' meals in their player. Steps are of use only beside the source."""
    if isinstance(part, Meals):
        return len(part.traces) == 1
    if isinstance(part, Steps):
        return with_source
    return not isinstance(part, Ladder)


def _is_worth_a_player(meals: Meals) -> bool:
    """A comparison of one meal needs no replay, since the verdict's sentence has said all of it."""
    return len(meals.traces) == 1 or len(list(meals.traces[0].meals)) > 1


def _listing(path: Path, lines: Sequence[Line]) -> dict[str, object]:
    """Only the surest line is marked, so that there is one place to look."""
    text = ""
    with suppress(OSError, UserError):
        text = read_source(path)
    marked = lines[0].number if lines and lines[0].path == path else None
    return {"path": path, "lines": text.rstrip("\n").split("\n"), "marked": marked}
