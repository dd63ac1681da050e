"""`babyshark judge` judges one program or a whole class."""

import os
import shutil
import tempfile
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ...cases import Case, suite
from ...classroom import sheets
from ...classroom.arguments import find_students, is_folder_or_zip
from ...classroom.results import Attempt, GradedStudent
from ...classroom.roster import Roster, read_roster
from ...classroom.students import Student
from ...findings.result import HINTS, Hint, Submission
from ...judge.own_board import try_boards
from ...judge.settings import Settings
from ...machine.confinement import can_confine
from ...machine.local import LocalMachine
from ...messages import UserError, usage
from ...messages import judge as say
from ...messages.programs import CANNOT_CONFINE, MISSING_COMMAND
from ...render import json
from ..compiler import prepare_compiler
from ..console import Console
from ..inputs import read_boards
from ..judge_outputs import outputs_of
from ..judge_run import JudgeRun
from ..options import Parser
from ..outputs import check_output, write_whole
from ..own_outputs import check_is_no_input, outputs_among
from ..progress import progress
from ..verdicts import Verdict

MOST_JOBS = 256
MOST_SECONDS = 3600


def configure(parser: Parser) -> None:
    parser.add("programs", nargs="*", type=Path, metavar="PROGRAM", help=usage.PROGRAMS)
    parser.add("--hint", choices=HINTS, default="fix", help=usage.HINT)
    parser.add("--board", metavar="FILE", help=usage.BOARD)
    parser.add("--report", type=Path, metavar="OUT.html", help=usage.REPORT)

    parser.start_group(usage.FOR_TEACHERS)
    parser.add("--roster", type=Path, metavar="LIST", help=usage.ROSTER)
    parser.add("--grades", type=Path, metavar="OUT", help=usage.GRADES)
    parser.add("--csv", type=Path, metavar="OUT.csv", help=usage.CSV)
    parser.add("--pages", type=Path, metavar="DIR", help=usage.PAGES)
    parser.add("--cases", type=Path, metavar="DIR", help=usage.CASES)
    parser.add_flag("--unconfined", usage.UNCONFINED)

    parser.start_group(usage.OTHER_OPTIONS)
    parser.add("--time-limit", type=_seconds, metavar="S", help=usage.TIME_LIMIT)
    parser.add("--python", type=_interpreter, metavar="PYTHON", help=usage.PYTHON)
    parser.add("--command", help=usage.COMMAND)
    parser.add_seed()
    parser.add_number("--jobs", "J", usage.JOBS, _cores(), range(1, MOST_JOBS + 1))
    parser.add_flag("--json", usage.JSON)


def run(options: Namespace, console: Console) -> int:
    _check(options)
    cases = suite(options.seed, list(_own_cases(options.cases, console)) if options.cases else [])
    hint: Hint = "fix" if options.json else options.hint
    settings = Settings(
        cases, hint, options.seed, options.time_limit, options.command, options.python, options.unconfined
    )
    roster = read_roster(options.roster) if options.roster else None
    with tempfile.TemporaryDirectory(prefix="babyshark-", ignore_cleanup_errors=True) as scratch:
        students = _students(options, roster, Path(scratch))
        _check_confinement(students, options)
        if not options.command:
            prepare_compiler(
                [program.path for student in students for program in student.programs if program.path], console
            )
        if options.board is not None:
            return _try_boards(students, settings, options, console)
        return JudgeRun(students, roster, settings, options, console).run()


def _students(options: Namespace, roster: Roster | None, scratch: Path) -> list[Student]:
    ignored = [*outputs_of(options), *outputs_among(options.programs), *filter(None, [options.cases, options.roster])]
    found = find_students(options.programs, scratch, ignored, roster, any_file=options.command is not None)
    return found or [Student(options.command, (Submission(options.command, None),), ())]


def _check(options: Namespace) -> None:
    if not options.programs and options.command is None:
        raise UserError(usage.SEE_HELP(problem=usage.REQUIRED(names="PROGRAM"), command="babyshark judge"))
    for option in ("csv", "pages", "cases", "roster", "grades"):
        if options.board is not None and getattr(options, option):
            raise UserError(say.NOT_WITH_BOARD(option=f"--{option}"))
    inputs = [*options.programs, *map(Path, filter(None, [options.roster, options.cases, options.board]))]
    for path in outputs_of(options):
        check_is_no_input(path, inputs)
    for path, endings in ((options.report, (".html",)), (options.csv, (".csv",)), (options.grades, sheets.ENDINGS)):
        if path:
            check_output(path, endings, inputs)
    if options.csv and options.grades and options.csv.resolve() == options.grades.resolve():
        raise UserError(usage.TWO_OUTPUTS(path=options.csv))


def _check_confinement(students: Sequence[Student], options: Namespace) -> None:
    """A single program is taken to be the user's own, so it may run where nothing can be confined."""
    is_class = len(students) > 1 or any(map(is_folder_or_zip, options.programs))
    if is_class and not options.unconfined and not can_confine():
        raise UserError(CANNOT_CONFINE)


def _try_boards(students: Sequence[Student], settings: Settings, options: Namespace, console: Console) -> int:
    boards, exit_code = read_boards(options.board, console), 0
    graded_students = []
    submissions = [program for student in students for program in student.programs]
    if not submissions:
        raise UserError(students[0].problems[0])
    for submission in submissions:
        with progress(console) as report, LocalMachine(options.jobs, unconfined=options.unconfined) as machine:
            report(say.JUDGING(program=submission.name), 0, None)
            results = try_boards(submission, boards, settings, machine)
        graded_students += [
            GradedStudent(submission.name, [Attempt(submission, [], result)], []).at(options.hint) for result in results
        ]
        for result in results:
            if result.verdict != "passed":
                exit_code = 1
            with console.even_if_unread():
                if options.json:
                    console.json(json.fields(result, None) | {"output": result.only_run and result.only_run.output})
                    continue
                if len(submissions) > 1:
                    console.say(submission.name, "bold")
                Verdict(console).show(result.at(options.hint))
    if options.report:
        from ...render import report as pages  # only this needs Jinja

        write_whole(options.report, pages.render_in_full(graded_students, options.board, console.lang))
        console.warn(usage.WROTE(path=options.report))
    return exit_code


def _own_cases(folder: Path, console: Console) -> Iterator[Case]:
    files = sorted(folder.glob("*.in"))
    if not files:
        raise UserError(say.NO_CASES(path=folder))
    for file in files:
        yield from (Case(file.name, board) for board in read_boards(str(file), console))


def _seconds(word: str) -> float:
    with suppress(ValueError):
        if 0 < float(word) <= MOST_SECONDS:
            return float(word)
    raise UserError(usage.BAD_SECONDS(value=word))


def _interpreter(word: str) -> str:
    if not (found := shutil.which(word)):
        raise UserError(MISSING_COMMAND(option="--python", tool=word))
    return str(Path(found).absolute())


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
