"""The life of one submission: build it, test it, look past its slips, find a small board, and explain it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from ..board import Board
from ..cases import SAMPLES, Case
from ..languages import language_of, python
from ..languages.source import Source, prepare
from ..machine import CompileError, Machine, Program, commands
from ..messages import judge as say
from ..oracle import SMALL, Oracle, Score
from ..oracle.outcome import Outcome
from . import words
from .advice import compile_advice
from .explain import Explainer
from .naming import TINY_WITNESSES
from .result import Finding, Hint, Result, Submission
from .shrink import small_failure
from .slips import find_slip


@dataclass(frozen=True)
class Settings:
    cases: Sequence[Case]
    hint: Hint = "fix"  # no work is done for a higher one
    seed: int = 0
    time_limit: float | None = None
    command: str | None = None
    python: str | None = None
    for_gradebook: bool = False  # run every test, and name mistakes whatever the hint


class Failure(NamedTuple):
    """A small board on which a program surely fails, and what there is to say of it."""

    outcome: Outcome
    explainer: Explainer
    findings: Iterable[Finding]  # worked out as they are read


def judge(submission: Submission, settings: Settings, machine: Machine) -> Iterator[Result]:
    """Yields the result as soon as it has a verdict, and again each time that it grows. The last is whole."""
    try:
        oracle = Oracle(machine, _build(submission, settings, machine))
    except CompileError as error:
        yield _compile_error(submission, settings, error)
        return
    tests, result = [case.board for case in settings.cases], _as_built(submission, oracle.program, settings.cases)
    slips: list[Finding] = []
    mended: Oracle | None = oracle  # runs it as if those slips were mended
    failure = None
    while mended and not failure and (failed_test := mended.first_failure(tests)):
        if mended is oracle:
            first_failed = failed_test
        if failed_test.verdict == "runtime-error" and failed_test.board == tests[0]:
            machine.check(mended.program)
        if slip := find_slip(mended, failed_test):
            slips, mended = [*slips, *slip.findings], slip.past
        else:
            failure = _investigate(mended, failed_test, submission, settings)
    if not (slips or failure):
        result = replace(result, samples=len(SAMPLES), score=Score(len(tests)), slowest=oracle.slowest)
        passed = say.PASSED(count=len(tests), slowest=result.slowest, limit=oracle.program.limits.seconds)
        yield _with(result, Finding("remark", "board", [passed]))
        return

    shown = _as_it_is(oracle, failure, first_failed) if slips or not failure else failure.outcome
    result = replace(
        result,
        verdict=shown.verdict,
        cases=settings.cases[: tests.index(first_failed.board) + 1],
        samples=oracle.count_passed(SAMPLES),
        slowest=oracle.slowest,
        errors=oracle.program.in_users_words(shown.stderr),
        counterexample=shown,
        findings=tuple(slips),
    )
    if failure and (not slips or _is_sure_behind_a_slip(failure.outcome)):
        board = words.failing_board(failure.outcome, oracle.program.limits, behind_a_slip=bool(slips))
        result = replace(result, behind=failure.outcome.verdict if slips else None)
        yield (result := _with(result, Finding("board", "board", list(board))))
        for finding in failure.findings:
            yield (result := _with(result, finding))
        result = replace(result, diagnosis=failure.explainer.diagnosis_so_far)
    elif mended and not failure:
        result = _with(replace(result, behind="passed"), Finding("remark", "board", [say.RIGHT_BUT_FOR_THAT]))
    yield replace(result, score=oracle.score(tests) if settings.for_gradebook else None)


def _build(submission: Submission, settings: Settings, machine: Machine) -> Program:
    path = submission.path
    if settings.command is not None or not path:
        program = commands.own_command(settings.command or "", path)
    elif language := language_of(path):
        if language is python.PYTHON and settings.python:
            language = python.run_by(settings.python)
        program = machine.build(prepare(path, language, submission.home))
    else:
        program = commands.executable(path)
    return program._replace(limits=program.limits._replace(seconds=settings.time_limit or program.limits.seconds))


def _investigate(oracle: Oracle, failed_test: Outcome, submission: Submission, settings: Settings) -> Failure | None:
    """None if the test was taken for a hang, and the program turns out to be only slow there."""
    explainer = Explainer(oracle, failed_test, settings.hint, settings.seed, always_names=settings.for_gradebook)
    for suspect in (small_failure(oracle, failed_test, submission.shown_before), failed_test):
        oracle.begin_confirming(suspect.board)
        findings: Iterable[Finding] = explainer.findings(suspect)
        if suspect.ran_away:  # there is a whole time limit to wait
            findings = list(findings)
            oracle.count_passed(SAMPLES)
        if (outcome := oracle.confirm(suspect.board)).symptom == suspect.symptom:
            return Failure(outcome, explainer, findings if suspect.ran_away else explainer.findings(outcome))
    return None


def _is_sure_behind_a_slip(outcome: Outcome) -> bool:
    """Debug prints may hide the answer altogether, or be all that makes a large board slow."""
    if outcome.ran_away:
        return outcome.board.size <= SMALL or not outcome.stdout
    return outcome.verdict == "runtime-error" or outcome.answer is not None or not outcome.stdout


def _as_it_is(oracle: Oracle, failure: Failure | None, first_failed: Outcome) -> Outcome:
    """The program, slips and all, on the board that is shown, or on a small one if none is."""
    outcome = next(oracle.look([failure.outcome.board if failure else TINY_WITNESSES[0]]))
    if failure and failure.outcome.verdict == outcome.verdict == "time-limit":
        return outcome  # it has had the whole limit already, behind the slip
    if not (outcome.passed or (outcome.ran_away and not failure)):
        outcome = oracle.confirm(outcome.board)
    return oracle.confirm(first_failed.board) if outcome.passed or (outcome.ran_away and not failure) else outcome


def try_boards(submission: Submission, boards: Sequence[Board], settings: Settings, machine: Machine) -> list[Result]:
    """Each board alone, with all that the program printed. Nothing is shrunk or diagnosed."""
    try:
        oracle = Oracle(machine, _build(submission, settings, machine))
    except CompileError as error:
        return [_compile_error(submission, settings, error)]
    return [
        replace(
            _as_built(submission, oracle.program, [Case("board", outcome.board)]),
            verdict=outcome.verdict,
            samples=None,
            slowest=0 if outcome.ran_away else outcome.seconds,
            errors=oracle.program.in_users_words(outcome.stderr),
            counterexample=None if outcome.passed else outcome,
            only_run=outcome,
            findings=tuple(words.one_run(outcome, oracle.program)),
        )
        for outcome in oracle.in_full(boards)
    ]


def _with(result: Result, finding: Finding) -> Result:
    return replace(result, findings=(*result.findings, finding))


def _as_built(submission: Submission, program: Program, cases: Sequence[Case]) -> Result:
    result, source = Result(submission.name, "passed", cases, limits=program.limits), program.source
    if not (source and source.dialect):
        return result
    is_usual = source.dialect == source.language.dialects[0] or source.main.path.suffix == ".mjs"
    return replace(result, dialect="" if is_usual else source.dialect.name, files=_files_of(source))


def _compile_error(submission: Submission, settings: Settings, error: CompileError) -> Result:
    return Result(
        submission.name,
        "compile-error",
        score=Score(0) if settings.for_gradebook else None,
        files=_files_of(error.source),
        errors=error.text,
        findings=(*compile_advice(error.source, error.text), words.compile_error(error)),
    )


def _files_of(source: Source) -> tuple[Path, ...]:
    return tuple(file.path for file in source.files.values())
