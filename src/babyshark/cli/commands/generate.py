"""`babyshark generate` prints test boards."""

from argparse import Namespace

from ...board import MAX_SIZE, OFFICIAL_MAX_SIZE
from ...cases import FAMILIES, generate
from ...messages import usage as say
from ..console import Console
from ..options import Parser
from ..progress import with_progress


def configure(parser: Parser) -> None:
    parser.add_number("--size", "N", say.SIZE, OFFICIAL_MAX_SIZE, range(2, MAX_SIZE + 1))
    parser.add("--kind", choices=FAMILIES, default="random", metavar="KIND", help=say.KIND)
    parser.add_seed()
    parser.add_number("--count", "C", say.COUNT, 1, range(1, 10**9 + 1))
    kinds = [f"  {kind:19}{parser.console.translate(family.catches)}" for kind, family in FAMILIES.items()]
    parser.epilog = "\n".join([parser.console.translate(say.KINDS), *kinds])


def run(options: Namespace, console: Console) -> None:
    for index in with_progress(range(options.count), console, options.count, prints_meanwhile=True):
        console.write_exactly(str(generate(options.kind, options.size, options.seed, index)))
