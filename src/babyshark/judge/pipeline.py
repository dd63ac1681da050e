"""Judges one submission: builds it, looks past its slips, climbs the ladder, runs the tests, and explains a failure."""

from collections.abc import Iterator
from dataclasses import replace

from ..board import Board
from ..cases import SAMPLES
from ..cases.further import further_boards
from ..findings import words
from ..findings.result import Finding, Result, Submission, allows
from ..ladder import boards_of, ladder, rung_of
from ..languages.source import Source
from ..machine import CompileError, Machine
from ..messages import Text
from ..messages import judge as say
from ..messages import ladder as about
from ..runner import Runner, Score
from ..runner.outcome import Outcome
from ..runner.time_limits import SMALL_SIZE
from . import climb, conclusion
from .build import build, result_as_built, result_of_compile_error
from .examine import Examination, Failure, examine
from .facts import ProgramFacts
from .no_answer import wasted_work
from .settings import Settings

NOTICEABLY_SLOW = 1 / 32  # of the time limit; a quicker program that passes is not traced for wasted work


def judge(submission: Submission, settings: Settings, machine: Machine) -> Iterator[Result]:
    """Yields the result as soon as it has a verdict, and again each time that it grows. The last is whole."""
    built = build(submission, settings, machine)
    source = built.source if isinstance(built, CompileError) else built.program.source
    tests = _tests_for(source, settings)
    found = examine(built, tests, submission, settings, machine)
    if isinstance(built, CompileError):
        result = result_of_compile_error(submission, built, found.slips)
    elif found.slips or found.failure:
        result = _failed(submission, built, found)
    else:
        result = _passed(submission, built, tests, settings)
    for grown in _explained(result, found, submission.last_board):
        result = grown
        yield result
    if result.verdict == "passed" and isinstance(built, Runner):
        result = result.with_findings(*_remarks_on_speed(built, settings))
    result = _with_scores(result, built, settings)
    if result.verdict != "passed":
        result = result.with_findings(*conclusion.next_steps(result, source.language if source else None))
    yield result


def verdict_alone(submission: Submission, settings: Settings, machine: Machine) -> Result:
    """Returns the verdict and the grade from plain runs, with no slip looked past and nothing explained."""
    runner = build(submission, settings, machine)
    if isinstance(runner, CompileError):
        return _with_scores(result_of_compile_error(submission, runner, ()), runner, settings)
    tests = _tests_for(runner.program.source, settings)
    while failed := runner.first_failure([*boards_of(ladder()), *tests]):
        outcome = runner.confirm(failed.board)
        if not outcome.passed:
            result = result_as_built(submission, runner.program).with_findings(
                conclusion.conclusion(outcome, rung_of(outcome.board), about.YOUR_PROGRAM),
                conclusion.boards(outcome, None, runner.program.limits),
            )
            return _with_scores(replace(result, verdict=outcome.verdict, counterexample=outcome), runner, settings)
    return _with_scores(_passed(submission, runner, tests, settings), runner, settings)


def _tests_for(source: Source | None, settings: Settings) -> list[Board]:
    """Returns the boards of the test cases, and then the further boards, which depend on the numbers in the source."""
    further = further_boards(source.numbers() if source else ())
    return [*(case.board for case in settings.cases), *further]


def _passed(submission: Submission, runner: Runner, tests: list[Board], settings: Settings) -> Result:
    count = len(settings.cases)
    further = len(tests) - count
    result = result_as_built(submission, runner.program, settings.cases)
    sentence = say.PASSED(
        rules=len(ladder()), count=count, further=further, slowest=runner.slowest, limit=runner.program.limits.seconds
    )
    return replace(result, further=further, slowest=runner.slowest).with_findings(
        Finding("remark", "board", [sentence])
    )


def _failed(submission: Submission, runner: Runner, found: Examination) -> Result:
    assert found.first_failed
    if found.failure and not found.slips:
        shown = found.failure.run.outcome
    else:
        shown = _run_with_its_slips(runner, found.failure, found.first_failed)
    slips = sorted(found.slips, key=lambda slip: slip.id != "reads-file")  # reading comes first in a program
    return replace(
        result_as_built(submission, runner.program),
        verdict=shown.verdict,
        errors=runner.program.in_users_words(shown.stderr),
        counterexample=shown,
        findings=tuple(words.with_their_names(slips)),
    )


