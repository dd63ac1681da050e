"""Plans the folder of students' pages."""

from collections.abc import Collection, Sequence
from pathlib import Path

from ..classroom.filenames import distinct, safe_stem
from ..messages import UserError
from ..messages import judge as say
from ..messages.usage import describe
from .outputs import check_output
from .own_outputs import is_our_page


def plan_pages(folder: Path, students: Sequence[str], other_outputs: Collection[Path]) -> list[Path]:
    """Returns a file for each student. Only a page of ours, from an earlier run, may be replaced."""
    stems = list(map(safe_stem, students))
    # Numbered in lower case, since Windows and macOS take Kim and kim for one name.
    numbered = distinct([stem.lower() for stem in stems], "$")
    distinct_stems = [stem + name.removeprefix(stem.lower()) for stem, name in zip(stems, numbered, strict=True)]
    paths = [folder / f"{stem}.html" for stem in distinct_stems]
    taken = {path.resolve() for path in other_outputs}
    try:
        folder.mkdir(exist_ok=True)
        for path in paths:
            check_output(path, (".html",))
            if path.resolve() in taken or (path.exists() and not is_our_page(path)):
                raise UserError(say.NOT_OUR_PAGE(path=path))
    except OSError as error:
        raise UserError(describe(error, folder)) from None
    return paths
