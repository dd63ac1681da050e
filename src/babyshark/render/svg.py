"""Draws a still of the whole route."""

from collections.abc import Iterator, Sequence
from html import escape

from ..messages import joined
from ..messages import story as say
from ..narration import ending
from ..trace import Trace
from .layout import MARGIN, Label, Mark, Stamp, panels_of
from .sprites import LIGHT, svg_sprites

LEGEND_WIDTH = 900
LEGEND_ROW = 80
MOST_PIXELS_HIGH = 900  # so that it fits on a screen


def render(traces: Sequence[Trace], lang: str) -> bytes:
    panels = panels_of(traces)
    marks = [_element(mark) for panel in panels for mark in (*panel.water(), *panel.route())]
    unit = 0.45 * max(1, panels[0].size / 5)  # scales the legend, which grows with the picture
    legend = list(_legend(lang, panels[0].height, unit))
    drawn = len(panels) * panels[0].width
    width, height = max(drawn, MARGIN + LEGEND_WIDTH * unit), panels[0].height + LEGEND_ROW * unit * len(legend) + 20
    scale = min(1, MOST_PIXELS_HIGH / height)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width * scale:.0f}" height="{height * scale:.0f}" role="img" '
        'font-family="Helvetica, Arial, sans-serif" font-weight="bold" text-anchor="middle">',
        f"<title>{escape(joined([ending(trace) for trace in traces])[lang])}</title>",
        svg_sprites(LIGHT),
        f'<rect width="{width:g}" height="{height:g}" rx="24" fill="{LIGHT["paper"]}"/>',
        f'<g transform="translate({(width - drawn) / 2:g})">',
        *marks,
        "</g>",
        *legend,
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _legend(lang: str, top: float, unit: float) -> Iterator[str]:
    for row, (sprite, meaning) in enumerate(say.STILL_KEY.items()):
        place = f"translate({MARGIN + 35 * unit:g} {top + LEGEND_ROW * unit * (row + 0.4):g}) scale({unit:g})"
        picture = _element(Stamp(sprite, (0, 0), 1.4 if sprite.startswith("arrow") else 0.75))
        if sprite.startswith("stop"):
            picture = _element(Stamp(sprite, (0, 0))) + _element(Label("#1", (0, 0), 32, "ink"))
        style = f'font-size="42" font-weight="normal" text-anchor="start" fill="{LIGHT["faint"]}"'
        yield f'<g transform="{place}">{picture}<text x="60" y="14" {style}>{escape(meaning[lang])}</text></g>'


def _element(mark: Mark) -> str:
    if isinstance(mark, Stamp):
        place = f"translate({mark.at[0]:g} {mark.at[1]:g}) scale({mark.scale:g})"
        turn = f" rotate({mark.turn:g})" if mark.turn else ""
        return f'<use href="#{mark.sprite}" transform="{place}{turn}"/>'
    colour = LIGHT[mark.colour]
    if isinstance(mark, Label):
        place = f'x="{mark.at[0]:g}" y="{mark.at[1] + 0.35 * mark.height:g}"'
        return f'<text {place} font-size="{mark.height:g}" fill="{colour}">{escape(mark.text)}</text>'
    points = " ".join(f"{x:g},{y:g}" for x, y in mark.points)
    paint = f'stroke="{colour}" stroke-width="{mark.width:g}" stroke-linejoin="round" stroke-linecap="round"'
    dashes = ' stroke-dasharray="8 16"' if mark.dashed else ""
    return f'<polyline points="{points}" fill="none" {paint}{dashes}/>'
