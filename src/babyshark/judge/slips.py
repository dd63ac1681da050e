"""Slips in reading and printing, which hide whether the idea is right, and how to look past each."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from ..cases import SAMPLES
from ..languages.syntax import field, parse, parts, text_of, walk
from ..machine import CompileError
from ..messages.advice import READS_SOME_FILE
from ..observe.redirect import redirect
from ..observe.watch import CALIBRATION
from ..oracle import Oracle
from ..oracle.lens import ALONE, the_answer_alone
from ..oracle.outcome import Outcome, is_quiet_exit
from . import answers
from .advice import void_main
from .result import Finding
from .words import slip

EASY = [SAMPLES[1], CALIBRATION[0]]  # one fish each, and different answers
TELLING = [*SAMPLES[1:], *CALIBRATION[:4]]

NO_MAIN = re.compile(rb"public static void main\(|ClassNotFoundException|no main manifest")
NO_FILE = re.compile(rb"FileNotFound|NoSuchFile|ENOENT|[Nn]o such file")
NO_MODULE = re.compile(rb"No module named '([\w.]+)'")
INPUT_ENDED = re.compile(rb"EOFError|No line found")
SHAPES = {
    "decimal-point": r"\d+\.0+\Z",
    "case-prefix": r"(?i)(?:#\d+|case #?\d+):?\s",
    "prompt": r"(?i)\D*(?:enter|input|입력|\?)",
    "debug-prints": r"\S+\s+\S|-?[^\d.-].*\d|-?\d+[^\d.]",
}


class Slip(NamedTuple):
    findings: Sequence[Finding]
    past: Oracle | None = None  # runs the program as if the slip were mended


def find_slip(oracle: Oracle, failure: Outcome) -> Slip | None:
    """The first that stands in the way. Each is shown by what the program does, not by how its source looks."""
    if NO_MAIN.search(failure.stderr):
        return Slip([slip("no-main")])
    if module := NO_MODULE.search(failure.stderr):
        return Slip([slip("missing-module", name=module[1].decode())])
    at_once = (_file, _test_case_loop, _no_input_or_output) if failure.board in SAMPLES[:2] else ()
    finders: Sequence[Callable[[Oracle, Outcome], Slip | None]] = (*at_once, _exit_code, _extra_input, _printing)
    return next(filter(None, (find(oracle, failure) for find in finders)), None)


def _file(oracle: Oracle, failure: Outcome) -> Slip | None:
    source, lens = oracle.program.source, oracle.lens
    if lens.gives_file or lens.takes_file:  # its file names have been replaced already
        return None
    missing = (
        Slip([Finding("slip", "board", [READS_SOME_FILE], "reads-file")]) if NO_FILE.search(failure.stderr) else None
    )
    found = source and redirect(source)
    if not found or not (found.reads or found.writes):
        return missing
    try:
        past = oracle.of_copy(found.source, lens._replace(gives_file=True, takes_file=bool(found.writes)))
    except CompileError:
        return missing
    before, after = list(oracle.look(EASY)), list(past.look(EASY))
    if list(map(_behaviour, before)) == list(map(_behaviour, after)):
        return missing
    findings, copy = [], found.source.language.copy
    if found.reads:
        findings.append(slip("reads-file", found.source.line(copy, found.reads[0])))
    if found.writes and not any(each.stdout for each in before):
        findings.append(slip("writes-file", found.source.line(copy, found.writes[0])))
    return Slip(findings, past) if findings else missing


def _test_case_loop(oracle: Oracle, failure: Outcome) -> Slip | None:
    def is_off(outcome: Outcome) -> bool:
        return answers.last_number(outcome.stdout, 0) != outcome.expected

    past = oracle.through(oracle.lens._replace(input="1\n" + oracle.lens.input))
    if (
        oracle.lens.input.startswith("1")
        or any(map(is_off, past.look(EASY)))
        or not any(map(is_off, oracle.look(EASY)))
    ):
        return None
    return Slip([slip("test-case-loop")], past)


def _no_input_or_output(oracle: Oracle, failure: Outcome) -> Slip | None:
    if failure.verdict != "wrong-answer" or failure.answer == 0:
        return None
    if any(_behaviour(each) != _behaviour(failure) for each in oracle.look(TELLING)):
        return None
    if not failure.stdout:
        return Slip([slip("no-output")])
    without_input = next(oracle.through(oracle.lens._replace(input="")).look([failure.board]))
    is_same = failure.answer is not None and without_input.answer == failure.answer
    return Slip([slip("ignores-input", output=failure.answer)]) if is_same else None


def _exit_code(oracle: Oracle, failure: Outcome) -> Slip | None:
    """It prints its answer, and then ends with a code that says that it failed."""
    if not (is_quiet_exit(failure) and failure.stdout) or oracle.lens.any_exit_code:
        return None
    found = oracle.program.source and void_main(oracle.program.source)
    past = oracle.through(oracle.lens._replace(any_exit_code=True))
    return Slip([found or slip("exit-code", code=failure.exit_code)], past)


def _extra_input(oracle: Oracle, failure: Outcome) -> Slip | None:
    """It prints its answer, and then waits for a key to keep its window open."""
    if oracle.lens.input.endswith("\n") or not (failure.stdout and INPUT_ENDED.search(failure.stderr)):
        return None
    past = oracle.through(oracle.lens._replace(input=oracle.lens.input + "\n"))
    outcome = next(past.look([failure.board]))
    return Slip([slip("extra-input")], past) if outcome.verdict in ("passed", "wrong-answer") else None


def _printing(oracle: Oracle, failure: Outcome) -> Slip | None:
    if oracle.lens.read is not the_answer_alone or not failure.stdout:
        return None
    shape = None if ALONE.fullmatch(failure.stdout) else _shape(failure, oracle)
    if not (shape or answers.may_be_glued(failure.stdout, failure.expected)):
        return None
    chatty = oracle.through(oracle.lens._replace(read=answers.last_number))
    outcomes = list(takewhile(lambda each: not each.ran_away, chatty.look(TELLING)))
    read, is_glued = answers.best_reader([(each.stdout, each.expected) for each in outcomes])
    if not (shape or is_glued):
        return None
    # The lens forgives them all, so all must be named.
    shown = {shape or "debug-prints": failure}
    for each in outcomes:
        if re.search(rb"\d\.0+\Z", each.stdout):
            shown.setdefault("decimal-point", each)
        if b"\n" in each.stdout and shape != "prompt":
            shown.setdefault("debug-prints", each)
    findings = [slip(name, output=repr(outcome.output[:40])) for name, outcome in shown.items()]
    return Slip(findings, oracle.through(oracle.lens._replace(read=read)))


def _shape(failure: Outcome, oracle: Oracle) -> str | None:
    output, source = failure.output, oracle.program.source
    if ALONE.fullmatch("".join(filter(str.isprintable, output)).strip().encode()) and len(output.split()) == 1:
        return "unseen-characters"
    if source and source.language.grammar == "python":
        calls = walk(parse(source.main.text, "python"), "call")
        prompts = (parts(field(call, "arguments")) for call in calls if text_of(field(call, "function")) == "input")
        if any(len(words := text_of(each[0]).lstrip("f")) > 2 and words[1] == output[0] for each in prompts if each):
            return "prompt"
    return next((name for name, pattern in SHAPES.items() if re.match(pattern, output)), None)


def _behaviour(outcome: Outcome) -> object:
    return outcome.verdict.replace("passed", "wrong-answer"), outcome.stdout, bool(NO_FILE.search(outcome.stderr))
