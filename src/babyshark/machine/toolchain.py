"""Builds a source with the compilers that are installed."""

import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..languages.adapter import ENTRY, FLAGS, FOLDER, NATIVE, SOURCES, Limits
from ..languages.source import File, Source, with_missing_parts
from ..messages import UserError
from ..messages import programs as say
from . import CompileError, Job, Program, Run
from .access import Access
from .files import lay_out
from .process import Workspace
from .tools import Tool, find_tool, needs_zig

BUILDING = Job(Limits(120, 4096, 16 << 20, 4096))
FIRST_BUILD = Job(BUILDING.limits._replace(seconds=1800))  # with the `cpp` extra, of the standard library too
LEAST_FREE_BYTES = 32 << 20


def build(source: Source, workspace: Workspace) -> Program:
    """In the first dialect that takes it; or, for a copy of a program, in that program's."""
    if source.dialect:
        return _compile_copy(source, workspace)
    errors = []
    for dialect in source.language.dialects:
        try:
            return _compile(replace(source, dialect=dialect), workspace)
        except CompileError as error:
            errors.append(error)
    mildest = CompileError.most_telling(errors)
    if (more := with_missing_parts(source, mildest.text)) != source:
        return build(more, workspace)
    check_tools(source, workspace)
    _check_age(source, mildest.text, workspace)
    raise mildest


def _compile_copy(source: Source, workspace: Workspace) -> Program:
    """Once one copy has been built in its lighter form, that form is not to blame for another's errors."""
    if lighter := source.language.lighter(source):
        try:
            program = _compile(lighter, workspace)._replace(source=source)
        except CompileError:
            if source.main.path in workspace.built_light:
                raise
        else:
            workspace.built_light.add(source.main.path)
            return program
    return _compile(source, workspace)


def _compile(source: Source, workspace: Workspace) -> Program:
    language, dialect, folder = source.language, source.dialect, workspace.new_folder()
    assert dialect
    lay_out(source, folder)
    sources = [copy for copy, file in source.files.items() if file.compiled]
    stand_ins = {
        FLAGS: [*dialect.flags, *source.flags],
        SOURCES: [*sources, *(name for name in source.support if name.endswith(language.endings))],
        ENTRY: [language.entry(source.main.text)],
    }

    def filled(words: Sequence[str]) -> Tool:
        if not words:
            return Tool([])
        tool = Tool([str(folder / NATIVE)]) if words[0] == NATIVE else find_tool(words[0], source)
        arguments = [piece for word in words[1:] for piece in stand_ins.get(word, [word.replace(FOLDER, str(folder))])]
        return tool._replace(command=[*tool.command, *arguments])

    def compile_with(compiler: Tool, job: Job) -> Run:
        access = Access((*compiler.readable, *runner.readable), (folder,), is_compiler=True, cache=compiler.cache)
        return workspace.run(compiler.command, job, access, folder)

    compiler, runner, server = map(filled, (language.build, language.run, language.serve))
    run = compile_with(compiler, FIRST_BUILD if needs_zig(language.build[0]) else BUILDING)
    readable = (folder, *compiler.readable, *runner.readable)  # a compiler's libraries may be loaded as it runs
    program = Program(
        runner.command, language.limits, source, folder, run.stdout + run.stderr, None, server.command, readable
    )
    if run.exit_code or run.exceeded:
        raise CompileError(source, program.in_users_words(program.compiler_said) or run.exceeded or "")
    with suppress(UserError):  # without that tool, every run is a fresh one
        if language.build_server:
            compile_with(filled(language.build_server), BUILDING)
    return program


def _check_age(source: Source, errors: str, workspace: Workspace) -> None:
    """Raises UserError if the program uses something of which the smallest use does not build either."""
    language = source.language
    for pattern, smallest, needs in language.novelties:
        if re.search(pattern, f"{source.main.text}\n{errors}", re.MULTILINE) and _problem_with(
            smallest, source, workspace
        ):
            raise UserError(say.TOO_OLD(path=source.main.path, needs=needs, install=language.install))


def check_tools(source: Source, workspace: Workspace) -> None:
    """Raises UserError if the disk is full, or the smallest of programs fails to build and run too."""
    language, path = source.language, source.main.path
    check_disk(path, workspace)
    if problem := _problem_with(language.smallest, source, workspace):
        raise UserError(say.BROKEN_TOOLS(path=path, language=language.name, install=language.install, said=problem))


def _problem_with(text: str, source: Source, workspace: Workspace) -> str:
    """What the tools say, unless this program builds and runs in some dialect of the source's language."""
    language, problems = source.language, []
    for dialect in language.dialects:
        try:
            program = _compile(
                Source(language, files={language.copy: File(Path(language.copy), "", text)}, dialect=dialect), workspace
            )
        except CompileError as error:
            problems.append(error.text)
            continue
        run = workspace.run(program.command, BUILDING, Access(program.readable))
        if not run.exit_code:
            return ""
        problems.append(program.in_users_words(run.stdout + run.stderr))
    return "\n".join(problems[0].splitlines()[:6]) or "?"


def check_disk(path: Path | str, workspace: Workspace) -> None:
    if shutil.disk_usage(workspace.path).free < LEAST_FREE_BYTES:
        raise UserError(say.DISK_FULL(path=path, folder=workspace.path.parent))
