"""`babyshark mistakes` shows the catalogue of known mistakes."""

from argparse import Namespace
from textwrap import indent

from ...engine import solve
from ...messages import Text
from ...messages import story as about
from ...messages import usage as say
from ...mistakes import CATALOGUE, Model, find_model
from ...render.terminal import conclusion, show_divergence
from ...trace import by_the_rules, first_difference
from ..console import Console
from ..options import Parser


def configure(parser: Parser) -> None:
    parser.add("model", nargs="?", metavar="ID", help=say.MISTAKE_ID)
    parser.add_flag("--json", say.JSON)


def run(options: Namespace, console: Console) -> None:
    names = options.model.split("+") if options.model else [mistake.id for mistake in CATALOGUE]
    for model in [find_model(name) for name in names]:
        if options.json:
            console.json(_fields(model))
        elif options.model:
            _show_in_full(model, console)
        else:
            console.show([[(f"{model!s:23} ", "bold"), (console.translate(_meaning(model)), "")]])


def _meaning(model: Model) -> Text:
    return about.MEANING(title=model.mistakes[0].title, does=model.mistakes[0].does)


def _fields(model: Model) -> dict[str, object]:
    mistake, board = model.mistakes[0], model.witness()
    return {
        "id": mistake.id,
        "description": mistake.does.translations(),
        "rule": mistake.rule.translations(),
        "fix": mistake.fix.translations(),
        "variants": list(mistake.variants),
        "witness": {"board": board.rows, "expected": solve(board), "seconds": model.predict(board).seconds},
    }


def _show_in_full(model: Model, console: Console) -> None:
    mistake, board = model.mistakes[0], model.witness()
    console.show([[(f"{model}: ", "bold"), (console.translate(_meaning(model)), "")], []])
    console.say(mistake.rule)
    console.say(about.FIX(fix=mistake.fix))
    console.say(f"\n{console.translate(about.WITNESS)}\n\n{indent(str(board), '    ')}")
    traces = by_the_rules(board), model.trace(board)
    console.show(conclusion(trace, console.lang) for trace in traces)
    console.show(show_divergence(traces, first_difference(*traces), console.lang))
