"""Makes what a program inherits from the judge the same on every machine."""

import os
import re
import sys
import tempfile
from contextlib import suppress

from ..languages.language import STACK_BYTES

# All else in the user's environment may be a secret, or change what a program does.
PASSED_ON = re.compile(
    r"PATH|HOME|LANG|LC_\w+|TZ"
    # Where toolchains are installed.
    r"|(?:LD_|DYLD_)?LIBRARY_PATH|CPATH|C_INCLUDE_PATH|CPLUS_INCLUDE_PATH|SDKROOT|DEVELOPER_DIR|JAVA_HOME|GOROOT"
    r"|RUSTUP_HOME|RUSTUP_TOOLCHAIN|CARGO_HOME|PYTHONHOME|PYTHONUSERBASE|PYENV_ROOT|PYENV_VERSION"
    # What Windows and its linkers cannot do without.
    r"|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|USERPROFILE|APPDATA|LOCALAPPDATA|PROGRAMDATA"
    r"|PROGRAMFILES(?:\(X86\))?|PROCESSOR_ARCHITECTURE|INCLUDE|LIB"
)
FIXED = {
    "NO_COLOR": "1",
    "LANGUAGE": "en",  # the judge reads a compiler's errors
    "PYTHONHASHSEED": "0",
    "PYTHONIOENCODING": "utf-8",
    "PYTHONDONTWRITEBYTECODE": "1",
    "ASAN_OPTIONS": "handle_abort=1:detect_leaks=0",
    "GOENV": "off",
    "GOFLAGS": "-buildvcs=false",
    "GOTOOLCHAIN": "local",  # or Go may download another
}
NO_ERROR_DIALOGS = 0x8003  # SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX and SEM_NOOPENFILEERRORBOX


def environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if PASSED_ON.fullmatch(name)} | FIXED


def place_for_temporary_files() -> str:
    """MinGW fails in a temporary folder whose path is not ASCII, as a Korean user's own is."""
    usual = tempfile.gettempdir()
    if sys.platform == "win32" and not usual.isascii():
        for shared in filter(None, map(os.environ.get, ("PUBLIC", "PROGRAMDATA"))):
            if shared.isascii():
                with suppress(OSError), tempfile.TemporaryDirectory(dir=shared):
                    return shared
    return usual


def set_inherited_limits() -> None:
    """Gives programs a deep stack, as the original judge did, and no core file or dialog after a crash."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetErrorMode(NO_ERROR_DIALOGS)
    else:
        import resource

        for limit, wanted in ((resource.RLIMIT_STACK, STACK_BYTES), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):  # macOS may refuse; then we go without
                most = resource.getrlimit(limit)[1]
                resource.setrlimit(limit, (wanted if most == resource.RLIM_INFINITY else min(wanted, most), most))
