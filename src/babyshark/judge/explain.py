"""Gathers the findings on a failing board, in the order in which they are told: the meal, the line, why, the fix.

Each finder says only what was seen in a run of the program or tried on a copy, and none asks what another has said.
Which of their findings is worth a learner's time is decided here.
"""

from collections.abc import Iterator

from ..findings import words
from ..findings.result import CellStep, Finding, Hint, Steps, allows
from ..ladder.lessons import paragraph
from ..messages import evidence as about
from ..messages import judge as say
from ..messages.ladder import WHY
from ..tracing.cells import CellEvent
from ..tracing.instrument import is_too_large
from ..tracing.recording import Recording
from .evidence import evidence_in
from .evidence.quoting import Evidence, quoted_test
from .facts import FailingRun
from .fix import best_repair
from .known_mistakes import diagnose, mistake_findings
from .meals import models_meals, own_meals
from .no_answer import crash_findings, crash_in, why_it_does_not_end

MOST_STEPS = 3000  # a longer run is not stepped through at all, so that no step is ever missing


def explain(run: FailingRun, hint: Hint, *, always_names: bool = False) -> Iterator[Finding]:
    """The findings are worked out as they are read, while the slow search for a repair goes on beside them."""
    runner = run.facts.runner
    wait_for_edit = runner.machine.begin(lambda: best_repair(run) if allows(hint, "fix") else None)
    if runner.differing_runs:
        first, second = map(words.brief, runner.differing_runs)
        yield Finding("varies", "board", [say.VARIES(first=first, second=second)])
    crash = None
    line_findings: list[Finding] = []
    name_findings: list[Finding] = []
    if allows(hint, "meal"):
        wait_for_crash = runner.machine.begin(lambda: crash_in(run))
        yield from _meal_findings(run)
        crash = wait_for_crash()
        yield from crash_findings(run, crash)
        if allows(hint, "line"):
            line_findings += _line_findings(run)
        line_findings += why_it_does_not_end(run)
    if allows(hint, "fix") or always_names:
        name_findings += mistake_findings(run, diagnose(run))
    edit = wait_for_edit()

    yield from _beside_a_repair(line_findings, edit)
    if run.rung:
        # A crash has a cause of its own, which need not lie in the rule of the board that shows it.
        why = WHY(why=paragraph(run.rung, run.board))
        yield Finding("remark", "board", [why], last_hint="board" if crash else "fix")
    if not edit or not _is_elsewhere(line_findings, edit):
        yield from (finding for finding in line_findings if finding.kind == "idea")
    is_explained = edit or any(finding.kind == "evidence" for finding in line_findings)
    yield from _without_advice(name_findings) if is_explained else name_findings
    if edit:
        yield edit


def _without_advice(findings: list[Finding]) -> list[Finding]:
    """Advice lists the usual causes, so once the cause has been found it stays only in the JSON."""
    return [finding._replace(parts=[]) if finding.kind == "advice" else finding for finding in findings]


def _meal_findings(run: FailingRun) -> Iterator[Finding]:
    source = run.facts.source
    if source and not run.facts.tracer:
        if not source.language.can_be_traced:
            yield Finding("remark", "meal", [say.NEVER_TRACED(language=source.language.name)])
        else:
            yield Finding("remark", "meal", [say.TOO_LONG_TO_TRACE if is_too_large(source) else say.CANNOT_TRACE])
    found = list(own_meals(run) if run.facts.tracer else models_meals(run, diagnose(run)))
    if not found and run.outcome.verdict == "wrong-answer" and not run.rung:  # a rung's paragraph tells the meals
        found = list(words.right_meals(run.board))
    yield from found


def _line_findings(run: FailingRun) -> Iterator[Finding]:
    evidence = evidence_in(run)
    if evidence:
        yield Finding("evidence", "line", evidence.parts)
        if evidence.idea:
            yield Finding("idea", "fix", [evidence.idea])
    if run.recording and 0 < len(run.cell_events) <= MOST_STEPS:
        yield Finding("steps", "line", [_steps(run, run.recording, evidence)])


def _beside_a_repair(lines: list[Finding], edit: Finding | None) -> Iterator[Finding]:
    """A change that was tried says more than a line where the fault only shows, so that line gives way to it."""
    for finding in lines:
        if edit and finding.kind in ("evidence", "loop") and _is_elsewhere([finding], edit):
            yield finding._replace(last_hint="line")
        elif finding.kind != "idea":
            yield finding


def _is_elsewhere(findings: list[Finding], edit: Finding) -> bool:
    changed = {(line.path, line.number) for line in edit.lines}
    return changed.isdisjoint((line.path, line.number) for finding in findings for line in finding.lines)


def _steps(run: FailingRun, recording: Recording, evidence: Evidence | None) -> Steps:
    events = [cell_event.event for cell_event in run.cell_events]
    deciding = events.index(evidence.event) if evidence and evidence.event in events else None
    return Steps(run.board, [_step(cell_event, recording) for cell_event in run.cell_events], deciding)


def _step(cell_event: CellEvent, recording: Recording) -> CellStep:
    event = cell_event.event
    if cell_event.is_test:
        sentence = quoted_test(recording, event)
    elif event.number is None:
        sentence = about.WRITES(target=event.probe.text)
    else:
        sentence = about.WRITES_NUMBER(target=event.probe.text, value=event.number)
    return CellStep(cell_event.cell, event.probe.line, sentence)
