"""One run of the judge over any number of students: judge, write, show."""

import os
import re
from argparse import Namespace
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from ..classroom.enrolment import is_folder_or_zip
from ..classroom.grading import grade, standings_of
from ..classroom.matching import Matches
from ..classroom.standing import Attempt, Standing
from ..classroom.students import Student, short_names
from ..findings.result import Result
from ..judge.pipeline import Settings
from ..messages import Text, UserError, joined, usage
from ..messages import classroom as about
from ..messages import judge as say
from ..show import json, lessons
from ..show.verdict import notes_on
from . import INTERRUPTED, counterexamples, memory
from .console import Console, command_line
from .interrupts import one_interrupt
from .outputs import write_whole
from .progress import progress
from .verdicts import Verdict, show_class

CHANGED_BY_EXCEL = re.compile(r"0\d+|\d{12,}|\d+[-/]\d+(?:[-/]\d+)?")


def outputs_of(options: Namespace) -> list[Path]:
    return [path for path in (options.report, options.csv, options.grades, options.pages) if path]


def _remarks_on(students: Sequence[Student], matches: Matches | None) -> list[Text]:
    gathered = [about.GATHERED(site=site) for site in sorted({each.site for each in students} - {""})]
    return [*gathered, *matches.remarks] if matches else gathered


def _one_file(given: Sequence[Path]) -> Path | None:
    return given[0] if len(given) == 1 and not is_folder_or_zip(given[0]) else None


class Marking:
    def __init__(
        self,
        students: Sequence[Student],
        matches: Matches | None,
        settings: Settings,
        options: Namespace,
        console: Console,
    ) -> None:
        self.matches, self.options, self.console = matches, options, console
        self.stems, self.standings = counterexamples.stems_for(students), standings_of(students)
        self.attempts = [attempt for standing in self.standings for attempt in standing.attempts]
        self.had_trouble = not self.attempts or any(
            not student.programs and Path(student.name) in options.programs for student in students
        )
        is_class = lessons.is_class(self.standings)
        self.is_alone = not (options.json or is_class)
        is_scored = bool(options.csv or options.grades or options.pages or (options.report and is_class))
        self.settings = replace(settings, for_gradebook=is_scored, remarks_on_speed=self.is_alone)
        # A class keeps no memory: each student is told only of what they handed in.
        self.remembered = None if is_class else _one_file(options.programs)
        if self.remembered:
            self.attempts[0].submission = self.attempts[0].submission._replace(
                last_board=memory.last_board_of(self.remembered)
            )
        self.remarks = _remarks_on(students, matches)

    def run(self) -> int:
        pages = self._plan_pages()
        for standing in self.standings:
            if not standing.attempts:
                self.console.warn(say.NOTHING_TO_JUDGE(student=standing.student, problem=joined(standing.problems)))
        with one_interrupt(self.console) as hold:
            is_finished = self._judge_all()
            hold()
            with self.console.even_if_unread():
                self._conclude()
            self._write_sheets()
            self._write_pages(pages)
        if not is_finished:
            return INTERRUPTED
        has_failure = any(each.result and each.result.verdict != "passed" for each in self.attempts)
        return 2 if self.had_trouble else int(has_failure)

    @property
    def _short_names(self) -> list[str]:
        return short_names([standing.student for standing in self.standings])

    def _plan_pages(self) -> list[Path]:
        if not self.options.pages:
            return []
        from .handouts import plan_pages

        return plan_pages(self.options.pages, self._short_names, outputs_of(self.options))

    def _judge_all(self) -> bool:
        waiting, total, verdict = list(self.attempts), len(self.attempts), Verdict(self.console)

        def show_early(result: Result) -> None:
            if self.is_alone:
                display.close()
                with self.console.even_if_unread():
                    verdict.show(result.at(self.options.hint))

        try:
            with (
                ExitStack() as display,
                closing(grade(waiting[:], self.settings, self.options.jobs, show_early)) as judged,
            ):
                report = display.enter_context(progress(self.console))
                while waiting:
                    report(say.JUDGING(program=waiting[0].name), total - len(waiting), total if total > 1 else None)
                    self._take_in(*next(judged))
                    waiting.pop(0)
        except KeyboardInterrupt:
            for attempt in waiting:
                attempt.notes += [] if attempt.result else [say.INTERRUPTED]
        return not waiting

    def _take_in(self, attempt: Attempt, problem: Text | None) -> None:
        if problem:
            self._fail(problem)
        if attempt.result and (failure := attempt.result.counterexample):
            attempt.saved = counterexamples.save(failure.board, self.stems[attempt.name], self.console)
        if attempt.result and attempt.result.rules and self.remembered:
            memory.remember(self.remembered, attempt.result.board_shown)
        if attempt.result and self.options.json:
            with self.console.even_if_unread():
                self.console.json(json.fields(attempt.result, attempt.saved))

    def _conclude(self) -> None:
        if self.is_alone:
            self._conclude_alone(self.attempts[0])
        elif not self.options.json:
            show_class(self._as_hinted(), self.console, has_report=bool(self.options.report))
        for remark in self.remarks:
            (self.console.warn if self.options.json else self.console.say)(remark)

    def _conclude_alone(self, attempt: Attempt) -> None:
        if not attempt.result:
            return
        for note in (*notes_on(attempt.result), *attempt.notes):
            self.console.say(note)
        if attempt.saved and attempt.result.of_kind("board"):
            self.console.say(say.SAVED)
            self.console.say(f"    {self._retry(attempt)}")

    def _as_hinted(self) -> list[Standing]:
        return [standing.at(self.options.hint) for standing in self.standings]

    def _retry(self, attempt: Attempt) -> str:
        """The command that runs the saved board as this run did."""
        words = [attempt.name] if os.path.isfile(attempt.name) else list(map(str, self.options.programs))  # noqa: PTH113
        for option in ("command", "python", "time_limit", "hint"):
            if (value := getattr(self.options, option)) not in (None, "fix"):
                words += f"--{option.replace('_', '-')}", str(value)
        return command_line("judge", *words, "--board", str(attempt.saved))

    def _write_sheets(self) -> None:
        options, lang = self.options, self.console.lang
        if options.grades:
            from ..show import grades

            self._save(options.grades, grades.render(self.standings, self.matches, options.grades.suffix.lower(), lang))
        if options.csv:
            from ..show import gradebook

            self._save(options.csv, gradebook.render(self.standings, len(self.settings.cases), lang))
            fragile = [each.student for each in self.standings if CHANGED_BY_EXCEL.fullmatch(each.student)]
            if fragile and not options.grades:
                self.console.warn(about.EXCEL_CHANGES(name=fragile[0]))

    def _write_pages(self, pages: Sequence[Path]) -> None:
        options, lang = self.options, self.console.lang
        if not (options.report or pages):
            return
        from ..show import report  # only these need Jinja

        if options.report and (lessons.is_class(self.standings) or self.standings[0].result):
            name = ", ".join(map(str, options.programs)) or options.command
            self._save(options.report, report.render(self._as_hinted(), name, lang, self.remarks))
        for standing, name, path in zip(self._as_hinted(), self._short_names, pages, strict=False):
            self._save(path, report.render_handout(standing, name, lang), quietly=True)
        if pages:
            self.console.warn(usage.WROTE(path=options.pages))

    def _save(self, path: Path, data: bytes, *, quietly: bool = False) -> None:
        try:
            write_whole(path, data)
        except UserError as error:
            return self._fail(error.text)
        return None if quietly else self.console.warn(usage.WROTE(path=path))

    def _fail(self, problem: Text) -> None:
        self.console.fail(problem)
        self.had_trouble = True
