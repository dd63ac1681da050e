"""Builds a program again with checks, for the faults that its language lets pass or does not explain."""

import re
from collections.abc import Sequence
from contextlib import suppress

from ..board import Board
from ..languages import nodes
from ..languages.adapter import runtime_files
from ..languages.source import Source
from ..languages.syntax import Edits, field, line_of, parse, text_of, walk
from ..machine import CompileError, Program
from ..parsing.encoding import decode_bytes
from ..runner import Runner
from ..runner.outcome import Outcome
from .crashes import Crash, read_crash
from .recording import Orders, Recording
from .tracer import tracer_of

CHECKED_CONTAINERS = ("-D_GLIBCXX_DEBUG", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG")  # GNU's; Apple's
SANITIZERS = ("-O0", "-g1", "-w", "-fsanitize=address,bounds,null,signed-integer-overflow", *CHECKED_CONTAINERS)
# The same option warns of a `main` with no type, which is harmless.
MISSING_RETURN = re.compile(r"(?m)^(?:\./)?([\w.]+):(\d+):\d+: warning: (?!return type|ISO C).*\[-Wreturn-type\]")
REPORT_START = re.compile(r"(?m)^(?=\S+: runtime error:)")


def lines_without_a_return(program: Program) -> list[int]:
    """Returns the lines of the main file at which the compiler warns that a function may return nothing."""
    if not program.source:
        return []
    warnings = MISSING_RETURN.findall(decode_bytes(program.compiler_said)) if program.compiler_said else []
    return [int(line) for copy, line in warnings if copy == program.source.language.copy]


def crash_on(runner: Runner, outcome: Outcome, passed: Sequence[Board] = ()) -> Crash | None:
    """In C and C++ it finds a fault that the run survived too, unless the same happens on a board that it `passed`."""
    source = runner.program.source
    if source and source.language.grammar in ("c", "cpp"):
        return _check_c(runner, source, outcome.board, passed)
    if not source or outcome.verdict != "runtime-error":
        return None
    crash = read_crash(decode_bytes(outcome.stderr), source)
    if crash and crash.cause == "index" and source.language.grammar == "python":
        return _check_python_index(runner, source, crash, outcome.board)
    return crash


def _check_c(runner: Runner, source: Source, board: Board, passed: Sequence[Board]) -> Crash | None:
    """With sanitizers and checked containers where the compiler has them, and our own probes where not."""
    with suppress(CompileError):
        copy = runner.of_copy(source.built_with({}, SANITIZERS))
        text = _errors(copy, board)
        # A sanitizer may fail to start, or, with no symbolizer installed, report without lines.
        if (crash := _fatal_report(text, source)) or "Sanitizer" not in text:
            harmless = (_fatal_report(_errors(copy, other), source) for other in passed)
            return None if crash and any(other and other.line == crash.line for other in harmless) else crash
    tracer = tracer_of(runner, traps=True)
    line = tracer and tracer.record(board, Orders(64 * tracer.most_turns, most_events=0)).crashed_at
    return Crash(line, "other") if line else None


def _fatal_report(text: str, source: Source) -> Crash | None:
    """A run goes on past the mild reports. The first on the fatal line is the most exact."""
    head, marker, fatal = text.partition("AddressSanitizer")
    *mild, last = REPORT_START.split(head)
    if last.partition("\n")[0].count("runtime error:"):
        mild, last = [*mild, last.partition("\n")[0]], last.partition("\n")[2]
    reports = [crash for each in mild if (crash := read_crash(each.partition("\n")[0], source))]
    # The stacks after the first are those of whoever allocated the memory.
    ending = read_crash(last + marker + fatal.partition("\n\n")[0], source) if marker else None
    same_line = (crash for crash in reports if not ending or crash.line == ending.line)
    return next((crash._replace(is_fatal=bool(ending)) for crash in same_line), ending)


def _check_python_index(runner: Runner, source: Source, crash: Crash, board: Board) -> Crash:
    """Python does not say which index was out of range, so the line is run again with that asked."""

    def checked(copy: str, text: str) -> str:
        edits = Edits(text)
        for subscript in walk(parse(text, "python"), "subscript"):
            if source.line(copy, line_of(subscript)) == crash.line and (items := field(subscript, "value")):
                edits.wrap(items, f"__import__('bs_checked').Checked({text_of(items)!r}, ", ")")
        return edits.apply()

    with suppress(CompileError):
        text = _errors(runner.of_copy(source.edited(checked).built_with(runtime_files("bs_checked.py"))), board)
        if (again := read_crash(text, source)) and again.line == crash.line and again.at is not None:
            return again
    return crash


def container_of(crash: Crash, source: Source, recording: Recording | None) -> str:
    """The array that was given the bad index, if its line leaves no doubt."""
    on_line = [
        nodes.subscript(each) for each in walk(source.tree, *nodes.SUBSCRIPTS) if source.line_of(each) == crash.line
    ]
    if len(on_line) == 1:
        return text_of(on_line[0][0])
    if not recording or recording.is_full:
        return ""
    fixed = {text_of(array) for array, at in on_line if list(map(text_of, at)) == [str(crash.at)]}
    indexes = (each for each in recording.events if each.probe.role == "index" and each.number == crash.at)
    given = [each.probe.made_of for each in indexes if each.probe.line == crash.line]
    arrays = fixed | set(given[-1:] if source.language.grammar == "java" else given)  # Java stops at once; C goes on
    return arrays.pop() if len(arrays) == 1 else ""


def _errors(copy: Runner, board: Board) -> str:
    outcome, _ = next(copy.record([(board, {})], "events", fresh=True))
    return decode_bytes(outcome.stderr)
