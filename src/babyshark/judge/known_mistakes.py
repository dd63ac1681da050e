"""Tells which known mistakes a program acts like."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ..cases import SAMPLES, family_cases
from ..findings import words
from ..findings.result import Diagnosis, Finding
from ..machine import CompileError
from ..messages import joined
from ..messages import judge as say
from ..mistakes import CATALOGUE, Mistake, Model, find_model
from ..repairs.named import start_size
from .facts import FailingRun
from .identify import TINY_WITNESSES, name_mistakes

MOST_SIZES_TRIED = 3  # each costs a build


def diagnose(run: FailingRun) -> Diagnosis:
    """Two mistakes cannot be told from answers: any shark that never eats prints 0, and any slow search times out."""
    facts, runner = run.facts, run.facts.runner
    if _only_prints_zero(run):
        failed = len([outcome for outcome in runner.outcomes.values() if not outcome.passed])
        return Diagnosis([find_model("starts-at-1")], failed) if _eats_at_size_two(run) else Diagnosis()
    if run.may_be_slow and facts.waste and facts.waste.kind == "marks-late":
        open_water = runner.quick_runs(case.board for case in family_cases("open-water")[-2:])
        return Diagnosis([find_model("visited-on-pop")], len([outcome for outcome in open_water if outcome.ran_away]))
    named = name_mistakes(runner, run.outcome, facts.seed)
    return named if any(_agrees_with_its_shark(model, run) for model in named.suspects) else Diagnosis()


def mistake_findings(run: FailingRun, diagnosis: Diagnosis) -> Iterator[Finding]:
    """Only a mistake that shows on this board is told. The others wait for their own rungs, and stand in the JSON."""
    for mistake in diagnosis.mistakes:
        sentence = say.ACTS_LIKE(id=mistake.id, title=mistake.title)
        parts = [sentence] if _shows_on_its_board(mistake, diagnosis, run) else []
        yield Finding("mistake", "fix", parts, mistake.id, diagnosis=diagnosis)
    if diagnosis.alternatives:
        titles = {mistake.id: say.NAMED(id=mistake.id, title=mistake.title) for mistake in CATALOGUE}
        names = joined([joined([titles[id] for id in ids], "+") for ids in diagnosis.alternatives], ", ")
        parts = [] if run.rung else [say.ALTERNATIVES(names=names)]
        yield Finding("remark", "fix", parts, diagnosis=diagnosis)
    if run.outcome.verdict == "wrong-answer" and not run.outcome.stdout:
        yield words.advice("no-output")
    elif not diagnosis.mistakes and _only_prints_zero(run) and not (run.shark and run.shark.trace.meals):
        yield words.advice("never-eats", count=len(run.facts.runner.outcomes))


def _only_prints_zero(run: FailingRun) -> bool:
    runner = run.facts.runner
    return all(
        outcome.answer == 0 for outcome in runner.quick_runs([run.board, *runner.outcomes, *SAMPLES, *TINY_WITNESSES])
    )


def _eats_at_size_two(run: FailingRun) -> bool:
    """Returns whether a copy, with a 1 made a 2, gets samples 2 and 3 right."""
    source = run.facts.source
    if not source:
        return False
    for one, two in islice(start_size(source), MOST_SIZES_TRIED):
        with suppress(CompileError):
            copy = run.facts.runner.for_copy(source.replacing({one: two}))
            if all(outcome.passed for outcome in copy.quick_runs(SAMPLES[1:3])):
                return True
    return False


def _agrees_with_its_shark(model: Model, run: FailingRun) -> bool:
    """A program that prints its count of meals gives a model's answers, and makes none of its mistakes."""
    if not run.shark:
        return True
    pairs = zip(run.shark.trace.meals, model.trace(run.board).meals, strict=False)
    return all(own.cell == its.cell and own.seconds in (None, its.seconds) for own, its in pairs)


def _shows_on_its_board(mistake: Mistake, diagnosis: Diagnosis, run: FailingRun) -> bool:
    variant = next(variant for variant in diagnosis.suspects[0].variants if variant.mistake is mistake)
    is_the_only_one = len(diagnosis.suspects[0].variants) == 1
    return is_the_only_one or Model((variant,)).fails_on(run.board)
