"""Finds how far a program gets on the ladder, and the board most like its failure on which it is right."""

from ..board import Board
from ..findings.result import RuleState
from ..ladder import Rung, ladder
from ..ladder.lessons import similar_boards
from ..runner import Runner
from ..runner.outcome import Outcome
from ..runner.time_limits import SMALL_SIZE

MOST_TWINS_TRIED = 24  # a board that is less alike than these teaches little
MOST_HANGS = 2  # each costs far more than a run that ends


def rules_up_to(broken: Rung | None, failure: Outcome | None) -> tuple[RuleState, ...]:
    """Returns the ladder as it is known when the climb ends: every rung below the broken one holds."""
    stop = ladder().index(broken) if broken else len(ladder())
    below = [RuleState(rung, True) for rung in ladder()[:stop]]
    above = [RuleState(rung, None) for rung in ladder()[stop + 1 :]]
    return (*below, RuleState(broken, False, failure), *above) if broken else tuple(below)


def with_later_rules(rules: tuple[RuleState, ...], runner: Runner) -> tuple[RuleState, ...]:
    """A later rung that passes is a fact worth showing. One that fails may only show the same fault again."""
    hangs, states = 0, []
    for state in rules:
        if state.holds is None and hangs < MOST_HANGS and state.rung.boards[0].size <= SMALL_SIZE:
            failure = next((outcome for outcome in runner.quick_runs(state.rung.boards) if not outcome.passed), None)
            if not failure:
                state = state._replace(holds=True)
            elif failure.ran_away:
                hangs += 1
        states.append(state)
    return tuple(states)


def twin_of(rung: Rung, board: Board, runner: Runner) -> Outcome | None:
    hangs = 0
    for outcome in runner.quick_runs(similar_boards(rung, board)[:MOST_TWINS_TRIED]):
        if outcome.passed:
            return outcome
        if outcome.ran_away:
            hangs += 1
        if hangs == MOST_HANGS:
            break
    return None
