"""Answers the page's requests, which src/messages.ts lists."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from babyshark import Board, BoardError, parse, solve
from babyshark.cases import suite
from babyshark.classroom.standing import Attempt, Standing
from babyshark.findings.result import HINTS, Finding, Hint, Result, Submission
from babyshark.judge.conclusion import boards
from babyshark.judge.pipeline import Settings, judge, try_boards
from babyshark.languages import LANGUAGES, language_in, language_of
from babyshark.languages.adapter import Language
from babyshark.languages.source import source_text
from babyshark.messages import Text, UserError
from babyshark.messages.judge import VERDICTS
from babyshark.runner.outcome import Outcome, Verdict
from babyshark.show import report
from babyshark.show.json import fields
from babyshark.show.page import player_data
from babyshark.trace import by_the_rules, check_drawable

from . import words as say
from .machine import RUNNERS, BrowserMachine, tell
from .pages import MOST_BYTES, piece

BY_NAME = {language.name: language for language in LANGUAGES}
CASES = suite()
# Where the browser differs, by the verdict or by the words of an error.
DIFFERENCES = {
    "time-limit": say.SLOWER,
    "No module named": say.NO_PACKAGES,
    "Cannot find module": say.NO_PACKAGES,
    "InternalError: stack overflow": say.SHALLOW,
}
last_boards: list[Board] = []  # the one that was last shown to fail, if any


def answer(request: str) -> None:
    asked: dict[str, Any] = json.loads(request)
    try:
        ANSWERS[asked.pop("kind")](**asked)
    except (UserError, BoardError) as error:
        _news(status=piece("status", error.text, "failed"))


def _news(**news: object) -> None:
    tell(kind="news", news=news)


def _judge(code: str, language: str, hint: Hint, board: str | None = None) -> None:
    own = language_in(code) or BY_NAME[language]
    _check_size(code.encode(errors="replace"))
    if not code.strip():
        raise UserError(say.NO_CODE)
    if own.grammar not in RUNNERS:
        return _point_elsewhere(code, own)
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / _name_for(own)
        path.write_bytes(code.encode(errors="replace"))
        submission = Submission(path.name, path, last_board=last_boards[0] if last_boards else None)
        settings, machine = Settings(CASES, hint, remarks_on_speed=True), BrowserMachine(Path(scratch))
        is_one_board = board is not None
        for result in (
            try_boards(submission, [parse(board or "")], settings, machine)
            if is_one_board
            else judge(submission, settings, machine)
        ):
            _show(result, hint, own)
    if result.rules:
        last_boards[:] = filter(None, [result.board_shown])
    return _news(hasMore=result.verdict not in ("passed", "compile-error") and hint != HINTS[-1])


def _show(result: Result, hint: Hint, language: Language) -> None:
    shown = result.at(hint)
    notes = [note for sign, note in DIFFERENCES.items() if sign == result.verdict or sign in result.errors]
    shown = replace(shown, findings=(*shown.findings, *(Finding("remark", "board", [note]) for note in notes)))
    standing = Standing(result.program, [Attempt(Submission(result.program, None), [], shown)])
    _news(
        status=piece("status", VERDICTS[result.verdict], "passed" if result.verdict == "passed" else "failed"),
        report=report.render_each([standing], result.program, "en").decode(),
        lines=[line.number for line in shown.lines],
        language=language.name,
        result=fields(result, None),
    )


def _point_elsewhere(code: str, language: Language) -> None:
    name = _name_for(language)
    saving = f"import sys; open({name!r}, 'w', encoding='utf-8').write({code!r})"
    sentence: Text = say.NEEDS_A_COMPILER(language=language.name)
    _news(status=piece("status", sentence, "faint"), report=piece("elsewhere", name, saving), language=language.name)


def _name_for(language: Language) -> str:
    return f"{'Main' if language.name == 'Java' else 'shark'}{language.endings[0]}"


def _check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise UserError(say.TOO_LARGE(limit=MOST_BYTES // 1000))


def _open(name: str, data: list[int]) -> None:
    _check_size(bytes(data))
    code = source_text(bytes(data))
    if not (language := language_of(Path(name)) or language_in(code)) or language.name not in say.LANGUAGES:
        raise UserError(say.NO_PROGRAM(name=name))
    last_boards.clear()
    _news(code=code, language=language.name)


def _replay(board: str) -> None:
    check_drawable(own := parse(board))
    status = piece("status", say.BY_THE_RULES(seconds=solve(own)), "")
    _news(status=status, report=piece("replay", player_data([by_the_rules(own)])))


def _cut_off(board: str, verdict: Verdict, language: str) -> None:
    """The last worker was lost to this run."""
    own, on = BY_NAME[language], parse(board)
    outcome = Outcome(on, solve(on), verdict, None, b"", exit_code=1)
    findings = boards(outcome, None, own.limits), Finding("remark", "board", [say.CUT_OFF])
    _show(Result(_name_for(own), verdict, samples=None, counterexample=outcome, findings=findings), "fix", own)


ANSWERS: dict[str, Callable[..., None]] = {
    "judge": _judge,
    "try": _judge,
    "open": _open,
    "replay": _replay,
    "cut-off": _cut_off,
}
report.render_each([], "", "en")  # compiles the templates while the learner is still reading
piece("status", say.NO_CODE, "")
