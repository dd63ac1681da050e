"""Looks for a change with which a copy of the program passes, or at least keeps the rule that it broke."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import islice
from typing import NamedTuple

from ..board import Board
from ..cases import SAMPLES
from ..findings.result import PARTIAL, Change, Finding, Part
from ..ladder import Rung, boards_of, ladder, rung_named, rung_of
from ..languages.source import Source
from ..machine import CompileError
from ..messages import Text
from ..messages import repairs as say
from ..repairs import traps
from ..repairs.edits import Edit, edits_of, larger_infinities
from ..repairs.named import MOVES, ONLY_IF_WHOLE, TIES, named_edits
from ..repairs.variants import Variants
from ..runner import Runner
from ..runner.outcome import Outcome
from ..runner.time_limits import SMALL_SIZE
from ..tracing.instrument import is_too_large
from .facts import FailingRun

MOST_BLIND_EDITS = {5: 300, 8: 128, 1000: 32}  # on a board up to this size; budgets count tries, and never seconds
MOST_COPIES = 3  # of each kind of change, since every copy is built and given all the tests


class TriedCopy(NamedTuple):
    copy: Source
    meaning: Text | None
    failure: Outcome | None  # the copy's first failure, on the ladder or in the tests

    @property
    def next_rung(self) -> Rung | None:
        return rung_of(self.failure.board) if self.failure else None


def best_repair(run: FailingRun) -> Finding | None:
    """A repair that passes everything comes first, and of those a named one. A blind edit must pass everything."""
    source, outcome = run.facts.source, run.outcome
    has_extra_output = outcome.answer is None and len(outcome.stdout.split()) > 1
    if not source or not source.language.can_be_traced or is_too_large(source) or has_extra_output:
        return None
    partial = None
    for meaning, copy, is_believed_in_part in _candidates(run, source):
        with suppress(CompileError):
            repaired = TriedCopy(copy, meaning, _first_failure(run.facts.runner.for_copy(copy), run))
            finding = _finding(source, repaired)
            if finding and not repaired.failure:
                return finding
            if finding and is_believed_in_part and _keeps_the_rule(repaired, run):
                partial = partial or finding
                if repaired.next_rung:
                    break  # a second fault lies in another rule, so no one edit will pass everything
    return partial


def _candidates(run: FailingRun, source: Source) -> Iterator[tuple[Text | None, Source, bool]]:
    """Yields each copy with the meaning of its change, and whether that may be believed for one rung."""
    for trap, copy in traps.without_a_trap(source):
        yield say.NAMED[trap], copy, True
    if run.may_be_slow and not (run.rung and run.rung.id == "many"):
        return  # no small edit makes a program fast
    named = named_edits(source, run.rung.id) if run.rung else []
    tries = next(tries for size, tries in MOST_BLIND_EDITS.items() if run.board.size <= size)
    blind = sorted(dict.fromkeys(edits_of(source)), key=lambda edit: edit.rank)[:tries]
    variants = Variants(run.facts.runner, [*named, *blind])
    for edit in islice(variants.those_that_pass(named, _boards_of_the_rule(run)), MOST_COPIES):
        yield say.NAMED[edit.meaning], _with(source, edit), edit.meaning not in ONLY_IF_WHOLE
    if run.board.size > SMALL_SIZE and (run.outcome.answer or 0) < run.outcome.expected:
        yield from ((say.NAMED["infinity"], copy, False) for copy in islice(larger_infinities(source), MOST_COPIES))
    for edit in islice(variants.those_that_pass(blind, _boards_for_blind_edits(run)), MOST_COPIES):
        yield None, _with(source, edit), False


def _with(source: Source, edit: Edit) -> Source:
    return source.replacing({edit.node: edit.new})


def _rungs_of_the_rule(run: FailingRun) -> tuple[Rung, ...]:
    """Some rungs are parts of one rule, and an edit that suits one part by chance spoils another."""
    if not run.rung:
        return ()
    ids = next((ids for ids in (MOVES, TIES) if run.rung.id in ids), (run.rung.id,))
    return tuple(map(rung_named, ids))


def _boards_of_the_rule(run: FailingRun) -> list[Board]:
    return list(dict.fromkeys([run.board, *boards_of(_rungs_of_the_rule(run))]))


def _boards_for_blind_edits(run: FailingRun) -> list[Board]:
    """Returns boards that few wrong edits get past. The first few stop most."""
    last_of_each_rung = [rung.boards[-1] for rung in ladder() if rung.boards[-1].size <= SMALL_SIZE]
    return list(dict.fromkeys([*_boards_of_the_rule(run), *last_of_each_rung, *SAMPLES[2:]]))


def _first_failure(copy: Runner, run: FailingRun) -> Outcome | None:
    first = copy.quick_run(run.board)
    if first.symptom == run.outcome.symptom:
        return first
    boards: Sequence[Board] = [*boards_of(ladder()), *run.facts.tests]
    failed = copy.first_failure(boards)
    if failed and failed.ran_away and failed.board.size > SMALL_SIZE and copy.confirm(failed.board).passed:
        failed = copy.first_failure(boards)  # it is slow, and now has the whole limit
    return failed


def _keeps_the_rule(repaired: TriedCopy, run: FailingRun) -> bool:
    """The copy must get past the whole rule, and then fail only where the program fails too."""
    if not run.rung or not repaired.failure:
        return False
    if repaired.next_rung and ladder().index(repaired.next_rung) <= ladder().index(_rungs_of_the_rule(run)[-1]):
        return False
    if not repaired.next_rung and not repaired.failure.ran_away:
        return False  # the test that it fails may well be about the same rule
    original = run.facts.runner.with_options(run.facts.runner.options)  # with a memory of its own, for this thread
    return not original.quick_run(repaired.failure.board).passed


def _finding(source: Source, repaired: TriedCopy) -> Finding | None:
    """Returns none for a change to something that the judge wrote into its copy, and the learner did not."""
    changes = []
    pairs = zip(source.main.text.split("\n"), repaired.copy.main.text.split("\n"), strict=True)
    for number, (old, new) in enumerate(pairs, 1):
        if old != new:
            line = source.main_line(number)
            own = _carried_over(source.language.restore_names(old), source.language.restore_names(new), line.code)
            if own is None:
                return None
            changes.append(Change(line, own))
    parts: list[Part] = [repaired.meaning] if repaired.meaning else []
    if not repaired.failure:
        return Finding("edit", "fix", [*parts, say.PASSES_ALL, *changes])
    rung = repaired.next_rung
    after = say.AFTER_THAT(rule=rung.words.rule) if rung else say.AFTER_THAT_A_TEST
    return Finding("edit", "fix", [*parts, say.KEEPS_THE_RULE, *changes, after], PARTIAL)


def _carried_over(old: str, new: str, written: str) -> str | None:
    """Makes the change from `old` to `new` in the line as it was written, if it lies in a part that they share."""
    if old == written:
        return new
    changed = [step for step in SequenceMatcher(None, old, new, autojunk=False).get_opcodes() if step[0] != "equal"]
    start, end, new_start, new_end = changed[0][1], changed[-1][2], changed[0][3], changed[-1][4]
    for in_old, in_written, length in SequenceMatcher(None, old, written, autojunk=False).get_matching_blocks():
        if length and in_old <= start and end <= in_old + length:
            shift = in_written - in_old
            return written[: start + shift] + new[new_start:new_end] + written[end + shift :]
    return None
