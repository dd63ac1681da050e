"""Picks the command, and turns what goes wrong into a message and an exit code."""

import os
import signal
import sys
from importlib import import_module
from pathlib import Path

from .. import __version__
from ..messages import LOCALES, UserError
from ..messages import usage as say
from .console import Console
from .options import Parser

ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGBREAK", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGXCPU")
EXAMPLES = """\
  babyshark judge shark.cpp
  babyshark board.txt
  babyshark explain board.txt --boards
  babyshark replay board.txt -o shark.html"""


def run(arguments: list[str], already_read: bytes) -> int:
    for stream in ("stdin", "stdout", "stderr"):
        if getattr(sys, stream) is None:  # closed by whoever started us
            setattr(sys, stream, Path(os.devnull).open("r+"))  # noqa: SIM115
    lang, words = _take_language(arguments)
    console = Console(lang if lang in LOCALES else None)
    console.already_read = already_read
    if words[:1] in (["-h"], ["--help"], ["help"]) or (not words and sys.stdin.isatty()):
        _show_overview(console)
        code = 0
    elif "--version" in words:
        console.say(f"babyshark {__version__}")
        code = 0
    else:
        code = _run_command(console, words, lang)
    sys.stdout.flush()
    return code


def _run_command(console: Console, words: list[str], lang: str | None) -> int:
    name, rest = (words[0], words[1:]) if words and words[0] in say.COMMANDS else ("solve", words)
    # Being told to end is handled as Ctrl-C is, so that nothing is left behind.
    for ending in ENDING_SIGNALS:
        if hasattr(signal, ending) and signal.getsignal(getattr(signal, ending)) == signal.SIG_DFL:
            signal.signal(getattr(signal, ending), signal.default_int_handler)
    command = import_module(f".commands.{name}", __package__)
    parser = Parser(name, console)
    command.configure(parser)
    parser.add_common_options()
    try:
        options = parser.parse_intermixed_args(rest if lang is None else [f"--lang={lang}", *rest])
        return int(command.run(options, console) or 0)
    except UserError as error:
        sys.stdout.flush()
        return console.fail(error.text)


def _take_language(arguments: list[str]) -> tuple[str | None, list[str]]:
    """Returns the language and the other words. It is read first, since help and usage errors are written in it."""
    for index, word in enumerate(arguments):
        if word.startswith("--lang="):
            return word.partition("=")[2], arguments[:index] + arguments[index + 1 :]
        if word == "--lang" and arguments[index + 1 :]:
            return arguments[index + 1], arguments[:index] + arguments[index + 2 :]
    return None, arguments


def _show_overview(console: Console) -> None:
    console.say(say.ABOUT)
    console.say(f"\n{console.translate(say.USAGE)}babyshark [COMMAND] [FILE...]\n")
    for name, purpose in say.COMMANDS.items():
        console.show([[(f"  {name:10}", "bold"), (console.translate(purpose), "")]])
    console.say(f"\n{console.translate(say.EXAMPLES)}\n{EXAMPLES}\n")
    console.say(say.MORE_HELP)
