"""`babyshark solve` prints the answer to each board."""

from argparse import Namespace
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from ... import engine, textbook
from ...board import Board, count_fish
from ...messages import UserError
from ...messages import usage as say
from ..console import Console
from ..inputs import read_boards
from ..options import Parser
from ..progress import with_progress

LIKENESS_OF_A_TYPO = 0.75  # one wrong letter in a command's name
TEXTBOOK_METHODS = {"heap": textbook.best_by_heap, "sort": textbook.best_by_sort}


def configure(parser: Parser) -> None:
    parser.add("files", nargs="*", metavar="FILE", help=say.FILES)
    parser.add("--method", choices=["fast", *TEXTBOOK_METHODS], default="fast", help=say.METHOD)
    parser.add_flag("--strict", say.STRICT)
    parser.add_flag("--json", say.JSON)


def run(options: Namespace, console: Console) -> None:
    names = options.files or ["-"]
    _refuse_a_mistyped_command(names[0])
    # Everything is read first, so that bad input gives no answers at all.
    boards = [board for name in names for board in read_boards(name, console, strict=options.strict)]
    if len(boards) > 1:
        answers = [_solve(board, options.method) for board in with_progress(boards, console, len(boards))]
    elif boards[0].size > engine.BIT_SEARCH_MAX_SIZE:  # it takes the slower search, which can report each meal
        distances = _meal_distances(boards[0], options.method)
        answers = [sum(with_progress(distances, console, count_fish(boards[0])))]
    else:
        answers = [_solve(boards[0], options.method)]
    for seconds in answers:
        if options.json:
            console.json({"seconds": seconds})
        else:
            print(seconds)


def _refuse_a_mistyped_command(word: str) -> None:
    """`solve` is the default command, so `babyshark jugde` arrives here as the name of a file."""
    meant = get_close_matches(word, say.COMMANDS, n=1, cutoff=LIKENESS_OF_A_TYPO)
    if meant and not Path(word).exists():
        raise UserError(say.DID_YOU_MEAN(word=word, command=meant[0]))


def _solve(board: Board, method: str) -> int:
    return engine.solve(board) if method == "fast" else sum(_meal_distances(board, method))


def _meal_distances(board: Board, method: str) -> Iterable[int]:
    return engine.CellSearch(board) if method == "fast" else textbook.distances(board, TEXTBOOK_METHODS[method])
