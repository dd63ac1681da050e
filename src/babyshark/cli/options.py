"""Wraps argparse, so that its help and its complaints are in the user's language."""

import argparse
import re
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from ..messages import LOCALES, Text, UserError
from ..messages import usage as say
from .console import Console

COMPLAINTS = {
    r"the following arguments are required: -o/--output": say.NEEDS_OUTPUT,
    r"the following arguments are required: (?P<names>.+)": say.REQUIRED,
    r"unrecognized arguments: (?P<words>.+)": say.UNRECOGNIZED,
    r"argument (?P<option>\S+): expected one argument": say.NEEDS_VALUE,
    r"\w+ (?P<option>\S+): invalid choice: (?P<value>'.*?').* from (?P<choices>.+)\)": say.BAD_CHOICE,
    r"(?P<detail>.*)": say.BAD_USAGE,
}


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, console: Console) -> None:
        super().__init__(
            prog=f"babyshark {command}",
            description=f"{command}: {console.translate(say.COMMANDS[command])}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            add_help=False,
            allow_abbrev=False,
        )
        self.console = console
        self.start_group(say.ARGUMENTS)

    def start_group(self, heading: Text) -> None:
        self.group = self.add_argument_group(self.console.translate(heading))

    def add_common_options(self) -> None:
        self.add("-h", "--help", action="help", help=say.HELP)
        self.add("--lang", choices=LOCALES, help=say.LANG)

    def add(self, *names: str, help: Text, **settings: Any) -> None:
        self.group.add_argument(*names, help=self.console.translate(help), **settings)

    def add_flag(self, name: str, help: Text) -> None:
        self.add(name, action="store_true", help=help)

    def add_number(self, name: str, metavar: str, help: Text, default: int, allowed: range) -> None:
        self.add(name, type=_whole_number(name, allowed), metavar=metavar, default=default, help=help)

    def add_seed(self) -> None:
        self.add_number("--seed", "K", say.SEED, 0, range(-(2**63), 2**64))

    def format_help(self) -> str:
        return super().format_help().replace(say.USAGE.en, self.console.translate(say.USAGE), 1)

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        sys.stdout.flush()  # while a closed pipe can still be handled
        super().exit(status, message)

    def error(self, message: str) -> NoReturn:
        found = ((re.fullmatch(pattern, message, re.DOTALL), text) for pattern, text in COMPLAINTS.items())
        problem = next(text(**match.groupdict()) for match, text in found if match)
        raise UserError(say.SEE_HELP(problem=problem, command=self.prog))


def _whole_number(option: str, allowed: range) -> Callable[[str], int]:
    def convert(word: str) -> int:
        if re.fullmatch(r"-?[0-9]{1,20}", word) and int(word) in allowed:
            return int(word)
        raise UserError(say.BAD_WHOLE_NUMBER(option=option, least=allowed[0], most=allowed[-1], value=word))

    return convert
