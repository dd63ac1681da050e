"""Turns the parts of a verdict into plain text."""

from collections.abc import Iterator
from itertools import zip_longest
from os.path import commonprefix

from rich.cells import cell_len

from ..board import SHARK, WATER, Board
from ..findings.result import Boards, Change, Meals, Result
from ..ladder import Rung, ladder
from ..languages.source import Line
from ..messages import Line as Styled
from ..messages import Text, counted
from ..messages import judge as say
from ..messages import ladder as about

WIDEST_CODE = 90  # characters of one line; a terminal would wrap a longer one, and part it from its underline
LEAD_IN = 30  # characters that are kept before the part that matters
GAP = "    "
CELL_STYLES = {WATER: "dim", SHARK: "bold cyan", 1: "bold yellow"}


def notes_on(result: Result) -> Iterator[Text]:
    if result.dialect:
        yield say.DIALECT(dialect=result.dialect)
    if len(result.files) > 1:
        yield say.SEVERAL_FILES(names=", ".join(path.name for path in result.files[1:]))


def ladder_lines(broken: Rung | None, lang: str, width: int, marks: str) -> Iterator[Styled]:
    """`marks` holds the sign for a rule that holds, and then the sign for one that does not."""
    holding = ladder()[: ladder().index(broken)] if broken else ladder()
    line: Styled = []
    for rung in holding:
        entry = [(f"  {marks[0]} ", "green"), (rung.words.rule[lang], "")]
        if line and _width([*line, *entry]) > width:
            yield line
            line = []
        line += entry
    if line:
        yield line
    if broken:
        left = len(ladder()) - len(holding) - 1
        more = f"   ({counted(left, about.ONE_MORE_RULE, about.MORE_RULES)[lang]})" if left else ""
        yield [(f"  {marks[1]} {broken.words.rule[lang]}", "bold red"), (more, "dim")]


def board_lines(boards: Boards, lang: str) -> Iterator[Styled]:
    wrong = [[(boards.caption[lang], "red")], *_numbered(boards.wrong)]
    if not (boards.twin and boards.twin_caption):
        yield from ([(GAP, ""), *line] for line in wrong)
        return
    right = [[(boards.twin_caption[lang], "green")], *_numbered(boards.twin)]
    width = max(map(_width, right))
    for left, beside in zip_longest(right, wrong, fillvalue=Styled()):
        yield [(GAP, ""), *left, (" " * (width - _width(left)) + GAP, ""), *beside]


def _numbered(board: Board) -> list[Styled]:
    width = len(str(board.size - 1))
    lines = [[(" " * (width + 1) + "".join(f" {col:{width}}" for col in range(board.size)), "dim")]]
    for row, values in enumerate(board.rows):
        cells = [(f" {value or '.':>{width}}", CELL_STYLES.get(value, "")) for value in values]
        lines.append([(f"{row:{width}} ", "dim"), *cells])
    return lines


def is_worth_a_table(meals: Meals) -> bool:
    """If the first meal is the only one, or is the wrong one, its sentence has said all."""
    return len(list(meals.traces[0].meals)) > 1 and not (meals.divergence and meals.divergence.meal == 1)


def quoted(part: Line | Change) -> str:
    if isinstance(part, Change):
        old, new, number = _plain(part.line.code), _plain(part.new), part.line.number
        start = len(commonprefix([old, new]))  # noqa: RUF071, of two texts
        tail = len(commonprefix([old[start:][::-1], new[start:][::-1]]))  # noqa: RUF071
        shown = [_around(code, start, len(code) - tail) for code in (old, new)]
        return f"{number} - {shown[0]}\n{number} + {shown[1]}"
    code, margin = _plain(part.code), f"{part.number} | "
    start = code.find(part.part) if part.part and code.count(part.part) == 1 else -1
    if start < 0:
        return margin + _around(code, 0, 0)
    shown_code = _around(code, start, start + len(part.part))
    before = cell_len(shown_code[: shown_code.find(part.part)])
    return f"{margin}{shown_code}\n{'| '.rjust(len(margin))}{' ' * before}{'^' * cell_len(part.part)}"


def _plain(code: str) -> str:
    return code.strip().replace("\t", " ")


def _around(code: str, start: int, end: int) -> str:
    """Returns a long line cut at its ends, but never between `start` and `end`."""
    if len(code) <= WIDEST_CODE:
        return code
    first = max(0, start - LEAD_IN)
    last = max(end, first + WIDEST_CODE)
    return ("..." if first else "") + code[first:last] + ("..." if last < len(code) else "")


def _width(line: Styled) -> int:
    return sum(cell_len(text) for text, _ in line)
