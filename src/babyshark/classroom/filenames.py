"""Makes file names that every system can hold, and that are not taken."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from secrets import token_hex

DEVICE = re.compile(r"(?i)^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$))")  # to Windows, aux.py is not a file
MOST_CHARACTERS = 50  # in a stem, since Windows allows only 260 in a whole path


def safe_stem(name: str, punctuation: str = " .+()") -> str:
    """Returns the name with nothing but letters, digits, hyphens and this punctuation."""
    spellable = name.encode(sys.getfilesystemencoding(), "replace").decode(sys.getfilesystemencoding())
    stem = re.sub(rf"[^\w{punctuation}-]+|^\.", "_", spellable)[:MOST_CHARACTERS].rstrip(" .")
    return DEVICE.sub("_", stem) or "_"


def free_path(folder: Path, name: str) -> Path:
    """Returns a new path in the folder, as near to the name as may be."""
    stem, dot, ending = name.rpartition(".")
    safe = safe_stem(stem) + dot + re.sub(r"[^\w+]", "_", ending[:8]) if stem and ending else safe_stem(name)
    is_taken = (folder / safe).exists()  # the system knows best which names are the same to it
    return folder / (f"{token_hex(4)}-{safe}" if is_taken else safe)


def distinct(names: list[str], ending: str = r"(\.[\w+]+){0,2}$") -> Iterator[str]:
    """Yields the names, with each repeat numbered before its ending: a.py, a (2).py."""
    taken, seen = set(names), Counter[str]()
    for name in names:
        seen[name] += 1
        free = name
        while seen[name] > 1 and free in taken:
            free = re.sub(ending, rf" ({seen[name]})\g<0>", name, count=1)
            if free in taken:
                seen[name] += 1
        taken.add(free)
        yield free
