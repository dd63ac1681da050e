"""Finds the test that decided whether the shark grows."""

from ...findings.words import place
from ...languages import shapes
from ...languages.syntax import text_of
from ...messages import evidence as say
from ..facts import FailingRun
from .quoting import Evidence, quoted_test, underlined, values_in


def test_of_growth(run: FailingRun) -> list[Evidence]:
    """The size is whatever the fish are compared with. A test of growth is one whose `if` changes that."""
    recording, array = run.recording, run.facts.board_array
    if not recording or not array:
        return []
    tests_of_fish = (event.event for event in run.cell_events if event.is_test and event.grid == array.name)
    compared = {_last_word(name) for test in tests_of_fish for name in values_in(recording, test)}
    compared -= {_last_word(name) for name in recording.instrumented.coordinates}
    guards = {
        probe
        for probe in recording.instrumented.of_role("test")
        if any(_last_word(text_of(name)) in compared for name in shapes.counted_up_in(shapes.branch_of(probe.node)))
    }
    found = []
    # To grow too early can suit a board as well as to grow in time, so the last test that decides is the wrong one.
    for test in reversed(run.those_that_decide([event for event in recording.events if event.probe in guards])):
        sentence = say.DECIDES_GROWTH(line=place(test.probe.line), test=quoted_test(recording, test))
        found.append(Evidence(test, [sentence, underlined(test)]))
    return found


def _last_word(name: str) -> str:
    """One size may be written `shark.size` in one place, and `this->size` in another."""
    return name.replace("->", ".").rpartition(".")[2]
