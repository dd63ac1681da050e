"""The life of one submission: build it, look past its slips, climb the ladder, run the tests, and explain a failure."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from ..board import OFFICIAL_MAX_SIZE, Board
from ..cases import SAMPLES, Case
from ..cases.further import further_boards
from ..findings import words
from ..findings.result import Finding, Hint, Result, Submission, allows
from ..ladder import boards_of, ladder, rung_of
from ..languages import language_of, python
from ..languages.source import Source, prepare
from ..machine import CompileError, Machine, Program, commands
from ..messages import judge as say
from ..messages import ladder as about
from ..repairs import Repaired, first_that_works, table
from ..runner import SMALL, Runner, Score
from ..runner.outcome import Outcome
from . import climb, conclusion
from .explain import explain
from .facts import FailingRun, ProgramFacts
from .shrink import small_failure
from .stops import wasted_work

MOST_SLIPS = 12
RUNGS_THAT_SLIPS_FAIL = 3  # a slip in reading or printing fails nearly any board, so it shows on the first rungs
NOTICEABLY_SLOW = 1 / 32  # of the time limit; a quicker program that passes is not traced for wasted work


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
    remarks_on_speed: bool = False  # of a program that passes


class Failure(NamedTuple):
    """A small board on which a program surely fails, and what there is to say of it."""

    run: FailingRun
    findings: Iterable[Finding]  # worked out as they are read


@dataclass
class Examination:
    slips: list[Finding] = field(default_factory=list)
    first_failed: Outcome | None = None  # by the program as it is
    failure: Failure | None = None  # behind those slips
    right_copy: Runner | None = None  # the program, or its copy without those slips, if that passes everything


def judge(submission: Submission, settings: Settings, machine: Machine) -> Iterator[Result]:
    """Yields the result as soon as it has a verdict, and again each time that it grows. The last is whole."""
    built = _build(submission, settings, machine)
    source = built.source if isinstance(built, CompileError) else built.program.source
    further = further_boards(source.numbers() if source else ())
    found = _examine(built, [*(case.board for case in settings.cases), *further], submission, settings, machine)
    if isinstance(built, CompileError):
        result = _compile_error(submission, built, found.slips)
    elif found.slips or found.failure:
        result = _failed(submission, built, found)
    else:
        result = _passed(submission, built, settings.cases, len(further))
    for grown in _what_lies_behind(result, found, submission.last_board):
        yield (result := grown)
    if result.verdict == "passed" and isinstance(built, Runner):
        result = result.with_findings(*_remarks_on_speed(built, settings))
    result = _counted(result, built, settings)
    if result.verdict != "passed":
        result = result.with_findings(*conclusion.next_steps(result, source.language if source else None))
    yield result


def verdict_alone(submission: Submission, settings: Settings, machine: Machine) -> Result:
    """Returns the verdict and the grade from plain runs, with no slip looked past and nothing explained."""
    runner = _build(submission, settings, machine)
    if isinstance(runner, CompileError):
        return _counted(_compile_error(submission, runner, ()), runner, settings)
    further = further_boards(runner.program.source.numbers() if runner.program.source else ())
    boards = [*boards_of(ladder()), *(case.board for case in settings.cases), *further]
    while failed := runner.first_failure(boards):
        if not (outcome := runner.confirm(failed.board)).passed:
            shown = conclusion.boards(outcome, None, runner.program.limits)
            lead = conclusion.conclusion(outcome, rung_of(outcome.board), about.YOUR_PROGRAM)
            result = replace(_as_built(submission, runner.program, ()), verdict=outcome.verdict, counterexample=outcome)
            return _counted(result.with_findings(lead, shown), runner, settings)
    return _counted(_passed(submission, runner, settings.cases, len(further)), runner, settings)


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
    if path and settings.command is None:
        program = commands.executable(path)
    else:
        program = commands.own_command(settings.command or "", path, submission.home)
    limits = program.limits._replace(seconds=settings.time_limit or program.limits.seconds)
    return Runner(machine, program._replace(limits=limits))


def _examine(
    program: Runner | CompileError | None,
    tests: list[Board],
    submission: Submission,
    settings: Settings,
    machine: Machine,
) -> Examination:
    """Repairs one slip after another, until the program passes, or fails for another reason."""
    found, boards = Examination(), [*boards_of(ladder()), *tests]
    while program and not found.failure and len(found.slips) < MOST_SLIPS:
        if isinstance(program, CompileError):
            repaired = first_that_works(table.for_compile_error(program), program, machine)
        elif failed := program.first_failure(boards):
            if not found.slips and failed.verdict == "runtime-error" and failed.board == boards[0]:
                machine.check(program.program)
            failed, repaired = _past_a_slip(program, failed)
            if not found.slips:
                found.first_failed = failed
            if program.seen[failed.board].passed:  # taken for a hang, until a repair's trial gave it the whole limit
                continue
            if not repaired:
                found.failure = _investigate(program, failed, tests, submission, settings)
                continue
        else:
            return replace(found, right_copy=program)
        if repaired:
            found.slips += repaired.findings
        program = repaired and repaired.after
    return found


def _past_a_slip(runner: Runner, failed: Outcome) -> tuple[Outcome, Repaired | None]:
    """Returns a failure, and the repair of the slip that causes it, if one does."""
    is_early = rung_of(failed.board) in ladder()[:RUNGS_THAT_SLIPS_FAIL]
    repaired = first_that_works(table.for_failure(runner, failed, is_early=is_early), runner, runner.machine)
    if repaired and runner.seen[failed.board].passed:
        # A program that sleeps at each meal would take minutes to climb to a board on which its time runs out.
        longest_game = runner.confirm(ladder()[-1].boards[0])
        if longest_game.ran_away:
            return longest_game, repaired
    return failed, repaired


def _investigate(
    runner: Runner, failed: Outcome, tests: list[Board], submission: Submission, settings: Settings
) -> Failure | None:
    """Returns none if the board was taken for a hang, and the program turns out to be only slow there."""
    facts = ProgramFacts(runner, settings.seed, tests, is_traced_at_once=allows(settings.hint, "meal"))
    rung = rung_of(failed.board)

    def failure_on(outcome: Outcome) -> Failure:
        run = FailingRun(facts, outcome, rung)
        return Failure(run, explain(run, settings.hint, always_names=settings.for_gradebook))

    for suspect in [failed] if rung else [small_failure(runner, failed, submission.last_board), failed]:
        runner.begin_confirming(suspect.board)
        early = None
        if suspect.ran_away:  # there is a whole time limit to wait, in which all else can be done
            early = list(failure_on(suspect).findings)
            runner.which_pass(SAMPLES)
        outcome = runner.confirm(suspect.board)
        if outcome.symptom == suspect.symptom:
            failure = failure_on(outcome)
            return failure if early is None else failure._replace(findings=early)
    return None


def _passed(submission: Submission, runner: Runner, cases: Sequence[Case], further: int) -> Result:
    result = replace(_as_built(submission, runner.program, cases), further=further, slowest=runner.slowest)
    times = {"slowest": runner.slowest, "limit": runner.program.limits.seconds}
    sentence = say.PASSED(rules=len(ladder()), count=len(cases), further=further, **times)
    return result.with_findings(Finding("remark", "board", [sentence]))


def _failed(submission: Submission, runner: Runner, found: Examination) -> Result:
    assert found.first_failed
    if found.failure and not found.slips:
        shown = found.failure.run.outcome
    else:
        shown = _as_it_is(runner, found.failure, found.first_failed)
    return replace(
        _as_built(submission, runner.program, ()),
        verdict=shown.verdict,
        errors=runner.program.in_users_words(shown.stderr),
        counterexample=shown,
        findings=tuple(words.with_their_names(sorted(found.slips, key=lambda slip: slip.id != "reads-file"))),
    )


def _what_lies_behind(result: Result, found: Examination, last_board: Board | None) -> Iterator[Result]:
    """Yields the result with its conclusion, and again with each further finding."""
    is_unbuilt = result.verdict == "compile-error"
    if found.right_copy:
        result = replace(result, rules=climb.rules_up_to(None, None), behind="passed" if found.slips else None)
        if found.slips:
            lead = say.ONCE_IT_BUILDS if is_unbuilt else say.WITHOUT_THE_SLIP
            result = result.with_findings(Finding("remark", "board", [say.RIGHT_BUT_FOR_THAT(lead=lead)]))
        result = result.with_findings(*conclusion.progress(last_board, result, found.right_copy))
    if not found.failure or (found.slips and not _is_sure_behind_a_slip(found.failure.run.outcome)):
        yield result
        return
    run, runner = found.failure.run, found.failure.run.facts.runner
    subject = about.BEHIND_THE_BUILD if is_unbuilt else about.BEHIND_A_SLIP if found.slips else about.YOUR_PROGRAM
    behind = run.outcome.verdict if found.slips else None
    result = replace(result, rules=climb.rules_up_to(run.rung, run.outcome), behind=behind)
    result = result.with_findings(
        conclusion.conclusion(run.outcome, run.rung, subject),
        *conclusion.progress(last_board, result, runner),
        conclusion.ladder_so_far(run.rung),
    )
    yield result
    twin = climb.twin_of(run.rung, run.board, runner) if run.rung else None
    yield (result := result.with_findings(conclusion.boards(run.outcome, twin, runner.program.limits)))
    for finding in found.failure.findings:
        yield (result := result.with_findings(finding))
    yield replace(result, rules=climb.with_later_rules(result.rules, runner))


def _remarks_on_speed(runner: Runner, settings: Settings) -> list[Finding]:
    is_slow = runner.slowest > NOTICEABLY_SLOW * runner.program.limits.seconds
    if not (is_slow and settings.remarks_on_speed and allows(settings.hint, "line")):
        return []
    facts = ProgramFacts(runner, settings.seed, is_traced_at_once=False)
    return list(wasted_work(facts)) if facts.waste and facts.waste.kind == "searches" else []


def _counted(result: Result, built: Runner | CompileError, settings: Settings) -> Result:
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
    result = replace(result, samples=sum(passes), cases=settings.cases[:tried], slowest=built.slowest)
    failed_samples = [number for number, is_right in enumerate(passes, 1) if not is_right]
    return result.with_findings(conclusion.tally(result, failed_samples))


def _is_sure_behind_a_slip(outcome: Outcome) -> bool:
    """Debug prints may hide the answer altogether, or be all that makes a large board slow."""
    if outcome.ran_away:
        return outcome.board.size <= SMALL or not outcome.stdout
    return outcome.verdict == "runtime-error" or outcome.answer is not None or not outcome.stdout


def _as_it_is(runner: Runner, failure: Failure | None, first_failed: Outcome) -> Outcome:
    """Returns the run of the program, slips and all, on the board that is shown, or on the first that it failed."""
    if failure:
        outcome = next(runner.look([failure.run.board]))
        if failure.run.outcome.verdict == outcome.verdict == "time-limit":
            return outcome  # it has had the whole limit already, behind the slip
        if not outcome.passed and not (outcome := runner.confirm(outcome.board)).passed:
            return outcome
    return runner.confirm(first_failed.board)


def try_boards(submission: Submission, boards: Sequence[Board], settings: Settings, machine: Machine) -> list[Result]:
    """Judges each board alone, with all that the program printed. Nothing is shrunk."""
    if isinstance(runner := _build(submission, settings, machine), CompileError):
        result = _compile_error(submission, runner, _examine(runner, [], submission, settings, machine).slips)
        return [result.with_findings(*conclusion.next_steps(result, runner.source.language))]
    facts = ProgramFacts(runner, settings.seed, [case.board for case in settings.cases], is_traced_at_once=False)
    return [_on_one_board(submission, facts, outcome, settings.hint) for outcome in runner.in_full(boards)]


def _on_one_board(submission: Submission, facts: ProgramFacts, outcome: Outcome, hint: Hint) -> Result:
    program = facts.runner.program
    result = replace(
        _as_built(submission, program, [Case("board", outcome.board)]),
        verdict=outcome.verdict,
        samples=None,
        slowest=0 if outcome.ran_away else outcome.seconds,
        errors=program.in_users_words(outcome.stderr),
        counterexample=None if outcome.passed else outcome,
        only_run=outcome,
        findings=(words.one_run(outcome, program),),
    )
    if not outcome.passed and outcome.board.size <= OFFICIAL_MAX_SIZE:
        # A rung's lesson holds only for a program that has climbed to it, and this one may fail a lower rung.
        rung = rung_of(outcome.board)
        below = boards_of(ladder()[: ladder().index(rung)]) if rung else []
        has_climbed = rung and not facts.runner.first_failure(below)
        result = result.with_findings(*explain(FailingRun(facts, outcome, rung if has_climbed else None), hint))
    if not result.meals:
        result = result.with_findings(*words.right_meals(outcome.board))
    if outcome.passed:
        return result
    step = about.MAKE_THE_CHANGE if result.at(hint).of_kind("edit") else about.JUDGE_IN_FULL
    return result.with_findings(Finding("next", "board", [about.NEXT(step=step)]))


def _as_built(submission: Submission, program: Program, cases: Sequence[Case]) -> Result:
    result = Result(submission.name, "passed", cases, samples=len(SAMPLES), limits=program.limits)
    source = program.source
    if not (source and source.dialect):
        return result
    is_usual = source.dialect == source.language.dialects[0] or source.main.path.suffix == ".mjs"
    return replace(result, dialect="" if is_usual else source.dialect.name, files=_files_of(source))


def _compile_error(submission: Submission, error: CompileError, slips: Sequence[Finding]) -> Result:
    findings = (*words.with_their_names(slips), words.compile_error(error))
    return Result(submission.name, "compile-error", files=_files_of(error.source), errors=error.text, findings=findings)


def _files_of(source: Source) -> tuple[Path, ...]:
    return tuple(file.path for file in source.files.values())
