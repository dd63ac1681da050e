"""Finds the line that belongs to a failure, by experiments on a traced copy. With no proof, it names none."""

from collections.abc import Callable
from itertools import islice

from ..facts import FailingRun
from . import cells, growth, numbers, ties
from .quoting import Evidence

Finder = Callable[[FailingRun], list[Evidence]]

OTHER_BOARDS = 3  # a line must be found again on one of so many other boards of the rung
TIES = (ties.deciding_comparison, ties.first_fish_found)
# Each rule is a question about other events. The finders of a rung stand in the order of their certainty.
FINDERS: dict[str, tuple[Finder, ...]] = {
    "step": (numbers.origin_of_the_answer, cells.test_of_the_start, cells.deciding_test),
    "distance": (numbers.origin_of_the_answer, cells.test_of_the_start),
    "too-big": (cells.deciding_test,),
    "walls": (numbers.origin_of_the_answer, cells.deciding_test),
    "one-meal": (growth.test_of_growth,),
    "equal": (cells.deciding_test,),
    "walled-off": (numbers.origin_of_the_answer, cells.distance_of_a_fish_out_of_reach),
    "again": (cells.mark_of_an_earlier_search, numbers.one_search_for_all_meals, numbers.times_that_are_kept),
    "nearest": (numbers.choice_by_manhattan_distance,),
    "start": (cells.nine_that_blocks,),
    "tie-top": TIES,
    "tie-left": TIES,
    "tie-far": TIES,
    "growth": (growth.test_of_growth,),
    "growth-again": (growth.test_of_growth,),
    "growth-once": (growth.test_of_growth,),
    "opens": (cells.deciding_test,),
    "growth-on": (growth.test_of_growth,),
}


def evidence_in(run: FailingRun) -> Evidence | None:
    """A tiny board has few possible answers, so an experiment can succeed by chance. On two boards it seldom does."""
    if not run.rung or run.outcome.answer is None or not run.recording:
        return None
    outcomes = run.facts.runner.quick_runs(board for board in run.rung.boards if board != run.board)
    failures = (outcome for outcome in outcomes if outcome.symptom == run.outcome.symptom)
    others = [FailingRun(run.facts, outcome, run.rung) for outcome in islice(failures, OTHER_BOARDS)]
    for find in FINDERS.get(run.rung.id, ()):
        found = find(run)
        if not found:
            continue
        if not others:
            return found[0]
        for other in others:
            if not other.recording:
                continue
            probes = {evidence.event.probe for evidence in find(other)}
            if repeated := [evidence for evidence in found if evidence.event.probe in probes]:
                return repeated[0]
    return None
