"""Starts a confined process on Linux: Landlock limits its files and signals, and seccomp what Landlock leaves open.

Both restrict the thread that asks for them, and all that it starts. So a process is started from a restricted
thread, which is much quicker than a fork of the judge that restricts itself.
"""

import ctypes
import errno
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from subprocess import Popen

from landlockpy import AccessFS, Ruleset, Scope
from seccompy import Action, ArgCmp, CmpOp, Filter
from seccompy.syscalls import syscall_nr

from .access import Access, without_babyshark

READ_FILE = AccessFS.READ_FILE | AccessFS.EXECUTE
READ_FOLDER = READ_FILE | AccessFS.READ_DIR
# The judge opens files in a program's folder, so none may be a link to somewhere else, a pipe or a device.
WRITE_FOLDER = ~(AccessFS.MAKE_SYM | AccessFS.MAKE_FIFO | AccessFS.MAKE_SOCK | AccessFS.MAKE_CHAR | AccessFS.MAKE_BLOCK)
DISCARD = AccessFS.READ_FILE | AccessFS.WRITE_FILE | AccessFS.TRUNCATE | AccessFS.IOCTL_DEV

# Landlock has known TCP since Linux 6.7, and UDP and the sockets of the desktop only much later.
# It has known `truncate` since 6.2, and knows nothing of the kernel's keys.
REFUSED_CALLS = ("socket", "io_uring_setup", "truncate", "keyctl", "add_key", "request_key")
# Landlock lets these change any file of the user's. A compiler needs them for its own output.
METADATA_CALLS = (
    "chmod", "fchmod", "fchmodat", "fchmodat2", "chown", "fchown", "lchown", "fchownat",
    "utime", "utimes", "futimesat", "utimensat",
    "setxattr", "lsetxattr", "fsetxattr", "setxattrat", "removexattr", "lremovexattr", "fremovexattr", "removexattrat",
)  # fmt: skip
X32_BIT = 0x4000_0000  # on x86-64, each call has a second number
CAPABILITY_VERSION_3 = 0x2008_0522

Launch = Callable[[Sequence[str], Sequence[int]], "Popen[bytes]"]  # takes a command, and descriptors to pass on


def start_confined(launch: Launch, command: Sequence[str], access: Access) -> "Popen[bytes]":
    """Raises OSError if this kernel cannot confine it.

    Landlock lets a process reach any thread that is restricted as it is, and through ours, all of the judge. So a shell
    holds the command back until the thread that started it has gone.
    """
    gate, opener = os.pipe()
    held_back = ["/bin/sh", "-c", f'read go </proc/self/fd/{gate} && exec "$@"', "sh", *command]
    started: Future[Popen[bytes]] = Future()

    def restrict_and_launch() -> None:
        try:
            _restrict_files(access)
            started.set_result(launch(held_back, [gate]))
        except BaseException as error:
            started.set_exception(error)

    try:
        thread = threading.Thread(target=restrict_and_launch)
        _filtered_thread(access.is_compiler).submit(thread.start).result()
        thread.join()
        while os.access(f"/proc/self/task/{thread.native_id}", os.F_OK):  # the kernel lets it go a moment later
            time.sleep(0)
        os.write(opener, b"\n")
        return started.result()
    finally:
        os.close(gate)
        os.close(opener)


def _restrict_files(access: Access) -> None:
    with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
        for path, rights in _reading_rules(access.readable):
            with suppress(FileNotFoundError):
                rules.allow_path(path, rights)
        for folder in access.writable:
            rules.allow_path(folder, WRITE_FOLDER)
        rules.allow_path(os.devnull, DISCARD)
        rules.restrict()


@cache
def _reading_rules(readable: tuple[Path, ...]) -> list[tuple[str, AccessFS]]:
    def rules_for(root: Path) -> Iterator[tuple[str, AccessFS]]:
        pieces = list(without_babyshark(root))
        if pieces != [root] and root.is_dir():
            yield str(root), AccessFS.READ_DIR  # Python lists a folder before it imports from it
        for piece in pieces:
            yield str(piece), READ_FOLDER if piece.is_dir() else READ_FILE

    roots = {Path(os.path.realpath(path)) for path in readable if os.access(path, os.R_OK)}
    return [rule for root in roots if roots.isdisjoint(root.parents) for rule in rules_for(root)]


@cache
def _filtered_thread(is_compiler: bool) -> ThreadPoolExecutor:
    """Returns one thread, whose own threads inherit its filter of system calls and its lack of privileges."""
    thread = ThreadPoolExecutor(1)
    thread.submit(_drop_capabilities).result()
    thread.submit(_refuse_calls, REFUSED_CALLS if is_compiler else (*REFUSED_CALLS, *METADATA_CALLS)).result()
    return thread


def _drop_capabilities() -> None:
    """With root's capabilities, a process can read another's environment in spite of Landlock."""
    header, no_capabilities = (ctypes.c_uint32 * 2)(CAPABILITY_VERSION_3, 0), (ctypes.c_uint32 * 6)()
    if ctypes.CDLL(None, use_errno=True).capset(header, no_capabilities):
        raise OSError(ctypes.get_errno(), "capset")


def _refuse_calls(names: Sequence[str]) -> None:
    calls = Filter(default=Action.ALLOW)
    for name in names:
        with suppress(ValueError):  # ARM lacks the older calls
            calls.errno(name, errno.EPERM)
            calls.errno(syscall_nr(name) | X32_BIT, errno.EPERM)
    calls.errno("prlimit64", errno.EPERM, args=[ArgCmp(0, CmpOp.NE, 0)])  # another process's limits can end it
    calls.load()
