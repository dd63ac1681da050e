"""Prints the judge's results on a terminal: one program in full, or a class as a table."""

import shutil
from collections.abc import Iterator, Sequence
from itertools import starmap
from textwrap import indent

from ..classroom.results import Classroom, GradedStudent
from ..findings.result import Boards, Finding, Ladder, Meals, Part, Quote, Result, Steps
from ..messages import Text, joined, printable
from ..messages import judge as say
from ..render import lessons
from ..render.terminal import meal_table
from ..render.verdict import board_lines, is_worth_a_table, ladder_lines, quoted
from .console import Console, can_print
from .counterexamples import FOLDER

MEALS_IN_A_VERDICT = 4  # so that it fits on one screen
MEALS_ON_OWN_BOARD = 1000  # no board of the official size has more
WIDEST_LADDER = 110  # columns; a longer line is hard to read


class Verdict:
    """Prints one program's result piece by piece, as the judge finds out more."""

    def __init__(self, console: Console) -> None:
        self.console, self.shown = console, 0

    def show(self, result: Result) -> None:
        parts = [(finding, part) for finding in result.findings for part in finding.parts if _is_printed(part, result)]
        for index in range(self.shown, len(parts)):
            if index and _starts_a_paragraph(parts[index - 1], parts[index]):
                self.console.say()
            self._show_part(parts[index][1], result, is_first=not index)
        self.shown = len(parts)

    def _show_part(self, part: Part, result: Result, *, is_first: bool) -> None:
        console = self.console
        if isinstance(part, Text):
            lead = [(console.translate(say.VERDICTS[result.verdict]) + ". ", _style(result))] if is_first else []
            console.show([[*lead, (console.translate(part), "")]], prose=True)
        elif isinstance(part, Ladder):
            width = min(shutil.get_terminal_size((WIDEST_LADDER, 0)).columns - 1, WIDEST_LADDER)
            console.show(ladder_lines(part.broken, console.lang, width, "✓✗" if can_print("✓✗") else "ox"))
        elif isinstance(part, Boards):
            console.show(board_lines(part, console.lang))
        elif isinstance(part, Meals):
            most_rows = MEALS_ON_OWN_BOARD if result.only_run else MEALS_IN_A_VERDICT
            console.show(meal_table(*part, console.lang, most_rows=most_rows))
        elif not isinstance(part, Steps):
            console.say(indent(part.text if isinstance(part, Quote) else quoted(part), "    "))


def _is_printed(part: Part, result: Result) -> bool:
    """Steps are for a page. The right meals alone have no sentence, so their table is always printed."""
    if isinstance(part, Meals):
        return len(part.traces) == 1 or bool(result.only_run) or is_worth_a_table(part)
    return not isinstance(part, Steps)


def _starts_a_paragraph(before: tuple[Finding, Part], this: tuple[Finding, Part]) -> bool:
    (finding_before, part_before), (finding, part) = before, this
    if not (isinstance(part_before, Text) and isinstance(part, Text)):
        return True
    follows_the_slips = finding_before.kind == "slip" and finding.kind != "slip"
    return finding is not finding_before and (finding.kind in ("edit", "samples") or follows_the_slips)


def _show_table(graded_students: Sequence[GradedStudent], console: Console) -> None:
    from rich.console import Console as Screen
    from rich.table import Table
    from rich.text import Text as Styled

    def cell(text: Text | str, style: str = "") -> Styled:
        return Styled(printable(console.translate(text)).replace("\n", " "), style)

    table = Table(box=None, pad_edge=False)
    for heading in (say.STUDENT, say.PROGRAM, say.VERDICT, say.SAMPLES_HEADING, say.MISTAKE):
        table.add_column(cell(heading), overflow="fold")
    for row in (row for graded in graded_students for row in _rows_of(graded)):
        table.add_row(*starmap(cell, row))
    if console.in_colour:
        console.rich.print(table)
    else:
        lines = Screen(width=10_000).render_lines(table, pad=False)
        console.show([(piece.text, "") for piece in line] for line in lines)


def _rows_of(graded: GradedStudent) -> Iterator[list[tuple[Text | str, str]]]:
    """Yields cells with their styles: a row for the program that counts, and then one for each other."""
    counted, result = graded.counted, graded.result
    remarks = [lessons.summary(graded)]
    if counted and result:
        remarks += counted.notes
    yield [
        (graded.name, ""),
        (lessons.file_of(counted) if counted else "", ""),
        (lessons.verdict_of(result), _style(result)),
        (lessons.samples_of(result), ""),
        (joined([remark for remark in remarks if remark.en], "; "), ""),
    ]
    for other in graded.others:
        words = (describe(other.result) for describe in (lessons.verdict_of, lessons.samples_of, lessons.name_causes))
        yield [(text, "dim") for text in ("", f"({lessons.file_of(other)})", *words)]


def show_class(classroom: Classroom, console: Console, *, has_report: bool) -> None:
    graded_students = classroom.students
    _show_table(graded_students, console)
    console.say()
    console.say(lessons.class_tally(classroom), "bold")
    by_rule = [(lesson.rung.words.rule, lesson.students) for lesson in lessons.lessons_for(graded_students)]
    for heading, causes in ((say.FIRST_RULES, by_rule), (say.OTHER_CAUSES, lessons.other_causes(graded_students))):
        if causes:
            console.say(heading)
            console.show([(f"{len(students):4}  {console.translate(cause)}", "")] for cause, students in causes)
    if any(graded.others for graded in graded_students):
        console.say(say.COUNTS)
    if any(attempt.saved for graded in graded_students for attempt in graded.attempts):
        console.say(say.SAVED_ALL(folder=FOLDER))
        if not has_report:
            console.say(say.FOR_DETAILS)


def _style(result: Result | None) -> str:
    if not result:
        return "yellow"
    return "bold green" if result.verdict == "passed" else "bold red"
