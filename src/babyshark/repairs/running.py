"""Repairs for slips in starting, reading and printing, which hide whether the idea is right."""

import re
from collections.abc import Iterator
from itertools import takewhile

from ..cases import SAMPLES
from ..findings.result import Finding
from ..findings.words import slip
from ..languages import nodes
from ..languages.adapter import runtime_files
from ..languages.syntax import field, line_of, name_of, parts, text_of, walk
from ..messages import advice
from ..observe.checks import warnings_of
from ..observe.trials import TRIALS
from ..runner import Runner
from ..runner.options import ALONE, the_answer_alone
from ..runner.outcome import Outcome, is_quiet_exit
from . import Repair, answers, texts
from .redirect import redirect

EASY = [SAMPLES[1], TRIALS[0].board(0, 1, 0)]  # one fish each, and different answers
TELLING = [*SAMPLES[1:], EASY[1], TRIALS[1].board(1, 0, 0), TRIALS[2].board(0, 0, 1), TRIALS[0].board(0, 1, 1)]

JVM_FINDS_NO_MAIN = re.compile(rb"public static void main\(|ClassNotFoundException|no main manifest")
NO_FILE = re.compile(rb"(?:FileNotFound|NoSuchFile|ENOENT|[Nn]o such file).*")
NO_MODULE = re.compile(rb"No module named '([\w.]+)'")
INPUT_ENDED = re.compile(rb"EOFError|No line found")
JAVA_READER = re.compile(r"new(?:java\.\w+\.)?(Scanner|BufferedReader)\((?:newInputStreamReader\()?System\.in\)+")
SLEEP = re.compile(r"(?:.*\.)?u?[Ss]leep")
HUGE_FLOAT = re.compile(rb"-?\d+(?:\.\d+)?[eE]\+?\d+")  # a wrong answer, and no slip
SHAPES = {
    "decimal-point": r"\d+\.0+\Z",
    "case-prefix": r"(?i)(?:#\d+|case #?\d+):?\s",
    "debug-prints": r"\S+\s+\S|-?[^\d.-].*\d|-?\d+[^\d.]",
}


