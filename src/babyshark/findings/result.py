"""All that the judge found out about one program. Text, JSON, pages and the gradebook are drawn from this."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from ..board import Board
from ..cases import Case
from ..languages.adapter import Limits
from ..languages.source import Line
from ..messages import Text
from ..mistakes import CATALOGUE, Mistake, Model
from ..rules import Cell
from ..runner import Score
from ..runner.outcome import Outcome, Verdict
from ..trace import Divergence, Trace

Hint = Literal["board", "meal", "line", "fix"]
HINTS: tuple[Hint, ...] = get_args(Hint)
Kind = Literal[
    "slip", "board", "compiler", "varies", "meals", "seen", "search", "edit", "crash", "loop", "mistake", "advice",
    "remark",
]  # fmt: skip


class Submission(NamedTuple):
    """A program to judge."""

    name: str  # as shown; inside zips, class.zip/kim/hw.zip/a.py
    path: Path | None  # the user's own file, unless it was unpacked or converted; none for a command alone
    home: Path | None = None  # if set, no file outside it is used
    note: Text | None = None  # of how it was converted
    shown_before: Sequence[Board] = ()


class Quote(NamedTuple):
    """Text to show as it is."""

    text: str


class Meals(NamedTuple):
    traces: tuple[Trace, ...]  # the rules', and perhaps the program's or its model's
    divergence: Divergence | None = None


class Move(NamedTuple):
    """One thing that a program did with a cell."""

    cell: Cell
    line: Line
    words: Text


class Maps(NamedTuple):
    """One meal's search, by the rules and by the program."""

    grid: list[list[int]]
    rules: dict[Cell, str]
    own: dict[Cell, str]
    moves: list[Move]


class Change(NamedTuple):
    line: Line
    new: str


Part = Text | Quote | Board | Line | Meals | Maps | Change
MOST_LINES = 3
MOST_TELLING: tuple[Kind, ...] = ("edit", "crash", "search", "seen", "meals", "loop", "remark", "slip", "compiler")


class Diagnosis(NamedTuple):
    suspects: Sequence[Model] = ()  # none if unknown; several if they cannot be told apart
    confirmed: int = 0  # boards on which it failed as predicted

    @property
    def mistakes(self) -> list[Mistake]:
        """Those that every suspect makes."""
        return [each for each in CATALOGUE if self.suspects and all(each in m.mistakes for m in self.suspects)]

    @property
    def model(self) -> Model | None:
        return self.suspects[0] if self.mistakes else None

    @property
    def alternatives(self) -> list[list[str]]:
        """The different sets of mistakes that fit, if there is more than one."""
        names = sorted({tuple(each.id for each in model.mistakes) for model in self.suspects})
        return list(map(list, names)) if len(names) > 1 else []


class Finding(NamedTuple):
    kind: Kind
    hint: Hint  # the least that shows it
    parts: Sequence[Part]
    id: str = ""  # of a slip, a piece of advice or a mistake
    last_hint: Hint = "fix"  # past this, another finding says it better
    also_marks: tuple[Line, ...] = ()  # lines that it names, and does not quote
    diagnosis: Diagnosis | None = None  # that it rests on

    @property
    def lines(self) -> list[Line]:
        own = (part.line if isinstance(part, Change) else part for part in self.parts)
        return [*(part for part in own if isinstance(part, Line)), *self.also_marks]

    @property
    def meals(self) -> Meals | None:
        return next((part for part in self.parts if isinstance(part, Meals)), None)

    def is_shown_at(self, hint: Hint) -> bool:
        return allows(hint, self.hint) and allows(self.last_hint, hint)


def allows(hint: Hint, wanted: Hint) -> bool:
    return HINTS.index(hint) >= HINTS.index(wanted)


@dataclass(frozen=True)
class Result:
    program: str
    verdict: Verdict
    cases: Sequence[Case] = ()  # those tried, the one that failed last
    further: int = 0  # boards that were tried once every test had passed
    samples: int | None = 0  # None if they were not run
    failed_samples: tuple[int, ...] = ()  # by their numbers
    score: Score | None = None
    limits: Limits | None = None
    slowest: float = 0
    dialect: str = ""  # only if it is not the language's first
    files: tuple[Path, ...] = ()  # its own, then those beside it that it needed
    errors: str = ""  # the compiler's or the program's own text
    counterexample: Outcome | None = None  # the program as it is, slips and all
    only_run: Outcome | None = None  # if it was run on one board alone
    behind: Verdict | None = None  # with its slips repaired, if it has any and that is known
    findings: tuple[Finding, ...] = ()

    @property
    def lines(self) -> list[Line]:
        """The few to look at, the most telling first. A finding's own line comes before any other's related ones."""
        findings = [finding for kind in MOST_TELLING for finding in self.of_kind(kind)]
        # Where a wrong cell was seen is seldom where it went wrong.
        sets_a_number = self.divergence and self.divergence.reason in ("clock", "size")
        kinds = ("edit", "crash", "search", "seen", "loop", *["meals"] * bool(sets_a_number))
        foremost = [line for each in findings if each.kind in kinds for line in each.lines[:1]]
        lines = [*foremost[:2], *(line for each in findings for line in each.lines)]
        return list(dict.fromkeys(line._replace(part="") for line in lines))[:MOST_LINES]

    @property
    def diagnosis(self) -> Diagnosis:
        return next((finding.diagnosis for finding in reversed(self.findings) if finding.diagnosis), Diagnosis())

    @property
    def divergence(self) -> Divergence | None:
        return self.meals.divergence if self.meals else None

    @property
    def meals(self) -> Meals | None:
        return next((finding.meals for finding in self.findings if finding.meals), None)

    def at(self, hint: Hint) -> "Result":
        """With only the findings that this hint gives away."""
        return replace(self, findings=tuple(each for each in self.findings if each.is_shown_at(hint)))

    def of_kind(self, *kinds: Kind) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind in kinds]
