"""Sums up a class's results: what each program got wrong, and so what to teach next."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from ..board import Board
from ..cases import SAMPLES
from ..classroom.results import Attempt, Classroom, GradedStudent
from ..findings.result import Result
from ..ladder import Rung, ladder
from ..ladder.lessons import paragraph
from ..messages import Text, joined
from ..messages import judge as say
from ..messages.advice import ADVICE
from .verdict import notes_on


class Lesson(NamedTuple):
    """A lesson is a rule, with the students for whom it is the first that they break."""

    rung: Rung
    board: Board  # the board that most of these students fail
    expected: int
    paragraph: Text
    students: list[str]


def lessons_for(graded_students: Sequence[GradedStudent]) -> list[Lesson]:
    """Returns the commonest first; and of those that are as common, the lowest on the ladder."""
    boards: dict[Rung, dict[str, tuple[Board, int]]] = defaultdict(dict)
    for graded in graded_students:
        if graded.result and (rule := graded.result.broken_rule) and rule.failure:
            boards[rule.rung][graded.name] = rule.failure.board, rule.failure.expected
    lessons = []
    for rung in sorted(boards, key=lambda rung: (-len(boards[rung]), ladder().index(rung))):
        board, expected = Counter(boards[rung].values()).most_common(1)[0][0]
        lessons.append(Lesson(rung, board, expected, paragraph(rung, board), list(boards[rung])))
    return lessons


def other_causes(graded_students: Sequence[GradedStudent]) -> list[tuple[Text, list[str]]]:
    """Returns what is wrong apart from the rules, each with its students, the commonest first."""
    students: dict[Text, list[str]] = defaultdict(list)
    for graded in graded_students:
        if graded.result:
            for cause in _apart_from_the_rules(graded.result):
                students[cause].append(graded.name)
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
    """Counts the verdicts. With a roster it counts its students, and files that are nobody's separately."""
    matches = classroom.matches
    strays = matches.doubts if matches else {}
    own = [graded for graded in classroom.students if graded.name not in strays]
    count, absent = (len(matches.roster.entries), len(matches.absent)) if matches else (len(own), 0)
    verdicts = [graded.result.verdict for graded in own if graded.result]
    passed, unjudged = verdicts.count("passed"), count - absent - len(verdicts)
    sentences = [say.TALLY(passed=passed, count=count, failed=len(verdicts) - passed, unjudged=unjudged)]
    if absent:
        sentences.append(say.ABSENT_TALLY(count=absent))
    if strays:
        sentences.append(say.STRAYS_TALLY(count=len(strays)))
    return joined(sentences)


def summary(graded: GradedStudent) -> Text:
    """Says what is wrong, or why there is no verdict."""
    return name_causes(graded.result) if graded.result else joined(list(notes(graded)))


def samples_of(result: Result | None) -> str:
    return f"{result.samples}/{len(SAMPLES)}" if result else ""


def verdict_of(result: Result | None) -> Text:
    return say.VERDICTS[result.verdict] if result else say.NOT_JUDGED


def notes(graded: GradedStudent) -> Iterator[Text]:
    yield from graded.problems
    if graded.counted:
        yield from graded.counted.notes
    if result := graded.result:
        yield from notes_on(result)
        if result.score and result.score.unfinished:
            yield say.CUT_SHORT(count=result.score.unfinished)
    if others := [say.OTHER(name=other.name, verdict=verdict_of(other.result)) for other in graded.others]:
        yield say.OTHERS(others=joined(others, ", "))


def file_of(attempt: Attempt) -> str:
    return PurePath(attempt.name).name
