"""This `Machine` is the learner's browser. It does one thing at a time."""

import json
from collections.abc import Callable, Generator, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

import host

from babyshark.languages.source import Source
from babyshark.machine import CompileError, Item, Job, Program, Run
from babyshark.machine.files import lay_out
from babyshark.tracing.recording import EVENTS_FILE

from . import javascript, python
from .lacks import CannotJudge

GRAMMARS = ("python", "javascript")


def tell(**reply: object) -> None:
    host.tell(json.dumps(reply))


class BrowserMachine:
    """Its methods raise CannotJudge if a program needs what the page lacks."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch

    def build(self, source: Source) -> Program:
        build = python.build if source.language.grammar == "python" else javascript.build
        errors = []
        dialects = [source.dialect] if source.dialect else source.language.dialects
        for dialect in dialects:
            built, folder = replace(source, dialect=dialect), Path(mkdtemp(dir=self.scratch))
            lay_out(built, folder)
            program = Program((), source.language.limits, built, folder, warm_command=source.language.warm_command)
            complaint = build(program)
            if not complaint:
                return program
            errors.append(CompileError(built, program.in_users_words(complaint.encode())))
        raise CompileError.most_telling(errors)

    def run(self, program: Program, jobs: Iterable[Job], *, warm: bool = False) -> Generator[Run]:
        for job in jobs:
            try:
                run = _run_one(program, job, warm=warm)
            except CannotJudge:
                if EVENTS_FILE not in job.collect:
                    raise
                # A traced copy or a try of an edit is only evidence, and one that fails is no evidence.
                run = Run(None, 1, b"", b"", 0, dict.fromkeys(job.collect, b""))
            yield run

    def begin(self, work: Callable[[], Item]) -> Callable[[], Item]:
        return cache(work)

    def check(self, program: Program) -> None:
        """Does nothing, since both languages came with the page."""


def _run_one(program: Program, job: Job, *, warm: bool) -> Run:
    assert program.source
    is_python = program.source.language.grammar == "python"
    tell(kind="running", seconds=python.seconds_allowed(program, job) if is_python else program.limits.seconds)
    try:
        return python.run(program, job) if is_python else javascript.run(program, job, warm=warm)
    finally:
        tell(kind="ran")
