"""Waits for the slow first build of the compiler that the `cpp` extra installs."""

import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..languages import language_of
from ..languages.source import prepare
from ..machine import CompileError
from ..machine.local import LocalMachine
from ..machine.tools import needs_zig
from ..messages import UserError
from ..messages import programs as say
from ..messages.usage import WORKING
from .console import Console
from .progress import progress

PATIENCE_SECONDS = 4  # a usual build is over by then, and needs no explanation


def prepare_compiler(programs: Sequence[Path], console: Console) -> None:
    """Builds an empty program first, so that the wait is explained, and a class waits only once."""
    languages = {language.name: language for language in filter(None, map(language_of, programs))}
    for language in languages.values():
        if not needs_zig(language.build_command[0]):
            continue
        explanation = threading.Timer(PATIENCE_SECONDS, console.warn, [say.FIRST_BUILD])
        with tempfile.TemporaryDirectory() as folder, progress(console) as report, LocalMachine(1) as machine:
            path = Path(folder) / language.main_file
            path.write_text(language.empty_program)
            report(WORKING, 0, None)
            explanation.start()
            try:
                with suppress(CompileError, UserError):  # the judging says what is wrong
                    machine.build(prepare(path, language))
            finally:
                explanation.cancel()
