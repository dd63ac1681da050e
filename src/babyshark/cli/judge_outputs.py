"""Writes what a run of the judge was asked for: the sheets, the report and the students' pages."""

import re
from argparse import Namespace
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..classroom.results import Classroom
from ..classroom.students import short_names
from ..messages import UserError, usage
from ..messages import classroom as about
from ..render import gradebook, grades
from .console import Console
from .handouts import plan_pages
from .outputs import write_whole
from .own_outputs import is_our_page

CHANGED_BY_EXCEL = re.compile(r"0\d+|\d{12,}|\d+[-/]\d+(?:[-/]\d+)?")
MOST_NAMED = 12  # one message lists no more old pages than this


def outputs_of(options: Namespace) -> list[Path]:
    return [path for path in (options.report, options.csv, options.grades, options.pages) if path]


class Outputs:
    """Making one finds out whether all can be written, so make it before any judging."""

    def __init__(self, classroom: Classroom, tests: int, options: Namespace, console: Console) -> None:
        self.classroom, self.tests, self.options, self.console = classroom, tests, options, console
        self.names = short_names([graded.name for graded in classroom.students])
        self.pages = plan_pages(options.pages, self.names, outputs_of(options)) if options.pages else []
        self.is_finished, self.has_failed = True, False
        if options.grades:
            try:
                self._grades()
            except Exception:  # a workbook can be read and yet be so odd that nothing can be added to it
                raise UserError(about.BAD_WORKBOOK(path=options.roster)) from None

    def write(self, *, is_finished: bool) -> None:
        self.is_finished, options, graded_students = is_finished, self.options, self.classroom.students
        if options.grades:
            self._save(options.grades, self._grades())
        if options.csv:
            self._save(options.csv, gradebook.render(graded_students, self.tests, self.console.lang))
            fragile = [graded.name for graded in graded_students if CHANGED_BY_EXCEL.fullmatch(graded.name)]
            if fragile and not options.grades:
                self.console.warn(about.EXCEL_CHANGES(name=fragile[0]))
        if options.report and (self.classroom.is_class or graded_students[0].result):
            from ..render import report  # only the pages need Jinja

            name = ", ".join(map(str, options.programs)) or options.command
            self._save(options.report, report.render(self.classroom.at(options.hint), name, self.console.lang))
        if self.pages:
            self._write_pages()

    def _grades(self) -> bytes:
        return grades.render(self.classroom, self.options.grades.suffix.lower(), self.console.lang)

    def _write_pages(self) -> None:
        from ..render import report

        asked: Path = self.options.pages
        folder = asked if self.is_finished or not any(map(Path.exists, self.pages)) else _unfinished_name(asked)
        with suppress(OSError):  # to write the first page then fails, and says why
            folder.mkdir(exist_ok=True)
        graded_students, written = self.classroom.at(self.options.hint).students, 0
        for graded, name, path in zip(graded_students, self.names, self.pages, strict=True):
            if self._write(folder / path.name, report.render_handout(graded, name, self.console.lang)):
                written += 1
        if written == len(self.pages):
            self._tell(asked, folder)
        self._name_old_pages(folder)

    def _name_old_pages(self, folder: Path) -> None:
        own = {folder / page.name for page in self.pages}.union(outputs_of(self.options))
        others = (path for path in folder.glob("*") if path not in own and is_our_page(path))
        # Windows and macOS may know one of this run's pages by another spelling.
        left = sorted(path.name for path in others if not any(new.exists() and new.samefile(path) for new in own))
        if left:
            names = ", ".join([*left[:MOST_NAMED], "..."] if len(left) > MOST_NAMED else left)
            self.console.warn(about.OLD_PAGES(path=folder, count=len(left), names=names))

    def _save(self, asked: Path, data: bytes) -> None:
        """What is not finished never replaces a file."""
        path = asked if self.is_finished or not asked.exists() else _unfinished_name(asked)
        if self._write(path, data):
            self._tell(asked, path)

    def _write(self, path: Path, data: bytes) -> bool:
        try:
            write_whole(path, data)
        except UserError as error:
            self.console.fail(error.text)
            self.has_failed = True
            return False
        return True

    def _tell(self, asked: Path, written: Path) -> None:
        self.console.warn(
            usage.WROTE(path=written) if written == asked else about.WROTE_BESIDE(path=written, kept=asked)
        )


def _unfinished_name(path: Path) -> Path:
    """Returns a free name for what an interrupted run has finished: grades.unfinished.csv."""
    path = path.resolve() if path.name in ("", "..") else path
    stem, ending = (path.name, "") if path.is_dir() else (path.stem, path.suffix)
    marks = ("unfinished" if number == 1 else f"unfinished-{number}" for number in count(1))
    paths = (path.with_name(f"{stem}.{mark}{ending}") for mark in marks)
    return next(other for other in paths if not other.exists())
