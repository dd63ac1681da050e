"""A result in words, for the terminal and the report alike, and as JSON."""

import signal
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..board import OFFICIAL_MAX_SIZE
from ..cases import FAMILIES, SAMPLES
from ..messages import Text, joined
from ..messages import judge as say
from ..messages.story import FIX
from ..mistakes import CATALOGUE, Model
from .check import Outcome
from .verdict import Result

MOST_LINES_QUOTED = 24
MOST_CHARACTERS_INLINE = 30


class Quote(NamedTuple):
    """Text to show as it is."""

    text: str


def model_of(result: Result) -> Model | None:
    """The named mistake to draw beside the rules."""
    return result.diagnosis.suspects[0] if result.diagnosis.mistakes else None


def what_happened(result: Result) -> Iterator[Text | Quote]:
    """The first item is a sentence that follows the verdict."""
    failure = result.counterexample
    if result.verdict == "compile-error":
        yield from (say.COMPILER_SAYS, _quote(result.errors))
    elif not failure:
        yield from (_what_was_tried(result), say.NOT_A_PROOF)
    else:
        yield say.ON_THIS_BOARD(expected=failure.expected, what=_what_it_did(failure, result))
        yield Quote(str(failure.board).rstrip())
        if failure.board.size > OFFICIAL_MAX_SIZE:
            yield say.PAST_LIMITS
        if failure.output and not (failure.verdict == "wrong-answer" and _is_short(failure.output)):
            yield from (say.ITS_OUTPUT, _quote(failure.output))
        if result.errors:
            yield from (say.ITS_ERRORS, _quote(result.errors))
        yield from _why(result)


def _why(result: Result) -> Iterator[Text]:
    diagnosis, case = result.diagnosis, result.cases[-1]
    yield from (say.ADVICE[slip] for slip in result.advice)
    if result.varied:
        first, second = (_brief(outcome) for outcome in result.varied)
        yield say.VARIES(first=first, second=second)
    for mistake in diagnosis.mistakes:
        yield from (say.LIKELY(name=mistake.id, does=mistake.does), mistake.rule, FIX(fix=mistake.fix))
    if diagnosis.alternatives:
        yield say.ALTERNATIVES(names=", ".join(map("+".join, diagnosis.alternatives)))
    if diagnosis.suspects:
        yield say.EVIDENCE(tried=diagnosis.tried, confirmed=diagnosis.confirmed)
    elif not (result.advice or result.varied):
        yield say.UNKNOWN
        catches = [FAMILIES[case.family].catches] if case.family else []
        yield joined([say.FIRST_FAILED(name=case.name), *catches])


def _what_was_tried(result: Result) -> Text:
    assert result.limits
    families = Counter(case.family for case in result.cases)
    own = families[""] - len(SAMPLES)
    return say.PASSED(
        count=len(result.cases),
        samples=len(SAMPLES),
        designed=len(result.cases) - families[""] - families["random"],
        random=families["random"],
        own=say.OWN(count=own) if own else "",
        slowest=result.slowest,
        limit=result.limits.seconds,
    )


def _what_it_did(failure: Outcome, result: Result) -> Text:
    assert result.limits
    if failure.verdict in say.FAILURES:
        return say.FAILURES[failure.verdict](**result.limits._asdict(), how=_how_it_ended(failure.run.exit_code))
    if not failure.output:
        return say.PRINTED_NOTHING
    return say.PRINTED(output=_brief(failure)) if _is_short(failure.output) else say.PRINTED_MORE


def _how_it_ended(code: int) -> Text | str:
    signals = {-each.value: each.name for each in signal.Signals}
    return signals.get(code) or say.EXIT_CODE(code=code if code < 256 else f"0x{code:X}")


def _brief(outcome: Outcome) -> Text | str:
    return f'"{outcome.output[:MOST_CHARACTERS_INLINE]}"' if outcome.answer is None else outcome.output


def _is_short(output: str) -> bool:
    return len(output) <= MOST_CHARACTERS_INLINE and "\n" not in output


def _quote(text: str) -> Quote:
    lines, half = [line[:300] for line in text.split("\n")], MOST_LINES_QUOTED // 2
    return Quote("\n".join(lines if len(lines) <= MOST_LINES_QUOTED else [*lines[:half], "...", *lines[-half:]]))


class Cause(NamedTuple):
    name: Text
    meaning: Text = Text("", "")


NOT_NAMED, VARYING = Cause(say.IS_UNKNOWN), Cause(say.IS_VARYING)
CAUSES = {name: Cause(Text(name, name), advice) for name, advice in say.ADVICE.items()}
CAUSES |= {each.id: Cause(Text(each.id, each.id), each.does) for each in CATALOGUE}


def _causes(result: Result) -> list[Cause]:
    names = [*result.advice, *(mistake.id for mistake in result.diagnosis.mistakes)]
    found = [CAUSES[name] for name in names] + [VARYING] * bool(result.varied)
    return found or [NOT_NAMED] * bool(result.counterexample)


def name_causes(result: Result) -> Text:
    return joined([cause.name for cause in _causes(result)], ", ")


def count_causes(results: Sequence[Result]) -> list[tuple[Cause, int]]:
    return Counter(cause for result in results for cause in _causes(result)).most_common()


def tally(results: Sequence[Result], unjudged: int) -> Text:
    return say.TALLY(passed=sum(result.verdict == "passed" for result in results), count=len(results) + unjudged)


def json_fields(result: Result) -> dict[str, object]:
    failure, diagnosis, model = result.counterexample, result.diagnosis, model_of(result)
    return {
        "program": result.program,
        "cases": len(result.cases),
        "verdict": result.verdict,
        "counterexample": failure
        and {"board": failure.board.rows, "expected": failure.expected, "output": failure.output},
        "mistakes": [mistake.id for mistake in diagnosis.mistakes],
        "model": model and str(model),
        "alternatives": diagnosis.alternatives,
        "confirmed": diagnosis.confirmed,
        "advice": result.advice,
        "varies": bool(result.varied),
        "errors": result.errors,
        "slowest": round(result.slowest, 3),
    }
