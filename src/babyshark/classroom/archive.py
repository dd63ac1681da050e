"""Presents folders and zips as one kind of tree, read only as far as it is walked. No name in a zip is trusted as a
path.
"""

from __future__ import annotations

import os
import re
import struct
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from shutil import copyfileobj
from stat import S_ISLNK, S_ISREG
from typing import IO, NamedTuple
from unicodedata import normalize
from zipfile import ZipFile, ZipInfo
from zlib import crc32

from ..messages import UserError
from ..messages import classroom as say
from ..parsing.encoding import decode_stream
from .filenames import distinct

# For all the zips of a class together. A virtual environment with NumPy and pandas is about 0.2 GB in 10,000 files.
MAX_GIGABYTES = 4
MAX_FILES = 200_000
MAX_NESTING = 5
LINKED_LEVELS = 2  # links are followed for the class's folder, and for each student's

# Two flags and an extra field of the zip format.
ENCRYPTED = 0x1
UTF8 = 0x800
UNICODE_PATH = 0x7075
HANGUL = re.compile("[가-힣\u1100-\u11ff]")  # composed or not


class Unreadable(UserError):
    """One student's file could not be opened, which need not stop the class."""


class Entry(NamedTuple):
    """An entry is a file, which can `write` itself out, or a folder, with `children`. Either call may raise
    Unreadable.
    """

    name: str  # in Unicode's composed form, NFC
    shown: str
    path: Path | None = None  # set if the file can be judged where it lies
    children: Callable[[], list[Entry]] | None = None
    write: Callable[[IO[bytes]], None] = lambda target: None
    size: int = 0  # known only in a zip


