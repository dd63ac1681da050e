"""What there is left to say to a program that passes."""

from collections.abc import Iterator
from pathlib import Path

from ..findings import words
from ..findings.result import Finding, Part
from ..languages.python import PYTHON
from ..languages.source import prepare
from ..messages import Text, advice
from ..messages import judge as say
from ..runner import Runner
from ..runner.outcome import Outcome
from .study import Study

TEXTBOOK = Path(__file__).parents[1] / "export" / "solution.py"
BRISK_SECONDS = 0.06  # a compiled program that is quicker has little to gain, and is not built again to be watched


def beside_the_textbook(runner: Runner, textbook: Path) -> Iterator[Finding]:
    """Both in fresh processes, on the largest board that the program found slowest."""
    slowest = max(runner.seen.values(), key=lambda each: (each.board.size, each.seconds))
    board, source = slowest.board, runner.program.source
    is_worth_a_build = bool(source and source.language.is_script) or slowest.seconds > BRISK_SECONDS
    study = Study(runner, 0, early=is_worth_a_build)
    model = Runner(runner.machine, runner.machine.build(prepare(textbook, PYTHON)))
    own, its = (_cost(next(each.in_full([board]))) for each in (runner, model))
    parts: list[Part] = [say.BESIDE_TEXTBOOK(size=board.size, own=own, its=its)]
    yield Finding("remark", "meal", parts)
    if is_worth_a_build and (waste := study.waste) and waste.kind == "searches":
        sentence = advice.WASTE["searches"](line=words.place(waste.line), times=waste.times, meals=waste.meals)
        yield Finding("remark", "meal", [sentence, waste.line])
    yield Finding("remark", "meal", [say.WRITE_UP])


def _cost(outcome: Outcome) -> Text:
    """Memory is sampled, and a quick program ends before the first sample."""
    return (say.COST if outcome.megabytes else say.SECONDS_ALONE)(seconds=outcome.seconds, megabytes=outcome.megabytes)
