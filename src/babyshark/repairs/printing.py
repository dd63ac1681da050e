"""Repairs slips in what a program prints: nothing, a prompt, debug prints, or more than the number alone."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from ..cases import SAMPLES
from ..findings.result import Finding
from ..findings.words import slip
from ..languages.source import Line
from ..languages.syntax import field, parts, text_of, walk
from ..messages import advice
from ..runner import Runner
from ..runner.options import LONE_NUMBER, the_answer_alone
from ..runner.outcome import Outcome
from . import Repair, answers, debug_prints, sources
from .boards import VARIED, is_silent

HUGE_FLOAT = re.compile(rb"-?\d+(?:\.\d+)?[eE]\+?\d+")  # a wrong answer, and no slip
SLIPS_BY_OUTPUT = {
    "decimal-point": r"\d+\.0+\Z",
    "case-prefix": r"(?i)(?:#\d+|case #?\d+):?\s",
    "debug-prints": r"\S+\s+\S|-?[^\d.-].*\d|-?\d+[^\d.]",  # two words, or a number with text before or after it
}
CHARACTERS_QUOTED = 40


def no_output(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    if failure.verdict == "wrong-answer" and not failure.stdout and is_silent(runner):
        if runner.program.source:
            yield from sources.uncalled_function(runner.program.source)
        yield Repair([slip("no-output")])


def prompt(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """Repairs such calls as `input("N: ")`."""
    source = runner.program.source
    if not source or source.language.grammar != "python":
        return
    calls = (call for call in walk(source.tree, "call") if text_of(field(call, "function")) == "input")
    prompting = [call for call in calls if parts(field(call, "arguments"))]
    if prompting:
        yield Repair(
            [slip("prompt", source.line_of(prompting[0]))],
            source.replacing(dict.fromkeys(prompting, "input()")),
            works=lambda copy: copy.quick_run(failure.board).stdout != failure.stdout,
        )


def more_than_a_number(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """First tries a copy without the debug prints, and then reads the answer out of all that is printed."""
    slip_id = _slip_shown_by(failure)
    is_already_forgiven = runner.options.read is not the_answer_alone
    if is_already_forgiven or not (slip_id or answers.may_be_glued(failure.stdout, failure.expected)):
        return
    source, found = runner.program.source, debug_prints.prints_of(runner, [SAMPLES[0], *VARIED])
    lines = [source.line_of(statement) for statement in found.extra] if source else []
    if source and lines and found.has_an_answer and slip_id in ("debug-prints", None):
        finding, quiet = _finding("debug-prints", lines, failure), debug_prints.without(source, found.extra)
        yield Repair([finding], quiet, works=lambda copy: _prints_one_number(copy, failure))

    forgiving = runner.with_options(runner.options._replace(read=answers.last_number))
    outcomes = _until_a_hang(forgiving.quick_runs(VARIED))
    printed = [answers.Printed(outcome.stdout, outcome.expected) for outcome in outcomes if not outcome.exit_code]
    read, is_glued = answers.best_reader(printed)
    if not read and slip_id and failure.verdict == "wrong-answer":
        ending = repr(failure.output[-CHARACTERS_QUOTED:])
        yield Repair([slip("no-output", *lines, words=advice.NO_ANSWER, output=ending)])
    if slip_id or is_glued:
        examples = _with_other_slips({slip_id or "debug-prints": failure}, outcomes)
        findings = [_finding(name, lines, outcome) for name, outcome in examples.items()]
        yield Repair(findings, None, runner.options._replace(read=read or answers.last_number))


def _slip_shown_by(failure: Outcome) -> str | None:
    if not failure.stdout or LONE_NUMBER.fullmatch(failure.stdout) or HUGE_FLOAT.fullmatch(failure.stdout):
        return None
    output = failure.output
    visible = "".join(filter(str.isprintable, output)).strip()
    if LONE_NUMBER.fullmatch(visible.encode()) and len(output.split()) == 1:
        return "unseen-characters"
    return next((name for name, pattern in SLIPS_BY_OUTPUT.items() if re.match(pattern, output)), None)


def _with_other_slips(examples: dict[str, Outcome], outcomes: list[Outcome]) -> dict[str, Outcome]:
    """To read past one slip forgives them all, so all must be named."""
    for outcome in outcomes:
        if re.search(rb"\d\.0+\Z", outcome.stdout):
            examples.setdefault("decimal-point", outcome)
        if b"\n" in outcome.stdout:
            examples.setdefault("debug-prints", outcome)
    return examples


def _finding(slip_id: str, lines: list[Line], example: Outcome) -> Finding:
    if slip_id != "debug-prints" or not lines:
        return slip(slip_id, output=repr(example.output[:CHARACTERS_QUOTED]))
    numbers = list(dict.fromkeys(str(line.number) for line in lines))
    words = advice.DEBUG_PRINTS_AT if len(numbers) > 1 else advice.DEBUG_PRINT_AT
    return slip(slip_id, *lines, words=words, numbers=", ".join(numbers))


def _prints_one_number(copy: Runner, failure: Outcome) -> bool:
    outcomes = _until_a_hang(copy.quick_runs([SAMPLES[0], *VARIED, failure.board]))
    return all(outcome.answer is not None or outcome.verdict == "runtime-error" for outcome in outcomes)


def _until_a_hang(outcomes: Iterable[Outcome]) -> list[Outcome]:
    return list(takewhile(lambda outcome: not outcome.ran_away, outcomes))
