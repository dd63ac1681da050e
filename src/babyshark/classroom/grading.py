"""Judges every program of a class, and keeps what is finished whatever happens."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing

from ..findings.result import Result
from ..judge.pipeline import Settings, judge
from ..machine import Machine
from ..machine.local import on_a_machine_each
from ..messages import Text, UserError
from ..messages import judge as say
from ..messages.usage import describe
from .standing import Attempt, Standing
from .students import Student


def standings_of(students: Sequence[Student]) -> list[Standing]:
    """With nothing judged yet."""
    return [
        Standing(name, [Attempt(each, [each.note] if each.note else []) for each in programs], list(problems))
        for name, programs, problems, *_ in students
    ]


def grade(
    attempts: list[Attempt], settings: Settings, workers: int, on_news: Callable[[Result], object]
) -> Generator[tuple[Attempt, Text | None], None, None]:
    """Yields each in order, with its result in it or with why it could not be judged."""

    def work(attempt: Attempt, machine: Machine) -> Result | Text:
        try:
            for result in judge(attempt.submission, settings, machine):
                on_news(result)
        except UserError as error:
            return error.text
        except OSError as error:
            return describe(error, attempt.name)
        except Exception as error:  # one strange program must not cost a class its grades
            return say.JUDGE_FAILED(path=attempt.name, error=repr(error))
        return result

    with closing(on_a_machine_each(work, attempts, workers, unconfined=settings.unconfined)) as judged:
        for attempt, done in zip(attempts, judged, strict=True):
            if isinstance(done, Result):
                attempt.result = done
            else:
                attempt.notes.append(done)
            yield attempt, None if isinstance(done, Result) else done
