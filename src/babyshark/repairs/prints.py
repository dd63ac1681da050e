"""Finds which lines print what, by marking each print statement in a copy; and so which are debug prints."""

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
from ..runner.options import ALONE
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
OPENS, CLOSES = "~[{}~", "~]~"
MARK = re.compile(rb"~\[(\d+)~|~\]~")
UNMARKED = -1  # stands for whatever prints in another way, such as a BufferedWriter


class Prints(NamedTuple):
    extra: list[Node]  # the statements that were seen to print something other than the answer
    has_an_answer: bool  # without them, one number alone is printed on each board


def prints_of(runner: Runner, boards: Sequence[Board]) -> Prints:
    source = runner.program.source
    marks = _marks_for(source) if source and source.language.grammar else {}
    if source and marks:
        with suppress(CompileError):
            copy = runner.of_copy(_marked(source, marks), runner.options._replace(read=answers.last_number))
            outcomes = takewhile(lambda outcome: not outcome.ran_away, copy.briefly_in_full(boards))
            seen = [(_by_statement(outcome.stdout), outcome.expected) for outcome in outcomes if not outcome.exit_code]
            return _sorted_out(seen, list(marks))
    return Prints([], False)


def without(source: Source, statements: Sequence[Node]) -> Source:
    return source.replacing(dict.fromkeys(statements, source.language.nothing))


def _marks_for(source: Source) -> dict[Node, str]:
    marks = {}
    for statement in walk(source.tree, "expression_statement"):
        if statement.parent and statement.parent.type == "for_statement" and not source.language.can_choose(statement):
            continue
        for start, mark in MARKING.items():
            if found := re.match(start, text_of(statement), re.DOTALL):
                marks[statement] = found.expand(mark)
    return marks


def _marked(source: Source, marks: dict[Node, str]) -> Source:
    edits = Edits(source.main.text)
    for number, (statement, mark) in enumerate(marks.items()):
        source.language.run_around(edits, statement, mark.format(OPENS.format(number)), mark.format(CLOSES))
    return source.with_text(edits.apply())


def _by_statement(output: bytes) -> dict[int, list[bytes]]:
    """Returns what each statement printed, each time that it ran. One may call a function that prints too."""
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


def _sorted_out(seen: list[tuple[dict[int, list[bytes]], int]], statements: list[Node]) -> Prints:
    """The answer is a lone number that is printed once. Of several, the one most often right, and then the last."""
    printing = {number for printed, _ in seen for number in printed}
    alone = {
        number
        for number in printing
        if all(
            len(printed[number]) == 1 and ALONE.fullmatch(printed[number][0])
            for printed, _ in seen
            if number in printed
        )
    }
    right = Counter(number for printed, expected in seen for number in printed if printed[number] == [b"%d" % expected])
    kept: set[int] = set()
    for number in sorted(alone, key=lambda number: (right[number], number), reverse=True):
        if not any(number in printed and kept.intersection(printed) for printed, _ in seen):
            kept.add(number)
    has_an_answer = (
        bool(seen) and all(kept.intersection(printed) for printed, _ in seen) and UNMARKED not in printing - kept
    )
    # A statement that alone prints the right answer on one board is no debug print, whatever it does on another.
    answering = {number for printed, expected in seen for number in printed if printed == {number: [b"%d" % expected]}}
    return Prints([statements[number] for number in sorted(printing - kept - answering - {UNMARKED})], has_an_answer)
