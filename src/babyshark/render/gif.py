"""Paints an animation of the meals, with Pillow and the font that comes inside it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise, zip_longest

from PIL import GifImagePlugin, Image, ImageChops, ImageDraw, ImageFont

from ..trace import Trace
from .layout import Label, Mark, Panel, Point, Stamp, Stroke, panels_of
from .sprites import LIGHT, LINE_WIDTH, SPRITES

HEIGHT_IN_PIXELS = 640
OVERSAMPLING = 4  # Pillow draws shapes with hard edges, so they are drawn larger and then reduced
MOST_MOVES_DRAWN = 300  # past this, a frame is a whole meal, or nobody would watch to the end
DASH = 12  # the length of a dash, in a picture's units
LINES_IN_A_CURVE = 12
UNCHANGED = 255  # the transparent colour, whose index is past the palette's own

# How long each kind of frame is shown.
START_MS = 900
STEP_MS = 160
MEAL_MS = 360
WHOLE_MEAL_MS = 120
END_MS = 2500


def render(traces: Sequence[Trace], on_frame: Callable[[int, int], None]) -> bytes:
    panels = panels_of(traces)
    paths = [[len(meal.path) for meal in trace.meals] for trace in traces]
    cell_by_cell = max(map(sum, paths)) <= MOST_MOVES_DRAWN
    moves_by_meal = [max(moves) for moves in zip_longest(*paths, fillvalue=0)]
    total = 1 + len(moves_by_meal) + (sum(moves_by_meal) if cell_by_cell else 0)
    scale = min(1, HEIGHT_IN_PIXELS / panels[0].height)
    size = round(len(panels) * panels[0].width * scale), round(panels[0].height * scale)
    water = _paint(Image.new("RGB", size, LIGHT["paper"]), (mark for panel in panels for mark in panel.water()), scale)
    palette = _palette()
    # Frame by frame, because Pillow's `save` holds them all in memory.
    chunks, last = [], None
    for done, (marks, duration) in enumerate(_frames(panels, cell_by_cell=cell_by_cell)):
        on_frame(done, total)
        image = _paint(water.copy(), marks, scale).quantize(palette=palette, dither=Image.Dither.NONE)
        if done == total - 1:
            duration = END_MS
        elif done == 0:
            duration = START_MS
        if last is None:
            chunks += GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0]
        change, corner = (image, (0, 0)) if last is None else _change(last, image)
        chunks += GifImagePlugin.getdata(change, corner, duration=duration, transparency=UNCHANGED, disposal=1)
        last = image
    return b"".join([*chunks, b";"])


def _change(last: Image.Image, image: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """Returns the part of the image that is new, and its corner. The last frame shows through the rest."""
    difference = ImageChops.difference(last, image)
    box = difference.getbbox() or (0, 0, 1, 1)
    change = image.crop(box)
    change.paste(UNCHANGED, mask=difference.crop(box).point([255] + [0] * 255, "1"))
    return change, box[:2]


def _frames(panels: Sequence[Panel], *, cell_by_cell: bool) -> Iterator[tuple[list[Mark], int]]:
    """Panels start each meal together; one that has finished holds its last frame."""
    shown: list[list[Mark]] = [[] for _ in panels]
    for scenes in zip_longest(*(panel.scenes(cell_by_cell=cell_by_cell) for panel in panels), fillvalue=()):
        for step, frames in enumerate(zip_longest(*scenes)):
            shown = [frame or last for frame, last in zip(frames, shown, strict=True)]
            duration = STEP_MS if step else MEAL_MS
            if not cell_by_cell:
                duration = WHOLE_MEAL_MS
            yield [mark for frame in shown for mark in frame], duration


def _paint(image: Image.Image, marks: Iterable[Mark], scale: float) -> Image.Image:
    for mark in marks:
        if isinstance(mark, Stamp):
            picture = _sprite(mark.sprite, mark.scale * scale, mark.mirrored)
        elif isinstance(mark, Label):
            picture = _label(mark.text, mark.height * scale, mark.colour)
        else:
            lines = _dashes(mark) if mark.dashed else [mark.points]
            for line in lines:
                points = [(x * scale, y * scale) for x, y in line]
                ImageDraw.Draw(image).line(points, LIGHT[mark.colour], round(mark.width * scale), "curve")
            continue
        corner = (round(mark.at[0] * scale) - picture.width // 2, round(mark.at[1] * scale) - picture.height // 2)
        image.paste(picture, corner, picture)
    return image


def _dashes(stroke: Stroke) -> Sequence[Sequence[Point]]:
    start, end = complex(*stroke.points[0]), complex(*stroke.points[-1])
    count = max(1, round(abs(end - start) / DASH))
    points = (start + (end - start) * step / count for step in range(count + 1))
    return list(pairwise((point.real, point.imag) for point in points))[::2]


@cache
def _sprite(name: str, scale: float, mirrored: bool) -> Image.Image:
    side, zoom = 2 * round(54 * scale) * OVERSAMPLING, scale * OVERSAMPLING
    image = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(image)
    for shape in SPRITES[name]:
        points = [(side / 2 + (-x if mirrored else x) * zoom, side / 2 + y * zoom) for x, y in _polygon(shape.outline)]
        if shape.fill:
            pen.polygon(points, LIGHT[shape.fill])
        if shape.line:
            pen.line(points, LIGHT[shape.line], round(LINE_WIDTH * zoom), "curve")
    return image.reduce(OVERSAMPLING)


@cache
def _label(text: str, height: float, colour: str) -> Image.Image:
    font = ImageFont.load_default(height * OVERSAMPLING)
    size = [2 * OVERSAMPLING * round(height * share + 1) for share in (0.35 * len(text), 0.7)]
    image = Image.new("RGBA", (size[0], size[1]))
    baseline = size[0] / 2, size[1] / 2 + 0.35 * height * OVERSAMPLING
    weight = round(height * OVERSAMPLING / 36)
    ImageDraw.Draw(image).text(baseline, text, LIGHT[colour], font, "ms", stroke_width=weight)
    return image.reduce(OVERSAMPLING)


def _polygon(outline: str) -> list[Point]:
    """Returns the points of an SVG path, with each Bézier curve as short straight lines."""
    points: list[complex] = []
    for command, arguments in re.findall(r"([MLCZ])([^MLCZ]*)", outline):
        numbers = [float(number) for number in arguments.split()]
        given = list(map(complex, numbers[::2], numbers[1::2]))
        if command == "C":
            a, b, c, d = points[-1], *given
            steps = ((step / LINES_IN_A_CURVE, 1 - step / LINES_IN_A_CURVE) for step in range(1, LINES_IN_A_CURVE + 1))
            given = [u**3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t**3 * d for t, u in steps]
        points += points[:2] if command == "Z" else given
    return [(point.real, point.imag) for point in points]


def _palette() -> Image.Image:
    """Returns the art's colours and the blends along its edges. One palette for all frames keeps the file small."""
    colours = {name: bytes.fromhex(value[1:]) for name, value in LIGHT.items()}
    edges = [(name, "water") for name in colours] + [("food", "food-ink"), ("wall-fish", "white")]
    edges += [("shark", "white"), ("pupil", "white"), ("ink", "paper"), ("faint", "paper")]
    blends = {
        bytes(
            (front * share + back * (6 - share)) // 6 for front, back in zip(colours[top], colours[under], strict=True)
        )
        for top, under in edges
        for share in range(7)
    }
    palette = Image.new("P", (1, 1))
    palette.putpalette(b"".join(sorted(blends)).ljust(3 * UNCHANGED, b"\0"))
    return palette
