"""The life of one submission: build it, test it, look past its slips, find a small board, and explain it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ..board import OFFICIAL_MAX_SIZE, Board
from ..cases import SAMPLES, Case
from ..cases.further import further_boards
from ..findings import words
from ..findings.result import Finding, Hint, Result, Submission, allows
from ..languages import language_of, python
from ..languages.adapter import Limits
from ..languages.source import Source, prepare
from ..machine import CompileError, Machine, Program, commands
from ..messages import judge as say
from ..repairs import first_that_works, table
from ..runner import SMALL, Runner, Score
from ..runner.outcome import Outcome
from .comparison import beside_the_textbook
from .explain import explain
from .naming import TINY_WITNESSES
from .shrink import small_failure
from .study import Scene, Study

MOST_SLIPS = 12
STATED_SECONDS = 2


@dataclass(frozen=True)
class Settings:
    cases: Sequence[Case]
    hint: Hint = "fix"  # no work is done for a higher one
    seed: int = 0
    time_limit: float | None = None
    command: str | None = None
    python: str | None = None
    unconfined: bool = False
    for_gradebook: bool = False  # run every test, and name mistakes whatever the hint
    textbook: Path | None = None  # a solution to set beside a program that passes


class Failure(NamedTuple):
    """A small board on which a program surely fails, and what there is to say of it."""

    outcome: Outcome
    findings: Iterable[Finding]  # worked out as they are read
    limits: Limits


@dataclass
class Examination:
    slips: list[Finding] = field(default_factory=list)
    failed_test: Outcome | None = None  # the first, by the program as it is
    failure: Failure | None = None  # behind those slips
    is_right: bool = False  # but for those slips


def judge(submission: Submission, settings: Settings, machine: Machine) -> Iterator[Result]:
    """Yields the result as soon as it has a verdict, and again each time that it grows. The last is whole."""
    built = _build(submission, settings, machine)
    source = built.source if isinstance(built, CompileError) else built.program.source
    tests, further = [case.board for case in settings.cases], further_boards(source.numbers() if source else ())
    found = _examine(built, [*tests, *further], submission, settings, machine)
    if isinstance(built, CompileError):
        result = _compile_error(submission, built, found.slips)
    elif found.slips or found.failure:
        result = _failed(submission, built, found, settings.cases)
    else:
        result = replace(
            _as_built(submission, built.program, settings.cases), further=len(further), slowest=built.slowest
        )
        passed = say.PASSED(
            count=len(tests), further=len(further), slowest=built.slowest, limit=built.program.limits.seconds
        )
        result = _with(result, Finding("remark", "board", [passed]))
    if isinstance(built, Runner):
        result = replace(result, findings=(*_progress(submission, built), *result.findings))
    for grown in _what_lies_behind(result, found):
        yield (result := grown)
    yield (result := _with(result, *_limit_explained(result, settings)))
    if isinstance(built, Runner) and result.verdict == "passed" and settings.textbook and allows(settings.hint, "meal"):
        result = _with(result, *beside_the_textbook(built, settings.textbook))
    yield replace(result, score=_score(built, tests, result) if settings.for_gradebook else None)


def _progress(submission: Submission, runner: Runner) -> Iterator[Finding]:
    if any(outcome.passed for outcome in runner.look(submission.shown_before[-1:])):
        yield Finding("remark", "board", [say.NOW_PASSES])


def _limit_explained(result: Result, settings: Settings) -> Iterator[Finding]:
    is_named = result.verdict in ("passed", "time-limit")
    if is_named and not settings.time_limit and result.limits and result.limits.seconds != STATED_SECONDS:
        yield Finding("remark", "board", [say.OWN_LIMIT])


def _build(submission: Submission, settings: Settings, machine: Machine) -> Runner | CompileError:
    path, language = submission.path, submission.path and language_of(submission.path)
    if path and language and settings.command is None:
        if language is python.PYTHON and settings.python:
            language = python.run_by(settings.python)
        limits = language.limits._replace(seconds=settings.time_limit or language.limits.seconds)
        try:
            return Runner(machine, machine.build(prepare(path, replace(language, limits=limits), submission.home)))
        except CompileError as error:
            return error
    program = (
        commands.executable(path)
        if path and settings.command is None
        else commands.own_command(settings.command or "", path, submission.home)
    )
    limits = program.limits._replace(seconds=settings.time_limit or program.limits.seconds)
    return Runner(machine, program._replace(limits=limits))


def _examine(
    program: Runner | CompileError | None,
    boards: list[Board],
    submission: Submission,
    settings: Settings,
    machine: Machine,
) -> Examination:
    """Repairs one slip after another, until the program passes, or fails for another reason."""
    found = Examination()
    while program and not found.failure and len(found.slips) < MOST_SLIPS:
        if isinstance(program, CompileError):
            repaired = first_that_works(table.for_compile_error(program), program, machine)
        elif failed := program.first_failure(boards):
            found.failed_test = found.failed_test if found.slips else failed
            if failed.verdict == "runtime-error" and failed.board == boards[0] and not found.slips:
                machine.check(program.program)
            repaired = first_that_works(
                table.for_failure(program, failed, is_early=failed.board in SAMPLES[:2]), program, machine
            )
            if program.seen[failed.board].passed:  # taken for a hang, until a repair's trial gave it the whole limit
                continue
            if not repaired:
                found.failure = _investigate(program, failed, boards, submission, settings)
                continue
        else:
            return replace(found, is_right=True)
        found.slips += repaired.findings if repaired else ()
        program = repaired and repaired.after
    return found


def _investigate(
    runner: Runner, failed_test: Outcome, boards: list[Board], submission: Submission, settings: Settings
) -> Failure | None:
    """None if the test was taken for a hang, and the program turns out to be only slow there."""
    study = Study(runner, settings.seed, boards, early=allows(settings.hint, "meal"))

    def findings_on(outcome: Outcome) -> Iterator[Finding]:
        return explain(Scene(study, outcome), settings.hint, always_names=settings.for_gradebook)

    for suspect in (small_failure(runner, failed_test, submission.shown_before), failed_test):
        runner.begin_confirming(suspect.board)
        early = None
        if suspect.ran_away:  # there is a whole time limit to wait, in which all else can be done
            early = list(findings_on(suspect))
            runner.which_pass(SAMPLES)
        if (outcome := runner.confirm(suspect.board)).symptom == suspect.symptom:
            return Failure(outcome, findings_on(outcome) if early is None else early, runner.program.limits)
    return None


def _failed(submission: Submission, runner: Runner, found: Examination, cases: Sequence[Case]) -> Result:
    assert found.failed_test
    first_failed, tests = found.failed_test, [case.board for case in cases]
    shown = (
        found.failure.outcome if found.failure and not found.slips else _as_it_is(runner, found.failure, first_failed)
    )
    samples = runner.which_pass(SAMPLES)
    tried = tests.index(first_failed.board) + 1 if first_failed.board in tests else len(tests)
    return replace(
        _as_built(submission, runner.program, cases[:tried]),
        verdict=shown.verdict,
        samples=sum(samples),
        failed_samples=tuple(number for number, passes in enumerate(samples, 1) if not passes),
        slowest=runner.slowest,
        errors=runner.program.in_users_words(shown.stderr),
        counterexample=shown,
        findings=tuple(sorted(found.slips, key=lambda slip: slip.id != "reads-file")),
    )


def _what_lies_behind(result: Result, found: Examination) -> Iterator[Result]:
    lead = say.ONCE_IT_BUILDS if result.verdict == "compile-error" else say.WITHOUT_THE_SLIP
    if found.slips and found.is_right:
        result = _with(
            replace(result, behind="passed"), Finding("remark", "board", [say.RIGHT_BUT_FOR_THAT(lead=lead)])
        )
    if not found.failure or (found.slips and not _is_sure_behind_a_slip(found.failure.outcome)):
        yield result
        return
    outcome, findings, limits = found.failure
    board = Finding("board", "board", [*words.failing_board(outcome, limits, lead if found.slips else None)])
    result = replace(result, behind=outcome.verdict if found.slips else None)
    for finding in chain([board], findings):
        yield (result := _with(result, finding))


def _score(built: Runner | CompileError, tests: list[Board], result: Result) -> Score:
    """A further board that fails costs one test, so that only a program that passes has full marks."""
    score = Score(0, len(tests)) if isinstance(built, CompileError) else built.score(tests)
    return score._replace(passed=min(score.passed, len(tests) - (result.verdict != "passed")))


def _is_sure_behind_a_slip(outcome: Outcome) -> bool:
    """Debug prints may hide the answer altogether, or be all that makes a large board slow."""
    if outcome.ran_away:
        return outcome.board.size <= SMALL or not outcome.stdout
    return outcome.verdict == "runtime-error" or outcome.answer is not None or not outcome.stdout


def _as_it_is(runner: Runner, failure: Failure | None, first_failed: Outcome) -> Outcome:
    """The program, slips and all, on the board that is shown, or on a small one if none is."""

    def shows_nothing(outcome: Outcome) -> bool:
        return outcome.passed or (outcome.ran_away and not failure)

    outcome = next(runner.look([failure.outcome.board if failure else TINY_WITNESSES[0]]))
    if failure and failure.outcome.verdict == outcome.verdict == "time-limit":
        return outcome  # it has had the whole limit already, behind the slip
    if not shows_nothing(outcome):
        outcome = runner.confirm(outcome.board)
    return runner.confirm(first_failed.board) if shows_nothing(outcome) else outcome


def try_boards(submission: Submission, boards: Sequence[Board], settings: Settings, machine: Machine) -> list[Result]:
    """Each board alone, with all that the program printed. Nothing is shrunk."""
    if isinstance(runner := _build(submission, settings, machine), CompileError):
        return [_compile_error(submission, runner, _examine(runner, [], submission, settings, machine).slips)]
    study = Study(runner, settings.seed, [case.board for case in settings.cases], early=False)
    return [
        replace(
            _as_built(submission, runner.program, [Case("board", outcome.board)]),
            verdict=outcome.verdict,
            samples=None,
            slowest=0 if outcome.ran_away else outcome.seconds,
            errors=runner.program.in_users_words(outcome.stderr),
            counterexample=None if outcome.passed else outcome,
            only_run=outcome,
            findings=_of_one_run(study, outcome, settings.hint),
        )
        for outcome in runner.in_full(boards)
    ]


def _of_one_run(study: Study, outcome: Outcome, hint: Hint) -> tuple[Finding, ...]:
    run, *right_meals = words.one_run(outcome, study.runner.program)
    is_explained = not outcome.passed and outcome.board.size <= OFFICIAL_MAX_SIZE
    found = list(explain(Scene(study, outcome, is_own_board=True), hint, always_names=False)) if is_explained else []
    return run, *right_meals * all(not finding.meals for finding in found), *found


def _with(result: Result, *findings: Finding) -> Result:
    return replace(result, findings=(*result.findings, *findings))


def _as_built(submission: Submission, program: Program, cases: Sequence[Case]) -> Result:
    result, source = (
        Result(submission.name, "passed", cases, samples=len(SAMPLES), limits=program.limits),
        program.source,
    )
    if not (source and source.dialect):
        return result
    is_usual = source.dialect == source.language.dialects[0] or source.main.path.suffix == ".mjs"
    return replace(result, dialect="" if is_usual else source.dialect.name, files=_files_of(source))


def _compile_error(submission: Submission, error: CompileError, slips: Sequence[Finding]) -> Result:
    findings = (*slips, words.compile_error(error))
    return Result(submission.name, "compile-error", files=_files_of(error.source), errors=error.text, findings=findings)


def _files_of(source: Source) -> tuple[Path, ...]:
    return tuple(file.path for file in source.files.values())
