"""`babyshark solution` prints a program that can be submitted."""

from argparse import Namespace

from ...messages import usage as say
from ...solutions import METHODS, TEMPLATES, solution
from ..console import Console
from ..options import Parser


def configure(parser: Parser) -> None:
    parser.add("language", nargs="?", choices=TEMPLATES, default="python", help=say.SOLUTION_LANGUAGE)
    parser.add("--method", choices=METHODS, default="least", help=say.SOLUTION_METHOD)


def run(options: Namespace, console: Console) -> None:
    console.write_exactly(solution(options.language, options.method))
