"""The first meal at which a program's shark differs from the rules'."""

from collections.abc import Iterator
from dataclasses import replace

from ..findings import words
from ..findings.result import Diagnosis, Finding, Meals
from ..messages import joined
from ..messages import judge as say
from ..narration import divergence_sentence
from ..trace import Divergence, by_the_rules, can_draw, first_difference
from .facts import FailingRun


def own_meals(run: FailingRun) -> Iterator[Finding]:
    """No line is named here: where a wrong cell was seen is seldom where it went wrong."""
    if not (shark := run.shark):
        return
    rules, divergence = by_the_rules(run.board), run.divergence
    if divergence and _belongs_to_the_failure(divergence, run):
        sentences = [divergence_sentence(divergence, shark.trace)]
        moment = shark.moments[divergence.meal] if divergence.reason in ("clock", "size") else None
        if moment and divergence.reason == "clock" and moment.clock:
            sentences.append(say.SEEN_CLOCK(name=moment.clock.name, value=moment.clock.value))
        elif moment and moment.size:
            sentences.append(say.SEEN_SIZE(name=moment.size.name, value=moment.size.value))
        yield Finding("meals", "meal", [joined(sentences), Meals((rules, shark.trace), divergence)])
    elif not divergence and shark.is_complete and rules.meals and run.outcome.answer is not None:
        clock = shark.moments[-1].clock
        if clock:
            sentence = say.PRINTS_ANOTHER(name=clock.name, value=clock.value, printed=run.outcome.answer)
            yield Finding("remark", "meal", [sentence])
        if clock or shark.moments[0].cell:
            yield words.advice("right-meals")


def _belongs_to_the_failure(divergence: Divergence, run: FailingRun) -> bool:
    """The fish of the rung `again` tie so that their order does not matter, and a hang has a finding of its own."""
    is_harmless_tie = divergence.reason == "tie" and run.rung is not None and run.rung.id == "again"
    return divergence.reason != "no-answer" and not is_harmless_tie


def models_meals(run: FailingRun, diagnosis: Diagnosis) -> Iterator[Finding]:
    """For a program that cannot be traced. The model goes unnamed, since its name is a higher hint."""
    if can_draw(run.board) and (model := diagnosis.model):
        traces = by_the_rules(run.board), replace(model.trace(run.board), name="")
        divergence = first_difference(*traces)
        if divergence and _belongs_to_the_failure(divergence, run):
            sentence = divergence_sentence(divergence, traces[1])
            yield Finding("meals", "meal", [say.ONLY_A_MODEL, sentence, Meals(traces, divergence)])
