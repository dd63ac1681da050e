"""Finds the debug prints, by marking the output of each print statement in a copy."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from tree_sitter import Node

from ..board import Board
from ..languages.source import Source
from ..languages.syntax import Edits, text_of, walk
from ..machine import CompileError
from ..runner import Runner
from ..runner.options import LONE_NUMBER
from . import answers

# How a print statement starts, and how the same stream is given a mark. Two streams need not keep their order.
MARKING = {
    r"print\((?!.*\bfile ?=)": 'print("{}", end="")',
    r"sys\.stdout\.write\(": 'sys.stdout.write("{}")',
    r"(?:pprint\.)?pprint\(": 'print("{}", end="")',
    r"((?:std::)?cout) *<<": r'\1 << "{}"',
    r"(?:std::)?(?:printf|puts|putchar) *\(": 'printf("{}")',
    r"System\.out\.(?:print|printf|println|format) *\(": 'System.out.print("{}")',
    r"console\.(?:log|table|info) *\(|process\.stdout\.write *\(": 'process.stdout.write("{}")',
}
OPENS = "~[{}~"  # the braces take the statement's number
CLOSES = "~]~"
MARK = re.compile(rb"~\[(\d+)~|~\]~")
UNMARKED = -1  # stands for whatever prints in another way, such as a BufferedWriter


PrintedBy = dict[int, list[bytes]]  # what each statement printed in one run, each time that it ran


class Prints(NamedTuple):
    extra: list[Node]  # the statements that were seen to print something other than the answer
    has_an_answer: bool  # without them, one number alone is printed on each board


def prints_of(runner: Runner, boards: Sequence[Board]) -> Prints:
    source = runner.program.source
    marks = _marks_for(source) if source and source.language.grammar else {}
    if source and marks:
        with suppress(CompileError):
            copy = runner.for_copy(_marked(source, marks), runner.options._replace(read=answers.last_number))
            outcomes = takewhile(lambda outcome: not outcome.ran_away, copy.short_runs(boards))
            seen = [(_by_statement(outcome.stdout), outcome.expected) for outcome in outcomes if not outcome.exit_code]
            return _sorted_out(seen, list(marks))
    return Prints([], False)


def without(source: Source, statements: Sequence[Node]) -> Source:
    return source.replacing(dict.fromkeys(statements, source.language.empty_statement))


def _marks_for(source: Source) -> dict[Node, str]:
    marks = {}
    for statement in walk(source.tree, "expression_statement"):
        if (
            statement.parent
            and statement.parent.type == "for_statement"
            and not source.language.can_have_alternatives(statement)
        ):
            continue
        for start, mark in MARKING.items():
            if found := re.match(start, text_of(statement), re.DOTALL):
                marks[statement] = found.expand(mark)
    return marks


def _marked(source: Source, marks: dict[Node, str]) -> Source:
    edits = Edits(source.main.text)
    for number, (statement, mark) in enumerate(marks.items()):
        source.language.insert_around(edits, statement, mark.format(OPENS.format(number)), mark.format(CLOSES))
    return source.with_text(edits.apply())


def _by_statement(output: bytes) -> PrintedBy:
    """Marks nest, since a print statement may call a function that prints too."""
    printed: dict[int, list[bytes]] = defaultdict(list)
    running, done = [(UNMARKED, bytearray())], 0
    for mark in MARK.finditer(output):
        running[-1][1].extend(output[done : mark.start()])
        done = mark.end()
        if mark[1]:
            running.append((int(mark[1]), bytearray()))
        elif len(running) > 1:
            number, text = running.pop()
            printed[number].append(bytes(text).strip())
    running[-1][1].extend(output[done:])
    for number, text in running:
        printed[number].append(bytes(text).strip())
    return {number: texts for number, texts in printed.items() if any(texts)}


def _sorted_out(runs: list[tuple[PrintedBy, int]], statements: list[Node]) -> Prints:
    """Each run comes with its right answer. Statements go by their index."""
    printing = {index for printed, _ in runs for index in printed}
    answering = _answering(runs, printing)
    has_an_answer = bool(runs) and all(answering.intersection(printed) for printed, _ in runs)
    extra = printing - answering
    # A statement that alone prints the right answer on one board is no debug print, whatever it does on another.
    once_right = {index for printed, expected in runs for index in printed if printed == {index: [b"%d" % expected]}}
    debug_prints = [statements[index] for index in sorted(extra - once_right - {UNMARKED})]
    return Prints(debug_prints, has_an_answer and UNMARKED not in extra)


def _answering(runs: list[tuple[PrintedBy, int]], printing: set[int]) -> set[int]:
    """Returns the statements that print the answer, which is a lone number that is printed once in a run.

    Of two that both do so in one run, it is the one that is more often right, or else the later.
    """

    def prints_one_number(index: int) -> bool:
        outputs = [printed[index] for printed, _ in runs if index in printed]
        return all(len(texts) == 1 and LONE_NUMBER.fullmatch(texts[0]) for texts in outputs)

    times_right = Counter(
        index for printed, expected in runs for index in printed if printed[index] == [b"%d" % expected]
    )
    answering: set[int] = set()
    for index in sorted(
        filter(prints_one_number, printing), key=lambda index: (times_right[index], index), reverse=True
    ):
        if not any(index in printed and answering.intersection(printed) for printed, _ in runs):
            answering.add(index)
    return answering
