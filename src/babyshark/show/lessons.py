"""A class's results summed up: what each program got wrong, and so what to teach next."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from ..cases import SAMPLES
from ..classroom.standing import Attempt, Standing
from ..findings.result import Kind, Result
from ..messages import Text, joined
from ..messages import judge as say
from ..messages.advice import ADVICE
from ..mistakes import CATALOGUE
from .verdict import notes_on

NOTHING = Text("", "")


class Cause(NamedTuple):
    name: Text
    meaning: Text = NOTHING


COMPILE_ERROR, UNKNOWN = Cause(say.VERDICTS["compile-error"]), Cause(say.IS_UNKNOWN)
BY_KIND: dict[Kind, Cause] = {
    "varies": Cause(say.IS_VARYING),
    "loop": Cause(say.IS_ENDLESS, say.AT_A_LINE),
    "crash": Cause(say.A_CRASH, say.AT_A_LINE),
    "meals": UNKNOWN,
}
NAMED = {each.id: Cause(say.NAMED(id=each.id, title=each.title), each.does) for each in CATALOGUE}
# The Korean name is in the id's place already.
ADVISED = {
    name: Cause(say.NAMED(id=name, title=advice.title), Text(advice.title.en, "")) for name, advice in ADVICE.items()
}
PARTED = {reason: Cause(words) for reason, words in say.PARTINGS.items()}


def causes(result: Result) -> list[Cause]:
    """Its slips, and the most telling of its other findings."""
    slips = [ADVISED[finding.id] for finding in result.of_kind("slip")]
    if result.verdict == "compile-error":
        return list(dict.fromkeys([COMPILE_ERROR, *slips]))
    named = [(NAMED | ADVISED)[finding.id] for finding in result.of_kind("mistake", "advice")]
    parted = [PARTED[result.parting.reason]] if result.parting else []
    others = [cause for kind, cause in BY_KIND.items() if result.of_kind(kind)]
    return slips + (named or parted or others[:1])


def name_causes(result: Result | None) -> Text:
    return joined([cause.name for cause in causes(result)] if result else [], ", ")


def common_causes(standings: Sequence[Standing]) -> list[tuple[Cause, int]]:
    counts = Counter(cause for each in standings if each.result for cause in causes(each.result))
    return sorted(counts.items(), key=lambda each: (each[0] is UNKNOWN, -each[1]))


def rules_broken(standings: Sequence[Standing]) -> list[tuple[Text, int]]:
    """By the first wrong meal of each program that counts."""
    partings = (each.result.parting for each in standings if each.result)
    return Counter(say.RULE_BROKEN[parting.reason] for parting in partings if parting).most_common()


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
