"""Holds each student's results, and says which of them counts."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..findings.result import Hint, Result, Submission
from ..messages import Text

if TYPE_CHECKING:  # the page has no use for rosters
    from .matching import Matches


@dataclass
class Attempt:
    """An attempt is one of a student's programs."""

    submission: Submission
    notes: list[Text]  # such as why it was not judged
    result: Result | None = None
    saved: Path | None = None  # the file that holds its counterexample

    @property
    def name(self) -> str:
        return self.submission.name


@dataclass
class GradedStudent:
    name: str
    attempts: list[Attempt]
    problems: list[Text] = field(default_factory=list)  # what went wrong with the files that were handed in

    @property
    def counted(self) -> Attempt | None:
        """Returns the program that passes most tests or, if not all were run, most samples; and then the first by
        name.
        """
        return max(self.attempts, key=_merit, default=None)

    @property
    def result(self) -> Result | None:
        return self.counted.result if self.counted else None

    @property
    def others(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt is not self.counted]

    def at(self, hint: Hint) -> "GradedStudent":
        """Returns the results with only the findings that this hint gives away."""
        attempts = [replace(attempt, result=attempt.result and attempt.result.at(hint)) for attempt in self.attempts]
        return replace(self, attempts=attempts)


@dataclass
class Classroom:
    students: list[GradedStudent]
    is_class: bool  # a roster, a folder or a zip makes one, even of a single student
    matches: "Matches | None" = None
    remarks: list[Text] = field(default_factory=list)

    def at(self, hint: Hint) -> "Classroom":
        return replace(self, students=[graded.at(hint) for graded in self.students])


def _merit(attempt: Attempt) -> tuple[int, ...]:
    result = attempt.result
    if not result:
        return ()
    return (
        result.verdict == "passed",
        result.score.passed if result.score else 0,
        result.samples or 0,
        len(result.cases),
    )
