"""Writes how a verdict begins and ends: the conclusion with its boards, and what to do next."""

from collections.abc import Iterator, Sequence

from ..board import OFFICIAL_MAX_SIZE, Board
from ..cases import SAMPLES
from ..findings import words
from ..findings.result import Boards, Finding, Ladder, Part, Result
from ..ladder import Rung, ladder, rung_named, rung_of
from ..languages.language import Language, Limits
from ..messages import Text, joined
from ..messages import judge as say
from ..messages import ladder as about
from ..runner import Runner
from ..runner.outcome import Outcome
from ..solutions import language_name


def conclusion(failure: Outcome, rung: Rung | None, subject: Text) -> Finding:
    when = rung.words.when if rung else about.PAST_THE_LADDER(count=len(ladder()))
    return Finding("remark", "board", [about.CONCLUSIONS[failure.verdict](subject=subject, when=when)])


def boards(failure: Outcome, twin: Outcome | None, limits: Limits) -> Finding:
    caption = about.WRONG_HERE(expected=failure.expected, what=words.what_it_did(failure, limits))
    shown = Boards(failure.board, caption)
    if twin:
        shown = shown._replace(twin=twin.board, twin_caption=about.RIGHT_HERE(expected=twin.expected))
    parts: list[Part] = [shown]
    if failure.board.size > OFFICIAL_MAX_SIZE:
        parts.append(say.PAST_LIMITS)
    return Finding("board", "board", [*parts, *words.long_output(failure)])


def ladder_so_far(broken: Rung | None) -> Finding:
    return Finding("remark", "board", [Ladder(broken)])


def progress(last_board: Board | None, result: Result, runner: Runner) -> Iterator[Finding]:
    """Says so if what the program failed the last time is now right."""
    if not last_board:
        return
    rung = rung_of(last_board)
    if rung and any(rule.rung == rung and rule.holds for rule in result.rules):
        yield Finding("remark", "board", [about.NOW_RIGHT(rule=rung.words.rule)])
    elif not rung and runner.quick_run(last_board).passed:
        yield Finding("remark", "board", [say.NOW_PASSES])


def tally(result: Result, failed_samples: Sequence[int]) -> Finding:
    templates = {1: say.ONE_SAMPLE, len(SAMPLES): say.ALL_SAMPLES}
    sentences = [templates.get(result.samples or 0, say.SAMPLES)(count=result.samples, of=len(SAMPLES))]
    if result.samples and failed_samples:
        numbers = ", ".join(map(str, failed_samples))
        sentences.append((say.SAMPLES_FAIL if len(failed_samples) > 1 else say.SAMPLE_FAILS)(numbers=numbers))
    if score := result.score:
        sentences.append(say.SCORE(grade=score.grade, passed=score.passed, tests=score.tests))
    return Finding("samples", "board", [joined(sentences)])


def next_steps(result: Result, language: Language | None) -> Iterator[Finding]:
    """Yields one for the lower hints, and one for `fix`, which may give the solution away."""
    if result.of_kind("slip"):
        yield Finding("next", "board", [about.NEXT(step=about.PUT_IT_RIGHT)])
    elif result.verdict == "compile-error":
        yield Finding("next", "board", [about.NEXT(step=about.MAKE_IT_BUILD)])
    else:
        yield Finding("next", "board", [about.NEXT(step=about.WORK_IT_BY_HAND)], last_hint="line")
        if result.of_kind("edit"):
            yield Finding("next", "fix", [about.NEXT(step=about.MAKE_THE_CHANGE)])
        else:
            pointer = about.SEE_A_SOLUTION(language=language_name(language.name if language else ""))
            yield Finding("next", "fix", [about.NEXT(step=_advice(result))])
            yield Finding("next", "fix", [pointer], "solution")


def _advice(result: Result) -> Text:
    if result.of_kind("crash"):
        return about.STOP_THE_CRASH
    if rule := result.broken_rule:
        # A search with a wrong idea of distance can miscount even one move, or be too slow for a long way.
        is_about_distance = rule.rung.id in ("step", "long") and result.of_kind("idea")
        return (rung_named("distance") if is_about_distance else rule.rung).words.advice
    if any(finding.id == "too-slow" for finding in result.findings):
        return about.MAKE_IT_FASTER
    told = [finding.id for finding in result.of_kind("mistake") if finding.parts]
    usual = [mistake.fix for mistake in result.diagnosis.mistakes if mistake.id in told]
    return about.TRY_THE_USUAL_FIX(fix=usual[0]) if usual else about.WORK_IT_BY_HAND
