"""Turns traces into lines for a terminal."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest

from rich.cells import cell_len

from ..board import cell_name
from ..messages import Line, Text
from ..messages import story as say
from ..narration import divergence_sentence, ending, name_cells, opening, tie_break, title
from ..trace import Divergence, Step, Trace, can_draw, moments

STYLES = {"water": "dim", "food": "bold yellow", "pass": "green", "wall": "bright_black", "fish": ""}
INDENT = [("    ", "")]
UNKNOWN = "-"
NARROWEST_SHARK = 14  # columns that one shark takes in `meal_table`


def explain(trace: Trace, meals: Iterable[Step], lang: str, *, boards: bool) -> Iterator[Line]:
    """Yields a line for each of the meals. They come apart from the trace, so that the caller can show progress."""
    table = _Table([say.MEAL, say.CELL, say.FISH, say.DISTANCE, say.SECONDS, say.SIZE, say.GROWTH], trace, lang)
    yield [(opening(trace)[lang], "")]
    if boards:
        yield from _framed([draw(trace, 0)])
        yield [(say.LEGEND[lang], "dim")]
        yield []
    for number, meal in enumerate(meals, 1):
        if number == 1 or boards:
            yield [*table.heading(), (say.TIE[lang], "bold")]
        growth = None if None in (meal.eaten, meal.size) else f"{meal.eaten}/{meal.size}"
        line = table.row([number, cell_name(meal.cell), meal.fish, meal.distance, meal.seconds, meal.size, growth])
        if meal.ties:
            line.append((say.TIE_BREAKS[tie_break(meal)](ties=name_cells(meal.ties))[lang], "magenta"))
        yield line
        if boards:
            yield from _framed([draw(trace, number)])
    yield [(ending(trace)[lang], "bold")]


def compare(traces: Sequence[Trace], divergence: Divergence | None, lang: str, *, boards: bool) -> Iterator[Line]:
    """Yields every meal of the rules and of another shark, side by side."""
    numbers = _Table([say.MEAL], traces[0], lang)
    half = _Table([say.CELL, say.DISTANCE, say.SECONDS, say.SIZE], traces[0], lang)
    titles = [[[(title(trace)[lang], "bold")]] for trace in traces]
    yield [*numbers.row([""]), *next(_side_by_side(titles, _width(half.heading()) + 2))]
    yield [*numbers.heading(), *half.heading(), ("| ", "dim"), *half.heading()]
    for number, meals in enumerate(zip_longest(*(trace.meals for trace in traces)), 1):
        right, wrong = (
            half.row([cell_name(meal.cell), meal.distance, meal.seconds, meal.size] if meal else [""] * 4)
            for meal in meals
        )
        mark = "<-" if divergence and number == divergence.meal else ""
        yield [*numbers.row([number]), *right, ("| ", "dim"), *wrong, (mark, "bold red")]
        if boards:
            yield from _framed([draw(trace, number) for trace in traces])
    yield []
    yield from (conclusion(trace, lang) for trace in traces)
    yield []
    yield from show_divergence(traces, divergence, lang)


def meal_table(traces: Sequence[Trace], divergence: Divergence | None, lang: str, *, most_rows: int) -> Iterator[Line]:
    """Yields the meals around the divergence, or else the first ones, in few columns."""
    diverges_at, with_size = (divergence.meal, divergence.reason == "size") if divergence else (0, False)
    blanks = [None] * diverges_at  # the divergence has a row even if neither shark has that meal
    meals = enumerate(zip_longest(blanks, *(trace.meals for trace in traces)), 1)
    window = dict(deque(islice(meals, max(most_rows, diverges_at + most_rows // 4)), maxlen=most_rows))
    if not window:
        return
    columns = [[say.MEAL[lang], *map(str, window)]]
    for side, trace in enumerate(traces, 1):
        entries = dict(zip(window, _entries([row[side] for row in window.values()], with_size, lang), strict=True))
        if entries.get(diverges_at) == "":
            entries[diverges_at] = (say.NO_ANSWER if trace.ending.seconds is None else say.STOPPED)[lang]
        columns.append([title(trace)[lang], *entries.values()])
    widths = [max(map(cell_len, column)) for column in columns]
    widths[1:-1] = [max(width, NARROWEST_SHARK) for width in widths[1:-1]]

    def line(number: str, *sharks: str) -> str:
        padded = (text + " " * (width - cell_len(text)) for text, width in zip(sharks, widths[1:], strict=True))
        return "   ".join([_right(number, 1 + widths[0]), *padded])

    heading, *rows = map(line, *columns)
    more = [(line("...", *[""] * len(traces)), "dim")]
    yield [(heading, "bold")]
    if 1 not in window:
        yield more
    for number, row in zip(window, rows, strict=True):
        yield [(row, "bold"), ("   <", "bold red")] if number == diverges_at else [(row, "")]
    if next(meals, None):
        yield more


def _entries(meals: Sequence[Step | None], with_size: bool, lang: str) -> list[str]:
    """Returns one shark's meals, with their cells, clocks and sizes lined up."""

    def parts(meal: Step) -> list[str]:
        clock = "" if meal.seconds is None else say.CLOCK(seconds=meal.seconds)[lang]
        size = say.AT_SIZE(size=UNKNOWN if meal.size is None else meal.size)[lang]
        return [cell_name(meal.cell), clock, size if with_size else ""]

    rows = [parts(meal) if meal else ["", "", ""] for meal in meals]
    cells, clocks, _ = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    return [f"{cell:{cells}}  {_right(clock, clocks)}  {size}".rstrip() for cell, clock, size in rows]


