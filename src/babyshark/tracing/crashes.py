"""Reads the line and the cause of a crash from a language's own error text."""

import re
from typing import Literal, NamedTuple

from ..languages.source import Line, Source

CrashKind = Literal[
    "index", "outside", "empty", "nothing", "recursion", "unknown-name", "input", "unpacking", "division",
    "changed-in-loop", "no-order", "overflow", "memory", "other",
]  # fmt: skip

FRAMES_OF_A_RECURSION = 50  # no solution nests so many different functions
# As Java and the sanitizers, GCC's checked containers, Rust, Go and Java's lists put it.
BAD_INDEXES = (
    r"[Ii]ndex:? (?P<index>-?\d+) out of bounds for (?:length |type '[^\[']*\[)(?P<length>\d+)"
    r"(?: of `(?P<container>.*)`)?",
    r"out-of-bounds index (?P<index>-?\d+),\s+but\s+container\s+only\s+holds\s+(?P<length>\d+)",
    r"the len is (?P<length>\d+) but the index is (?P<index>\d+)",
    r"index out of range \[(?P<index>-?\d+)\] with length (?P<length>\d+)",
    r"Index: (?P<index>-?\d+), Size: (?P<length>\d+)",
)
CAUSES: dict[CrashKind, str] = {
    "recursion": r"RecursionError|StackOverflowError|stack.overflow|Maximum call stack|overflowed its stack",
    "input": r"EOFError|invalid literal for int|NumberFormatException|InputMismatch|Scanner\.throwFor|\.nextToken",
    "empty": r"\b(?:from|on) (?:an )?empty|empty (?:sequence|container)|argument is empty|NoSuchElement|!this->empty",
    "index": r"IndexError|IndexOutOfBounds|[Ii]ndex out of (?:range|bounds)|out_of_range|__n < this->size",
    "nothing": r"NoneType|NullPointerException|propert(?:ies|y .*) of (?:undefined|null)|on a `None` value|found nil"
    r"| is (?:undefined|null)\b|(?:undefined|null) is not an object",
    "unknown-name": r"NameError|UnboundLocalError|ReferenceError",
    "unpacking": r"values to unpack|cannot unpack",
    "division": r"by zero|ZeroDivisionError|Sanitizer: FPE",
    "changed-in-loop": r"ConcurrentModification|changed size during iteration|mutated during iteration",
    "no-order": r"to (?:class )?java\.lang\.Comparable|not supported between instances of '(\w+)' and '\1'",
    "overflow": r"signed integer overflow",
    "memory": r"MemoryError|bad_alloc|out.of.memory",
    "outside": r"AddressSanitizer: (?:SEGV|[\w-]*(?:flow|use-after))|null pointer",
}
# A line of error text that says what went wrong, and not where. GCC's checked containers say it at too much length.
SUMMARY = re.compile(
    r"(?m)^(?!Error: attempt to)(?:Exception in thread \S+ )?((?:[\w.$]*(?:Error|Exception)\b|panic:|Fatal error).*)"
)


class Crash(NamedTuple):
    line: Line
    cause: CrashKind
    summary: str = ""  # in the language's own words
    at: int | None = None  # the bad index, if that is the cause
    length: int | None = None
    container: str = ""
    is_fatal: bool = True  # a sanitizer lets some faults pass


def read_crash(text: str, source: Source) -> Crash | None:
    """`text` must still name the files as they were built, and not as the user has them."""
    file_names = "|".join(map(re.escape, source.files))
    frames = re.findall(rf'(?<!\w)({file_names})(?::|", line )(\d+)', text)
    if not frames:
        return None
    is_traceback = "most recent call last" in text
    innermost = -1 if is_traceback else 0
    file_name, number = frames[innermost]
    line = source.line(file_name, int(number))
    if source.language.grammar == "python" and not is_traceback:  # the interpreter itself died
        return Crash(line, "recursion" if len(frames) > FRAMES_OF_A_RECURSION else "other")
    summary = (SUMMARY.findall(text) or [""])[innermost]
    # Python quotes the source, and before the error may come debug prints. Either may hold any of these words.
    error = summary if is_traceback else text[text.find(summary) :]
    for pattern in BAD_INDEXES:
        if found := re.search(pattern, error):
            container = found.groupdict().get("container") or ""
            return Crash(line, "index", summary, int(found["index"]), int(found["length"]), container)
    for cause, pattern in CAUSES.items():
        if re.search(pattern, error):
            return Crash(line, cause, summary)
    return Crash(line, "other", summary)
