"""Tries hundreds of edits with one build: a copy holds them all, and is told which to make as it runs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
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
TURNS_A_CELL = 60  # for each meal; an edit that needs more is taken to hang
MOST_SECONDS = 20  # of all tries together, for a program whose time goes where no turns are counted
BATCH = 64
MARK = "/*edit {}*/"


def those_that_pass(runner: Runner, edits: Sequence[Edit], boards: Sequence[Board]) -> Iterator[Edit]:
    """In order. Few pass the first board, and only those are tried on the next."""
    numbered = dict(enumerate(edits, 1))
    if not (copy := _build(runner, numbered)):
        return

    def with_edit(number: int, board: Board) -> tuple[Board, dict[str, str]]:
        turns = 2000 + TURNS_A_CELL * board.size**2 * sum(map(bool, board.cells))
        return board, {"watching": Orders(turns, most_events=0, focus=number).written(probes=1)}

    spent = 0.0
    for start in range(0, len(numbered), BATCH):
        survivors = list(numbered)[start : start + BATCH]
        for board in boards:
            tried, survivors = survivors, []
            runs = copy.record([with_edit(number, board) for number in tried], "events") if tried else ()
            for number, (outcome, _) in zip(tried, runs, strict=True):
                if (spent := spent + outcome.seconds) > MOST_SECONDS:
                    return
                if outcome.passed:
                    survivors.append(number)
        yield from (numbered[number] for number in survivors)


def _build(runner: Runner, numbered: dict[int, Edit]) -> Runner | None:
    """Takes those that the compiler refuses out of `numbered`."""
    assert runner.program.source
    for _ in range(MOST_BUILDS):
        source = _with_all(runner.program.source, numbered)
        try:
            return runner.of_copy(source)
        except CompileError as error:
            if not (refused := _refused(source, error.text, numbered)):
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
