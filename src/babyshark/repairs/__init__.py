"""A repair changes a copy of a program, or how it is run. It is told only if it does what its words say."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..findings.result import Finding
from ..languages.source import Source
from ..machine import CompileError, Machine
from ..runner import Runner
from ..runner.options import RunOptions

COMPLAINT = re.compile(r"(?m)^.*(?:[Ee]rror|undefined reference|referenced from|, line \d+).*")


class Repair(NamedTuple):
    """A repair with neither a source nor options stands for a slip that was seen, and has no way round it."""

    findings: Sequence[Finding]
    source: Source | None = None
    options: RunOptions | None = None
    works: Callable[[Runner], object] = lambda repaired: True


class Repaired(NamedTuple):
    findings: Sequence[Finding]
    after: Runner | CompileError | None  # the copy without the slip, or the next error that it has


def first_that_works(repairs: Iterable[Repair], before: Runner | CompileError, machine: Machine) -> Repaired | None:
    for repair in repairs:
        try:
            after = _applied(repair, before, machine)
        except CompileError as error:
            has_fewer_errors = isinstance(before, CompileError) and _complaints(before) - _complaints(error)
            if has_fewer_errors:
                return Repaired(repair.findings, error)
        else:
            if not after or repair.works(after):
                return Repaired(repair.findings, after)
    return None


def _applied(repair: Repair, before: Runner | CompileError, machine: Machine) -> Runner | None:
    if isinstance(before, CompileError):
        return Runner(machine, machine.build(repair.source)) if repair.source else None
    if repair.source:
        return before.for_copy(repair.source, repair.options)
    return before.with_options(repair.options) if repair.options else None


def _complaints(error: CompileError) -> set[str]:
    """Returns the compiler's errors without what an edit changes in passing: columns, and names of temporary files."""
    return {re.sub(r"(?<=\d):\d+:|\S*\.o\b|\+0x\w+", "", line) for line in COMPLAINT.findall(error.text)}
