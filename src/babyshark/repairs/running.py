"""Repairs slips in how a program starts and ends."""

import re
from collections.abc import Iterator

from ..findings.words import slip
from ..languages import nodes
from ..languages.syntax import field, line_of, name_of, text_of, walk
from ..messages import advice
from ..runner import Runner
from ..runner.outcome import Outcome, is_quiet_exit
from ..tracing.checks import lines_without_a_return
from . import Repair, sources

JVM_FINDS_NO_MAIN = re.compile(rb"public static void main\(|ClassNotFoundException|no main manifest")
NO_MODULE = re.compile(rb"No module named '([\w.]+)'")
SLEEP = re.compile(r"(?:.*\.)?u?[Ss]leep")
NOTICEABLE_SECONDS = 0.2  # more than the same run varies by


def cannot_start(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    if runner.program.source and JVM_FINDS_NO_MAIN.search(failure.stderr):
        yield from sources.without_a_start(runner.program.source)


def missing_module(_runner: Runner, failure: Outcome) -> Iterator[Repair]:
    if module := NO_MODULE.search(failure.stderr):
        words = advice.IMPORTS_THE_JUDGE if module[1] == b"babyshark" else None
        yield Repair([slip("missing-module", words=words, name=module[1].decode())])


def missing_return(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """Repairs a C++ function that ends without its `return`. The optimiser assumes that this never happens."""
    source = runner.program.source
    if not source or source.language.grammar != "cpp":
        return
    warned_lines = lines_without_a_return(runner.program)
    for function in walk(source.tree, *nodes.FUNCTIONS):
        body, last_line = field(function, "body"), function.end_point[0] + 1
        if body and any(line_of(function) <= line <= last_line for line in warned_lines):
            yield Repair(
                [slip("no-return", source.line_of(function), name=name_of(function), end=last_line)],
                source.replacing({body.children[-1]: "return {}; }"}),
                works=lambda copy: copy.confirm(failure.board).symptom != failure.symptom,
            )


def exit_code(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """Repairs a program that prints its answer, and then ends with a code that says that it failed."""
    if not is_quiet_exit(failure) or not failure.stdout or runner.options.any_exit_code:
        return
    if runner.program.source:
        for repair in sources.with_int_main(runner.program.source):
            yield repair._replace(works=lambda copy: not copy.confirm(failure.board).exit_code)
    yield Repair([slip("exit-code", code=failure.exit_code)], None, runner.options._replace(any_exit_code=True))


def sleeps(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """Repairs a `sleep` that is left in from watching a run."""

    def is_much_quicker(copy: Runner) -> bool:
        return runner.confirm(failure.board).seconds > 2 * copy.confirm(failure.board).seconds + NOTICEABLE_SECONDS

    source = runner.program.source
    if not source:
        return
    durations = []
    for call in walk(source.tree, *nodes.CALLS):
        arguments = field(call, "arguments")
        if arguments and SLEEP.fullmatch(text_of(field(call, "function", "name"))) and text_of(arguments) != "(0)":
            durations.append(arguments)
    if durations:
        copy = source.replacing(dict.fromkeys(durations, "(0)"))
        yield Repair([slip("sleeps", *map(source.line_of, durations))], copy, works=is_much_quicker)
