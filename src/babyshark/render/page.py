"""Writes web pages that need no other file. Python decides what happens, and the page only draws it."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise, zip_longest

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..board import SHARK, cell_name
from ..messages import evidence, judge, ladder, printable, statement
from ..messages import story as say
from ..narration import divergence_sentence, ending, opening, tie_break, title
from ..rules import Cell
from ..trace import Step, Trace, first_difference
from . import sprites


def render(traces: Sequence[Trace], subtitle: str, lang: str) -> bytes:
    return render_template("replay.html.j2", lang, subtitle=subtitle, data=player_data(traces))


def render_template(template: str, lang: str, **context: object) -> bytes:
    return templates().get_template(template).render(lang=lang, **context).encode()


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("babyshark.render"),
        autoescape=True,
        finalize=_without_control_characters,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    words = {key: text.translations() for key, text in (say.PAGE | evidence.PAGE | ladder.PAGE).items()}
    environment.globals.update(
        story=say, of_evidence=evidence, of_ladder=ladder, of_statement=statement, of_judge=judge
    )
    environment.globals.update(words=words, sprites=sprites, cell_name=cell_name)
    return environment


def _without_control_characters(value: object) -> object:
    """A template may show a program's output or a file's name, which can hold anything. Our own HTML is left alone."""
    return value if hasattr(value, "__html__") else printable(str(value))


def player_data(traces: Sequence[Trace], *, in_report: bool = False) -> dict[str, object]:
    """Returns the data for the template macro `player`, given one trace, or the right trace and another.

    The board must be small enough to draw. In a report the player opens at the divergence, which the report has
    already described.
    """
    board, is_pair = traces[0].board, len(traces) > 1
    divergence = first_difference(*traces) if is_pair else None
    table_rows = list(zip_longest(*((trace.start, *trace.meals) for trace in traces)))
    # A program that hangs after the last meal diverges at a meal that neither shark has.
    diverges_at = min(divergence.meal, len(table_rows) - 1) if divergence else None
    return {
        "titles": list(map(title, traces)),
        "has_program_trace": any(trace.source == "program" for trace in traces),
        "sentence": divergence_sentence(divergence, traces[1]) if is_pair and not in_report else None,
        "rows": table_rows,
        "events": {
            "size": board.size,
            "cells": list(board.cells),
            "tracks": list(map(_track, traces)),
            "divergence": diverges_at,
            "opensAt": diverges_at if divergence and in_report else 0,
        },
    }


def _track(trace: Trace) -> dict[str, object]:
    """Returns what track.js draws. A cell is its number, counted along the rows."""
    steps = [trace.start, *trace.meals]
    # A palette says what each value, 0 to 9, is to the shark: water, food or a wall. It changes as the shark grows.
    palettes = {step.cell_kinds: [step.kind_of(value) for value in range(SHARK + 1)] for step in steps}

    def cell_numbers(cells: Sequence[Cell]) -> list[int]:
        return [row * trace.board.size + col for row, col in cells]  # an unknown start comes out negative

    def fields(before: Step, step: Step) -> dict[str, object]:
        return {
            "cell": cell_numbers([step.cell])[0],
            "leaves": step.leaves,  # the value that the meal leaves in its cell
            "paletteIndex": list(palettes).index(step.cell_kinds),
            "scale": sprites.shark_scale(step.size),
            "seconds": step.seconds,
            "size": step.size,
            "eaten": step.eaten,  # meals at this size
            "distance": step.distance,
            "path": cell_numbers(step.path),
            "ties": cell_numbers(step.ties),
            "waves": list(map(cell_numbers, step.waves)),  # the cells 1, 2, ... moves away
            "why": tie_break(step) if trace.source == "rules" else trace.source,  # the key of the caption
            "grows": bool(before.size and step.size and step.size > before.size),  # a size may be unknown
        }

    return {
        "opening": opening(trace).translations(),
        "ending": ending(trace).translations(),
        "walledOff": cell_numbers(trace.ending.walled_off),
        "palettes": list(palettes.values()),
        "steps": [fields(trace.start, trace.start), *(fields(before, step) for before, step in pairwise(steps))],
    }
