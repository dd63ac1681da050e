"""`babyshark replay` draws a game as a page, a picture or an animation."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from ...messages import usage as say
from ...mistakes import find_model
from ...render import page, svg
from ...trace import by_the_rules, check_drawable
from ..console import Console
from ..inputs import read_board
from ..options import Parser
from ..outputs import check_output, write_whole
from ..progress import progress


def configure(parser: Parser) -> None:
    parser.add("file", nargs="?", default="-", metavar="FILE", help=say.FILE)
    parser.add("--mistake", type=find_model, metavar="ID", help=say.MISTAKE)
    parser.add("-o", "--output", type=Path, required=True, metavar="OUT", help=say.OUTPUT)


def run(options: Namespace, console: Console) -> None:
    output, source = options.output, Path(options.file)
    check_output(output, (".html", ".svg", ".gif"), [source])
    board = read_board(options.file, console)
    check_drawable(board)
    traces = [by_the_rules(board)]
    if options.mistake:
        traces.append(options.mistake.trace(board))
    if output.suffix.lower() == ".html":
        name = f"{board.size}×{board.size}" if options.file == "-" else source.name
        data = page.render(traces, name, console.lang)
    elif output.suffix.lower() == ".svg":
        data = svg.render(traces, console.lang)
    else:
        from ...render import gif  # only this needs Pillow

        with progress(console) as report:
            data = gif.render(traces, partial(report, say.WORKING))
    write_whole(output, data)
    console.warn(say.WROTE(path=output))
