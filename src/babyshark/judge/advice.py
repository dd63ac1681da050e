"""Slips in reading and printing, which hide whether the idea is right. The keys of `ADVICE`."""

import re

from ..cases import SAMPLES
from .check import Outcome, Subject

FIRST_SAMPLES, TELLING_SAMPLE = SAMPLES[:2], SAMPLES[3]

NOT_RUN_HERE = re.compile(
    r"^[ \t]*#[ \t]*if(?:ndef[ \t]+(?:ONLINE_JUDGE|BOJ)|def[ \t]+(?!ONLINE_JUDGE|BOJ))"
    r"(?s:.*?)#[ \t]*e(?:ndif|lse)"
    r"|/\*(?s:.*?)\*/|(?:#|//).*|^.*/dev/stdin.*",
    re.MULTILINE,
)
OPENS_FILE = re.compile(r"""(?:open|file\w*|ifstream\s+\w+)\s*\(\s*r?["'][^"'\n]+["']|\w\.(?:txt|in)\b["' ]""", re.I)
PROMPT_IN_SOURCE = re.compile(r"""\binput\s*\(\s*f?["'][^"']""")
PROMPT_IN_OUTPUT = re.compile(r"(?i)\D*(?:enter|input|입력)")
NO_MAIN = re.compile(rb"public static void main\(|ClassNotFoundException|no main manifest")
CASE_PREFIX = re.compile(r"(?i)(?:#\d+|case #?\d+):?\s")


def advise(subject: Subject, failure: Outcome) -> list[str]:
    code = NOT_RUN_HERE.sub("", subject.program.source)
    output = failure.output if failure.verdict in ("wrong-answer", "output-limit") else None
    if NO_MAIN.search(failure.run.stderr):
        return ["no-main"]
    if failure.board in FIRST_SAMPLES:
        if OPENS_FILE.search(code + failure.run.stderr.decode(errors="replace")) and _ignores_input(subject):
            return ["reads-file"]
        counted = subject.attempt(TELLING_SAMPLE, subject.patience, before="1\n")
        if counted.output.split()[-1:] == [str(counted.expected)]:
            return ["test-case-loop", *["case-prefix"] * bool(CASE_PREFIX.match(counted.output))]
    if output is None or failure.answer is not None:
        return []
    if not output:
        return ["no-output"]
    if re.fullmatch(r"\d+\.0+", output):
        return ["decimal-point"]
    if CASE_PREFIX.match(output):
        return ["case-prefix"]
    if PROMPT_IN_SOURCE.search(code) or PROMPT_IN_OUTPUT.match(output):
        return ["prompt"]
    return ["debug-prints"] if len(output.split()) > 1 or re.fullmatch(r"\D{2,}\d+", output) else []


def _ignores_input(subject: Subject) -> bool:
    return len({(each.run.exit_code, each.output) for each in subject.try_all(SAMPLES[1:4], hasty=True)}) == 1
