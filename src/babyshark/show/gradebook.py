"""A row for each student, for a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence

from ..classroom.standing import Standing
from ..messages import joined, printable
from ..messages import judge as say
from ..messages.advice import ADVICE
from .lessons import name_causes, notes

COLUMNS = ("student", "file", "verdict", "samples", "passed", "tests", "mistakes", "note", "rule")
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")


def render(standings: Sequence[Standing], tests: int, lang: str) -> bytes:
    """With a byte-order mark, without which Excel garbles Korean."""
    text = io.StringIO(newline="")
    csv.writer(text).writerow(COLUMNS)
    # Every text is quoted, so that an Excel that splits at semicolons finds no formula inside one.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(_row(each, tests, lang) for each in standings)
    return text.getvalue().encode("utf-8-sig")


def _row(standing: Standing, tests: int, lang: str) -> list[str | int | None]:
    result, remarks = standing.result, list(notes(standing))
    mistakes = [mistake.id for mistake in result.diagnosis.mistakes] if result else []
    if result and (advice := result.of_kind("slip", "advice")):
        remarks[:0] = (say.ADVISED(id=each.id, title=ADVICE[each.id].title) for each in advice)
    elif result and result.of_kind("board") and not mistakes and name_causes(result).en:
        remarks.insert(0, say.CAUSES(causes=name_causes(result)))
    return [
        _as_text(standing.student),
        _as_text(standing.counted.name if standing.counted else ""),
        result.verdict if result else "not-judged",
        result.samples if result else None,
        result.score.passed if result and result.score else None,
        tests,
        " ".join(mistakes),
        _as_text(joined(remarks)[lang]),
        result.broken_rule.rung.id if result and result.broken_rule else "",
    ]


def _as_text(value: str) -> str:
    value = printable(value).replace("\n", " ").replace("\t", " ")
    return f"'{value}" if FORMULA.match(value) else value
