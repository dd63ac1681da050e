"""Says which files a confined process may read and write."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

PACKAGE = Path(__file__).resolve().parents[1]

# What an installation keeps under its prefix. The rest of /usr and /etc may hold a user's own files, or keys.
PARTS_OF_A_PREFIX = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share")
SETTINGS = (
    "alternatives", "crypto-policies", "debian_version", "group", "java*", "kotlin*", "ld.so.*", "ld-musl-*",
    "locale.alias", "localtime", "nsswitch.conf", "os-release", "passwd", "pki/tls/openssl.cnf", "pypy*", "python*",
    "ssl/openssl.cnf", "timezone",
)  # fmt: skip
OTHER_SYSTEM_PATHS = (
    "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/proc", "/sys/devices/system", "/sys/fs/cgroup",
    "/sys/kernel/mm", "/dev/random", "/dev/urandom", "/dev/zero",
)  # fmt: skip
SYSTEM_PREFIXES = (Path("/"), Path("/usr"), Path("/usr/local"))


class Access(NamedTuple):
    readable: tuple[Path, ...] = ()
    writable: tuple[Path, ...] = ()
    is_compiler: bool = False
    cache: Path | None = None  # a compiler's, which outlives the judge


@cache
def system_paths() -> tuple[Path, ...]:
    installed = [prefix / part for prefix in SYSTEM_PREFIXES[1:] for part in PARTS_OF_A_PREFIX]
    settings = [path for pattern in SETTINGS for path in Path("/etc").glob(pattern)]
    return (*installed, *settings, *map(Path, OTHER_SYSTEM_PATHS))


def installation_of(tool: Path) -> list[Path]:
    """Returns what a compiler or an interpreter must read: the folder above its `bin`, unless that is the user's."""
    real = tool.resolve()
    if real.parent.name not in ("bin", "shims"):
        return [real]
    prefix = real.parents[1]
    return [real] if prefix in SYSTEM_PREFIXES or holds_users_files(prefix) else [prefix]


def holds_users_files(folder: Path) -> bool:
    home = Path.home().resolve()
    users_folders = (Path.cwd(), home, home / ".local", home / ".cargo")  # the last two hold keys beside their `bin`
    return any(own.is_relative_to(folder.resolve()) for own in users_folders)


def without_babyshark(root: Path) -> Iterator[Path]:
    """Yields paths that cover all under the root but this package, which knows the answers."""
    if root == PACKAGE:
        return
    if not PACKAGE.is_relative_to(root):
        yield root
        return
    for child in root.iterdir():
        if not child.is_symlink():  # a rule on a link would open up all that it leads to
            yield from without_babyshark(child)
