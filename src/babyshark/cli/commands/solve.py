"""`babyshark solve` prints the answer to each board."""

from argparse import Namespace
from difflib import get_close_matches
from pathlib import Path

from ... import engine, textbook
from ...board import Board, count_fish
from ...messages import UserError
from ...messages import usage as say
from ..console import Console
from ..inputs import read_boards
from ..options import Parser
from ..progress import tracked

LIKENESS_OF_A_TYPO = 0.75  # one wrong letter in a command's name
TEXTBOOK_METHODS = {"heap": textbook.best_by_heap, "sort": textbook.best_by_sort}


def configure(parser: Parser) -> None:
    parser.add("files", nargs="*", metavar="FILE", help=say.FILES)
    parser.add("--method", choices=["fast", *TEXTBOOK_METHODS], default="fast", help=say.METHOD)
    parser.add_flag("--strict", say.STRICT)
    parser.add_flag("--json", say.JSON)


def run(options: Namespace, console: Console) -> None:
    names = options.files or ["-"]
    if (meant := get_close_matches(names[0], say.COMMANDS, 1, LIKENESS_OF_A_TYPO)) and not Path(names[0]).exists():
        raise UserError(say.DID_YOU_MEAN(word=names[0], command=meant[0]))
    # Everything is read first, so that bad input gives no answers at all.
    boards = [board for name in names for board in read_boards(name, console, strict=options.strict)]
    if len(boards) == 1:
        answers = [_solve(boards[0], options.method, console if boards[0].size > engine.BIT_SEARCH_MAX_SIZE else None)]
    else:
        answers = [_solve(board, options.method) for board in tracked(boards, console, len(boards))]
    for seconds in answers:
        if options.json:
            console.json({"seconds": seconds})
        else:
            print(seconds)


def _solve(board: Board, method: str, progress_on: Console | None = None) -> int:
    if method == "fast" and not progress_on:
        return engine.solve(board)
    distances = engine.CellSearch(board) if method == "fast" else textbook.distances(board, TEXTBOOK_METHODS[method])
    return sum(tracked(distances, progress_on, count_fish(board)) if progress_on else distances)
