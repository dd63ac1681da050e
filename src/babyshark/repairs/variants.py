"""Tries hundreds of edits with one build: a copy holds them all, and is told which to make as it runs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, takewhile

from tree_sitter import Node

from ..board import Board, count_fish
from ..languages import nodes
from ..languages.language import Alternative
from ..languages.source import Source
from ..languages.syntax import Edits, field, walk
from ..machine import CompileError
from ..runner import Runner
from ..tracing.recording import EVENTS_FILE, TraceOptions
from .edits import Edit, Rank

MOST_BUILDS = 4  # a compiler refuses some edits, and names them in up to three rounds
LEAST_ITERATIONS = 2000
ITERATIONS_A_CELL = 60  # for each meal; an edit that needs more is taken to hang
MOST_SECONDS = 20  # of all tries together, for a program whose time goes where no iterations are counted
BATCH = 64  # edits that are tried together, so that a good early one is found before the rest are run
COMMENT = "/*edit {}*/"
NUMBER_IN_A_COMMENT = re.compile(r"/\*edit (\d+)")


class Variants:
    """The copy is built when it is first needed."""

    def __init__(self, runner: Runner, edits: Sequence[Edit]) -> None:
        self._runner, self._edits = runner, dict(enumerate(edits, 1))
        self._seconds = 0.0

    @cached_property
    def _copy(self) -> Runner | None:
        return _build(self._runner, self._edits)

    def those_that_pass(self, edits: Sequence[Edit], boards: Sequence[Board]) -> Iterator[Edit]:
        """Yields them in order. Few pass the first board, and only those are tried on the next."""
        if not edits or not self._copy:
            return
        wanted = set(edits)
        numbers = [number for number, edit in self._edits.items() if edit in wanted]
        for start in range(0, len(numbers), BATCH):
            survivors = numbers[start : start + BATCH]
            for board in boards:
                survivors = list(self._passing(survivors, board, self._copy))
            yield from (self._edits[number] for number in survivors)

    def _passing(self, numbers: list[int], board: Board, copy: Runner) -> Iterator[int]:
        if not numbers:
            return
        most_iterations = LEAST_ITERATIONS + ITERATIONS_A_CELL * board.size**2 * (count_fish(board) + 1)
        options = (TraceOptions(most_iterations, most_events=0, edit=number) for number in numbers)
        runs = copy.traced_runs([(board, for_one_edit.as_file(probes=1)) for for_one_edit in options], EVENTS_FILE)
        for number, (outcome, _) in zip(numbers, runs, strict=True):
            self._seconds += outcome.seconds
            if self._seconds > MOST_SECONDS:
                return
            if outcome.passed:
                yield number


def _build(runner: Runner, numbered: dict[int, Edit]) -> Runner | None:
    """Builds the copy, and takes the edits that the compiler refuses out of `numbered`."""
    assert runner.program.source
    for attempt in range(1, MOST_BUILDS + 1):
        source = _with_all(runner.program.source, numbered)
        try:
            return runner.for_copy(source)
        except CompileError as error:
            refused = _refused(source, error.text, numbered)
            if not refused or attempt == MOST_BUILDS - 1:  # the named repairs may still build without the rest
                refused |= {number for number, edit in numbered.items() if not edit.meaning}
            if not refused or refused == numbered.keys():
                return None
            for number in refused:
                del numbered[number]
    return None


def _refused(source: Source, errors: str, numbered: dict[int, Edit]) -> set[int]:
    """Returns the edits that the compiler's errors are about. Each edit is on a line of its own, with its number."""
    edits_on = [list(map(int, NUMBER_IN_A_COMMENT.findall(line))) for line in ("", *source.main.text.split("\n"))]
    complaint = rf"{re.escape(source.main.path.name)}:(\d+)(?:\n|:(?:\d+:)? (?:error|note: in exp|  req))"
    refused: set[int] = set()
    for line in map(int, re.findall(complaint, errors)):
        if line >= len(edits_on):
            continue
        # An error on a line with no edit comes from one of those next to it, most likely from a name of another type.
        around = list(chain(*takewhile(bool, edits_on[line - 1 :: -1]), *takewhile(bool, edits_on[line + 1 :])))
        of_names = [number for number in around if numbered[number].rank == Rank.NAME]
        refused.update(edits_on[line] or of_names or around)
    return refused


def _with_all(source: Source, numbered: dict[int, Edit]) -> Source:
    language, edits = source.language, Edits(source.main.text)
    alternatives: dict[Node, list[Alternative]] = defaultdict(list)
    for number, edit in numbered.items():
        condition = f"{language.probe_prefix}edit() == {number}"
        alternatives[edit.node].append(Alternative(condition, edit.new, COMMENT.format(number)))
    for node in walk(source.tree, *nodes.LOOPS, *nodes.FUNCTIONS):
        body = field(node, "body")
        if body and (node.type in nodes.LOOPS or nodes.calls_itself(node)):
            language.insert_first(edits, body, [f"{language.probe_prefix}loop(0)"])  # so that a hang ends itself
    for node, of_the_node in alternatives.items():
        language.add_alternatives(edits, node, of_the_node)
    return source.with_text(edits.apply()).built_with({}, language.all_errors_flags).with_tracer()
