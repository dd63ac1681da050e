"""`babyshark explain` tells the meals on one board."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator

from ...board import count_fish
from ...messages import usage as say
from ...mistakes import find_model
from ...render import terminal
from ...trace import Step, Trace, by_the_rules, can_draw, check_drawable, first_difference
from ..console import JSON_FORMAT, Console
from ..inputs import read_board
from ..options import Parser
from ..progress import with_progress

MEAL_KEYS = ("fish", "distance", "seconds", "size", "path", "ties", "eaten")


def configure(parser: Parser) -> None:
    parser.add("file", nargs="?", default="-", metavar="FILE", help=say.FILE)
    parser.add_flag("--boards", say.BOARDS)
    parser.add("--mistake", type=find_model, metavar="ID", help=say.MISTAKE)
    parser.add_flag("--json", say.JSON)


def run(options: Namespace, console: Console) -> None:
    board = read_board(options.file, console)
    if options.boards and not options.json:
        check_drawable(board)
    rules = by_the_rules(board)
    wrong = options.mistake.trace(board) if options.mistake else None
    meals = (
        rules.meals
        if can_draw(board)
        else with_progress(rules.meals, console, count_fish(board), prints_meanwhile=True)
    )
    if options.json:
        for piece in _json_pieces(rules, meals, wrong):
            console.write_exactly(piece)
    elif wrong:
        divergence = first_difference(rules, wrong)
        console.show(terminal.compare([rules, wrong], divergence, console.lang, boards=options.boards))
    else:
        console.show(terminal.explain(rules, meals, console.lang, boards=options.boards))


def _json_pieces(rules: Trace, meals: Iterable[Step], wrong: Trace | None) -> Iterator[str]:
    """Yields one line of JSON as it is made, since a large board's trace need not fit in memory."""
    yield f'{{"format": {JSON_FORMAT}, "board": {json.dumps(rules.board.rows)}, '
    yield from _trace_fields(rules, meals)
    if wrong:
        divergence = first_difference(rules, wrong)
        yield f', "mistake": {{"id": "{wrong.name}", "parts_at": {json.dumps(divergence and divergence.meal)}, '
        yield from _trace_fields(wrong, wrong.meals)
        yield "}"
    yield "}\n"


def _trace_fields(trace: Trace, meals: Iterable[Step]) -> Iterator[str]:
    yield '"meals": ['
    for index, meal in enumerate(meals):
        fields = {"row": meal.cell[0], "col": meal.cell[1]} | {key: getattr(meal, key) for key in MEAL_KEYS}
        yield (", " if index else "") + json.dumps(fields)
    stop, seconds, _, walled_off = trace.ending
    yield "], " + json.dumps({"seconds": seconds, "stop": stop, "walled_off": walled_off})[1:-1]
