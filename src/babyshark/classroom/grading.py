"""Judges every program of a class, and keeps what is finished whatever happens."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing

from ..findings.result import Result
from ..judge.pipeline import judge, verdict_alone
from ..judge.settings import Settings
from ..machine import Machine
from ..machine.local import on_a_machine_each
from ..messages import Text, UserError
from ..messages import judge as say
from ..messages.classroom import GATHERED
from ..messages.usage import describe
from .matching import match
from .roster import Roster
from .standing import Attempt, Classroom, Standing
from .students import Student


def classroom_of(students: Sequence[Student], roster: Roster | None, *, is_gathered: bool) -> Classroom:
    """Returns it with nothing judged yet. `is_gathered` says that the students came in a folder or a zip."""
    matches = roster and match(students, roster)
    students = matches.students if matches else students
    standings = [
        Standing(name, [Attempt(program, [program.note] if program.note else []) for program in programs], [*problems])
        for name, programs, problems, *_ in students
    ]
    remarks = [GATHERED(site=site) for site in sorted({student.site for student in students} - {""})]
    is_class = is_gathered or bool(roster) or [len(standing.attempts) for standing in standings] != [1]
    return Classroom(standings, is_class, matches, [*remarks, *matches.remarks] if matches else remarks)


def grade(
    attempts: list[Attempt], settings: Settings, workers: int, on_news: Callable[[Result], object]
) -> Generator[tuple[Attempt, Text | None], None, None]:
    """Yields each in order, with its result in it or with why it could not be judged."""

    def work(attempt: Attempt, machine: Machine) -> Result | Text:
        try:
            return _judged(attempt, settings, machine, on_news)
        except UserError as error:
            return error.text
        except OSError as error:
            return describe(error, attempt.name)
        except Exception as error:  # one strange program must not cost a class its grades
            return say.JUDGE_FAILED(path=attempt.name, error=repr(error))

    with closing(on_a_machine_each(work, attempts, workers, unconfined=settings.unconfined)) as judged:
        for attempt, done in zip(attempts, judged, strict=True):
            if isinstance(done, Result):
                attempt.result = done
            else:
                attempt.notes.append(done)
            yield attempt, None if isinstance(done, Result) else done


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
