"""Repairs for slips in starting, reading and printing, which hide whether the idea is right."""

import re
from collections.abc import Iterator
from itertools import takewhile

from ..cases import SAMPLES
from ..findings.result import Finding
from ..findings.words import slip
from ..languages import nodes
from ..languages.adapter import runtime_files
from ..languages.source import Line
from ..languages.syntax import field, line_of, name_of, parts, text_of, walk
from ..messages import advice
from ..observe.checks import lines_without_a_return
from ..observe.trials import TRIALS
from ..runner import Runner
from ..runner.options import ALONE, the_answer_alone
from ..runner.outcome import Outcome, is_quiet_exit
from . import Repair, answers, prints, samples, texts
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


def missing_module(_runner: Runner, failure: Outcome) -> Iterator[Repair]:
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
    """A program that only skips a line also likes a 1 before the board. One with a loop answers a 2 twice."""

    def answers_twice(_counted: Runner) -> bool:
        once, twice = (runner.through(runner.options._replace(input=form)) for form in ("1\n{0}", "2\n{0}{0}"))
        for one, two in zip(once.look(EASY), twice.look(EASY), strict=True):
            if answers.last_number(one.stdout, 0) is None or len(two.stdout.split()) != 2 * len(one.stdout.split()):
                return False
        return True

    if not runner.options.input.startswith("1"):
        counted = runner.options._replace(input="1\n" + runner.options.input)
        yield Repair([slip("test-case-loop")], None, counted, answers_twice)


def no_output(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    if failure.verdict == "wrong-answer" and not failure.stdout and _is_silent(runner):
        yield from texts.uncalled_function(runner.program.source) if runner.program.source else ()
        yield Repair([slip("no-output")])


def ignores_input(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    def depends_on_the_board(copy: Runner) -> bool:
        return len(set(map(_behaviour, copy.look(TELLING)))) > 1

    source = runner.program.source
    board = samples.written_board(source) if source and source.language.grammar else None
    if not (board or failure.answer) or depends_on_the_board(runner):
        return
    without_input = next(runner.through(runner.options._replace(input="")).look([failure.board]))
    if _behaviour(without_input) != _behaviour(failure):
        return
    if not (source and board):
        yield Repair([slip("ignores-input", output=failure.answer)])
        return
    finding = slip(
        "ignores-input", source.line_of(board.node), *map(source.line_of, board.sides), words=advice.BOARD_IN_SOURCE
    )
    if copy := samples.reading_the_board(source, board):
        copy = copy.built_with(runtime_files("BsBoard.java")) if source.language.grammar == "java" else copy
        yield Repair([finding], copy, runner.options._replace(gives_file=True), depends_on_the_board)
    if failure.answer is not None:
        yield Repair([finding])


def missing_return(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """In C++ the optimiser takes it that such an end is never reached."""
    source = runner.program.source
    warned = lines_without_a_return(runner.program)
    for function in walk(source.tree, *nodes.FUNCTIONS) if source and source.language.grammar == "cpp" else ():
        body, end = field(function, "body"), function.end_point[0] + 1
        if source and body and any(line_of(function) <= line <= end for line in warned):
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
    source, found = runner.program.source, prints.prints_of(runner, [SAMPLES[0], *TELLING])
    lines = [source.line_of(statement) for statement in found.extra] if source else []
    if source and lines and found.has_an_answer and shape in ("debug-prints", None):
        quiet = prints.without(source, found.extra)
        yield Repair(
            [_at_lines("debug-prints", lines, failure)], quiet, works=lambda copy: _prints_one_number(copy, failure)
        )
    chatty = runner.through(runner.options._replace(read=answers.last_number))
    outcomes = list(takewhile(lambda outcome: not outcome.ran_away, chatty.look(TELLING)))
    read, is_glued = answers.best_reader(
        [(outcome.stdout, outcome.expected) for outcome in outcomes if not outcome.exit_code]
    )
    if not read and shape and failure.verdict == "wrong-answer":
        yield Repair([slip("no-output", *lines, words=advice.NO_ANSWER, output=repr(failure.output[-40:]))])
    if shape or is_glued:
        shown = _slips_shown_by(outcomes, {shape or "debug-prints": failure})
        findings = [_at_lines(name, lines, outcome) for name, outcome in shown.items()]
        yield Repair(findings, None, runner.options._replace(read=read or answers.last_number))


def _prints_one_number(copy: Runner, failure: Outcome) -> bool:
    outcomes = takewhile(lambda outcome: not outcome.ran_away, copy.look([SAMPLES[0], *TELLING, failure.board]))
    return all(outcome.answer is not None or outcome.verdict == "runtime-error" for outcome in outcomes)


def _at_lines(name: str, lines: list[Line], outcome: Outcome) -> Finding:
    if name != "debug-prints" or not lines:
        return slip(name, output=repr(outcome.output[:40]))
    numbers = list(dict.fromkeys(str(line.number) for line in lines))
    words = advice.DEBUG_PRINTS_AT if numbers[1:] else advice.DEBUG_PRINT_AT
    return slip(name, *lines, words=words, numbers=", ".join(numbers))


def _slips_shown_by(outcomes: list[Outcome], shown: dict[str, Outcome]) -> dict[str, Outcome]:
    """Reading past one forgives them all, so all must be named."""
    for each in outcomes:
        if re.search(rb"\d\.0+\Z", each.stdout):
            shown.setdefault("decimal-point", each)
        if b"\n" in each.stdout:
            shown.setdefault("debug-prints", each)
    return shown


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
    return bool(outcome.exit_code), outcome.ran_away, outcome.stdout, tuple(NO_FILE.findall(outcome.stderr))
