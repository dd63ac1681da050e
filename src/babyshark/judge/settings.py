from collections.abc import Sequence
from dataclasses import dataclass

from ..cases import Case
from ..findings.result import Hint


@dataclass(frozen=True)
class Settings:
    """The settings say how a program is to be judged."""

    cases: Sequence[Case]
    hint: Hint = "fix"  # no work is done for a higher one
    seed: int = 0
    time_limit: float | None = None
    command: str | None = None
    python: str | None = None
    unconfined: bool = False
    for_gradebook: bool = False  # run every test, and name mistakes whatever the hint
    remarks_on_speed: bool = False  # whether a program that passes is told of wasted work
