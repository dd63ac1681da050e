"""Judges every program of a class, and keeps what is finished whatever happens."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing

from ..findings.result import Result
from ..judge.pipeline import judge, verdict_alone
from ..judge.settings import Settings
from ..machine import Machine
from ..machine.local import on_separate_machines
from ..messages import Text, UserError
from ..messages import judge as say
from ..messages.classroom import GATHERED
from ..messages.usage import describe
from .matching import match
from .results import Attempt, Classroom, GradedStudent
from .roster import Roster
from .students import Student


def classroom_of(students: Sequence[Student], roster: Roster | None, *, is_gathered: bool) -> Classroom:
    """Returns the classroom with nothing judged yet. `is_gathered` says that the students came in a folder or a zip."""
    matches = roster and match(students, roster)
    students = matches.students if matches else students
    graded_students = [
        GradedStudent(
            name, [Attempt(program, [program.note] if program.note else []) for program in programs], [*problems]
        )
        for name, programs, problems, *_ in students
    ]
    remarks = [GATHERED(site=site) for site in sorted({student.site for student in students} - {""})]
    if matches:
        remarks += matches.remarks
    is_one_program = len(graded_students) == 1 and len(graded_students[0].attempts) == 1
    return Classroom(graded_students, is_gathered or bool(roster) or not is_one_program, matches, remarks)


def grade(
    attempts: list[Attempt], settings: Settings, workers: int, on_news: Callable[[Result], object]
) -> Generator[tuple[Attempt, Text | None], None, None]:
    """Yields each attempt in order, with its result in it, and why it could not be judged if it has none."""

    def work(attempt: Attempt, machine: Machine) -> Result | Text:
        try:
            return _judged(attempt, settings, machine, on_news)
        except UserError as error:
            return error.text
        except OSError as error:
            return describe(error, attempt.name)
        except Exception as error:  # one strange program must not cost a class its grades
            return say.JUDGE_FAILED(path=attempt.name, error=repr(error))

    with closing(on_separate_machines(work, attempts, workers, unconfined=settings.unconfined)) as judged:
        for attempt, done in zip(attempts, judged, strict=True):
            if isinstance(done, Result):
                attempt.result = done
                yield attempt, None
            else:
                attempt.notes.append(done)
                yield attempt, done


def _judged(attempt: Attempt, settings: Settings, machine: Machine, on_news: Callable[[Result], object]) -> Result:
    try:
        for result in judge(attempt.submission, settings, machine):
            on_news(result)
    except UserError:
        raise
    except Exception as error:  # a program that breaks the diagnosis still has a verdict and a grade
        result = verdict_alone(attempt.submission, settings, machine)
        attempt.notes.append(say.DIAGNOSIS_FAILED(error=repr(error)))
        on_news(result)
    return result
