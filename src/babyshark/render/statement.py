"""Writes the statement as a page to hand out."""

from ..board import Board
from ..cases import SAMPLES
from ..trace import by_the_rules
from .page import render_template


def samples() -> list[tuple[Board, int | None]]:
    return [(board, by_the_rules(board).ending.seconds) for board in SAMPLES]


def render(lang: str) -> bytes:
    return render_template("handout.html.j2", lang, subtitle="", samples=samples())