@contextmanager
def reading(shown: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unreadable(say.UNREADABLE(path=shown, reason=error.strerror or error)) from None


def on_disk(path: Path, ignored: Collection[str] = (), links: int = LINKED_LEVELS) -> Entry:
    """Returns the entry for a path. Links to folders are followed only in the first `links` levels, so that none can
    loop.
    """

    def children() -> list[Entry]:
        with reading(str(path)):
            here, above = Path(os.path.realpath(path)), Path(os.path.realpath(path.parent))
            is_a_link = here.parent != above
            if links < LINKED_LEVELS and is_a_link and (links < 1 or above.is_relative_to(here)):
                raise Unreadable(say.LINK(path=path))
            kept = (child for child in path.iterdir() if os.path.realpath(child) not in ignored)
            return sorted((on_disk(child, ignored, links - 1) for child in kept), key=lambda entry: entry[:2])

    def write(target: IO[bytes]) -> None:
        with open_file(path) as source:
            copyfileobj(source, target)

    name = (
        path.name if path.name.isprintable() else decode_stream(os.fsencode(path.name))
    )  # unzip leaves CP949 as it is
    is_folder = os.path.isdir(path)  # noqa: PTH112, since Path.is_dir raises where permission is lacking
    return Entry(normalize("NFC", name), str(path), path, children if is_folder else None, write)


def open_file(path: Path) -> IO[bytes]:
    if not S_ISREG(path.stat().st_mode):  # a pipe would wait for ever
        raise Unreadable(say.NOT_A_FILE(path=path))
    return path.open("rb")


class Unzipper:
    """Opens the zips of one class, and holds them all to the limits."""

    def __init__(self) -> None:
        self.bytes = 0
        self.files = 0

    @contextmanager
    def open(self, path: Path, shown: str, nesting: int) -> Iterator[list[Entry]]:
        if nesting > MAX_NESTING:
            raise UserError(say.TOO_NESTED(path=shown, limit=MAX_NESTING))
        with reading(shown):
            file = open_file(path)
        with file:
            begins_as_zip = file.read(2) == b"PK"
            with _unzipping(shown, cut_short=begins_as_zip):
                archive = ZipFile(file)
            infos = archive.infolist()
            self.bytes += sum(info.file_size for info in infos)  # zipfile stops at the size that is declared
            self.files += len(infos)
            if self.bytes > MAX_GIGABYTES << 30:
                raise UserError(say.TOO_LARGE(path=shown, limit=MAX_GIGABYTES))
            if self.files > MAX_FILES:
                raise UserError(say.TOO_MANY(path=shown, limit=MAX_FILES))
            if {info.flag_bits & ENCRYPTED for info in infos if info.file_size} == {ENCRYPTED}:
                raise Unreadable(say.ENCRYPTED(path=shown))
            yield _folder(archive, shown, zip(map(_inside, _names(infos)), infos, strict=True))


@contextmanager
def _unzipping(shown: str, cut_short: bool = False) -> Iterator[None]:
    try:
        yield
    except NotImplementedError:
        raise Unreadable(say.UNSUPPORTED(path=shown)) from None
    except Exception:  # zipfile and each of its decompressors have errors of their own, which vary with the version
        raise Unreadable((say.CUT_SHORT if cut_short else say.DAMAGED)(path=shown)) from None


def _folder(archive: ZipFile, shown: str, members: Iterable[tuple[str, ZipInfo]]) -> list[Entry]:
    files, folders = [], defaultdict(list)
    for path, info in members:
        name, slash, rest = path.partition("/")
        if slash:
            folders[name].append((rest, info))
        elif name:
            files.append((name, info))
    names = distinct([normalize("NFC", name) for name in (*folders, *(name for name, _ in files))])
    entries = []
    for inner, name in zip(folders.values(), names, strict=False):
        entries.append(Entry(name, f"{shown}/{name}", children=partial(_folder, archive, f"{shown}/{name}", inner)))
    for (_, info), name in zip(files, names, strict=True):
        write = partial(_extract, archive, info, f"{shown}/{name}")
        entries.append(Entry(name, f"{shown}/{name}", write=write, size=info.file_size))
    return sorted(entries, key=lambda entry: entry.name)


def _extract(archive: ZipFile, info: ZipInfo, shown: str, target: IO[bytes]) -> None:
    if S_ISLNK(info.external_attr >> 16):
        raise Unreadable(say.LINK(path=shown))
    if info.flag_bits & ENCRYPTED:
        raise Unreadable(say.ENCRYPTED(path=shown))
    with _unzipping(shown):
        source = archive.open(info)
    with source:
        while True:
            with _unzipping(shown):  # around the reading alone: a full disk is not a damaged zip
                chunk = source.read(1 << 16)
            if not target.write(chunk):
                return


def _names(infos: list[ZipInfo]) -> Iterator[str]:
    stored = [_stored_name(info) for info in infos]
    words = sorted({word for name in stored if isinstance(name, bytes) for word in name.split(b"/")})
    # One name is little to go on (홍창호 in CP949 is valid UTF-8 too), so all are read as one text.
    text = dict(zip(words, decode_stream(b"/".join(words)).split("/"), strict=False))
    for word in words:
        alone = decode_stream(word)
        if word not in text or HANGUL.search(alone):  # unless it is Korean by itself: two tools may write to one zip
            text[word] = alone
    return (name if isinstance(name, str) else "/".join(text[word] for word in name.split(b"/")) for name in stored)


def _stored_name(info: ZipInfo) -> str | bytes:
    """Returns bytes if the zip does not say what they mean."""
    if info.flag_bits & UTF8:
        return info.orig_filename
    raw, extra = info.orig_filename.encode("cp437"), info.extra  # undoes zipfile's guess
    while len(extra) >= 4:
        field, size = struct.unpack_from("<HH", extra)
        if field == UNICODE_PATH and size > 5 and extra[4:9] == struct.pack("<BL", 1, crc32(raw)):
            return extra[9 : 4 + size].decode("utf-8", "replace")
        extra = extra[4 + size :]
    return info.orig_filename if raw.isascii() else raw


def _inside(name: str) -> str:
    """Returns the path without its drive, its root or any step upwards. A folder's still ends in a slash."""
    *folders, file = re.sub(r"^[A-Za-z]:/", "", name.replace("\\", "/")).split("/")
    return "/".join([*(folder for folder in folders if folder not in ("", ".", "..")), file])
