"""The findings on a board that a program fails, in the order in which they are told: the meal, the line, the fix.

Each finder says only what was seen in a run of the program, or tried on a copy.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ..cases import suite
from ..findings import words
from ..findings.result import Finding, Hint, Meals, Part, allows
from ..languages.source import Line
from ..messages import Text, counted, joined
from ..messages import advice as advise
from ..messages import judge as say
from ..mistakes import CATALOGUE, Mistake, Model
from ..narration import divergence_sentence, ending
from ..observe import checks, loops
from ..observe.instrument import is_too_large
from ..observe.recording import END, Recording
from ..observe.shark import Seen, seen_in, sizes_in
from ..rules import RULES
from ..trace import by_the_rules, can_draw, first_difference
from .clues.clue import lines_that_set
from .fix import tried_edit
from .footprints import footprints, straight_line
from .lines import search_finding
from .study import Scene

MOST_WARNINGS = 3


def explain(scene: Scene, hint: Hint, *, always_names: bool) -> Iterator[Finding]:
    if scene.outcome.verdict == "runtime-error" and allows(hint, "meal"):
        scene.begin_looking_for_a_crash()  # so that its build and the watched copy's overlap
    for least_hint, find in FINDERS:
        if allows(hint, least_hint) or (always_names and find is _names):
            for finding in find(scene):
                scene.found.append(finding)
                yield finding


def _varies(scene: Scene) -> Iterator[Finding]:
    if varied := scene.study.runner.varied:
        yield Finding("varies", "board", [say.VARIES(first=words.brief(varied[0]), second=words.brief(varied[1]))])


def _not_watched(scene: Scene) -> Iterator[Finding]:
    if (source := scene.study.source) and not scene.study.tracer:
        if not source.language.probe_prefix:
            yield Finding("remark", "meal", [say.NEVER_WATCHED(language=source.language.name)])
        else:
            yield Finding("remark", "meal", [say.NOT_WATCHED if is_too_large(source) else say.CANNOT_WATCH])


def _first_size(scene: Scene) -> Iterator[Finding]:
    if recording := scene.recording:
        first_meal = scene.shark.moments[1].order if scene.shark and scene.shark.moments[1:] else END
        size = seen_in(recording, next(sizes_in(recording, scene.study.size, [-1, first_meal])))
        if size and int(size.value) != RULES.start_size:
            yield Finding("seen", "meal", _quote(say.FIRST_SIZE, size, where_set=True))


def _own_meals(scene: Scene) -> Iterator[Finding]:
    if not (shark := scene.shark):
        return
    rules, divergence = by_the_rules(scene.outcome.board), scene.divergence
    if divergence and divergence.reason != "no-answer":
        parts: list[Part] = [divergence_sentence(divergence, shark.trace)]
        if divergence.actual:
            moment = shark.moments[0 if divergence.reason == "start" else divergence.meal]
            quotes = {"clock": (say.SEEN_CLOCK, moment.clock), "size": (say.SEEN_SIZE, moment.size)}
            parts += _quote(
                *quotes.get(divergence.reason, (say.SEEN_CELL, moment.cell)), where_set=divergence.reason == "size"
            )
        yield Finding("meals", "meal", [*parts, Meals((rules, shark.trace), divergence)])
    elif not divergence and shark.is_complete and rules.meals:
        clock, printed = shark.moments[-1].clock, scene.outcome.answer
        if clock and printed is not None:
            yield Finding("seen", "meal", [say.PRINTS_ANOTHER(name=clock.name, value=clock.value, printed=printed)])
        if clock or shark.moments[0].cell:
            yield words.advice("right-meals")


def _models_meals(scene: Scene) -> Iterator[Finding]:
    """The model goes unnamed, since its name is a higher hint."""
    board = scene.outcome.board
    if not scene.shark and can_draw(board) and (model := scene.diagnosis.model):
        traces = by_the_rules(board), replace(model.trace(board), name="")
        if (divergence := first_difference(*traces)) and divergence.reason != "no-answer":
            yield Finding(
                "meals",
                "meal",
                [say.ONLY_A_MODEL, divergence_sentence(divergence, traces[1]), Meals(traces, divergence)],
            )


def _quote(sentence: Text, seen: Seen | None, *, where_set: bool = False) -> list[Part]:
    if not seen:
        return []
    line = seen.set_at or seen.line if where_set else seen.line
    return [sentence(name=seen.name, value=seen.value, line=words.place(line)), line]


def _crash(scene: Scene) -> Iterator[Finding]:
    """In C and C++, also for a wrong answer of which nothing else has been found."""
    outcome, source = scene.outcome, scene.study.source
    is_unexplained = outcome.verdict == "wrong-answer" and not scene.has("meals", "seen", "advice")
    if not source or not (outcome.verdict == "runtime-error" or is_unexplained) or not (crash := scene.crash()):
        return
    cause: str = crash.cause
    container = crash.container
    if crash.length is not None:
        container = container or checks.container_of(crash, source, scene.any_recording)
        cause = "named" if container else "length"
    plain = (
        [advise.CAUSES[cause](index=crash.at, length=crash.length, name=container)] if cause in advise.CAUSES else []
    )
    summary = crash.summary[: words.MOST_CHARACTERS_A_LINE] if crash.length is None else crash.summary.partition(":")[0]
    reasons = [*plain, *[say.IN_ITS_WORDS(summary=summary)] * bool(summary)]
    sentence = (say.GOES_ASTRAY if is_unexplained else say.CRASHES if crash.is_fatal else say.FORBIDDEN)(
        line=words.place(crash.line), when=_when(scene)
    )
    parts: list[Part] = [sentence, crash.line, *[joined(reasons)] * bool(reasons)]
    yield Finding("crash", "meal", parts, also_marks=tuple(_lines_that_set_indexes(scene.any_recording, crash.line)))


def _lines_that_set_indexes(recording: Recording | None, line: Line) -> list[Line]:
    events = recording.events if recording and not recording.is_full else []
    last = next((each for each in reversed(events) if each.probe.role == "index" and each.probe.line == line), None)
    return lines_that_set(recording, last.probe.text, last) if recording and last else []


def _errors(scene: Scene) -> Iterator[Finding]:
    outcome = scene.outcome
    if outcome.stderr and not outcome.exceeded and outcome.verdict != "wrong-answer" and not scene.is_own_board:
        errors = words.quote(scene.study.runner.program.in_users_words(outcome.stderr))
        yield Finding("remark", "board", [say.ITS_ERRORS, errors], last_hint="board" if scene.has("crash") else "fix")


def _endless_loop(scene: Scene) -> Iterator[Finding]:
    """A search that does too much is not stuck, though it looks so in a run that is cut short."""
    tracer, recording = scene.study.tracer, scene.recording
    loop = tracer and recording and loops.endless_loop(recording, tracer.found.loops)
    waste = scene.study.waste if scene.may_be_slow else None
    if loop and (not waste or waste.kind == "searches"):
        sentence = say.STILL_IN if scene.may_be_slow else say.STUCK_RECURSING if loop.kind == "recursion" else say.STUCK
        yield Finding("loop", "meal", [sentence(line=words.place(loop.line), when=_when(scene)), loop.line])


def _when(scene: Scene) -> Text:
    if not (scene.shark and scene.shark.is_complete) or scene.outcome.verdict == "wrong-answer":
        return Text("", "")
    count = len(scene.shark.moments) - 1
    return counted(count, say.AFTER_A_MEAL, say.AFTER_MEALS) if count else say.BEFORE_ANY_MEAL


def _slowness(scene: Scene) -> Iterator[Finding]:
    runner = scene.study.runner
    if not scene.may_be_slow or scene.has("loop"):
        return
    if waste := scene.study.waste:
        sentence = advise.WASTE[waste.kind](**{**waste._asdict(), "line": words.place(waste.line)})
        yield Finding("seen", "line", [sentence, waste.line])
    is_slow = (waste or runner.slowest > runner.program.limits.seconds / 16) and scene.outcome.verdict == "time-limit"
    if is_slow and not scene.has("meals") and (count := _finished_if_all_right(scene)) and not scene.diagnosis.mistakes:
        yield words.advice("too-slow", count=count)


def _finished_if_all_right(scene: Scene) -> int:
    """Tries the tests that are far smaller too, as far as the first that fails."""
    runner, size = scene.study.runner, scene.outcome.board.size
    runner.look_until((case.board for case in suite() if case.board.size < size / 2), lambda each: not each.passed)
    ended = [each for each in runner.seen.values() if not each.ran_away]
    return len(ended) if all(each.passed for each in ended) else 0


def _names(scene: Scene) -> Iterator[Finding]:
    diagnosis = scene.diagnosis

    def is_hidden(mistake: Mistake) -> bool:
        alone = (Model((variant,)) for variant in diagnosis.suspects[0].variants if variant.mistake is mistake)
        return not next(alone).fails_on(scene.outcome.board)

    for mistake in sorted(diagnosis.mistakes, key=is_hidden):
        likely = say.LIKELY(name=say.NAMED(id=mistake.id, title=mistake.title), does=mistake.does)
        yield Finding("mistake", "fix", [likely, say.USUAL_FIX(fix=mistake.fix)], mistake.id, diagnosis=diagnosis)
    if diagnosis.alternatives:
        titles = {each.id: say.NAMED(id=each.id, title=each.title) for each in CATALOGUE}
        names = joined([joined([titles[id] for id in ids], "+") for ids in diagnosis.alternatives], ", ")
        yield Finding("remark", "fix", [say.ALTERNATIVES(names=names)], diagnosis=diagnosis)


def _no_number(scene: Scene) -> Iterator[Finding]:
    study, outcome = scene.study, scene.outcome
    if outcome.verdict == "wrong-answer" and not outcome.stdout:
        yield words.advice("no-output")
    elif study.with_size_two:
        yield from (each._replace(kind="seen", hint="fix", id="") for each in study.with_size_two.findings)
    elif study.only_prints_zero and not (scene.shark and scene.shark.moments[1:]) and not scene.has("search"):
        answers = [each.answer for each in (outcome, *study.runner.seen.values())]
        if set(answers) == {0}:
            yield words.advice("never-eats", count=len(study.runner.seen))


def _warnings(scene: Scene) -> Iterator[Finding]:
    for warning in [] if scene.has("mistake") else checks.warnings_of(scene.study.runner.program)[:MOST_WARNINGS]:
        yield Finding(
            "remark", "fix", [say.WARNING(line=words.place(warning.line), message=warning.message), warning.line]
        )


def _right_meals(scene: Scene) -> Iterator[Finding]:
    """For want of anything better."""
    if can_draw(scene.outcome.board) and not scene.has("meals", "crash", "loop") and not scene.is_own_board:
        rules = by_the_rules(scene.outcome.board)
        parts: list[Part] = (
            [say.COMPARE_MEALS, Meals((rules,))] if rules.meals else [say.BY_THE_RULES(ending=ending(rules))]
        )
        is_explained = scene.has("mistake", "seen", "search", "edit") or "too-slow" in {each.id for each in scene.found}
        yield Finding("meals", "meal", parts, last_hint="meal" if is_explained else "fix")


FINDERS: tuple[tuple[Hint, Callable[[Scene], Iterator[Finding]]], ...] = (
    ("board", _varies),
    ("meal", _not_watched),
    ("meal", _first_size),
    ("meal", _own_meals),
    ("meal", _models_meals),
    ("meal", _crash),
    ("board", _errors),
    ("meal", _endless_loop),
    ("line", straight_line),
    ("line", search_finding),
    ("line", footprints),
    ("line", _slowness),
    ("fix", _names),
    ("fix", _no_number),
    ("fix", _warnings),
    ("fix", tried_edit),
    ("meal", _right_meals),
)
