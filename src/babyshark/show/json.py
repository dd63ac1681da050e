"""A result as the judge's line of JSON."""

from pathlib import Path

from ..findings.result import Change, Result


def fields(result: Result, saved: Path | None) -> dict[str, object]:
    failure, diagnosis, parting = result.counterexample, result.diagnosis, result.parting
    placed = (each for each in result.findings if each.kind in ("crash", "loop") or each.id == "no-return")
    where = next((each.lines[0] for each in placed), None)
    changes = (part for each in result.of_kind("edit") for part in each.parts if isinstance(part, Change))
    return {
        "program": result.program,
        "cases": len(result.cases),
        "further": result.further,
        "verdict": result.verdict,
        "samples": result.samples,
        "counterexample": failure
        and {"board": failure.board.rows, "expected": failure.expected, "output": failure.output},
        "mistakes": [mistake.id for mistake in diagnosis.mistakes],
        "model": diagnosis.model and str(diagnosis.model),
        "alternatives": diagnosis.alternatives,
        "confirmed": diagnosis.confirmed,
        "where": where and {"file": where.path.name, "line": where.number},
        "lines": [{"file": line.path.name, "line": line.number} for line in result.lines],
        "edit": [{"file": each.line.path.name, "line": each.line.number, "new": each.new} for each in changes],
        "parting": parting
        and {
            "meal": parting.meal,
            "expected": parting.expected and parting.expected.cell,
            "actual": parting.actual and parting.actual.cell,
            "reason": parting.reason,
        },
        "parting_of": parting and result.meals and result.meals.traces[1].source,
        "advice": list(dict.fromkeys(each.id for each in result.of_kind("slip", "advice"))),
        "behind": result.behind,
        "varies": bool(result.of_kind("varies")),
        "errors": result.errors,
        "slowest": round(result.slowest, 3),
        "dialect": result.dialect or None,
        "other_files": [path.name for path in result.files[1:]],
        "saved": saved and str(saved),
    }
