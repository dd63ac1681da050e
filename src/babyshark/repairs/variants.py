"""Tries hundreds of edits with one build: a copy holds them all, and is told which to make as it runs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, takewhile

from tree_sitter import Node

from ..board import Board
from ..languages import nodes
from ..languages.source import Source
from ..languages.syntax import Edits, field, walk
from ..machine import CompileError
from ..observe.recording import Orders
from ..runner import Runner
from .edits import OF_A_NAME, Edit

MOST_BUILDS = 4  # a compiler refuses some edits, and names them in up to three rounds
LEAST_TURNS = 2000
TURNS_A_CELL = 60  # for each meal; an edit that needs more is taken to hang
MOST_SECONDS = 20  # of all tries together, for a program whose time goes where no turns are counted
BATCH = 64
MARK = "/*edit {}*/"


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
        turns = LEAST_TURNS + TURNS_A_CELL * board.size**2 * sum(map(bool, board.cells))
        orders = (Orders(turns, most_events=0, focus=number).written(probes=1) for number in numbers)
        runs = copy.record([(board, {"watching": text}) for text in orders], "events")
        for number, (outcome, _) in zip(numbers, runs, strict=True):
            self._seconds += outcome.seconds
            if self._seconds > MOST_SECONDS:
                return
            if outcome.passed:
                yield number


def _build(runner: Runner, numbered: dict[int, Edit]) -> Runner | None:
    """Takes those that the compiler refuses out of `numbered`."""
    assert runner.program.source
    for attempt in range(1, MOST_BUILDS + 1):
        source = _with_all(runner.program.source, numbered)
        try:
            return runner.of_copy(source)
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
    """The edit at each line that is complained of. If there is none, those around it: the names, if any."""
    marks = [re.findall(r"/\*edit (\d+)", line) for line in ("", *source.main.text.split("\n"))]
    complaint = rf"{re.escape(source.main.path.name)}:(\d+)(?:\n|:(?:\d+:)? (?:error|note: in exp|  req))"
    refused: list[str] = []
    for line in (int(number) for number in re.findall(complaint, errors) if int(number) < len(marks)):
        beside = (*takewhile(bool, marks[line - 1 :: -1]), *takewhile(bool, marks[line + 1 :]))
        names = [number for number in chain(*beside) if numbered[int(number)].rank == OF_A_NAME]
        refused += marks[line] or names or chain(*beside)
    return set(map(int, refused))


def _with_all(source: Source, numbered: dict[int, Edit]) -> Source:
    language, edits = source.language, Edits(source.main.text)
    forms: dict[Node, list[tuple[str, str, str]]] = defaultdict(list)
    for number, edit in numbered.items():
        forms[edit.node].append((f"{language.probe_prefix}edit() == {number}", edit.new, MARK.format(number)))
    for loop in walk(source.tree, *nodes.LOOPS, *nodes.FUNCTIONS):
        if (body := field(loop, "body")) and (loop.type in nodes.LOOPS or nodes.calls_itself(loop)):
            language.run_first(edits, body, [f"{language.probe_prefix}turn(0)"])
    for node, choices in forms.items():
        language.choose(edits, node, choices)
    return language.with_probes(replace(source.with_text(edits.apply()), flags=(*source.flags, *language.all_errors)))
