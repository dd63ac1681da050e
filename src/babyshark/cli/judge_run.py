"""Runs the judge over any number of students, prints the results, and writes the outputs."""

import os
from argparse import Namespace
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from ..classroom.arguments import is_folder_or_zip
from ..classroom.grading import classroom_of, grade
from ..classroom.results import Attempt
from ..classroom.roster import Roster
from ..classroom.students import Student
from ..findings.result import Result
from ..judge.settings import Settings
from ..messages import Text, joined
from ..messages import judge as say
from ..render import json
from ..render.verdict import notes_on
from . import INTERRUPTED, counterexamples, last_failure
from .console import Console, command_line
from .interrupts import one_interrupt
from .judge_outputs import Outputs
from .progress import progress
from .verdicts import Verdict, show_class


class JudgeRun:
    def __init__(
        self,
        students: Sequence[Student],
        roster: Roster | None,
        settings: Settings,
        options: Namespace,
        console: Console,
    ) -> None:
        self.options = options
        self.console = console
        self.stems = counterexamples.stems_for(students)
        self.classroom = classroom_of(students, roster, is_gathered=any(map(is_folder_or_zip, options.programs)))
        self.attempts = [attempt for graded in self.classroom.students for attempt in graded.attempts]
        unreadable = [
            student for student in students if not student.programs and Path(student.name) in options.programs
        ]
        self.had_trouble = not self.attempts or bool(unreadable)
        is_class = self.classroom.is_class
        self.is_alone = not (options.json or roster) and len(students) == len(self.attempts) == 1
        is_scored = bool(options.csv or options.grades or options.pages or (options.report and is_class))
        self.settings = replace(settings, for_gradebook=is_scored, remarks_on_speed=self.is_alone)
        # A class keeps no memory: each student is told only of what they handed in.
        self.remembered = None if is_class or not options.programs else options.programs[0]
        if self.remembered:
            self.attempts[0].submission = self.attempts[0].submission._replace(
                last_board=last_failure.last_board_of(self.remembered)
            )

    def run(self) -> int:
        outputs = Outputs(self.classroom, len(self.settings.cases), self.options, self.console)
        for graded in self.classroom.students:
            if not graded.attempts:
                self.console.warn(say.NOTHING_TO_JUDGE(student=graded.name, problem=joined(graded.problems)))
        with one_interrupt(self.console) as hold:
            is_finished = self._judge_all()
            hold()
            with self.console.even_if_unread():
                self._conclude()
            outputs.write(is_finished=is_finished)
        if not is_finished:
            return INTERRUPTED
        if self.had_trouble or outputs.has_failed:
            return 2
        has_failure = any(attempt.result and attempt.result.verdict != "passed" for attempt in self.attempts)
        return 1 if has_failure else 0

    def _judge_all(self) -> bool:
        """Returns False if it was interrupted."""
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
                if not attempt.result:
                    attempt.notes.append(say.INTERRUPTED)
        return not waiting

    def _take_in(self, attempt: Attempt, problem: Text | None) -> None:
        if problem:
            self._fail(problem)
        if attempt.result and (failure := attempt.result.counterexample):
            attempt.saved = counterexamples.save(failure.board, self.stems[attempt.name], self.console)
        if attempt.result and attempt.result.rules and self.remembered:
            last_failure.remember(self.remembered, attempt.result.board_shown)
        if attempt.result and self.options.json:
            with self.console.even_if_unread():
                self.console.json(json.fields(attempt.result, attempt.saved))

    def _conclude(self) -> None:
        if self.is_alone:
            self._conclude_alone(self.attempts[0])
        elif not self.options.json:
            show_class(self.classroom.at(self.options.hint), self.console, has_report=bool(self.options.report))
        for remark in self.classroom.remarks:
            if self.options.json:
                self.console.warn(remark)
            else:
                self.console.say(remark)

    def _conclude_alone(self, attempt: Attempt) -> None:
        if not attempt.result:
            return
        for note in (*notes_on(attempt.result), *attempt.notes):
            self.console.say(note)
        if attempt.saved and attempt.result.of_kind("board"):
            self.console.say(say.SAVED)
            self.console.say(f"    {self._retry(attempt)}")

    def _retry(self, attempt: Attempt) -> str:
        """Returns the command that runs the saved board as this run did."""
        words = [attempt.name] if os.path.isfile(attempt.name) else list(map(str, self.options.programs))  # noqa: PTH113
        for option in ("command", "python", "time_limit", "hint"):
            if (value := getattr(self.options, option)) not in (None, "fix"):
                words += f"--{option.replace('_', '-')}", str(value)
        return command_line("judge", *words, "--board", str(attempt.saved))

    def _fail(self, problem: Text) -> None:
        self.console.fail(problem)
        self.had_trouble = True
