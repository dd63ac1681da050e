"""Judges a program on boards of the learner's own, with all that it printed. Nothing is shrunk."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..board import OFFICIAL_MAX_SIZE, Board
from ..cases import Case
from ..findings import words
from ..findings.result import Finding, Result, Submission
from ..ladder import boards_of, rung_of, rungs_below
from ..machine import CompileError, Machine
from ..messages import judge as say
from ..messages import ladder as about
from ..repairs import first_that_works, table
from ..runner import Runner
from ..runner.outcome import Outcome
from .build import build, result_as_built, result_of_compile_error
from .conclusion import next_steps
from .examine import MOST_SLIPS, examine
from .explain import explain
from .facts import FailingRun, ProgramFacts
from .settings import Settings


def try_boards(submission: Submission, boards: Sequence[Board], settings: Settings, machine: Machine) -> list[Result]:
    """Returns a result for each board, or just one if the program does not build."""
    built = build(submission, settings, machine)
    if isinstance(built, CompileError):
        result = result_of_compile_error(submission, built, examine(built, [], submission, settings, machine).slips)
        return [result.with_findings(*next_steps(result, built.source.language))]
    facts = _facts_about(built, settings)
    return [_result_on(submission, facts, outcome, settings) for outcome in built.full_runs(boards)]


def _facts_about(runner: Runner, settings: Settings) -> ProgramFacts:
    return ProgramFacts(runner, settings.seed, [case.board for case in settings.cases], is_traced_at_once=False)


def _result_on(submission: Submission, facts: ProgramFacts, outcome: Outcome, settings: Settings) -> Result:
    program = facts.runner.program
    result = replace(
        result_as_built(submission, program, [Case("board", outcome.board)]),
        verdict=outcome.verdict,
        samples=None,
        slowest=0 if outcome.ran_away else outcome.seconds,
        errors=program.in_users_words(outcome.stderr),
        counterexample=None if outcome.passed else outcome,
        only_run=outcome,
        findings=(words.one_run(outcome, program),),
    )
    if not outcome.passed and outcome.board.size <= OFFICIAL_MAX_SIZE:
        result = result.with_findings(*_why_it_fails(facts, outcome, settings))
    if not result.meals:
        result = result.with_findings(*words.right_meals(outcome.board))
    if outcome.passed:
        return result
    step = about.MAKE_THE_CHANGE if result.at(settings.hint).of_kind("edit") else about.JUDGE_IN_FULL
    return result.with_findings(Finding("next", "board", [about.NEXT(step=step)]))


def _why_it_fails(facts: ProgramFacts, outcome: Outcome, settings: Settings) -> Iterator[Finding]:
    """A slip, such as a prompt, spoils any answer. So the rest is looked for in a copy without it."""
    slips, runner, behind = _without_slips(facts.runner, outcome)
    yield from words.with_their_names(slips)
    if not runner:
        return
    if behind.passed:
        yield Finding("remark", "board", [say.RIGHT_HERE_BUT_FOR_THAT])
        return
    if slips:
        facts = _facts_about(runner, settings)
        what = words.what_it_did(behind, runner.program.limits)
        yield Finding("remark", "board", [say.STILL_WRONG_HERE(what=what)])
    # A rung's lesson holds only for a program that has climbed to it, and this one may fail a lower rung.
    rung = rung_of(outcome.board)
    if rung and runner.first_failure(boards_of(rungs_below(rung))):
        rung = None
    yield from explain(FailingRun(facts, behind, rung), settings.hint)


def _without_slips(runner: Runner, outcome: Outcome) -> tuple[list[Finding], Runner | None, Outcome]:
    """Returns the slips, the copy without them if there can be one, and that copy's run on the same board."""
    slips: list[Finding] = []
    while not outcome.passed and len(slips) < MOST_SLIPS:
        repaired = first_that_works(table.for_failure(runner, outcome, is_early=True), runner, runner.machine)
        if not repaired:
            break
        slips += repaired.findings
        if not isinstance(repaired.after, Runner):
            return slips, None, outcome
        runner = repaired.after
        outcome = runner.confirm(outcome.board)
    return slips, runner, outcome
