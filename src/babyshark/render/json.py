"""Gives a result as the judge's line of JSON, which docs/interfaces.md describes."""

from pathlib import Path

from ..findings.result import PARTIAL, Change, Result, RuleState
from ..languages.source import Line


def fields(result: Result, saved: Path | None) -> dict[str, object]:
    failure, diagnosis = result.counterexample, result.diagnosis
    return {
        "program": result.program,
        "cases": len(result.cases),
        "further": result.further,
        "verdict": result.verdict,
        "samples": result.samples,
        "counterexample": failure
        and {"board": failure.board.rows, "expected": failure.expected, "output": failure.output},
        "rules": [_rule(rule) for rule in result.rules],
        "mistakes": [mistake.id for mistake in diagnosis.mistakes],
        "model": diagnosis.model and str(diagnosis.model),
        "alternatives": diagnosis.alternatives,
        "confirmed": diagnosis.confirmed,
        **_lines(result),
        **_divergence(result),
        "advice": list(dict.fromkeys(finding.id for finding in result.of_kind("slip", "advice"))),
        "behind": result.behind,
        "varies": bool(result.of_kind("varies")),
        "errors": result.errors,
        "slowest": round(result.slowest, 3),
        "dialect": result.dialect or None,
        "other_files": [path.name for path in result.files[1:]],
        "saved": saved and str(saved),
    }


def _rule(rule: RuleState) -> dict[str, object]:
    fields: dict[str, object] = {"id": rule.rung.id, "holds": rule.holds}
    if failure := rule.failure:
        fields |= {"board": failure.board.rows, "expected": failure.expected, "output": failure.output}
    return fields


def _lines(result: Result) -> dict[str, object]:
    stops = [finding for finding in result.findings if finding.kind in ("crash", "loop") or finding.id == "no-return"]
    whole_edits = [finding for finding in result.of_kind("edit") if finding.id != PARTIAL]
    changes = [part for finding in whole_edits for part in finding.parts if isinstance(part, Change)]
    return {
        "where": _place(stops[0].lines[0]) if stops else None,
        "lines": list(map(_place, result.at("fix").lines)),
        "edit": [_place(change.line) | {"new": change.new} for change in changes],
    }


def _place(line: Line) -> dict[str, object]:
    return {"file": line.path.name, "line": line.number}


def _divergence(result: Result) -> dict[str, object]:
    if not (result.meals and (divergence := result.divergence)):
        return {"parting": None, "parting_of": None}
    expected, actual = (step and step.cell for step in (divergence.expected, divergence.actual))
    return {
        "parting": {"meal": divergence.meal, "expected": expected, "actual": actual, "reason": divergence.reason},
        "parting_of": result.meals.traces[1].source,
    }
