"""Puts a trace, and the first meal at which two traces differ, into sentences."""

from collections.abc import Sequence

from .board import SHARK, WATER, cell_name
from .messages import Text, counted, joined
from .messages import story as say
from .rules import Cell
from .trace import UNSEEN, Divergence, Step, Trace

MOST_CELLS_NAMED = 40  # a large board can have thousands of tied fish


def title(trace: Trace) -> Text:
    if trace.source == "mistake" and not trace.name:
        return say.A_MISTAKE
    return say.TITLES[trace.source](name=trace.name)


def opening(trace: Trace) -> Text:
    if trace.start.cell == UNSEEN:
        return say.START_UNSEEN
    sentence = say.START_UNSIZED if trace.start.size is None else say.START
    return sentence(cell=cell_name(trace.start.cell), size=trace.start.size)


def ending(trace: Trace) -> Text:
    stop, seconds, size, walled_off = trace.ending
    why = say.STOPS[stop](size=size, cells=name_cells(walled_off))
    result = say.ANSWER if trace.source == "rules" else say.PRINTS
    return why if seconds is None else joined([why, result(seconds=seconds)])


def tie_break(meal: Step) -> str:
    """Returns the part of rule 3 that chose this meal."""
    if not meal.ties:
        return "nearest"
    in_its_row = [row == meal.cell[0] for row, _ in meal.ties]
    if all(in_its_row):
        return "left"
    return "top-left" if any(in_its_row) else "top"


def name_cells(cells: Sequence[Cell]) -> Text:
    named = " ".join(map(cell_name, cells[:MOST_CELLS_NAMED]))
    rest = len(cells) - MOST_CELLS_NAMED
    return say.AND_MORE(cells=named, count=rest) if rest > 0 else Text(named, named)


def divergence_sentence(divergence: Divergence | None, other: Trace) -> Text:
    """Says where the other shark first differs from the one that follows the rules."""
    if not divergence:
        return say.SAME_MEALS if other.source == "program" else say.NO_DIVERGENCE
    if other.source != "program":
        template = _about_a_mistake(divergence)
    elif divergence.reason == "start":
        template = say.STARTS_ELSEWHERE
    else:
        template = joined([say.LEAVES, _what_the_rules_do(divergence), *_what_yours_did(divergence, other)])
    return template(**_facts(divergence))


def _about_a_mistake(divergence: Divergence) -> Text:
    if not divergence.expected:
        return say.EATS_MORE if divergence.actual else say.FAILS_TO_STOP
    if not divergence.actual:
        return say.ENDS_EARLY
    return {"clock": say.OTHER_SECONDS, "size": say.OTHER_SIZE}.get(divergence.reason, say.OTHER_FISH)


def _what_the_rules_do(divergence: Divergence) -> Text:
    right = divergence.expected
    if not right:
        return say.RULES_STOP
    if divergence.reason == "tie":
        return say.RULES_BREAK_TIE[tie_break(right)]
    if divergence.reason == "size":
        return say.RULES_KEEP_SIZE if right.size == divergence.before.size else say.RULES_GROW
    return say.RULES_COUNT if divergence.reason == "clock" else say.RULES_TAKE


def _what_yours_did(divergence: Divergence, other: Trace) -> list[Text]:
    """Returns no sentence for a wrong clock or size, since those are quoted by their variables' names."""
    case: str = divergence.reason
    if case == "no-answer" and other.ending.stop in ("crashes", "goes-on"):
        case = other.ending.stop
    elif case == "no-fish" and divergence.actual:
        row, col = divergence.actual.cell
        case = {WATER: "no-fish", SHARK: "own-start"}.get(other.board.rows[row][col], "eaten")
    return [say.YOURS[case]] if case in say.YOURS else []


def _facts(divergence: Divergence) -> dict[str, object]:
    """Returns the values that any of these sentences may name."""
    before, right, wrong = divergence.before, divergence.expected, divergence.actual
    facts = {
        "meal": divergence.meal,
        "nth": say.ordinal(divergence.meal),
        "shark": cell_name(before.cell),
        "size": before.size,
        "fish": divergence.fish,
        "wrong_moves": counted(divergence.moves or 0, say.MOVE, say.MOVES),
    }
    for side, step in (("right", right), ("wrong", wrong)):
        if step:
            facts |= {side: cell_name(step.cell), f"{side}_size": step.size}
            facts |= {f"{side}_seconds": step.seconds, f"{side}_distance": step.distance}
    if right:
        facts["right_moves"] = counted(right.distance or 0, say.MOVE, say.MOVES)
        facts |= {"tied": say.cardinal(len(right.ties) + 1), "eaten": right.eaten}
    return facts
