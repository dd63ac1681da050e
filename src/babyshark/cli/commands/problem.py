"""`babyshark problem` prints the statement and the samples."""

from argparse import Namespace
from pathlib import Path

from ...cases import SAMPLES
from ...engine import solve
from ...messages import statement as say
from ...messages import usage
from ...messages.story import TITLE
from ..console import Console
from ..options import Parser
from ..outputs import check_output, write_whole


def configure(parser: Parser) -> None:
    parser.add("-o", "--output", type=Path, metavar="OUT.html", help=usage.HANDOUT)


def run(options: Namespace, console: Console) -> None:
    if not options.output:
        return _print(console)
    from ...render import statement  # only this needs Jinja

    check_output(options.output, (".html",))
    write_whole(options.output, statement.render(console.lang))
    return console.warn(usage.WROTE(path=options.output))


def _print(console: Console) -> None:
    console.say(TITLE, "bold")
    console.say(say.SETTING)
    console.say()
    for number, rule in enumerate(say.RULES, 1):
        console.show([[(f"{number}. ", "bold"), (console.translate(rule), "")]], prose=True)
    console.say()
    console.say(say.QUESTION)
    for heading, paragraph in say.SECTIONS:
        console.say(f"\n{console.translate(heading)}", "bold")
        console.say(paragraph)
    for number, board in enumerate(SAMPLES, 1):
        for heading, rows in ((say.SAMPLE_INPUT, board), (say.SAMPLE_OUTPUT, solve(board))):
            console.say(f"\n{console.translate(heading(number=number))}", "bold")
            console.say(str(rows).rstrip())
    console.say()
    console.say(say.NEXT)
