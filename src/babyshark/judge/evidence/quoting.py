"""Quotes an event of a run in the program's own names and values."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ...findings.result import Part
from ...languages.source import Line
from ...messages import Text
from ...messages import evidence as say
from ...tracing.recording import Event, Recording

MOST_VALUES = 4  # enough for a test of a row and a column
TRUTH_VALUE = re.compile(r"(?i)\b(?:true|false)\b")


class Evidence(NamedTuple):
    event: Event  # the event that an experiment tied to the failure
    parts: Sequence[Part]
    idea: Text | None = None  # the wrong idea that the run shows, by its usual name


def values_in(recording: Recording, event: Event) -> dict[str, int]:
    """Returns the numbers that an expression was worked out from, by the code that stands for each."""
    # A truth value is recorded as 0 or 1, which is not how the learner would write it.
    hidden = ("test", "difference", "operand") if TRUTH_VALUE.search(event.probe.text) else ("test", "difference")
    parts = (part for part in recording.parts_of(event) if part.probe.role not in hidden)
    return {part.probe.text: part.number for part in parts if part.number is not None}


def quoted_test(recording: Recording, event: Event) -> Text:
    """Returns such words as: `0 < ny < N` is false, with ny = 0, N = 2."""
    if event.probe.role == "test":
        outcome = (say.IS_TRUE if event.number else say.IS_FALSE)(test=event.probe.text)
    else:
        outcome = say.IS_NUMBER(code=event.probe.text, value=event.number)
    values = islice(values_in(recording, event).items(), MOST_VALUES)
    listed = ", ".join(f"{name} = {value}" for name, value in values)
    return say.WITH(outcome=outcome, values=listed) if listed else outcome


def underlined(event: Event) -> Line:
    return event.probe.line._replace(part=event.probe.text)
