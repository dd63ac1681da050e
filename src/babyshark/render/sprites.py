"""The page, the SVG and the GIF share these drawings and colours.

A sprite is a few outlines in a 100×100 cell centred on the origin, with absolute M, L and C only,
so that Pillow can be given them as polygons.
"""

from typing import NamedTuple

# Each colour is (light, dark). Pictures use the light ones.
COLOURS = {
    "paper": ("#f4fafc", "#0a1722"),
    "ink": ("#12303f", "#e3f0f6"),
    "faint": ("#54717f", "#93afbe"),
    "water": ("#dcf0f7", "#132c3f"),
    "wave": ("#a9dcf0", "#1a4a69"),
    "route": ("#0f74bd", "#6cc4ff"),
    "tie": ("#c81e78", "#ff7ac0"),
    "food": ("#ffb23e", "#ffb23e"),
    "food-ink": ("#432400", "#432400"),
    "pass": ("#11796f", "#6fdccb"),
    "wall": ("#3a5363", "#4b5f6e"),
    "wall-fish": ("#547082", "#364855"),
    "shark": ("#2b8ce0", "#4aa6f5"),
    "fin": ("#1a66ad", "#2c7fcb"),
    "pupil": ("#0b2233", "#0b2233"),
    "white": ("#ffffff", "#ffffff"),
}
LIGHT = {name: light for name, (light, _) in COLOURS.items()}
THEMED = {name: f"var(--{name})" for name in COLOURS}
NUMBER_COLOURS = {"food": "food-ink", "pass": "pass", "wall": "white", "fish": "ink"}
LEG_COLOURS = ("route", "tie", "pass")  # in turn, so that the eye can follow a route that crosses itself
LINE_WIDTH = 4


class Shape(NamedTuple):
    outline: str
    fill: str = ""
    line: str = ""


def _rounded(half: float, radius: float, x: float = 0, y: float = 0) -> str:
    """Returns a square with round corners, which is a circle if the radius is half its side."""
    side, handle = half - radius, half - radius * 0.448
    corner = [(side, -half), (handle, -half), (half, -handle), (half, -side)]
    outline = ""
    for _ in range(4):
        start, *curve = (f"{px + x:.1f} {py + y:.1f}" for px, py in corner)
        outline += f"{'L' if outline else 'M'} {start} C {' '.join(curve)} "
        corner = [(-py, px) for px, py in corner]
    return outline + "Z"


def _disc(x: float, y: float, radius: float) -> str:
    return _rounded(radius, radius, x, y)


TILE = _rounded(47, 14)
FISH = "M -41 0 C -32 -34 10 -36 27 -7 L 43 -19 C 39 -7 39 7 43 19 L 27 7 C 10 36 -32 34 -41 0 Z"
SPRITES = {
    "water": [Shape(TILE, "water")],
    "food": [Shape(FISH, "food"), Shape(_disc(-29, -5, 3), "food-ink")],
    "pass": [Shape(FISH, "water", "pass")],
    "wall": [Shape(TILE, "wall"), Shape(FISH, "wall-fish")],
    "fish": [Shape(FISH, "paper", "faint")],
    "start": [Shape(_disc(0, 0, 13), "paper", "route")],
    **{f"stop-{colour}": [Shape(_disc(0, 0, 33), "white", colour)] for colour in LEG_COLOURS},
    **{f"arrow-{colour}": [Shape("M 13 0 L -11 -14 L -11 14 Z", colour)] for colour in LEG_COLOURS},
    "tie": [Shape(_rounded(44, 12), line="tie")],
    "clock": [Shape(_disc(0, 0, 34), "white", "ink"), Shape("M 0 -22 L 0 0 L 15 10", line="ink")],
    "shark": [
        Shape("M 12 -21 C 8 -34 -1 -42 -12 -45 C -10 -36 -11 -28 -16 -18 Z", "fin"),
        Shape("M -30 -5 C -35 -15 -42 -22 -50 -25 C -49 -15 -47 -6 -43 1 C -46 7 -48 13 -48 20 C -41 17 -35 12 -30 6 Z", "fin"),
        Shape("M 49 1 C 44 -18 20 -28 -2 -25 C -18 -23 -30 -12 -37 0 C -26 18 -6 28 14 26 C 32 24 45 15 49 1 Z", "shark"),
        Shape("M 47.5 5 C 42 17 30 24.3 14 26 C 0 27.4 -14 23 -25 14 C -2 13 22 9 47.5 5 Z", "white"),
        Shape("M 8 10 C 6 22 -1 31 -11 35 C -10 26 -10 18 -8 10 Z", "fin"),
        Shape("M 22 12 C 27 20 37 18 41 9 C 35 12 28 13 22 12 Z", "pupil"),
        Shape(_disc(27, -7, 7), "white"),
        Shape(_disc(28.5, -7, 4.2), "pupil"),
    ],
}  # fmt: skip


def shark_scale(size: int | None) -> float:
    """Grows fastest while growing matters most, and never hides the next cell."""
    return round(1.36 - 1.75 / (max(size or 2, 1) + 1), 2)


def svg_sprites(colours: dict[str, str]) -> str:
    def path(shape: Shape) -> str:
        paint = f"fill:{colours.get(shape.fill, 'none')}"
        if shape.line:
            paint += f";stroke:{colours[shape.line]};stroke-width:{LINE_WIDTH};stroke-linejoin:round"
        return f'<path d="{shape.outline}" style="{paint}"/>'

    sprites = (f'<g id="{name}">{"".join(map(path, shapes))}</g>' for name, shapes in SPRITES.items())
    return f"<defs>{''.join(sprites)}</defs>"
