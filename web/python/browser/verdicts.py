"""Turns a result into the news that the page draws."""

from dataclasses import replace

from babyshark.classroom.results import Attempt, GradedStudent
from babyshark.findings.result import HINTS, Finding, Hint, Result, Submission
from babyshark.messages import Text
from babyshark.messages.judge import VERDICTS
from babyshark.render import report
from babyshark.render.json import fields

from . import words
from .pages import piece
from .submitted import Submitted

News = dict[str, object]  # src/messages.ts lists its keys


def fault_in(result: Result) -> str:
    """Returns a text that is the same for two verdicts on the same fault."""
    slips = [finding.id for finding in result.of_kind("slip")]
    if slips:
        return slips[0]
    return result.broken_rule.rung.id if result.broken_rule else result.verdict


def verdict_news(result: Result, hint: Hint, program: Submitted) -> News:
    shown = _in_the_pages_words(result.at(hint), program)
    graded = GradedStudent(result.program, [Attempt(Submission(result.program, None), [], shown)])
    return {
        "status": _status(result),
        "report": piece("verdict", report.student_view(graded, with_source=True)),
        "lines": [line.number for line in shown.lines],
        "hint": hint,
        "result": fields(result.at(hint), None),
    }


def has_more_hints(result: Result, hint: Hint) -> bool:
    has_nothing_to_add = result.verdict == "passed" or (
        result.verdict == "compile-error" and not result.of_kind("slip")
    )
    return hint != HINTS[-1] and not has_nothing_to_add


def cannot_judge_news(reason: Text, program: Submitted, *, has_verdict: bool) -> News:
    """A verdict that was reached before the page gave out stands."""
    saving = f"import sys; open({program.name!r}, 'w', encoding='utf-8').write({program.code!r})"
    if has_verdict:
        return {"notice": piece("elsewhere", words.CANNOT_GO_ON(reason=reason), program.name, saving)}
    return {
        "status": piece("status", words.CANNOT_JUDGE, "not-judged"),
        "report": piece("elsewhere", reason, program.name, saving),
        "result": {"verdict": None, "reason": reason.en},
    }


def _status(result: Result) -> str:
    if result.verdict != "passed":
        return piece("status", VERDICTS[result.verdict], "failed")
    if result.only_run:
        return piece("status", words.RIGHT_ON_ONE_BOARD, "")
    return piece("status", VERDICTS["passed"], "passed")


def _in_the_pages_words(result: Result, program: Submitted) -> Result:
    findings = [
        finding._replace(parts=[words.SEE_THE_SOLUTIONS]) if finding.id == "solution" else finding
        for finding in result.findings
    ]
    if result.verdict == "passed" and result.only_run:
        findings.append(Finding("next", "board", [words.ONLY_ONE_BOARD]))
    elif result.verdict == "passed" and program.language.grammar == "javascript":
        findings.append(Finding("remark", "board", [words.MEMORY_NOT_MEASURED]))
    return replace(result, findings=tuple(findings))
