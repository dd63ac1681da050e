"""Writes and reads the files of a build and of a run, on any machine."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..languages.language import runtime_files
from ..languages.source import Source
from . import Job

KEPT_START = 1 << 20  # bytes kept from a stream's start, which is all that the output limit allows
KEPT_END = 2000  # bytes kept from its end, where the answer or the error stands
MOST_COLLECTED = 32 << 20  # bytes of a file that a run has written; a full trace takes a few


def lay_out(source: Source, folder: Path) -> None:
    assert source.dialect
    texts = {
        **runtime_files(*source.language.support_files),
        **source.support,
        "package.json": source.dialect.package_json,
        **{name: file.text for name, file in source.files.items()},
    }
    for name, text in texts.items():
        (folder / name).parent.mkdir(exist_ok=True, parents=True)
        (folder / name).write_bytes(text.encode(errors="replace"))


@contextmanager
def files_of(job: Job, folder: Path) -> Iterator[dict[str, bytes]]:
    """Puts the job's files in the folder, and afterwards reads those that it collects."""
    for name, text in job.files.items():
        (folder / name).write_bytes(text.encode())
    collected = dict.fromkeys(job.collect, b"")
    yield collected
    for name in collected:
        with suppress(OSError), (folder / name).open("rb") as file:
            collected[name] = file.read(min(os.fstat(file.fileno()).st_size, MOST_COLLECTED))


def both_ends_of(stream: Path) -> bytes:
    with stream.open("rb") as file:
        size = os.fstat(file.fileno()).st_size
        head = file.read(min(size, KEPT_START))  # to ask for more than there is costs as much memory
        file.seek(max(len(head), size - KEPT_END))
        return joined_ends(head, file.read(KEPT_END), size)


def joined_ends(head: bytes, tail: bytes, length: int) -> bytes:
    return head + (b"\n...\n" if length > len(head) + len(tail) else b"") + tail
