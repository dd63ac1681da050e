import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..cases import Case, suite
from ..judge.languages import language_of
from ..judge.summary import json_fields
from ..judge.verdict import Result, Settings, judge
from ..messages import Text, UserError, usage
from ..messages import judge as say
from .console import Console, describe
from .files import check_output, read_boards, write_whole
from .options import Parser
from .progress import Progress
from .verdicts import COUNTEREXAMPLES, show_class, show_result

SKIPPED_FOLDERS = ("__MACOSX", "__pycache__", "node_modules", "venv")


def configure(parser: Parser) -> None:
    parser.add("programs", nargs="*", type=Path, metavar="PROGRAM", help=usage.PROGRAMS)
    parser.add("--time-limit", type=_seconds, metavar="S", help=usage.TIME_LIMIT)
    parser.add("--cases", type=Path, metavar="DIR", help=usage.CASES)
    parser.add_seed()
    parser.add("--report", type=Path, metavar="OUT.html", help=usage.REPORT)
    parser.add("--command", help=usage.COMMAND)
    parser.add_number("--jobs", "J", usage.JOBS, _cores(), range(1, 257))
    parser.add_flag("--json", usage.JSON)


def run(options: Namespace, console: Console) -> int:
    if not options.programs and options.command is None:
        raise UserError(usage.SEE_HELP(problem=usage.REQUIRED(names="PROGRAM"), command="babyshark judge"))
    paths = list(dict.fromkeys(path for given in options.programs for path in _programs_in(given)))
    if options.report:
        check_output(options.report, (".html",), paths)
    cases = suite(options.seed, list(_own_cases(options.cases, console)) if options.cases else [])
    settings = Settings(cases, options.jobs, options.seed, options.time_limit, options.command)

    results: list[Result] = []
    saved: dict[str, Path | None] = {}
    unjudged: dict[str, Text] = {}
    # If the reader of our output leaves, the exit code must still not say that all passed.
    with suppress(BrokenPipeError):
        for path in [*paths] if paths else [None]:
            try:
                result = _judge(path, settings, console)
            except UserError as error:
                console.fail(error.text)
                unjudged[str(path)] = error.text
                continue
            results.append(result)
            board_file = saved[result.program] = _save_counterexample(result, path, console)
            if options.json:
                console.json({**json_fields(result), "saved": board_file and str(board_file)})
                sys.stdout.flush()
        if not options.json and len(paths) > 1:
            show_class(results, unjudged, saved, console)
        elif not options.json and results:
            show_result(results[0], saved[results[0].program], console)
        sys.stdout.flush()
    if options.report and results:
        from ..judge import report

        name = ", ".join(map(str, options.programs)) or options.command
        write_whole(options.report, report.render(results, unjudged, name, console.lang))
        console.warn(usage.WROTE(path=options.report))
    all_passed = len(results) >= len(paths) and all(result.verdict == "passed" for result in results)
    return 2 if unjudged else 0 if all_passed else 1


def _judge(path: Path | None, settings: Settings, console: Console) -> Result:
    try:
        if path:
            path.stat()
        with Progress(console) as progress:
            return judge(path, settings, progress.update)
    except OSError as error:
        raise UserError(describe(error, path or settings.command)) from None


def _programs_in(given: Path) -> list[Path]:
    if not given.is_dir():
        # Windows' shells leave * to the program.
        is_pattern = sys.platform == "win32" and "*" in given.name
        return (sorted(given.parent.glob(given.name)) if is_pattern else []) or [given]
    found = [
        path
        for path in sorted(given.rglob("*"))
        if language_of(path)
        and path.is_file()
        and not any(part.startswith(".") or part in SKIPPED_FOLDERS for part in path.relative_to(given).parts)
    ]
    if not found:
        raise UserError(say.NO_PROGRAMS(path=given))
    return found


def _own_cases(folder: Path, console: Console) -> Iterator[Case]:
    files = sorted(folder.glob("*.in"))
    if not files:
        raise UserError(say.NO_CASES(path=folder))
    for file in files:
        yield from (Case(file.name, board) for board in read_boards(str(file), console))


def _save_counterexample(result: Result, path: Path | None, console: Console) -> Path | None:
    """Under a name that is free, or that already holds this very board."""
    if not result.counterexample:
        return None
    data = str(result.counterexample.board).encode()
    stem = re.sub(r"[^\w-]+", "_", path.stem)[:50] if path else "program"
    names = (COUNTEREXAMPLES / (f"{stem}-{number}.in" if number > 1 else f"{stem}.in") for number in count(1))
    try:
        COUNTEREXAMPLES.mkdir(exist_ok=True)
        while True:
            file = next(names)
            with suppress(FileExistsError), file.open("xb") as new:
                new.write(data)
            if file.is_file() and file.read_bytes() == data:
                return file
    except OSError as error:
        console.warn(say.NOT_SAVED(problem=describe(error, COUNTEREXAMPLES)))
        return None


def _seconds(word: str) -> float:
    with suppress(ValueError):
        if 0 < float(word) <= 3600:
            return float(word)
    raise UserError(usage.BAD_SECONDS(value=word))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