def _run_with_its_slips(runner: Runner, failure: Failure | None, first_failed: Outcome) -> Outcome:
    """Returns the run of the program as it is on the board that is shown, or else on the first that it failed."""
    if failure:
        outcome = runner.quick_run(failure.run.board)
        if failure.run.outcome.verdict == outcome.verdict == "time-limit":
            return outcome  # it has had the whole limit already, behind the slip
        if not outcome.passed:
            outcome = runner.confirm(outcome.board)
        if not outcome.passed:
            return outcome
    return runner.confirm(first_failed.board)


def _explained(result: Result, found: Examination, last_board: Board | None) -> Iterator[Result]:
    """Yields the result with its conclusion, and again with each further finding."""
    subject = _subject(result, found)
    if found.right_copy:
        result = replace(result, rules=climb.rules_up_to(None, None), behind="passed" if found.slips else None)
        if found.slips:
            result = result.with_findings(Finding("remark", "board", [about.RIGHT_BUT_FOR_THAT(subject=subject)]))
        result = result.with_findings(*conclusion.progress(last_board, result, found.right_copy))
    if not found.failure or (found.slips and not _is_sure_behind_a_slip(found.failure.run.outcome)):
        yield result
        return
    run, runner = found.failure.run, found.failure.run.facts.runner
    behind = run.outcome.verdict if found.slips else None
    result = replace(result, rules=climb.rules_up_to(run.rung, run.outcome), behind=behind)
    result = result.with_findings(
        conclusion.conclusion(run.outcome, run.rung, subject),
        *conclusion.progress(last_board, result, runner),
        conclusion.ladder_so_far(run.rung),
    )
    yield result
    twin = climb.twin_of(run.rung, run.board, runner) if run.rung else None
    result = result.with_findings(conclusion.boards(run.outcome, twin, runner.program.limits))
    yield result
    for finding in found.failure.findings:
        result = result.with_findings(finding)
        yield result
    yield replace(result, rules=climb.with_later_rules(result.rules, runner))


def _subject(result: Result, found: Examination) -> Text:
    """Returns the words for what the conclusion speaks of: the program, or its copy without the slips."""
    if result.verdict == "compile-error":
        return about.BEHIND_THE_BUILD
    return about.BEHIND_A_SLIP if found.slips else about.YOUR_PROGRAM


def _is_sure_behind_a_slip(outcome: Outcome) -> bool:
    """Debug prints may hide the answer altogether, or be all that makes a large board slow."""
    if outcome.ran_away:
        return outcome.board.size <= SMALL_SIZE or not outcome.stdout
    return outcome.verdict == "runtime-error" or outcome.answer is not None or not outcome.stdout


def _remarks_on_speed(runner: Runner, settings: Settings) -> list[Finding]:
    is_slow = runner.slowest > NOTICEABLY_SLOW * runner.program.limits.seconds
    if not (is_slow and settings.remarks_on_speed and allows(settings.hint, "line")):
        return []
    facts = ProgramFacts(runner, settings.seed, is_traced_at_once=False)
    return list(wasted_work(facts)) if facts.waste and facts.waste.kind == "searches" else []


def _with_scores(result: Result, built: Runner | CompileError, settings: Settings) -> Result:
    """Adds how the program, as it is, does on the samples and the tests."""
    tests = [case.board for case in settings.cases]
    if isinstance(built, CompileError):
        return replace(result, score=Score(0, len(tests)) if settings.for_gradebook else None)
    if settings.for_gradebook:
        # A rung or a further board that fails costs one test, so that only a program that passes has full marks.
        score = built.score(tests)
        most = len(tests) if result.verdict == "passed" else len(tests) - 1
        result = replace(result, score=score._replace(passed=min(score.passed, most)))
    if result.verdict == "passed":
        return result.with_findings(conclusion.tally(result, [])) if result.score else result
    passes, failed = built.which_pass(SAMPLES), built.first_failure(tests)
    tried = tests.index(failed.board) + 1 if failed else len(tests)
    result = replace(result, samples=passes.count(True), cases=settings.cases[:tried], slowest=built.slowest)
    failed_samples = [number for number, is_right in enumerate(passes, 1) if not is_right]
    return result.with_findings(conclusion.tally(result, failed_samples))
