"""Compiles kernel.cpp, and runs models on it. A board here is its cells, as bytes."""

import ctypes
import subprocess
from array import array
from collections.abc import Iterator, Sequence
from functools import cache
from math import isqrt
from pathlib import Path
from tempfile import TemporaryDirectory

from .model import ENUMS, Model

CAUGHT = 1.0
# The kernel reads these settings as enums, and the others as numbers.
ENUM_OF = {"scan": "Scan", "early_effect": "EarlyEffect", "treatment": "Treatment", "flaw": "Flaw", "beyond": "Beyond"}


class Batch:
    """Models laid out for the kernel, to be run together."""

    def __init__(self, models: Sequence[Model]) -> None:
        self._models = b"".join(map(_packed, models))
        self._marks = (ctypes.c_double * len(models))()
        self.meals = 0  # by the rules, on the last board

    def marks(self, board: bytes) -> list[float]:
        """For each model CAUGHT, or else a small hint of how close it came."""
        self.meals = _kernel().mark(isqrt(len(board)), board, len(self._marks), self._models, self._marks)
        return self._marks[:]


def seconds(model: Model, board: bytes) -> int:
    return int(_kernel().seconds(isqrt(len(board)), board, _packed(model)))


def count_catches(models: Sequence[Model], boards: Sequence[bytes], enough: int) -> dict[Model, int]:
    """How many of the boards catch each model, counted no further than `enough`."""
    catches = dict.fromkeys(models, 0)
    for board in sorted(boards, key=len):
        left = [model for model, count in catches.items() if count < enough]
        for model in caught_by(board, left):
            catches[model] += 1
    return catches


def caught_by(board: bytes, models: Sequence[Model]) -> list[Model]:
    return [model for model, mark in zip(models, Batch(models).marks(board), strict=True) if mark == CAUGHT]


def _numbers(setting: int | str | tuple[int, ...]) -> list[int]:
    if isinstance(setting, int):
        return [int(setting)]
    return list(setting.encode() if isinstance(setting, str) else map(int, setting))


@cache
def _packed(model: Model) -> bytes:
    return array("i", [number for setting in model for number in _numbers(setting)]).tobytes()


def _declarations() -> Iterator[str]:
    for name, members in ENUMS.items():
        yield f"enum class {name} {{ {', '.join(f'{member.name} = {member.value}' for member in members)} }};"
    yield "struct Model {"
    for name, setting in Model()._asdict().items():
        brackets = "" if isinstance(setting, int) else f"[{len(setting)}]"
        yield f"{ENUM_OF.get(name, 'int')} {name}{brackets} {{ {str(_numbers(setting))[1:-1]} }};"
    yield "};"


@cache
def _kernel() -> ctypes.CDLL:
    source = "\n".join([*_declarations(), Path(__file__).with_name("kernel.cpp").read_text("utf-8")])
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:  # Windows keeps a loaded library
        library = str(Path(folder, "kernel.so"))
        command = ["g++", "-std=c++17", "-O2", "-shared", "-fPIC", "-o", library, "-x", "c++", "-"]
        subprocess.run(command, input=source.encode(), check=True)
        return ctypes.CDLL(library)
