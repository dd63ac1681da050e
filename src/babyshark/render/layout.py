"""Lays a picture out as a list of things to paint. It has no sentences, so no font matters."""

from cmath import phase
from collections.abc import Iterator, Sequence
from math import degrees
from typing import NamedTuple

from ..board import SHARK
from ..narration import title
from ..rules import Cell
from ..trace import Grid, Step, Trace, moments
from .sprites import LEG_COLOURS, NUMBER_COLOURS, shark_scale

Point = tuple[float, float]
# All lengths here are in a picture's own units, and were chosen by eye.
CELL = 100
MARGIN = 70


class Stamp(NamedTuple):
    sprite: str
    at: Point
    scale: float = 1
    mirrored: bool = False
    turn: float = 0  # degrees clockwise; only a still has turned stamps


class Label(NamedTuple):
    text: str
    at: Point
    height: float
    colour: str


class Stroke(NamedTuple):
    points: Sequence[Point]
    width: float
    colour: str
    dashed: bool = False  # for a jump whose path is not known


Mark = Stamp | Label | Stroke


class Panel:
    """A panel is the place of one trace in a picture. A mistake's stands to the right of the rules'."""

    def __init__(self, trace: Trace, index: int, count: int) -> None:
        self.trace, self.size = trace, trace.board.size
        self.unit = max(0.55, self.size / 8)  # scales the heading, which must stay legible on a large board
        self.width = self.size * CELL + 2 * MARGIN - 30
        self.left = index * self.width
        self.heading_y = (110 if count > 1 else 60) * self.unit
        self.top = self.heading_y + 40 * self.unit + MARGIN
        self.height = self.top + self.size * CELL + 40
        self.has_title = count > 1

    def centre(self, cell: Cell) -> Point:
        return self.left + MARGIN + (cell[1] + 0.5) * CELL, self.top + (cell[0] + 0.5) * CELL

    def water(self) -> Iterator[Mark]:
        if self.has_title:
            is_right = self.trace.source == "rules"
            name, colour = ("OK", "pass") if is_right else (self.trace.name or title(self.trace).en, "tie")
            height = min(44 * self.unit, 1.6 * self.width / len(name))
            yield Label(name, (self.left + self.width / 2, 40 * self.unit), height, colour)
        for index in range(self.size):
            x, y = self.centre((index, index))
            yield Label(str(index), (x, self.top - 26), self.axis_height, "faint")
            yield Label(str(index), (self.left + MARGIN - 32, y), self.axis_height, "faint")
            yield from (Stamp("water", self.centre((index, col))) for col in range(self.size))

    @property
    def axis_height(self) -> float:
        return min(44, 22 + self.size)

    def heading(self, meals: int, seconds: int | None, size: int | None) -> Iterator[Mark]:
        figures = {"clock": "?" if seconds is None else seconds, "food": meals, "shark": "?" if size is None else size}
        step = min(230 * self.unit, self.width / 3)
        for place, (sprite, figure) in enumerate(figures.items(), -1):
            x = self.left + self.width / 2 + 15 + place * step
            yield Stamp(sprite, (x - 42 * self.unit, self.heading_y), 0.66 * self.unit)
            middle = x + 13 * self.unit * len(str(figure))
            yield Label(str(figure), (middle, self.heading_y), 44 * self.unit, "ink")

    def fish(self, step: Step, grid: Grid) -> list[Mark]:
        marks: list[Mark] = []
        for row, values in enumerate(grid):
            for col, value in enumerate(values):
                kind, (x, y) = step.kind_of(value), self.centre((row, col))
                if kind != "water":
                    marks += Stamp(kind, (x, y)), Label(str(value), (x - 5, y), 42, NUMBER_COLOURS[kind])
                elif value == SHARK:
                    marks.append(Stamp("start", (x, y)))
        return marks

    def shark(self, trail: Sequence[Cell], size: int | None) -> Stamp:
        heads_left = len(trail) > 1 and trail[-1][1] < trail[-2][1]
        return Stamp("shark", self.centre(trail[-1]), shark_scale(size), heads_left)

    def route(self) -> Iterator[Mark]:
        """Yields the whole trace as one still, with the meals numbered."""
        trace, meals = self.trace, list(self.trace.meals)
        yield from self.heading(len(meals), trace.ending.seconds, trace.ending.size)
        shark, arrows = trace.start.cell, []
        for number, meal in enumerate(meals, 1):
            lane = (number % 3 - 1) * 13  # keeps legs apart where they share a cell
            points = [(x + lane, y + lane) for x, y in map(self.centre, (shark, *(meal.path or [meal.cell])))]
            yield Stroke(points, 7, LEG_COLOURS[number % 3], dashed=not meal.path)
            arrows.append(_arrow(points[-2], points[-1], LEG_COLOURS[number % 3]))
            shark = meal.cell
        yield from self.fish(*list(moments(trace))[-1])
        for cell, number in {meal.cell: number for number, meal in enumerate(meals, 1)}.items():
            yield Stamp(f"stop-{LEG_COLOURS[number % 3]}", self.centre(cell))
            yield Label(f"#{number}", self.centre(cell), (32, 27, 22, 18)[len(str(number)) - 1], "ink")
        yield from arrows
        yield self.shark([trace.start.cell], trace.start.size)

    def scenes(self, *, cell_by_cell: bool) -> Iterator[list[list[Mark]]]:
        """Yields the frames of the start, and then those of each meal."""
        steps = moments(self.trace)
        before, grid = next(steps)
        fish = self.fish(before, grid)
        yield [[*fish, *self.heading(0, before.seconds, before.size), self.shark([before.cell], before.size)]]
        for number, (meal, grid) in enumerate(steps, 1):
            trail, frames = [before.cell, *(meal.path or [meal.cell])], []
            for moves in range(len(meal.path) if cell_by_cell else 0):
                seconds = None if before.seconds is None else before.seconds + min(moves, meal.distance or 0)
                heading = self.heading(number - 1, seconds, before.size)
                frames.append([*self.swimming(trail[: moves + 1], before.size, fish, meal), *heading])
            before, fish = meal, self.fish(meal, grid)
            heading = self.heading(number, meal.seconds, meal.size)
            yield [*frames, [*self.swimming(trail, meal.size, fish, meal), *heading]]

    def swimming(self, trail: list[Cell], size: int | None, fish: list[Mark], meal: Step) -> list[Mark]:
        chosen = () if trail[-1] == meal.cell else (meal.cell, *meal.ties)
        rings = [Stamp("tie", self.centre(cell)) for cell in chosen]
        wake = Stroke([*map(self.centre, trail)], 10, "route", dashed=not meal.path)
        return [wake, *fish, *rings, self.shark(trail, size)]


def _arrow(start: Point, end: Point, colour: str) -> Stamp:
    """Returns an arrow on the edge of the cell that the move enters, clear of the number there."""
    move = complex(*end) - complex(*start)
    at = complex(*end) - move * CELL / 2 / max(abs(move), 1)
    return Stamp(f"arrow-{colour}", (at.real, at.imag), turn=degrees(phase(move)))


def panels_of(traces: Sequence[Trace]) -> list[Panel]:
    return [Panel(trace, index, len(traces)) for index, trace in enumerate(traces)]
