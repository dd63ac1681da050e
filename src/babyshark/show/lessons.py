"""A class's results summed up: what each program got wrong, and so what to teach next."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple, TypeVar

from ..cases import SAMPLES
from ..classroom.standing import Attempt, Standing
from ..findings.result import Kind, Result
from ..messages import Text, joined
from ..messages import judge as say
from ..messages.advice import ADVICE
from ..mistakes import CATALOGUE
from ..mistakes.catalogue import CHOOSING, GROWING, PASSING
from .verdict import notes_on

Key = TypeVar("Key")


class Cause(NamedTuple):
    name: Text
    meaning: Text


COMPILE_ERROR, UNKNOWN = Cause(say.VERDICTS["compile-error"], say.NOT_BUILT), Cause(say.IS_UNKNOWN, say.NO_CAUSE)
BY_KIND: dict[Kind, Cause] = {
    "varies": Cause(say.IS_VARYING, say.BY_CHANCE),
    "loop": Cause(say.IS_ENDLESS, say.AT_A_LINE),
    "crash": Cause(say.A_CRASH, say.AT_A_LINE),
    "meals": UNKNOWN,
}
NAMED = {each.id: Cause(say.NAMED(id=each.id, title=each.title), each.does) for each in CATALOGUE}
ADVISED = {id: Cause(say.NAMED(id=id, title=each.title), say.FOUND_SO(title=each.title)) for id, each in ADVICE.items()}
PARTED = {reason: Cause(words, say.AT_A_MEAL) for reason, words in say.PARTINGS.items()}
# A shark that stops early, goes too far or miscounts may have broken any rule, so those partings count against none.
RULE_SHOWN_BY = {"tie": CHOOSING, "too-big": PASSING, "unreachable": PASSING, "size": GROWING}


def causes(result: Result) -> list[Cause]:
    """Its slips, and the most telling of its other findings."""
    slips = [ADVISED[finding.id] for finding in result.of_kind("slip")]
    if result.verdict == "compile-error":
        return list(dict.fromkeys([COMPILE_ERROR, *slips]))
    named = [(NAMED | ADVISED)[finding.id] for finding in result.of_kind("mistake", "advice")]
    parted = [PARTED[result.divergence.reason]] if result.divergence else []
    others = [cause for kind, cause in BY_KIND.items() if result.of_kind(kind)]
    return slips + (named or parted or others[:1])


def name_causes(result: Result | None) -> Text:
    return joined([cause.name for cause in causes(result)] if result else [], ", ")


def common_causes(standings: Sequence[Standing]) -> list[tuple[Cause, list[str]]]:
    """Each with its students."""
    return sorted(_students_by(causes, standings), key=lambda each: each[0] is UNKNOWN)


def rules_broken(standings: Sequence[Standing]) -> list[tuple[Text, list[str]]]:
    return _students_by(_rules_broken_by, standings)


def _rules_broken_by(result: Result) -> list[Text]:
    if result.of_kind("mistake"):
        return [mistake.rule for mistake in result.diagnosis.mistakes]
    reason = result.divergence.reason if result.divergence and not result.diagnosis.mistakes else ""
    return [rule for shown_by, rule in RULE_SHOWN_BY.items() if shown_by == reason]


def _students_by(find: Callable[[Result], list[Key]], standings: Sequence[Standing]) -> list[tuple[Key, list[str]]]:
    students: dict[Key, list[str]] = defaultdict(list)
    for standing in standings:
        for key in dict.fromkeys(find(standing.result) if standing.result else ()):
            students[key].append(standing.student)
    return sorted(students.items(), key=lambda each: -len(each[1]))


def class_tally(standings: Sequence[Standing]) -> Text:
    judged = [each.result.verdict for each in standings if each.result]
    passed, count = judged.count("passed"), len(standings)
    return say.TALLY(passed=passed, count=count, failed=len(judged) - passed, unjudged=count - len(judged))


def is_class(standings: Sequence[Standing]) -> bool:
    """One program alone needs no table."""
    return [len(standing.attempts) for standing in standings] != [1]


def summary(standing: Standing) -> Text:
    """What is wrong, or why there is no verdict."""
    return name_causes(standing.result) if standing.result else joined(list(notes(standing)))


def samples_of(result: Result | None) -> str:
    return f"{result.samples}/{len(SAMPLES)}" if result else ""


def verdict_of(result: Result | None) -> Text:
    return say.VERDICTS[result.verdict] if result else say.NOT_JUDGED


def notes(standing: Standing) -> Iterator[Text]:
    yield from standing.problems
    yield from standing.counted.notes if standing.counted else ()
    if result := standing.result:
        yield from notes_on(result)
        if result.score and result.score.unfinished:
            yield say.CUT_SHORT(count=result.score.unfinished)
    if others := [say.OTHER(name=each.name, verdict=verdict_of(each.result)) for each in standing.others]:
        yield say.OTHERS(others=joined(others, ", "))


def file_of(attempt: Attempt) -> str:
    return PurePath(attempt.name).name
