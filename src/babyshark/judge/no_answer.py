"""Says why a run gave no answer: the line that crashed, the loop that never ends, or the work that is too much."""

from collections.abc import Iterator

from ..cases import suite
from ..findings import words
from ..findings.result import Finding, Part
from ..ladder import ladder
from ..messages import Text, counted, joined
from ..messages import advice as advise
from ..messages import judge as say
from ..messages.evidence import IDEAS
from ..tracing import checks, loops
from ..tracing.crashes import Crash
from .facts import FailingRun, ProgramFacts

LARGE = 10  # from this side up, a board may be too large for the program's arrays
PASSED_BOARDS_CHECKED = 3  # each is a fresh run with sanitizers
SLOW_SHARE = 1 / 16  # of the time limit; a program that takes more on some board is slow, and not only stuck


def crash_in(run: FailingRun) -> Crash | None:
    """C and C++ may go on after a bad index. That is looked for where it is a likely cause of a wrong answer."""
    runner, outcome = run.facts.runner, run.outcome
    if outcome.verdict == "runtime-error":
        return checks.crash_on(runner, outcome)
    if outcome.verdict == "wrong-answer" and (runner.differing_runs or run.board.size >= LARGE):
        # What it also does on a board that it passes is not what makes this one fail.
        passed = [board for rung in ladder() for board in rung.boards[-1:] if board in runner.outcomes]
        return checks.crash_on(
            runner, outcome, [board for board in passed if runner.outcomes[board].passed][-PASSED_BOARDS_CHECKED:]
        )
    return None


def crash_findings(run: FailingRun, crash: Crash | None) -> Iterator[Finding]:
    outcome, program = run.outcome, run.facts.runner.program
    if crash:
        template = say.CRASHES if crash.is_fatal else say.FORBIDDEN
        if outcome.verdict == "wrong-answer":
            template = say.GOES_ASTRAY
        parts: list[Part] = [template(line=words.place(crash.line), when=_when(run)), crash.line]
        if reasons := _reasons_for(crash, run):
            parts.append(joined(reasons))
        yield Finding("crash", "meal", parts)
    elif outcome.verdict == "runtime-error" and outcome.stderr:
        yield Finding("remark", "meal", [say.ITS_ERRORS, words.quote(program.in_users_words(outcome.stderr))])


def _reasons_for(crash: Crash, run: FailingRun) -> list[Text]:
    cause: str = crash.cause
    container, summary = crash.container, crash.summary[: words.MOST_CHARACTERS_A_LINE]
    if crash.length is not None and run.facts.source:
        container = container or checks.container_of(crash, run.facts.source, run.recording)
        cause, summary = "named" if container else "length", crash.summary.partition(":")[0]
    reasons = []
    if cause in advise.CAUSES:
        reasons.append(advise.CAUSES[cause](index=crash.at, length=crash.length, name=container))
    if summary:
        reasons.append(say.IN_ITS_WORDS(summary=summary))
    return reasons


def why_it_does_not_end(run: FailingRun) -> Iterator[Finding]:
    """A search that does too much is not stuck, though it looks so in a run that is cut short."""
    if not run.outcome.ran_away:
        return
    is_slow = run.may_be_slow and not (run.rung and run.rung.id == "many")
    waste = run.facts.waste if is_slow else None
    loop = loops.endless_loop(run.outline) if run.outline else None
    if loop and (not waste or waste.kind == "searches"):
        template = say.STUCK_RECURSING if loop.kind == "recursion" else say.STUCK
        if is_slow:
            template = say.STILL_IN
        yield Finding("loop", "meal", [template(line=words.place(loop.line), when=_when(run)), loop.line])
    elif is_slow:
        yield from wasted_work(run.facts)
        runner = run.facts.runner
        takes_long = waste or runner.slowest > SLOW_SHARE * runner.program.limits.seconds
        if takes_long and run.outcome.verdict == "time-limit" and (count := _finished_if_all_right(run)):
            yield words.advice("too-slow", count=count)


def wasted_work(facts: ProgramFacts) -> Iterator[Finding]:
    if waste := facts.waste:
        sentence = advise.WASTE[waste.kind](**{**waste._asdict(), "line": words.place(waste.line)})
        yield Finding("evidence", "line", [sentence, waste.line])
        if waste.kind in IDEAS:
            yield Finding("idea", "fix", [IDEAS[waste.kind]])


def _finished_if_all_right(run: FailingRun) -> int:
    """Returns how many boards the program has finished, far smaller tests included, or 0 if it got one wrong."""
    runner = run.facts.runner
    smaller = (case.board for case in suite() if case.board.size < run.board.size / 2)
    runner.quick_runs_until(smaller, lambda outcome: not outcome.passed)
    ended = [outcome for outcome in runner.outcomes.values() if not outcome.ran_away]
    return len(ended) if all(outcome.passed for outcome in ended) else 0


def _when(run: FailingRun) -> Text:
    """Returns how many meals it had before it stopped, if that is surely known."""
    if run.outcome.verdict == "wrong-answer" or not (run.shark and run.shark.has_every_meal) or run.divergence is None:
        return Text("", "")
    if run.divergence.reason != "no-answer":
        return Text("", "")
    count = len(run.shark.states) - 1
    return counted(count, say.AFTER_A_MEAL, say.AFTER_MEALS) if count else say.BEFORE_ANY_MEAL
