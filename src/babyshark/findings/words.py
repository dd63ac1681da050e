"""Puts a run, a slip, a compile error or a piece of advice into the parts of a finding."""

import re
import signal
from collections.abc import Iterator, Sequence

from ..board import OFFICIAL_MAX_SIZE, Board
from ..languages.language import Limits
from ..languages.source import Line
from ..machine import CompileError, Program
from ..messages import Text
from ..messages import judge as say
from ..messages.advice import A_SLIP, ADVICE, AT_LINE, NOT_BUILT
from ..narration import ending
from ..runner.outcome import Outcome
from ..trace import by_the_rules, can_draw
from .result import Finding, Meals, Part, Quote

MOST_LINES_QUOTED = 12  # so that a verdict fits on one screen
MOST_CHARACTERS_INLINE = 30  # a longer output is quoted below the sentence, and not inside it
MOST_CHARACTERS_A_LINE = 200
# After a file's name: the line of an error, as GCC and javac, Python, old Python and Node write it.
ERROR_LINE = r'(?::(\d+)(?::\d+)?: (?:fatal )?error|", line (\d+)|, line (\d+)\)|:(\d+)\n)'
FIRST_ERROR = re.compile(r"(?m)^.*(?:: (?:fatal )?error: |undefined reference)")


def slip(id: str, *lines: Line, words: Text | None = None, **facts: object) -> Finding:
    """Returns the finding for a slip. Its sentence names the first of the lines."""
    sentence = (words or ADVICE[id].sentence)(line=lines[0].number if lines else 0, **facts)
    return Finding("slip", "meal", [sentence], id, also_marks=lines)


def with_their_names(slips: Sequence[Finding]) -> list[Finding]:
    """Adds what the lowest hint says of each slip: what it is, with no line and no fix."""
    names = (Finding("slip", "board", [A_SLIP(title=ADVICE[slip.id].title)], slip.id, "board") for slip in slips)
    return [*{name.id: name for name in names}.values(), *slips]


def advice(id: str, **facts: object) -> Finding:
    return Finding("advice", "fix", [ADVICE[id].sentence(**facts)], id)


def long_output(outcome: Outcome) -> list[Part]:
    """Returns what was printed, if it is no answer and too long for a sentence."""
    if outcome.verdict == "wrong-answer" and outcome.answer is None and not _is_short(outcome.output):
        return [say.ITS_OUTPUT, quote(outcome.output)]
    return []


def what_it_did(outcome: Outcome, limits: Limits) -> Text:
    if failure := say.FAILURES.get(outcome.exceeded or outcome.verdict):
        how = _how_it_ended(outcome.exit_code)
        return failure(**limits._asdict(), how=how) if how or outcome.exceeded else say.THREAD_DIED
    if not outcome.stdout:
        return say.PRINTED_NOTHING
    is_brief = outcome.answer is not None or _is_short(outcome.output)
    return say.PRINTED(output=brief(outcome)) if is_brief else say.PRINTED_MORE


def _how_it_ended(code: int) -> Text | str:
    if code == 0:
        return ""
    signal_names = {-number.value: number.name for number in signal.Signals}
    is_a_windows_status = code > 0xFF
    return signal_names.get(code) or say.EXIT_CODE(code=f"0x{code:X}" if is_a_windows_status else code)


def brief(outcome: Outcome) -> Text | str:
    if outcome.verdict == "runtime-error":
        return say.A_CRASH
    return f'"{outcome.output[:MOST_CHARACTERS_INLINE]}"' if outcome.answer is None else str(outcome.answer)


def _is_short(output: str) -> bool:
    return len(output) <= MOST_CHARACTERS_INLINE and "\n" not in output


def place(line: Line) -> Text:
    return say.LINE(number=line.number, file=line.path.name)


def compile_error(error: CompileError) -> Finding:
    first_error = FIRST_ERROR.search(error.text)
    text = quote(error.text[first_error.start() if first_error else 0 :], kept_at_end=0)
    firsts = {}
    for file_name, file in error.source.files.items():
        if found := re.search(re.escape(file.path.name) + ERROR_LINE, error.text):
            last_line = file.original.rstrip().count("\n") + 1  # Node puts an early end on the line after the last
            firsts[found.start()] = error.source.line(file_name, min(int("".join(found.groups(""))), last_line))
    lines = tuple(firsts[at] for at in sorted(firsts))
    return Finding("compiler", "board", [*_in_plain_words(error, lines), say.COMPILER_SAYS, text], also_marks=lines)


def _in_plain_words(error: CompileError, lines: tuple[Line, ...]) -> list[Part]:
    complaint = next((line for line in error.text.split("\n") if re.search(r"Error: |: error: ", line)), "")
    cause = next((words for pattern, words in NOT_BUILT.items() if re.search(pattern, complaint)), None)
    return [AT_LINE(line=lines[0].number, cause=cause), lines[0]] if cause and lines else []


def one_run(outcome: Outcome, program: Program) -> Finding:
    """Returns a run on the learner's own board, with nothing left out."""
    parts: list[Part] = [say.ON_YOUR_BOARD(expected=outcome.expected, what=what_it_did(outcome, program.limits))]
    if outcome.board.size > OFFICIAL_MAX_SIZE:
        parts.append(say.PAST_LIMITS)
    for heading, text in ((say.ITS_OUTPUT, outcome.output), (say.ITS_ERRORS, program.in_users_words(outcome.stderr))):
        if text:
            parts += [heading, Quote(text)]
    return Finding("board", "board", parts)


def right_meals(board: Board) -> Iterator[Finding]:
    if can_draw(board):
        rules = by_the_rules(board)
        parts: list[Part] = [say.RIGHT_MEALS, Meals((rules,))] if rules.meals else []
        yield Finding("meals", "meal", [*parts, ending(rules)])


def quote(text: str, kept_at_end: int = MOST_LINES_QUOTED // 2) -> Quote:
    lines = [line[:MOST_CHARACTERS_A_LINE] for line in text.split("\n")]
    if len(lines) > MOST_LINES_QUOTED:
        lines[MOST_LINES_QUOTED - kept_at_end : len(lines) - kept_at_end] = ["..."]
    return Quote("\n".join(lines))
