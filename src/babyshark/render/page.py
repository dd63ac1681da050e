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


def render(traces: Sequence[Trace], name: str, lang: str) -> bytes:
    return render_template("replay.html.j2", lang, subtitle=name, data=player_data(traces))


def render_template(name: str, lang: str, **context: object) -> bytes:
    return templates().get_template(name).render(lang=lang, **context).encode()


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("babyshark.render"),
        autoescape=True,
        finalize=lambda value: value if hasattr(value, "__html__") else printable(str(value)),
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


def player_data(traces: Sequence[Trace], *, in_report: bool = False) -> dict[str, object]:
    """Returns the data for the macro `player`: one trace, or the rules' and another, of a board that can be drawn.

    In a report it opens at the divergence, of which the text above it has spoken.
    """
    board, is_pair = traces[0].board, len(traces) > 1
    divergence = first_difference(*traces) if is_pair else None
    rows = list(zip_longest(*((trace.start, *trace.meals) for trace in traces)))
    diverges_at = min(divergence.meal, len(rows) - 1) if divergence else None
    return {
        "titles": list(map(title, traces)),
        "is_traced": any(trace.source == "program" for trace in traces),
        "sentence": divergence_sentence(divergence, traces[1]) if is_pair and not in_report else None,
        "rows": rows,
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
    palettes = {step.cell_kinds: [step.kind_of(value) for value in range(SHARK + 1)] for step in steps}

    def numbers(cells: Sequence[Cell]) -> list[int]:
        return [row * trace.board.size + col for row, col in cells]  # negative for a start that was not seen

    def fields(before: Step, step: Step) -> dict[str, object]:
        return {
            "cell": numbers([step.cell])[0],
            "leaves": step.leaves,
            "cellKinds": list(palettes).index(step.cell_kinds),
            "scale": sprites.shark_scale(step.size),
            "seconds": step.seconds,
            "size": step.size,
            "eaten": step.eaten,
            "distance": step.distance,
            "path": numbers(step.path),
            "ties": numbers(step.ties),
            "waves": list(map(numbers, step.waves)),
            "why": tie_break(step) if trace.source == "rules" else trace.source,
            "grows": bool(before.size and step.size and step.size > before.size),
        }

    return {
        "opening": opening(trace).translations(),
        "ending": ending(trace).translations(),
        "walledOff": numbers(trace.ending.walled_off),
        "cellKinds": list(palettes.values()),
        "steps": [fields(before, step) for before, step in pairwise([trace.start, *steps])],
    }
