"""Builds a source with the compilers that are installed."""

import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..languages.files import File
from ..languages.language import EXECUTABLE, FLAGS, FOLDER, MAIN_CLASS, SOURCES, Limits
from ..languages.source import Source, with_missing_parts
from ..messages import UserError
from ..messages import programs as say
from . import CompileError, Job, Program, Run
from .access import Access
from .files import lay_out
from .process import Workspace
from .tools import Tool, find_tool, needs_zig

# These only stop a compiler that has run away.
BUILDING = Job(Limits(seconds=120, megabytes=4096, output_bytes=16 << 20, disk_megabytes=4096))
# With the `cpp` extra, the first build compiles the standard library too.
FIRST_BUILD = Job(BUILDING.limits._replace(seconds=1800))
LEAST_FREE_BYTES = 32 << 20  # with less, a failure may be the disk's
MOST_LINES_QUOTED = 6  # a message quotes no more of a broken tool's complaint


def build(source: Source, workspace: Workspace) -> Program:
    """Builds it in the first dialect that takes it. A copy of a program is built in that program's."""
    if source.dialect:
        return _compile_copy(source, workspace)
    errors = []
    for dialect in source.language.dialects:
        try:
            return _compile(replace(source, dialect=dialect), workspace)
        except CompileError as error:
            errors.append(error)
    mildest = CompileError.most_telling(errors)
    completed = with_missing_parts(source, mildest.text)
    if completed != source:
        return build(completed, workspace)
    check_tools(source, workspace)
    _check_age(source, mildest.text, workspace)
    raise mildest


def _compile_copy(source: Source, workspace: Workspace) -> Program:
    """Once one copy has been built in the quicker way, that way is not to blame for another's errors."""
    if extras := source.language.quick_build_extras(source.files):
        try:
            program = _compile(source.built_with(*extras), workspace)._replace(source=source)
        except CompileError:
            if source.main.path in workspace.quickly_built:
                raise
        else:
            workspace.quickly_built.add(source.main.path)
            return program
    return _compile(source, workspace)


def _compile(source: Source, workspace: Workspace) -> Program:
    language, folder = source.language, workspace.new_folder()
    lay_out(source, folder)
    compiler = _tool_for(language.build_command, source, folder)
    runner = _tool_for(language.run_command, source, folder)

    def compile_with(tool: Tool, job: Job) -> Run:
        access = Access((*tool.readable, *runner.readable), (folder,), is_compiler=True, cache=tool.cache)
        return workspace.run(tool.command, job, access, folder)

    run = compile_with(compiler, FIRST_BUILD if needs_zig(language.build_command[0]) else BUILDING)
    program = Program(
        runner.command,
        language.limits,
        source,
        folder,
        compiler_said=run.stdout + run.stderr,
        warm_command=_tool_for(language.warm_command, source, folder).command,
        readable=(folder, *compiler.readable, *runner.readable),  # a compiler's libraries may be loaded as it runs
    )
    if run.exit_code or run.exceeded:
        raise CompileError(source, program.in_users_words(program.compiler_said) or run.exceeded or "")
    if language.build_warm_command:
        with suppress(UserError):  # without that tool, every run is a fresh one
            compile_with(_tool_for(language.build_warm_command, source, folder), BUILDING)
    return program


def _tool_for(command: Sequence[str], source: Source, folder: Path) -> Tool:
    """Finds the command's tool, and fills in its placeholders."""
    if not command:
        return Tool([])
    assert source.dialect
    own_files = [name for name, file in source.files.items() if file.compiled]
    placeholders = {
        FLAGS: [*source.dialect.flags, *source.flags],
        SOURCES: [*own_files, *(name for name in source.support if name.endswith(source.language.endings))],
        MAIN_CLASS: [source.language.main_class(source.main.text)],
    }
    tool = Tool([str(folder / EXECUTABLE)]) if command[0] == EXECUTABLE else find_tool(command[0], source)
    words = list(tool.command)
    for word in command[1:]:
        words += placeholders.get(word, [word.replace(FOLDER, str(folder))])
    return tool._replace(command=words)


def _check_age(source: Source, errors: str, workspace: Workspace) -> None:
    """Raises UserError if the program uses a feature of which the smallest use does not build either."""
    language = source.language
    for feature in language.newer_features:
        is_used = re.search(feature.pattern, f"{source.main.text}\n{errors}", re.MULTILINE)
        if is_used and _problem_with(feature.example, source, workspace):
            raise UserError(say.TOO_OLD(path=source.main.path, needs=feature.needs, install=language.install))


def check_tools(source: Source, workspace: Workspace) -> None:
    """Raises UserError if the disk is full, or an empty program fails to build and run too."""
    language, path = source.language, source.main.path
    check_disk(path, workspace)
    if problem := _problem_with(language.empty_program, source, workspace):
        raise UserError(say.BROKEN_TOOLS(path=path, language=language.name, install=language.install, said=problem))


def _problem_with(text: str, source: Source, workspace: Workspace) -> str:
    """Returns what the tools say, unless this text builds and runs in some dialect of the source's language."""
    language, problems = source.language, []
    files = {language.main_file: File(Path(language.main_file), "", text)}
    for dialect in language.dialects:
        try:
            program = _compile(Source(language, files=files, dialect=dialect), workspace)
        except CompileError as error:
            problems.append(error.text)
            continue
        run = workspace.run(program.command, BUILDING, Access(program.readable))
        if not run.exit_code:
            return ""
        problems.append(program.in_users_words(run.stdout + run.stderr))
    return "\n".join(problems[0].splitlines()[:MOST_LINES_QUOTED]) or "?"


def check_disk(path: Path | str, workspace: Workspace) -> None:
    if shutil.disk_usage(workspace.path).free < LEAST_FREE_BYTES:
        raise UserError(say.DISK_FULL(path=path, folder=workspace.path.parent))
