"""Answers the page's requests, which src/messages.ts lists."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from babyshark import BoardError, parse, solve
from babyshark.cases import suite
from babyshark.findings.result import HINTS, Hint, Submission
from babyshark.judge.own_board import try_boards
from babyshark.judge.pipeline import judge
from babyshark.judge.settings import Settings
from babyshark.languages import language_in, language_of
from babyshark.languages.files import source_text
from babyshark.messages import UserError
from babyshark.render.page import player_data
from babyshark.trace import by_the_rules, check_drawable

from . import words
from .lacks import CannotJudge
from .machine import GRAMMARS, BrowserMachine, tell
from .pages import piece
from .submitted import PageProgram, Submitted, check_size, submitted
from .verdicts import News, cannot_judge_news, fault_in, has_more_hints, verdict_news

CASES = suite()
ANY_FAULT = "any"  # in place of the last fault, when the learner has chosen the hint


def answer(request: str) -> None:
    asked: dict[str, Any] = json.loads(request)
    try:
        for news in ANSWERS[asked.pop("kind")](**asked):
            tell(kind="news", news=news)
    except (UserError, BoardError) as error:
        tell(kind="news", news={"status": piece("status", error.text, "failed")})


def _judge(program: PageProgram, hint: Hint, last: dict[str, str]) -> Iterator[News]:
    """A fault other than the last one is shown at the lowest hint."""
    own, result, shown_at = submitted(program), None, hint
    try:
        with _on_disk(own) as (submission, machine):
            submission = submission._replace(last_board=parse(last["board"]) if last["board"] else None)
            for result in judge(submission, Settings(CASES, hint, remarks_on_speed=True), machine):
                if last["fault"] not in (ANY_FAULT, fault_in(result)):
                    shown_at = HINTS[0]
                yield verdict_news(result, shown_at, own) | {"language": own.language.name}
    except CannotJudge as lack:
        yield cannot_judge_news(lack.reason, own, has_verdict=bool(result)) | {"language": own.language.name}
        return
    assert result
    board = str(result.board_shown or "") if result.rules else last["board"]
    yield {"hasMore": has_more_hints(result, shown_at), "last": {"fault": fault_in(result), "board": board}}


def _try(program: PageProgram, hint: Hint, board: str) -> Iterator[News]:
    own, boards = submitted(program), [parse(board)]
    try:
        with _on_disk(own) as (submission, machine):
            [result] = try_boards(submission, boards, Settings(CASES, hint), machine)
            news = verdict_news(result, hint, own) | {"hasMore": has_more_hints(result, hint)}
    except CannotJudge as lack:
        news = cannot_judge_news(lack.reason, own, has_verdict=False)
    yield news | {"language": own.language.name}


@contextmanager
def _on_disk(program: Submitted) -> Iterator[tuple[Submission, BrowserMachine]]:
    if program.language.grammar not in GRAMMARS:
        raise CannotJudge(words.NEEDS_A_COMPILER(language=program.language.name))
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / program.name
        path.write_bytes(program.code.encode(errors="replace"))
        yield Submission(program.name, path), BrowserMachine(Path(scratch))


def _open(name: str, data: list[int]) -> Iterator[News]:
    check_size(bytes(data))
    code = source_text(bytes(data))
    language = language_of(Path(name)) or language_in(code)
    if not language:
        raise UserError(words.NO_PROGRAM(name=name))
    yield {"code": code, "language": language.name}


def _replay(board: str) -> Iterator[News]:
    own = parse(board)
    check_drawable(own)
    status = piece("status", words.BY_THE_RULES(seconds=solve(own)), "")
    yield {"status": status, "report": piece("replay", player_data([by_the_rules(own)]))}


def _cut_off(program: PageProgram, has_verdict: bool) -> Iterator[News]:
    """Says that the last sandbox was lost to this program."""
    yield cannot_judge_news(words.CUT_OFF, submitted(program), has_verdict=has_verdict)


ANSWERS: dict[str, Callable[..., Iterator[News]]] = {
    "judge": _judge,
    "try": _try,
    "open": _open,
    "replay": _replay,
    "cut-off": _cut_off,
}
piece("status", words.NO_CODE, "")  # compiles the templates while the learner is still reading
