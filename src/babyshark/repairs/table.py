"""Lists the repairs for slips in the order in which they are tried. Each looks at the failure, and offers copies."""

from collections.abc import Callable, Iterator

from ..languages.source import Source
from ..machine import CompileError
from ..runner import Runner
from ..runner.outcome import Outcome
from . import Repair, building, printing, reading, running, sources

FOR_A_COMPILE_ERROR: tuple[Callable[[Source, str], Iterator[Repair]], ...] = (
    building.odd_spaces,
    building.cpp_in_c,
    building.visual_studio,
    building.void_main,
    building.taken_name,
    building.missing_include,
    building.no_main,
)
# These slips fail every board, so they are looked for only if one of the first has failed.
FOR_AN_EARLY_FAILURE: tuple[Callable[[Runner, Outcome], Iterator[Repair]], ...] = (
    running.cannot_start,
    reading.own_files,
    reading.second_reader,
    reading.test_case_loop,
    printing.no_output,
    reading.ignores_input,
)
FOR_ANY_FAILURE: tuple[Callable[[Runner, Outcome], Iterator[Repair]], ...] = (
    running.missing_module,
    running.sleeps,
    running.missing_return,
    running.exit_code,
    reading.extra_input,
    printing.prompt,
    printing.more_than_a_number,
)


def for_compile_error(error: CompileError) -> Iterator[Repair]:
    yield from sources.markdown_fence(error.source)
    for repairs in FOR_A_COMPILE_ERROR:
        yield from repairs(error.source, error.text)


def for_failure(runner: Runner, failure: Outcome, *, is_early: bool) -> Iterator[Repair]:
    if is_early:
        if runner.program.source:
            yield from sources.markdown_fence(runner.program.source)
        for repairs in FOR_AN_EARLY_FAILURE:
            yield from repairs(runner, failure)
    for repairs in FOR_ANY_FAILURE:
        yield from repairs(runner, failure)
