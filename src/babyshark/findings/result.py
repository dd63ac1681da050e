"""A result holds all that the judge found out about one program. Text, JSON, pages and sheets are drawn from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from ..board import Board
from ..cases import Case
from ..ladder import Rung
from ..languages.language import Limits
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
    "slip", "compiler", "board", "varies", "meals", "crash", "loop", "evidence", "steps", "edit", "idea", "mistake",
    "advice", "remark", "samples", "next",
]  # fmt: skip
PARTIAL = "partial"  # the id of an edit with which a copy keeps the broken rule, and still fails
MOST_LINES = 3  # with more, a learner no longer knows where to look
# A repair that was tried is the surest pointer to a fault. A slip's line has a sentence of its own, and comes last.
SUREST_FIRST: tuple[Kind, ...] = ("edit", "crash", "evidence", "loop", "slip", "compiler")


class Submission(NamedTuple):
    """A submission is a program to judge."""

    name: str  # as shown; inside zips, class.zip/kim/hw.zip/a.py
    path: Path | None  # the user's own file, unless it was unpacked or converted; none for a command alone
    home: Path | None = None  # if set, no file outside it is used
    note: Text | None = None  # says how it was converted, as from a notebook
    last_board: Board | None = None  # the failing board that was shown when it was last judged


class Quote(NamedTuple):
    """A quote is text that is shown as it is, such as a program's output."""

    text: str


class RuleState(NamedTuple):
    rung: Rung
    holds: bool | None  # None if it was not tried, or fails after the first that does
    failure: Outcome | None = None  # the failing run, for the first rule that is broken


class Ladder(NamedTuple):
    """Stands for the list of the rules in a verdict. Those above `broken` may not have been tried yet."""

    broken: Rung | None


class Boards(NamedTuple):
    """Holds a board that the program fails, and perhaps a similar one on which it is right."""

    wrong: Board
    caption: Text
    twin: Board | None = None
    twin_caption: Text | None = None


class Meals(NamedTuple):
    traces: tuple[Trace, ...]  # the rules', and perhaps the program's or its model's
    divergence: Divergence | None = None


class CellStep(NamedTuple):
    """A step is one test of a cell, or one write to it."""

    cell: Cell
    line: Line
    words: Text


class Steps(NamedTuple):
    """Lists what a program did with the cells of one board, in order."""

    board: Board
    steps: list[CellStep]
    deciding: int | None  # the index of the step that the verdict quotes


class Change(NamedTuple):
    line: Line
    new: str


Part = Text | Quote | Ladder | Boards | Line | Meals | Steps | Change


class Diagnosis(NamedTuple):
    """A diagnosis holds the models of known mistakes that predict the program's answers."""

    suspects: Sequence[Model] = ()  # none if unknown; several if they cannot be told apart
    confirmed: int = 0  # boards on which it failed as predicted

    @property
    def mistakes(self) -> list[Mistake]:
        """Returns the mistakes that every suspect makes."""
        if not self.suspects:
            return []
        return [mistake for mistake in CATALOGUE if all(mistake in model.mistakes for model in self.suspects)]

    @property
    def model(self) -> Model | None:
        return self.suspects[0] if self.mistakes else None

    @property
    def alternatives(self) -> list[list[str]]:
        """Returns the different sets of mistakes that fit, if there is more than one."""
        names = sorted({tuple(mistake.id for mistake in model.mistakes) for model in self.suspects})
        return list(map(list, names)) if len(names) > 1 else []


class Finding(NamedTuple):
    """A finding is one thing to tell the learner."""

    kind: Kind
    hint: Hint  # the lowest hint that shows it
    parts: Sequence[Part]
    id: str = ""  # names the slip, the piece of advice or the mistake
    last_hint: Hint = "fix"  # past this, another finding says it better
    also_marks: tuple[Line, ...] = ()  # lines that it names, and does not quote
    diagnosis: Diagnosis | None = None  # the diagnosis that it rests on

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
    cases: Sequence[Case] = ()  # the tests that were run; one that failed comes last
    further: int = 0  # how many further boards were run once every test had passed
    samples: int | None = 0  # how many samples pass, or None if they were not run
    score: Score | None = None
    limits: Limits | None = None
    slowest: float = 0
    dialect: str = ""  # only if it is not the language's first
    files: tuple[Path, ...] = ()  # its own, then those beside it that it needed
    errors: str = ""  # the compiler's or the program's own text
    counterexample: Outcome | None = None  # the failing run of the program as it was handed in
    only_run: Outcome | None = None  # set if it was run on one board alone
    behind: Verdict | None = None  # the verdict on a copy with its slips repaired, if that is known
    rules: tuple[RuleState, ...] = ()  # that copy's, if there are slips; empty if no answer could be read
    findings: tuple[Finding, ...] = ()

    @property
    def broken_rule(self) -> RuleState | None:
        return next((rule for rule in self.rules if rule.holds is False), None)

    @property
    def board_shown(self) -> Board | None:
        parts = (part for finding in self.findings for part in finding.parts)
        return next((part.wrong for part in parts if isinstance(part, Boards)), None)

    @property
    def lines(self) -> list[Line]:
        """Returns the few lines to look at, the surest first."""
        lines = (line for kind in SUREST_FIRST for finding in self.of_kind(kind) for line in finding.lines)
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
        """Returns the result with only the findings that this hint gives away."""
        return replace(self, findings=tuple(finding for finding in self.findings if finding.is_shown_at(hint)))

    def of_kind(self, *kinds: Kind) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind in kinds]

    def with_findings(self, *findings: Finding) -> "Result":
        return replace(self, findings=(*self.findings, *findings))
