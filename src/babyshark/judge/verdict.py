"""Judges one program from start to end: build, test, diagnose, shrink."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..board import Board, complexity
from ..cases import Case
from ..messages import Text
from ..messages import judge as say
from .advice import advise
from .build import CompileError, as_users_text, build
from .check import Outcome, Subject
from .diagnose import UNKNOWN, Diagnosis, diagnose, review
from .languages import Limits
from .process import Workspace
from .shrink import shrink_on_model, shrink_on_program

RERUNS = 6  # of the first failing board, to see whether the answer varies


@dataclass(frozen=True)
class Settings:
    cases: Sequence[Case]
    jobs: int
    seed: int = 0
    time_limit: float | None = None
    command: str | None = None


@dataclass(frozen=True)
class Result:
    program: str
    verdict: str
    cases: Sequence[Case] = ()  # those tried, the one that failed last
    limits: Limits | None = None
    slowest: float = 0
    errors: str = ""  # the compiler's or the program's own text
    counterexample: Outcome | None = None
    diagnosis: Diagnosis = UNKNOWN
    advice: list[str] = field(default_factory=list)
    varied: tuple[Outcome, Outcome] | None = None


def judge(path: Path | None, settings: Settings, progress: Callable[[Text, int, int], None]) -> Result:
    name = str(path or settings.command)
    with Workspace() as workspace:
        try:
            program = build(path, settings.command, workspace, lambda: progress(say.COMPILING(program=name), 0, 0))
        except CompileError as error:
            return Result(name, "compile-error", errors=str(error))
        limits = program.limits._replace(seconds=settings.time_limit or program.limits.seconds)
        subject = Subject(program._replace(limits=limits), workspace, settings.jobs)

        subject.on_run = lambda: progress(say.TESTING(program=name), len(subject.outcomes), len(settings.cases))
        outcomes = subject.try_all((case.board for case in settings.cases), until=lambda each: not each.passed)
        last = outcomes[-1]
        result = Result(name, last.verdict, settings.cases[: len(outcomes)], limits, max(subject.times))
        if last.passed:
            return result

        subject.on_run = lambda: progress(say.DIAGNOSING(program=name), 0, 0)
        advice = advise(subject, last)
        if not last.ran_away:
            subject.try_all([last.board] * RERUNS, hasty=True)
        diagnosis = UNKNOWN if advice or subject.varied else diagnose(subject, settings.seed)
        diagnosis, smallest = _smallest_failure(subject, last, diagnosis)
        return replace(
            result,
            verdict=smallest.verdict,
            errors=as_users_text(smallest.run.stderr, path, workspace),
            counterexample=smallest,
            diagnosis=diagnosis,
            advice=advice,
            varied=subject.varied,
        )


def _smallest_failure(subject: Subject, failure: Outcome, diagnosis: Diagnosis) -> tuple[Diagnosis, Outcome]:
    """Whatever is returned has failed on the real program, with the whole time limit."""

    def is_proof(outcome: Outcome) -> bool:
        return outcome.symptom == failure.symptom and not outcome.cut_short

    def check(board: Board) -> Outcome:
        known = subject.outcomes.get(board)
        if not (known and known.ran_away and is_proof(known)):
            subject.try_all([board] * (1 if failure.ran_away else 2))
        return subject.outcomes[board]

    if diagnosis.suspects:
        outcome = check(shrink_on_model(diagnosis.suspects[0], failure))
        diagnosis = review(diagnosis.suspects, subject)
        if diagnosis.suspects:
            return diagnosis, failure if outcome.passed else outcome
    check(shrink_on_program(subject, failure))
    proofs = filter(is_proof, subject.outcomes.values())
    return UNKNOWN, min(proofs, key=lambda outcome: complexity(outcome.board))
