"""Recognises what an earlier run wrote, so that it is taken for no student, and nothing else is written over."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ..classroom.sheets import ENDINGS, read_sheet
from ..messages import LOCALES, UserError, usage
from ..render import gradebook, grades

GENERATOR = b'<meta name="generator" content="babyshark">'
HEAD_BYTES = 2000  # a page has that tag within its first so many bytes
FIRST_COLUMNS = gradebook.COLUMNS[: gradebook.COLUMNS.index("rule")]  # a gradebook of any release starts with these


def is_ours(path: Path) -> bool:
    """Returns whether it is a report, a page, a folder of pages or a grade sheet of ours."""
    with suppress(OSError, UserError):
        if path.is_dir():
            return any(path.iterdir()) and all(map(is_our_page, path.iterdir()))
        if path.is_file() and path.suffix.lower() in ENDINGS:
            marks = {grades.headings(lang)[0] for lang in LOCALES}
            rows = read_sheet(path).rows
            return any(marks.intersection(row) or tuple(row[: len(FIRST_COLUMNS)]) == FIRST_COLUMNS for row in rows)
    return is_our_page(path)


def is_our_page(path: Path) -> bool:
    with suppress(OSError):
        if path.suffix.lower() == ".html" and path.is_file():
            with path.open("rb") as file:
                return GENERATOR in file.read(HEAD_BYTES)
    return False


def outputs_among(given: Sequence[Path]) -> Iterator[Path]:
    for folder in filter(Path.is_dir, given):
        with suppress(OSError):
            yield from filter(is_ours, folder.iterdir())


def check_is_no_input(output: Path, inputs: Sequence[Path]) -> None:
    """All that is in a class's folder was handed in, unless we wrote it."""
    real, reals = output.resolve(), [path.resolve() for path in inputs]
    is_empty_folder = output.is_dir() and not any(output.iterdir())
    is_inside = output.exists() and any(map(real.is_relative_to, reals))
    if real in reals or (is_inside and not is_empty_folder and not is_ours(output)):
        raise UserError(usage.SAME_FILE(path=output))
