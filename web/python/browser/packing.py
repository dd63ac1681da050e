"""This part of the site's build runs in Pyodide."""

import gzip
import py_compile
import tarfile
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from babyshark.cases import SAMPLES
from babyshark.languages import LANGUAGES
from babyshark.render.statement import samples
from babyshark.solutions import METHODS, TEMPLATES, language_name, solution

from .pages import MOST_BYTES, site_templates

# Of Rich, only the widths of characters are needed.
OF_RICH = ("rich/__init__", "rich/_extension", "rich/cells", "rich/_unicode_data/")
SHIPPED = ("babyshark/", "browser/", "tree_sitter.py", "charset_normalizer/", "jinja2/", "markupsafe/", *OF_RICH)
NOT_SHIPPED = (".so", ".pyd", ".pyc", ".pyx", ".c")
READ_AS_TEXT = "babyshark/languages/runtime/"


def index_page() -> str:
    page = site_templates().get_template("site.html.j2")
    return page.render(
        lang="en",
        subtitle="babyshark",
        samples=samples(),
        board=SAMPLES[2],
        most_bytes=MOST_BYTES,
        languages=[language.name for language in sorted(LANGUAGES, key=lambda language: not language.is_script)],
        solutions={name: solution(name, METHODS[0]) for name in TEMPLATES},
        solution_for=language_name,
    )


def judge(folder: str) -> bytes:
    """Returns an archive of the judge as bytecode, which saves a browser seconds."""
    data = BytesIO()
    with tarfile.open(fileobj=data, mode="w:xz", preset=9) as archive:
        for path in sorted(filter(Path.is_file, Path(folder).rglob("*"))):
            name = path.relative_to(folder).as_posix()
            if not name.startswith(SHIPPED) or path.suffix in NOT_SHIPPED:
                continue
            if path.suffix == ".py" and not name.startswith(READ_AS_TEXT):
                archive.add(py_compile.compile(str(path), "/tmp/compiled", name, True, optimize=2) or "", f"{name}c")
            else:
                archive.add(path, name)
    return data.getvalue()


def standard_library() -> bytes:
    """Returns the standard library compressed as a whole, which is smaller than file by file."""
    data = BytesIO()
    with ZipFile(next(Path("/lib").glob("python*.zip"))) as own, ZipFile(data, "w") as plain:
        for name in own.namelist():
            plain.writestr(name, own.read(name))
    return gzip.compress(data.getvalue())
