"""The table of repairs. A row looks at what went wrong, and offers the repairs that might be the cause."""

from collections.abc import Callable, Iterator

from ..languages.source import Source
from ..machine import CompileError
from ..runner import Runner
from ..runner.outcome import Outcome
from . import Repair, building, running, texts

COMPILE_ERRORS: tuple[Callable[[Source, str], Iterator[Repair]], ...] = (
    building.western_encoding,
    building.odd_spaces,
    building.cpp_in_c,
    building.visual_studio,
    building.void_main,
    building.taken_name,
    building.missing_include,
    building.no_main,
)
FIRST_SAMPLES: tuple[Callable[[Runner, Outcome], Iterator[Repair]], ...] = (
    running.cannot_start,
    running.files,
    running.second_reader,
    running.test_case_loop,
    running.no_output,
    running.ignores_input,
)
ANY_TEST: tuple[Callable[[Runner, Outcome], Iterator[Repair]], ...] = (
    running.missing_module,
    running.sleeps,
    running.missing_return,
    running.exit_code,
    running.extra_input,
    running.prompt,
    running.more_than_a_number,
)


def for_compile_error(error: CompileError) -> Iterator[Repair]:
    yield from texts.markdown_fence(error.source)
    yield from (repair for row in COMPILE_ERRORS for repair in row(error.source, error.text))


def for_failure(runner: Runner, failure: Outcome, *, is_early: bool) -> Iterator[Repair]:
    """A slip that fails every board is looked for only if one of the first has failed."""
    if is_early and (source := runner.program.source):
        yield from texts.markdown_fence(source)
    yield from (repair for row in (*FIRST_SAMPLES * is_early, *ANY_TEST) for repair in row(runner, failure))