def conclusion(trace: Trace, lang: str) -> Line:
    return [(say.LEADS[trace.source][lang], "bold"), (ending(trace)[lang], "")]


def show_divergence(traces: Sequence[Trace], divergence: Divergence | None, lang: str) -> Iterator[Line]:
    """Yields the meal at which it goes wrong, with both choices drawn."""
    yield [(divergence_sentence(divergence, traces[1])[lang], "")]
    if divergence and can_draw(traces[0].board):
        sides = zip(traces, ("bold green", "bold red"), strict=True)
        yield from _framed([[[(title(trace)[lang], style)], *draw(trace, divergence.meal)] for trace, style in sides])
        yield [*INDENT, (say.LEGEND[lang], "dim")]


def draw(trace: Trace, number: int) -> list[Line]:
    """Draws the board after this meal, with the path to it and the fish that tied; or as the trace left it."""
    last, (step, grid) = deque(enumerate(islice(moments(trace), number + 1)), maxlen=1).pop()
    marks = {**dict.fromkeys(step.path, "*"), **dict.fromkeys(step.ties, "!")} if last == number else {}
    lines = [[("  " + "".join(f"{col:3}" for col in range(len(grid))) + " ", "dim")]]
    for row, values in enumerate(grid):
        line = [(f"{row:2} ", "dim")]
        for col, value in enumerate(values):
            kind, mark = step.kind_of(value), marks.get((row, col), " ")
            if (row, col) == step.cell:
                line.append((" @ ", "bold reverse cyan"))
            elif mark == " ":
                line.append((" . " if kind == "water" else f" {value} ", STYLES[kind]))
            else:
                style = "bold cyan" if mark == "*" else "bold magenta"
                line.append((f" {mark} " if kind == "water" else f" {value}{mark}", style))
        lines.append(line)
    return lines


def _framed(panels: Sequence[list[Line]]) -> Iterator[Line]:
    yield []
    yield from (INDENT + line for line in _side_by_side(panels, max(map(_width, panels[0])) + 4))
    yield []


def _side_by_side(panels: Sequence[list[Line]], width: int) -> Iterator[Line]:
    for first, *others in zip(*panels, strict=True):
        yield [*first, (" " * (width - _width(first)), ""), *others[0]] if others else first


def _right(text: str, width: int) -> str:
    return " " * (width - cell_len(text)) + text


def _width(line: Line) -> int:
    return sum(cell_len(text) for text, _ in line)


class _Table:
    """The table's columns are sized from the board alone, so that rows can be printed as they come."""

    def __init__(self, headings: list[Text], trace: Trace, lang: str) -> None:
        self.headings = [heading[lang] for heading in headings]
        widest = 3 + 2 * len(str(trace.board.size - 1))
        self.widths = [max(cell_len(heading), widest) for heading in self.headings]

    def heading(self) -> Line:
        return [(text, "bold") for text, _ in self.row(self.headings)]

    def row(self, values: Sequence[object]) -> Line:
        cells = zip((UNKNOWN if value is None else str(value) for value in values), self.widths, strict=True)
        return [("".join(_right(text, width) + "  " for text, width in cells), "")]