def cannot_start(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    if (source := runner.program.source) and JVM_FINDS_NO_MAIN.search(failure.stderr):
        yield from texts.without_a_start(source)


def missing_module(_oracle: Runner, failure: Outcome) -> Iterator[Repair]:
    if module := NO_MODULE.search(failure.stderr):
        words = advice.IMPORTS_THE_JUDGE if module[1] == b"babyshark" else None
        yield Repair([slip("missing-module", words=words, name=module[1].decode())])


def files(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    def behaves_otherwise(copy: Runner) -> bool:
        return list(map(_behaviour, runner.look(EASY))) != list(map(_behaviour, copy.look(EASY)))

    def answers_there(copy: Runner) -> bool:
        return _is_silent(copy.through(options)) and not _is_silent(copy)

    source, options = runner.program.source, runner.options
    if source and not options.gives_file and (found := redirect(source, writes=False))[1]:
        yield Repair([slip("reads-file", found[1][0])], found[0], options._replace(gives_file=True), behaves_otherwise)
    if source and not options.takes_file and (found := redirect(source, writes=True))[1]:
        yield Repair([slip("writes-file", found[1][0])], found[0], options._replace(takes_file=True), answers_there)
        if failure.verdict == "runtime-error":
            yield Repair([slip("opens-file", found[1][0])], found[0], works=behaves_otherwise)
    if missing := NO_FILE.search(failure.stderr):
        yield Repair([slip("reads-file", words=advice.NO_SUCH_FILE, error=missing[0].decode(errors="replace").strip())])


def second_reader(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """The first has taken all of the input into its buffer."""
    if not (source := runner.program.source) or failure.verdict != "runtime-error":
        return
    made = ((node, "".join(text_of(node).split())) for node in walk(source.tree, "object_creation_expression"))
    readers = {node: f"bs_one.BsOne.{found[1]}" for node, text in made if (found := JAVA_READER.fullmatch(text))}
    if len(readers) > 1:
        shared = source.replacing(readers).built_with(runtime_files("BsOne.java"))
        first, second, *_ = map(source.line_of, readers)
        yield Repair([slip("second-reader", first, second, other=second.number)], shared, works=texts.gives_answers)


def test_case_loop(runner: Runner, _failure: Outcome) -> Iterator[Repair]:
    def is_right(program: Runner) -> bool:
        return all(answers.last_number(each.stdout, 0) == each.expected for each in program.look(EASY))

    if not runner.options.input.startswith("1"):
        counted = runner.options._replace(input="1\n" + runner.options.input)
        yield Repair([slip("test-case-loop")], None, counted, lambda after: is_right(after) and not is_right(runner))


def no_output(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    if failure.verdict == "wrong-answer" and not failure.stdout and _is_silent(runner):
        yield from texts.uncalled_function(runner.program.source) if runner.program.source else ()
        yield Repair([slip("no-output")])


def ignores_input(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    if failure.answer and all(each.answer == failure.answer for each in runner.look(TELLING)):
        without_input = next(runner.through(runner.options._replace(input="")).look([failure.board]))
        if without_input.answer == failure.answer:
            yield Repair([slip("ignores-input", output=failure.answer)])


def missing_return(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """In C++ the optimiser takes it that such an end is never reached."""
    source = runner.program.source
    warned = [each.line for each in warnings_of(runner.program) if each.kind == "return-type"]
    for function in walk(source.tree, *nodes.FUNCTIONS) if source and source.language.grammar == "cpp" else ():
        body, end = field(function, "body"), function.end_point[0] + 1
        if source and body and any(line_of(function) <= line.number <= end for line in warned):
            finding = slip("no-return", source.line_of(function), name=name_of(function), end=end)
            returning = source.replacing({body.children[-1]: "return {}; }"})
            yield Repair(
                [finding], returning, works=lambda copy: copy.confirm(failure.board).symptom != failure.symptom
            )


def exit_code(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """It prints its answer, and then ends with a code that says that it failed."""
    if is_quiet_exit(failure) and failure.stdout and not runner.options.any_exit_code:
        for repair in texts.with_int_main(runner.program.source) if runner.program.source else ():
            yield repair._replace(works=lambda copy: not copy.confirm(failure.board).exit_code)
        yield Repair([slip("exit-code", code=failure.exit_code)], None, runner.options._replace(any_exit_code=True))


def extra_input(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """It prints its answer, and then waits for a key to keep its window open."""
    if failure.stdout and INPUT_ENDED.search(failure.stderr) and not runner.options.input.endswith("\n"):
        with_a_key = runner.options._replace(input=runner.options.input + "\n")
        yield Repair([slip("extra-input")], None, with_a_key, lambda after: not after.confirm(failure.board).exit_code)


def sleeps(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """Left in from watching a run. Every look at such a program would have to wait for it."""

    def is_much_quicker(copy: Runner) -> bool:
        return runner.confirm(failure.board).seconds > 2 * copy.confirm(failure.board).seconds + 0.2

    if not (source := runner.program.source):
        return
    calls = (
        call for call in walk(source.tree, *nodes.CALLS) if SLEEP.fullmatch(text_of(field(call, "function", "name")))
    )
    if waits := {wait: "(0)" for call in calls if (wait := field(call, "arguments")) and text_of(wait) != "(0)"}:
        yield Repair([slip("sleeps", *map(source.line_of, waits))], source.replacing(waits), works=is_much_quicker)


def prompt(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    if not (source := runner.program.source) or source.language.grammar != "python":
        return
    calls = (call for call in walk(source.tree, "call") if text_of(field(call, "function")) == "input")
    if prompts := {call: "input()" for call in calls if parts(field(call, "arguments"))}:
        finding, quiet = slip("prompt", source.line_of(next(iter(prompts)))), source.replacing(prompts)
        yield Repair([finding], quiet, works=lambda copy: next(copy.look([failure.board])).stdout != failure.stdout)


def more_than_a_number(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    shape = _shape(failure)
    if runner.options.read is not the_answer_alone or not (
        shape or answers.may_be_glued(failure.stdout, failure.expected)
    ):
        return
    chatty = runner.through(runner.options._replace(read=answers.last_number))
    outcomes = list(takewhile(lambda each: not each.ran_away, chatty.look(TELLING)))
    read, is_glued = answers.best_reader([(each.stdout, each.expected) for each in outcomes if not each.exit_code])
    if not read and shape and failure.verdict == "wrong-answer":
        yield Repair([slip("no-output", words=advice.NO_ANSWER, output=repr(failure.output[-40:]))])
    if not (shape or is_glued):
        return
    findings = _slips_shown_by(outcomes, {shape or "debug-prints": failure})
    yield Repair(findings, None, runner.options._replace(read=read or answers.last_number))


def _slips_shown_by(outcomes: list[Outcome], shown: dict[str, Outcome]) -> list[Finding]:
    """The options forgives them all, so all must be named."""
    for each in outcomes:
        if re.search(rb"\d\.0+\Z", each.stdout):
            shown.setdefault("decimal-point", each)
        if b"\n" in each.stdout:
            shown.setdefault("debug-prints", each)
    return [slip(name, output=repr(outcome.output[:40])) for name, outcome in shown.items()]


def _shape(failure: Outcome) -> str | None:
    if not failure.stdout or ALONE.fullmatch(failure.stdout) or HUGE_FLOAT.fullmatch(failure.stdout):
        return None
    output = failure.output
    if ALONE.fullmatch("".join(filter(str.isprintable, output)).strip().encode()) and len(output.split()) == 1:
        return "unseen-characters"
    return next((name for name, pattern in SHAPES.items() if re.match(pattern, output)), None)


def _is_silent(runner: Runner) -> bool:
    return all(not outcome.stdout and outcome.verdict == "wrong-answer" for outcome in runner.look(TELLING[:3]))


def _behaviour(outcome: Outcome) -> object:
    return outcome.verdict, outcome.stdout, NO_FILE.findall(outcome.stderr)
