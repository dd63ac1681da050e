"""One result as the parts to draw, for the terminal and the pages alike."""

from collections.abc import Iterator

from ..cases import SAMPLES
from ..findings.result import Result
from ..languages.source import Line
from ..messages import Text
from ..messages import judge as say

MOST_CHARACTERS_A_LINE = 200


def tally(result: Result) -> Text:
    return (say.ONE_SAMPLE if result.samples == 1 else say.SAMPLES)(count=result.samples, of=len(SAMPLES))


def notes_on(result: Result) -> Iterator[Text]:
    if result.dialect:
        yield say.DIALECT(dialect=result.dialect)
    if len(result.files) > 1:
        yield say.SEVERAL_FILES(names=", ".join(path.name for path in result.files[1:]))


def quoted(line: Line) -> str:
    return f"{line.number} | {line.code.strip()[:MOST_CHARACTERS_A_LINE]}"
