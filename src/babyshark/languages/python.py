"""Python."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from .adapter import FOLDER, SOURCES, Language, Limits, runtime_files
from .source import Source
from .syntax import field, parse, parts, text_of, walk


class Python(Language):
    def adapt(self, source: Source, copy: str) -> str:
        file, top = source.files[copy], source.main.path.parent
        for module in filter(source.may_add, _imported_files(file.original, file.path.parent, top)):
            source.add(module, module.relative_to(top).as_posix())
        # The copy is UTF-8, whatever the original declared.
        return re.sub(r"\A((?:.*\n)?[ \t]*#.*?)coding[:=]", r"\1coding was", file.original)

    def has_start(self, text: str) -> bool:
        return not all(
            statement.type.endswith(("definition", "import_statement", "import_from_statement"))
            or [part.type for part in parts(statement)] in (["assignment"], ["string"])
            for statement in parts(parse(text, "python"))
        )

    def with_probes(self, source: Source) -> Source:
        return source.built_with(runtime_files("bs_watch.py"))


def _imported_files(text: str, folder: Path, top: Path) -> Iterator[Path]:
    for line in walk(parse(text, "python"), "import_statement", "import_from_statement"):
        package = text_of(field(line, "module_name"))
        for imported in line.children_by_field_name("name") or [line]:
            names = [name for name in f"{package}.{text_of(field(imported, 'name') or imported)}".split(".") if name]
            # A learner's own queue.py is an exercise; the original judge had only the real one.
            if names and (package.startswith(".") or names[0] not in sys.stdlib_module_names):
                path = folder if package.startswith(".") else top
                for name in filter(str.isidentifier, names):
                    yield from (path / f"{name}.py", (path := path / name) / "__init__.py")


def run_by(interpreter: str) -> Language:
    python = [interpreter, "-X", "utf8", "-X", "faulthandler", "-W", "ignore"]
    return Python(
        "Python",
        (".py",),
        "judged.py",
        build=[*python, "-m", "py_compile", SOURCES],
        run=[*python, f"{FOLDER}/judged.py"],
        limits=Limits(8, 1056),
        install="Python 3",
        grammar="python",
        support=("bs_warm.py",),
        serve=(*python, f"{FOLDER}/bs_warm.py", f"{FOLDER}/judged.py"),
        probe_prefix="bs_watch.",
        most_turns=1 << 18,
    )


PYTHON = run_by(sys.executable)
