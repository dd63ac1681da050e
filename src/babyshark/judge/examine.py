"""Repairs a program's slips on a copy, one after another, until it passes or fails for another reason."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..board import Board
from ..cases import SAMPLES
from ..findings.result import Finding, Submission, allows
from ..ladder import boards_of, ladder, rung_of
from ..machine import CompileError, Machine
from ..repairs import Repaired, first_that_works, table
from ..runner import Runner
from ..runner.outcome import Outcome
from .explain import explain
from .facts import FailingRun, ProgramFacts
from .settings import Settings
from .shrink import small_failure

MOST_SLIPS = 12  # more than any real program has had, and an end to repairs that undo each other
RUNGS_THAT_SLIPS_FAIL = 3  # a slip in reading or printing fails nearly any board, so it shows on the first rungs


class Failure(NamedTuple):
    """A failure is a small board on which a program surely fails, with the findings on that run."""

    run: FailingRun
    findings: Iterable[Finding]  # worked out as they are read


@dataclass
class Examination:
    slips: list[Finding] = field(default_factory=list)
    first_failed: Outcome | None = None  # the first failure of the program as it was handed in
    failure: Failure | None = None  # what still fails once the slips are repaired
    right_copy: Runner | None = None  # the program, or its copy without those slips, if that passes everything


def examine(
    program: Runner | CompileError | None,
    tests: list[Board],
    submission: Submission,
    settings: Settings,
    machine: Machine,
) -> Examination:
    """The ladder's boards are tried first, and then the tests."""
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
            if program.outcomes[failed.board].passed:  # taken for a hang, until trying a repair gave it the whole limit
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
    if repaired and runner.outcomes[failed.board].passed:
        # A program that sleeps at each meal would take minutes to climb to a board on which its time runs out.
        longest_game = runner.confirm(ladder()[-1].boards[0])
        if longest_game.ran_away:
            return longest_game, repaired
    return failed, repaired


def _investigate(
    runner: Runner, failed: Outcome, tests: list[Board], submission: Submission, settings: Settings
) -> Failure | None:
    """Returns None if the board was taken for a hang, and the program turns out to be only slow there."""
    facts = ProgramFacts(runner, settings.seed, tests, is_traced_at_once=allows(settings.hint, "meal"))
    rung = rung_of(failed.board)

    def failure_on(outcome: Outcome) -> Failure:
        run = FailingRun(facts, outcome, rung)
        return Failure(run, explain(run, settings.hint, always_names=settings.for_gradebook))

    suspects = [failed] if rung else [small_failure(runner, failed, submission.last_board), failed]
    for suspect in suspects:
        runner.begin_confirming(suspect.board)
        early_findings = None
        if suspect.ran_away:  # there is a whole time limit to wait, in which all else can be done
            early_findings = list(failure_on(suspect).findings)
            runner.which_pass(SAMPLES)
        outcome = runner.confirm(suspect.board)
        if outcome.symptom == suspect.symptom:
            failure = failure_on(outcome)
            return failure if early_findings is None else failure._replace(findings=early_findings)
    return None
