"""Repairs slips in how a program gets its board: from a file, twice, after a count, or not at all."""

import re
from collections.abc import Iterator

from ..findings.words import slip
from ..languages.language import runtime_files
from ..languages.syntax import text_of, walk
from ..messages import advice
from ..parsing.encoding import decode_stream
from ..runner import Runner
from ..runner.outcome import Outcome
from . import Repair, answers
from .boards import EASY, NO_SUCH_FILE, VARIED, behaviour, gives_answers, is_silent
from .redirect import redirect
from .written_board import reading_the_board, written_board

INPUT_ENDED = re.compile(rb"EOFError|No line found")
JAVA_READER = re.compile(r"new(?:java\.\w+\.)?(Scanner|BufferedReader)\((?:newInputStreamReader\()?System\.in\)+")


def own_files(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """Repairs a program that opens such files as input.txt and output.txt."""
    source, options = runner.program.source, runner.options

    def behaves_otherwise(copy: Runner) -> bool:
        return list(map(behaviour, runner.quick_runs(EASY))) != list(map(behaviour, copy.quick_runs(EASY)))

    def answers_in_the_file(copy: Runner) -> bool:
        return is_silent(copy.with_options(options)) and not is_silent(copy)

    if source and not options.gives_file:
        reading, lines = redirect(source, writes=False)
        if lines:
            yield Repair([slip("reads-file", lines[0])], reading, options._replace(gives_file=True), behaves_otherwise)
    if source and not options.takes_file:
        writing, lines = redirect(source, writes=True)
        if lines:
            yield Repair(
                [slip("writes-file", lines[0])], writing, options._replace(takes_file=True), answers_in_the_file
            )
        if lines and failure.verdict == "runtime-error":
            yield Repair([slip("opens-file", lines[0])], writing, works=behaves_otherwise)
    if missing := NO_SUCH_FILE.search(failure.stderr):
        yield Repair([slip("reads-file", words=advice.NO_SUCH_FILE, error=decode_stream(missing[0]).strip())])


def second_reader(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """Repairs a Java program with two readers, of which the first takes all of the input into its buffer."""
    source = runner.program.source
    if not source or failure.verdict != "runtime-error":
        return
    shared = {}
    for node in walk(source.tree, "object_creation_expression"):
        if reader := JAVA_READER.fullmatch("".join(text_of(node).split())):
            shared[node] = f"bs_one.BsOne.{reader[1]}"
    if len(shared) > 1:
        copy = source.replacing(shared).built_with(runtime_files("BsOne.java"))
        first, second, *_ = map(source.line_of, shared)
        yield Repair([slip("second-reader", first, second, other=second.number)], copy, works=gives_answers)


def test_case_loop(runner: Runner, _failure: Outcome) -> Iterator[Repair]:
    """Repairs a program that first reads a count of test cases."""
    options = runner.options

    def answers_twice(_with_a_count: Runner) -> bool:
        """A program that only skips a line also likes a 1 before the board, but does not answer a 2 twice."""
        once = runner.with_options(options._replace(input="1\n{0}")).quick_runs(EASY)
        twice = runner.with_options(options._replace(input="2\n{0}{0}")).quick_runs(EASY)
        return all(
            answers.last_number(one.stdout, 0) is not None and len(two.stdout.split()) == 2 * len(one.stdout.split())
            for one, two in zip(once, twice, strict=True)
        )

    if not options.input.startswith("1"):
        yield Repair([slip("test-case-loop")], None, options._replace(input="1\n" + options.input), answers_twice)


def ignores_input(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """Repairs a program that has a board written in its source, or prints one answer for every board."""
    source = runner.program.source
    written = written_board(source) if source and source.language.grammar else None
    if not (written or failure.answer) or _depends_on_the_board(runner):
        return
    without_input = runner.with_options(runner.options._replace(input="")).quick_run(failure.board)
    if behaviour(without_input) != behaviour(failure):
        return
    if not source or not written:
        yield Repair([slip("ignores-input", output=failure.answer)])
        return
    lines = map(source.line_of, (written.node, *written.sizes))
    finding = slip("ignores-input", *lines, words=advice.BOARD_IN_SOURCE)
    if copy := reading_the_board(source, written):
        yield Repair([finding], copy, runner.options._replace(gives_file=True), _depends_on_the_board)
    if failure.answer is not None:
        yield Repair([finding])


def _depends_on_the_board(runner: Runner) -> bool:
    return len(set(map(behaviour, runner.quick_runs(VARIED)))) > 1


def extra_input(runner: Runner, failure: Outcome) -> Iterator[Repair]:
    """Repairs a program that prints its answer, and then waits for a key to keep its window open."""
    if failure.stdout and INPUT_ENDED.search(failure.stderr) and not runner.options.input.endswith("\n"):
        with_a_key = runner.options._replace(input=runner.options.input + "\n")
        yield Repair([slip("extra-input")], None, with_a_key, lambda copy: not copy.confirm(failure.board).exit_code)
