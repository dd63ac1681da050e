"""Builds a submission, and starts its result with what the build has shown."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..cases import SAMPLES, Case
from ..findings import words
from ..findings.result import Finding, Result, Submission
from ..languages import language_of, python
from ..languages.language import Limits
from ..languages.source import Source, prepare
from ..machine import CompileError, Machine, Program, commands
from ..runner import Runner
from .settings import Settings


def build(submission: Submission, settings: Settings, machine: Machine) -> Runner | CompileError:
    path = submission.path
    if settings.command is not None or not path:
        program = commands.own_command(settings.command or "", path, submission.home)
    elif language := language_of(path):
        if language is python.PYTHON and settings.python:
            language = python.run_by(settings.python)
        language = replace(language, limits=_with_time_limit(language.limits, settings))
        try:
            program = machine.build(prepare(path, language, submission.home))
        except CompileError as error:
            return error
    else:
        program = commands.executable(path)
    return Runner(machine, program._replace(limits=_with_time_limit(program.limits, settings)))


def _with_time_limit(limits: Limits, settings: Settings) -> Limits:
    return limits._replace(seconds=settings.time_limit or limits.seconds)


def result_as_built(submission: Submission, program: Program, cases: Sequence[Case] = ()) -> Result:
    """Returns a result that says "passed", for the caller to amend."""
    result = Result(submission.name, "passed", cases, samples=len(SAMPLES), limits=program.limits)
    source = program.source
    if not (source and source.dialect):
        return result
    is_usual = source.dialect == source.language.dialects[0] or source.main.path.suffix == ".mjs"
    return replace(result, dialect="" if is_usual else source.dialect.name, files=_files_of(source))


def result_of_compile_error(submission: Submission, error: CompileError, slips: Sequence[Finding]) -> Result:
    findings = (*words.with_their_names(slips), words.compile_error(error))
    return Result(submission.name, "compile-error", files=_files_of(error.source), errors=error.text, findings=findings)


def _files_of(source: Source) -> tuple[Path, ...]:
    return tuple(file.path for file in source.files.values())
