"""Looks for one small change with which a copy of the program passes every test. The budget counts tries."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice

from ..board import Board
from ..cases import SAMPLES, generate
from ..findings.result import Change, Finding, Part
from ..languages.source import Source
from ..messages import search as say
from ..observe.trials import TRIALS
from ..repairs import Repair, first_that_works, traps
from ..repairs.additions import additions_to
from ..repairs.edits import Edit, edits_of, larger_infinities
from ..repairs.variants import those_that_pass
from ..runner import SMALL, Runner
from .naming import TINY_WITNESSES
from .study import Scene

MOST_TRIES = {4: 500, 8: 128, 1000: 32}  # on a board up to this size
MOST_COPIES = 3
NEW_BOARDS, NEW_SEED = 40, 1 << 40


@cache
def _screen() -> list[Board]:
    """Few wrong edits get past these."""
    first = SAMPLES[2], TRIALS[0].board(), SAMPLES[5], SAMPLES[3], SAMPLES[4]
    return [*first, *TINY_WITNESSES[::3], generate("past-size-nine", 7)]


def tried_edit(scene: Scene) -> Iterator[Finding]:
    runner, source = scene.study.runner, scene.study.source
    has_extra_output = scene.outcome.answer is None and len(scene.outcome.stdout.split()) > 1
    if not source or not scene.study.tracer or has_extra_output:
        return
    new = [generate("random", 3 + number % 8, NEW_SEED, number) for number in range(NEW_BOARDS)]

    def passes(copy: Runner) -> bool:
        boards = [scene.outcome.board, *_screen(), *scene.study.tests, *new]
        failed = copy.first_failure(boards)
        if failed and failed.ran_away and failed.board.size > SMALL and copy.confirm(failed.board).passed:
            failed = copy.first_failure(boards)  # it is slow, and now has the whole limit
        return not failed

    copies = chain(
        ((say.TRAPS[trap], repaired) for trap, repaired in traps.without_a_trap(source)),
        ((None, repaired) for repaired in islice(larger_infinities(source), MOST_COPIES * _stops_on_a_long_way(scene))),
        ((None, source.replacing({edit.node: edit.new})) for edit in islice(_promising(scene, source), MOST_COPIES)),
    )
    repairs = (
        Repair([_finding(source, repaired, [why] if why else [])], repaired, works=passes) for why, repaired in copies
    )
    if repaired := first_that_works(repairs, runner, runner.machine):
        yield from repaired.findings


def _stops_on_a_long_way(scene: Scene) -> bool:
    return (
        scene.outcome.board.size > SMALL
        and (scene.outcome.answer or 0) < scene.outcome.expected
        and not scene.may_be_slow
    )


def _promising(scene: Scene, source: Source) -> Iterator[Edit]:
    """Those at the lines that were found come first."""
    if scene.may_be_slow:  # no small edit makes a program fast
        return
    suspects = {line.number for finding in scene.found for line in finding.lines}
    edits = dict.fromkeys(chain(edits_of(source), _additions(scene, source)))
    ranked = sorted(edits, key=lambda edit: (edit.rank + 2 * (edit.line not in suspects), edit.line not in suspects))
    tries = next(tries for size, tries in MOST_TRIES.items() if scene.outcome.board.size <= size)
    yield from those_that_pass(scene.study.runner, ranked[:tries], [scene.outcome.board, *_screen()])


def _additions(scene: Scene, source: Source) -> Iterator[Edit]:
    if scene.any_recording and scene.sea:
        yield from additions_to(source, scene.sea.name, scene.any_recording.found.cells)


def _finding(source: Source, repaired: Source, why: list[Part]) -> Finding:
    pairs = enumerate(zip(source.main.text.split("\n"), repaired.main.text.split("\n"), strict=True), 1)
    changes = [
        Change(source.line(source.language.copy, number), source.language.own_names(new))
        for number, (old, new) in pairs
        if old != new
    ]
    return Finding("edit", "fix", [*why, say.EDIT(count=NEW_BOARDS), *changes])
