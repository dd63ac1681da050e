"""The findings on a board that a program fails: its meals, the line that crashed or never ends, its mistake's name."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property

from ..cases import suite
from ..languages.source import Line
from ..messages import Text, counted, joined
from ..messages import advice as advise
from ..messages import judge as say
from ..messages.story import FIX
from ..mistakes import find_model
from ..narration import ending, parting_sentence
from ..observe import checks
from ..observe.crashes import Crash
from ..observe.instrument import Place, is_too_large
from ..observe.watch import Sighting, Watcher, watcher_of
from ..oracle import Oracle
from ..oracle.outcome import Outcome
from ..trace import by_the_rules, can_draw, first_difference
from . import words
from .advice import no_return
from .naming import name_mistakes
from .result import Diagnosis, Finding, Hint, Meals, Part, allows
from .zero import always_prints_zero, starts_at_size_one

LEAST_SLOW_SIZE = 5  # below this, a program that takes too long is not slow but stuck
MOST_WARNINGS = 3


class Explainer:
    def __init__(self, oracle: Oracle, failed_test: Outcome, hint: Hint, seed: int, *, always_names: bool) -> None:
        self.oracle, self.failed_test, self.hint, self.seed = oracle, failed_test, hint, seed
        self.source, self.always_names = oracle.program.source, always_names
        self.diagnosis_so_far = Diagnosis()
        self.watcher: Callable[[], Watcher | None] = lambda: None
        if allows(hint, "meal"):
            self.watcher = oracle.machine.begin(lambda: watcher_of(oracle))

    @cached_property
    def diagnosis(self) -> Diagnosis:
        if always_prints_zero(self.oracle):
            self.diagnosis_so_far = Diagnosis(
                [find_model("starts-at-1")] if starts_at_size_one(self.oracle) else [],
                sum(not each.passed for each in self.oracle.seen.values()),
            )
        else:
            self.diagnosis_so_far = name_mistakes(self.oracle, self.failed_test, self.seed)
        return self.diagnosis_so_far

    def findings(self, outcome: Outcome) -> Iterator[Finding]:
        if self.oracle.varied:
            first, second = map(words.brief, self.oracle.varied)
            yield Finding("varies", "board", [say.VARIES(first=first, second=second)])
        seen = list(self._seen(outcome)) if allows(self.hint, "meal") else []
        if outcome.stderr and not outcome.exceeded and outcome.verdict != "wrong-answer":
            errors = words.quote(self.oracle.program.in_users_words(outcome.stderr))
            has_line = any(each.kind == "crash" for each in seen)
            yield Finding("remark", "board", [say.ITS_ERRORS, errors], last_hint="board" if has_line else "fix")
        yield from seen
        if self.hint == "fix" or self.always_names:
            for mistake in self.diagnosis.mistakes:
                likely = say.LIKELY(name=say.NAMED(id=mistake.id, title=mistake.title), does=mistake.does)
                yield Finding("mistake", "fix", [likely, FIX(fix=mistake.fix)], mistake.id)
            if alternatives := self.diagnosis.alternatives:
                yield Finding("remark", "fix", [say.ALTERNATIVES(names=", ".join(map("+".join, alternatives)))])

    def _seen(self, outcome: Outcome) -> Iterator[Finding]:
        checking = (
            self.oracle.machine.begin(lambda: checks.crash_on(self.oracle, outcome))
            if outcome.verdict == "runtime-error"
            else None
        )
        watcher = self.watcher() if can_draw(outcome.board) and not self.oracle.varied else None
        if self.source and self.source.language.probe_prefix and is_too_large(self.source):
            yield Finding("remark", "meal", [say.NOT_WATCHED])
        watched = watcher and watcher.watch(outcome.board, may_hang=outcome.ran_away)
        sighting = watched if watched and _behaves_alike(watched, outcome) else None
        meals, extra = self._meals(outcome, sighting)
        is_told = (meals and meals.parting) or self.diagnosis.mistakes or outcome.ran_away
        crash = checking() if checking else None if is_told else checks.crash_on(self.oracle, outcome)
        warnings = [] if self.diagnosis.mistakes else checks.warnings_of(self.oracle.program)
        no_returns = [each.place for each in warnings if each.kind == "return-type" and watched and not sighting]
        if crash and crash.cause == "no-return":
            no_returns = [crash.place]
        if self.source and no_returns and (advice := no_return(self.source, *no_returns[0])):
            yield advice
            return
        count = (
            len(list(sighting.trace.meals))
            if sighting and sighting.trace and sighting.complete and sighting.stop != "ends"
            else None
        )
        when = (
            Text("", "")
            if count is None
            else counted(count, say.AFTER_A_MEAL, say.AFTER_MEALS)
            if count
            else say.BEFORE_ANY_MEAL
        )
        lines = []
        if sighting and sighting.loop:
            sentence = say.STUCK_RECURSING if sighting.loop.kind == "recursion" else say.STUCK
            line = self._line(sighting.loop.place)
            lines.append(Finding("loop", "meal", [sentence(line=words.place(line), when=when), line]))
        elif crash:
            lines.append(Finding("crash", "meal", list(self._crash(crash, outcome, when))))
        if outcome.verdict in ("time-limit", "memory-limit") and not self.diagnosis.mistakes:
            extra += self._slowness(outcome, watcher, sighting, meals)
        if meals and meals.parting:
            yield Finding("meals", "meal", [parting_sentence(meals.parting, meals.traces[1], yours=True), meals])
        elif meals:
            rules = meals.traces[0]
            parts: list[Part] = [say.COMPARE_MEALS, meals] if rules.meals else [say.BY_THE_RULES(ending=ending(rules))]
            if not lines:
                is_explained = self.diagnosis.mistakes or any(each.id != "right-meals" for each in extra)
                yield Finding("meals", "meal", parts, last_hint="meal" if is_explained else "fix")
        yield from (*lines, *extra)
        if outcome.verdict == "wrong-answer" and not outcome.stdout:
            yield words.advice("no-output")
        if (
            always_prints_zero(self.oracle)
            and not self.diagnosis.suspects
            and not (meals and any(t.meals for t in meals.traces[1:]))
        ):
            yield words.advice("never-eats")
        for warning in warnings[:MOST_WARNINGS]:
            line = self._line(warning.place)
            yield Finding("remark", "fix", [say.WARNING(line=words.place(line), message=warning.message), line])

    def _meals(self, outcome: Outcome, sighting: Sighting | None) -> tuple[Meals | None, list[Finding]]:
        """The program's own shark beside the rules', or else its mistake's, or else the rules' alone."""
        if not can_draw(outcome.board):
            return None, []
        rules, model, extra = by_the_rules(outcome.board), self.diagnosis.model, []
        if sighting and sighting.trace:
            parting = first_difference(rules, sighting.trace)
            if parting and (parting.reason == "no-answer" or (parting.reason == "stops" and not sighting.complete)):
                parting = None  # a trace that was cut short proves no stop
            if sighting.complete and not (parting or model) and sighting.printed is not None and rules.meals:
                extra.append(words.advice("right-meals"))
            if parting or (sighting.complete and not model):
                return Meals((rules, sighting.trace), parting), extra
        if model:
            parting = first_difference(rules, wrong := replace(model.trace(outcome.board), source="program"))
            return Meals((rules, wrong), parting if parting and parting.reason != "no-answer" else None), extra
        return Meals((rules,)), extra

    def _crash(self, crash: Crash, outcome: Outcome, when: Text) -> Iterator[Part]:
        line = self._line(crash.place)
        sentence = say.GOES_ASTRAY if outcome.verdict == "wrong-answer" else say.CRASHES
        yield from (sentence(line=words.place(line), when=when), line)
        cause: str = crash.cause
        if crash.length is not None:
            is_board = crash.length == outcome.board.size and "][" in line.code.replace(" ", "")
            cause = "edge" if is_board else "length" if crash.length else "empty"
        plain = [advise.CAUSES[cause](index=crash.at, length=crash.length)] if cause in advise.CAUSES else []
        summary = crash.summary[:200] if crash.length is None else crash.summary.partition(":")[0]
        if plain or summary:
            yield joined([*plain, *([say.IN_ITS_WORDS(summary=summary)] if summary else [])])

    def _slowness(
        self, outcome: Outcome, watcher: Watcher | None, sighting: Sighting | None, meals: Meals | None
    ) -> Iterator[Finding]:
        if outcome.board.size < LEAST_SLOW_SIZE:
            return
        waste, loop = watcher and watcher.waste(), sighting and sighting.loop
        if waste and loop in (None, waste.loop):
            line = self._line(waste.loop.place)
            yield Finding("remark", "fix", [advise.WASTE[waste.kind](**waste._asdict(), line=words.place(line)), line])
        elif loop or self.oracle.slowest < self.oracle.program.limits.seconds / 16:
            return
        all(
            each.passed or each.ran_away
            for each in self.oracle.look(case.board for case in suite() if case.board.size < outcome.board.size / 2)
        )
        ended = [each for each in self.oracle.seen.values() if not each.ran_away]
        if outcome.verdict == "time-limit" and not (meals and meals.parting) and all(each.passed for each in ended):
            yield words.advice("too-slow", count=len(ended))

    def _line(self, place: Place) -> Line:
        assert self.source
        return self.source.line(*place)


def _behaves_alike(sighting: Sighting, outcome: Outcome) -> bool:
    stop = "never-ends" if outcome.ran_away else "crashes" if outcome.verdict == "runtime-error" else "ends"
    return (sighting.stop, sighting.printed) == (stop, outcome.answer)
