"""Finds the programs in what one student handed in."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from ..findings.result import Submission
from ..messages import Text
from ..messages import classroom as say
from .archive import Entry, Unreadable, Unzipper, on_disk, open_file, reading
from .filenames import free_path
from .wrappers import may_hold_code, unwrapped

MAX_DEPTH = 50  # folders are searched by recursion, so their nesting needs a limit
MAX_FILE_MEGABYTES = 50  # for a file that is unpacked from a zip, unless it is a zip itself
LONG_PATH = 180  # leaves room for a name within Windows' 260 characters


def _any_of(names: str) -> Callable[[str], object]:
    return re.compile("|".join(names.split()), re.IGNORECASE | re.DOTALL).fullmatch


is_clutter = _any_of(r"""\..* ~\$.* __MACOSX desktop\.ini Thumbs\.db counterexamples __pycache__ node_modules
                         site-packages pyvenv\.cfg conda-meta CMakeCache\.txt CMakeFiles _deps module-info\.java""")
is_build_name = _any_of("build out target dist obj Debug Release x64 x86 cmake-build-.* DerivedData")
is_installed = _any_of(r"bin lib(s|64|exec|rary)? Scripts include share etc DLLs Tools pkgs envs .*-conda-.* cwp\.py")
is_companion = _any_of(r"\.(h|hh|hpp|hxx|inc|inl|mjs|json|txt|in)")  # what a program may include, import or read
is_other_archive = _any_of(r"\.(7z|rar|egg|alz|tar|gz|tgz|bz2|xz|zipx)")
CAUSES = (
    (_any_of(r"\.(docx?|hwpx?|pdf|odt|rtf|pages|pptx?|gdoc)"), say.DOCUMENT),
    (_any_of(r"\.(png|jpe?g|gif|bmp|heic|webp|tiff?)"), say.IMAGE),
    (_any_of(r"\.(exe|class|jar|pyc|out|o)"), say.COMPILED),
    (_any_of(r"\.html?"), say.WEB_PAGE),
    (_any_of(".*"), say.UNKNOWN_ENDING),
)


class Folder(NamedTuple):
    """Describes the folder, on disk or in a zip, that the search has reached."""

    home: Path | None  # the folder that a program found here may take its other files from
    copies: Path | None = None  # the scratch folder that stands for this one, if its files must be unpacked
    nesting: int = 0  # how many zips it is inside
    depth: int = 0  # how many folders it is inside


def submission_of(path: Path, scratch: Path, is_source: Callable[[Path], bool]) -> Submission | None:
    """Returns one file as a program, if it is one. Raises UserError if it cannot be read."""
    with reading(str(path)):
        return Search(scratch, is_source, Unzipper()).program(on_disk(path), Folder(path.parent))


def made_by_tool(folder: Entry, children: list[Entry]) -> bool:
    """Returns whether the folder is a virtual or conda environment, or CMake's output."""
    names = {child.name for child in children}
    return _is_environment(folder, children) or ("CMakeCache.txt" in names and "CMakeLists.txt" not in names)


def _is_environment(folder: Entry, children: list[Entry]) -> bool:
    return folder.name == "venv" or any(child.name in ("pyvenv.cfg", "conda-meta") for child in children)


class Search(ExitStack):
    """Searches one student's files for programs. Their zips stay open until it is closed."""

    def __init__(self, scratch: Path, is_source: Callable[[Path], bool], unzipper: Unzipper) -> None:
        super().__init__()
        self.scratch, self.is_source, self.unzipper = scratch, is_source, unzipper
        self.programs: list[Submission] = []
        self.unopened: list[Text] = []
        self.not_programs: dict[Text, Text] = {}  # the first file of each kind
        self.last_resorts: list[tuple[Entry, Folder]] = []  # from build folders and environments

    def run(self, entries: list[Entry], nesting: int) -> None:
        """Files that cannot be judged where they lie are gathered in one folder, so that they can import each other."""
        copies = self._new_folder() if any(not entry.path for entry in entries) else None
        for entry in entries:
            own_folder = entry.path if entry.children else None
            self._visit(entry, Folder(own_folder or copies, copies, nesting))
        while self.last_resorts and not self.programs:
            waiting, self.last_resorts = self.last_resorts, []
            for entry, place in waiting:
                self._visit(entry, place)

    def _visit(self, entry: Entry, place: Folder) -> None:
        ending = Path(entry.name).suffix.lower()
        try:
            with reading(entry.shown):
                if entry.children:
                    self._folder(entry, entry.children(), place)
                elif ending == ".zip":
                    file = entry.path or self._unpack(entry, free_path(self.scratch, "nested.zip"))
                    children = self.enter_context(self.unzipper.open(file, entry.shown, place.nesting + 1))
                    self._folder(entry, children, Folder(None, None, place.nesting + 1, place.depth))
                elif program := self.program(entry, place):
                    self.programs.append(program)
                elif is_other_archive(ending):
                    self.unopened.append(say.OTHER_ARCHIVE(path=entry.shown))
                else:
                    if place.copies and is_companion(ending) and entry.size <= MAX_FILE_MEGABYTES << 20:
                        self._unpack(entry, free_path(place.copies, entry.name))
                    cause = next(cause for fits, cause in CAUSES if fits(ending))
                    self.not_programs.setdefault(cause, cause(path=entry.shown))
        except Unreadable as error:
            self.unopened.append(error.text)

    def _folder(self, folder: Entry, children: list[Entry], place: Folder) -> None:
        if place.depth > MAX_DEPTH:
            raise Unreadable(say.TOO_DEEP(path=folder.shown, limit=MAX_DEPTH))
        if folder.path and folder.children:  # on disk, and not a zip
            home, copies = place.home, None
        elif place.copies and len(str(path := free_path(place.copies, folder.name))) < LONG_PATH:
            path.mkdir()
            home, copies = place.home, path
        else:
            home = copies = self._new_folder()
        inside = Folder(home, copies, place.nesting, place.depth + 1)
        environment = _is_environment(folder, children)
        doubtful = place.depth > 0 and (is_build_name(folder.name) or made_by_tool(folder, children))
        for child in children:
            if is_clutter(child.name) or (environment and is_installed(child.name)):
                continue
            if doubtful:
                self.last_resorts.append((child, inside))
            else:
                self._visit(child, inside)

    def program(self, entry: Entry, place: Folder) -> Submission | None:
        name = Path(entry.name)
        if self.is_source(name) and entry.path:
            open_file(entry.path).close()
            return Submission(entry.shown, entry.path, place.home, None)
        if not (self.is_source(name) or may_hold_code(entry.name)):
            return None
        if entry.size > MAX_FILE_MEGABYTES << 20:
            raise Unreadable(say.HUGE(path=entry.shown, limit=MAX_FILE_MEGABYTES))
        entry.write(content := BytesIO())
        data, note = content.getvalue(), None
        if not self.is_source(name):
            name, data, note = unwrapped(name, data, entry.shown)
        if not self.is_source(name):
            return None
        path = free_path(place.copies or self._new_folder(), str(name))
        path.write_bytes(data)
        return Submission(entry.shown, path, place.home, note)

    def _unpack(self, entry: Entry, path: Path) -> Path:
        with path.open("xb") as target:
            entry.write(target)
        return path

    def _new_folder(self) -> Path:
        return Path(mkdtemp(prefix="", dir=self.scratch))
