"""Builds a program again with checks, for the faults that its language lets pass or does not explain."""

import re
from collections.abc import Sequence
from contextlib import suppress

from ..board import Board
from ..languages import nodes
from ..languages.language import runtime_files
from ..languages.source import Source
from ..languages.syntax import Edits, field, line_of, parse, text_of, walk
from ..machine import CompileError, Program
from ..parsing.encoding import decode_stream
from ..runner import Runner
from ..runner.outcome import Outcome
from .crashes import Crash, read_crash
from .recording import EVENTS_FILE, Recording, TraceOptions
from .tracer import tracer_of

# The first is for GNU's library, and the second for Apple's.
CHECKED_CONTAINERS = ("-D_GLIBCXX_DEBUG", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG")
SANITIZERS = ("-O0", "-g1", "-w", "-fsanitize=address,bounds,null,signed-integer-overflow", *CHECKED_CONTAINERS)
# The same option warns of a `main` with no type, which is harmless.
MISSING_RETURN = re.compile(r"(?m)^(?:\./)?([\w.]+):(\d+):\d+: warning: (?!return type|ISO C).*\[-Wreturn-type\]")
SLOWER_THAN_A_HANG = 64  # a run that ends may take this many times the iterations after which a hang is cut short
REPORT_START = re.compile(r"(?m)^(?=\S+: runtime error:)")


def lines_without_a_return(program: Program) -> list[int]:
    """Returns the lines of the main file at which the compiler warns that a function may return nothing."""
    if not program.source:
        return []
    warnings = MISSING_RETURN.findall(decode_stream(program.compiler_said))
    return [int(line) for file_name, line in warnings if file_name == program.source.language.main_file]


def crash_on(runner: Runner, outcome: Outcome, passed: Sequence[Board] = ()) -> Crash | None:
    """In C and C++ it finds a fault that the run survived too, unless the same happens on a board that it `passed`."""
    source = runner.program.source
    if source and source.language.grammar in ("c", "cpp"):
        return _check_c(runner, source, outcome.board, passed)
    if not source or outcome.verdict != "runtime-error":
        return None
    crash = read_crash(decode_stream(outcome.stderr), source)
    if crash and crash.cause == "index" and source.language.grammar == "python":
        return _check_python_index(runner, source, crash, outcome.board)
    return crash


def _check_c(runner: Runner, source: Source, board: Board, passed: Sequence[Board]) -> Crash | None:
    """Uses sanitizers and checked containers where the compiler has them, and our own probes where not."""
    with suppress(CompileError):
        copy = runner.for_copy(source.built_with({}, SANITIZERS))
        text = _errors(copy, board)
        if crash := _fatal_report(text, source):
            on_passed_boards = (_fatal_report(_errors(copy, other), source) for other in passed)
            is_harmless = any(other and other.line == crash.line for other in on_passed_boards)
            return None if is_harmless else crash
        if "Sanitizer" not in text:  # otherwise it failed to start, or has no symbolizer to give lines
            return None
    tracer = tracer_of(runner, finds_crashes=True)
    if not tracer:
        return None
    line = tracer.record(board, TraceOptions(SLOWER_THAN_A_HANG * tracer.most_iterations, most_events=0)).crashed_at
    return Crash(line, "other") if line else None


def _fatal_report(text: str, source: Source) -> Crash | None:
    """Returns the report on the line where the run died, or else the first of those that it survived.

    The undefined-behaviour sanitizer writes one line for a fault and goes on. The address sanitizer writes a stack and
    ends the run. Where both speak of one line, the first is the more exact.
    """
    before, marker, after = text.partition("AddressSanitizer")
    *survived, lead_in = REPORT_START.split(before)
    first_line, _, rest = lead_in.partition("\n")
    if "runtime error:" in first_line:
        survived.append(first_line)
        lead_in = rest
    first_stack = after.partition("\n\n")[0]  # the later ones are those of whoever allocated the memory
    fatal = read_crash(lead_in + marker + first_stack, source) if marker else None
    for report in survived:
        crash = read_crash(report.partition("\n")[0], source)
        if crash and (not fatal or crash.line == fatal.line):
            return crash._replace(is_fatal=fatal is not None)
    return fatal


def _check_python_index(runner: Runner, source: Source, crash: Crash, board: Board) -> Crash:
    """Python does not say which index was out of range, so the line is run again with that asked."""

    def checked(file_name: str, text: str) -> str:
        edits = Edits(text)
        for subscript in walk(parse(text, "python"), "subscript"):
            if source.line(file_name, line_of(subscript)) == crash.line and (items := field(subscript, "value")):
                edits.wrap(items, f"__import__('bs_checked').Checked({text_of(items)!r}, ", ")")
        return edits.apply()

    with suppress(CompileError):
        text = _errors(runner.for_copy(source.edited(checked).built_with(runtime_files("bs_checked.py"))), board)
        if (again := read_crash(text, source)) and again.line == crash.line and again.at is not None:
            return again
    return crash


def container_of(crash: Crash, source: Source, recording: Recording | None) -> str:
    """Returns the array that was given the bad index, if its line leaves no doubt."""
    subscripts = (node for node in walk(source.tree, *nodes.SUBSCRIPTS) if source.line_of(node) == crash.line)
    on_the_line = list(map(nodes.subscript, subscripts))
    if len(on_the_line) == 1:
        return text_of(on_the_line[0][0])
    if not recording or recording.is_full:
        return ""
    given_it = [
        event.probe.container
        for event in recording.events
        if event.probe.role == "index" and event.number == crash.at and event.probe.line == crash.line
    ]
    if source.language.grammar == "java":  # it stops at the first bad index, where C goes on
        given_it = given_it[-1:]
    with_a_literal = {
        text_of(array) for array, indexes in on_the_line if list(map(text_of, indexes)) == [str(crash.at)]
    }
    arrays = with_a_literal.union(given_it)
    return arrays.pop() if len(arrays) == 1 else ""


def _errors(copy: Runner, board: Board) -> str:
    outcome, _ = next(copy.traced_runs([(board, {})], EVENTS_FILE, fresh=True))
    return decode_stream(outcome.stderr)
