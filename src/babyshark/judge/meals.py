"""Tells the first meal at which a program's shark differs from the rules'."""

from collections.abc import Iterator
from dataclasses import replace

from ..findings import words
from ..findings.result import Diagnosis, Finding, Meals
from ..messages import Text, joined
from ..messages import judge as say
from ..narration import divergence_sentence
from ..trace import Divergence, by_the_rules, can_draw, first_difference
from ..tracing.shark import Shark
from .facts import FailingRun


def own_meals(run: FailingRun) -> Iterator[Finding]:
    """No line is named here, since where a wrong cell was seen is seldom where it went wrong."""
    shark, divergence = run.shark, run.divergence
    if not shark:
        return
    rules = by_the_rules(run.board)
    if divergence and _belongs_to_the_failure(divergence, run):
        sentences = [divergence_sentence(divergence, shark.trace), *_variable_seen(shark, divergence)]
        yield Finding("meals", "meal", [joined(sentences), Meals((rules, shark.trace), divergence)])
    elif not divergence and shark.has_every_meal and rules.meals and run.outcome.answer is not None:
        clock = shark.states[-1].clock
        if clock:
            sentence = say.PRINTS_ANOTHER(name=clock.probe.text, value=clock.number, printed=run.outcome.answer)
            yield Finding("remark", "meal", [sentence])
        if clock or shark.has_its_start:
            yield words.advice("right-meals")


def _variable_seen(shark: Shark, divergence: Divergence) -> Iterator[Text]:
    """Quotes a wrong clock or a wrong size by the program's own name for it."""
    if divergence.reason == "clock" and (clock := shark.states[divergence.meal].clock):
        yield say.SEEN_CLOCK(name=clock.probe.text, value=clock.number)
    if divergence.reason == "size" and (size := shark.states[divergence.meal].size):
        yield say.SEEN_SIZE(name=size.probe.text, value=size.number)


def _belongs_to_the_failure(divergence: Divergence, run: FailingRun) -> bool:
    """The fish of the rung `again` tie so that their order does not matter, and a hang has a finding of its own."""
    is_harmless_tie = divergence.reason == "tie" and run.rung is not None and run.rung.id == "again"
    return divergence.reason != "no-answer" and not is_harmless_tie


def models_meals(run: FailingRun, diagnosis: Diagnosis) -> Iterator[Finding]:
    """Tells it from a known mistake, for a program that cannot be traced. The mistake's name waits for a higher
    hint.
    """
    if can_draw(run.board) and (model := diagnosis.model):
        traces = by_the_rules(run.board), replace(model.trace(run.board), name="")
        divergence = first_difference(*traces)
        if divergence and _belongs_to_the_failure(divergence, run):
            sentence = divergence_sentence(divergence, traces[1])
            yield Finding("meals", "meal", [say.ONLY_A_MODEL, sentence, Meals(traces, divergence)])
