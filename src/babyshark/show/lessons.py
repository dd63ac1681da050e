"""A class's results summed up: what each program got wrong, and so what to teach next."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from ..board import Board
from ..cases import SAMPLES
from ..classroom.standing import Attempt, Classroom, Standing
from ..findings.result import Result
from ..ladder import Rung, ladder
from ..ladder.lessons import paragraph
from ..messages import Text, joined
from ..messages import judge as say
from ..messages.advice import ADVICE
from .verdict import notes_on


class Lesson(NamedTuple):
    """A rule, and the students for whom it is the first that they break."""

    rung: Rung
    board: Board  # that most of them fail
    expected: int
    paragraph: Text
    students: list[str]


def lessons_for(standings: Sequence[Standing]) -> list[Lesson]:
    """Returns the commonest first; and of those that are as common, the lowest on the ladder."""
    boards: dict[Rung, dict[str, tuple[Board, int]]] = defaultdict(dict)
    for standing in standings:
        if standing.result and (rule := standing.result.broken_rule) and rule.failure:
            boards[rule.rung][standing.student] = rule.failure.board, rule.failure.expected
    lessons = []
    for rung in sorted(boards, key=lambda rung: (-len(boards[rung]), ladder().index(rung))):
        board, expected = Counter(boards[rung].values()).most_common(1)[0][0]
        lessons.append(Lesson(rung, board, expected, paragraph(rung, board), list(boards[rung])))
    return lessons


def other_causes(standings: Sequence[Standing]) -> list[tuple[Text, list[str]]]:
    """Returns what is wrong apart from the rules, each with its students, the commonest first."""
    students: dict[Text, list[str]] = defaultdict(list)
    for standing in standings:
        for cause in _apart_from_the_rules(standing.result) if standing.result else []:
            students[cause].append(standing.student)
    return sorted(students.items(), key=lambda entry: -len(entry[1]))


def _apart_from_the_rules(result: Result) -> list[Text]:
    causes = [say.VERDICTS["compile-error"]] if result.verdict == "compile-error" else []
    causes += [ADVICE[finding.id].title for finding in result.of_kind("slip")]
    if result.rules and result.board_shown and not result.broken_rule:
        causes.append(say.PAST_THE_RULES[result.behind or result.verdict])
    return list(dict.fromkeys(causes))


def name_causes(result: Result | None) -> Text:
    """Returns its slips, then the first rule that it breaks, then the known mistakes that it acts like."""
    if not result:
        return Text("", "")
    causes = _apart_from_the_rules(result)
    if result.broken_rule:
        causes.append(say.BREAKS(rule=result.broken_rule.rung.words.rule))
    if result.of_kind("mistake"):
        causes += [say.NAMED(id=mistake.id, title=mistake.title) for mistake in result.diagnosis.mistakes]
    return joined(causes, ", ")


def class_tally(classroom: Classroom) -> Text:
    """With a roster it counts the roster's students, and what is nobody's apart."""
    matches = classroom.matches
    strays = matches.doubts if matches else {}
    own = [standing for standing in classroom.standings if standing.student not in strays]
    count, absent = (len(matches.roster.pupils), len(matches.absent)) if matches else (len(own), 0)
    verdicts = [standing.result.verdict for standing in own if standing.result]
    passed, unjudged = verdicts.count("passed"), count - absent - len(verdicts)
    sentences = [say.TALLY(passed=passed, count=count, failed=len(verdicts) - passed, unjudged=unjudged)]
    if absent:
        sentences.append(say.ABSENT_TALLY(count=absent))
    if strays:
        sentences.append(say.STRAYS_TALLY(count=len(strays)))
    return joined(sentences)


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
