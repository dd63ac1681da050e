"""The first Ctrl-C stops the judging. No later one may cost what has been judged."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ..messages import judge as say
from .console import Console


@contextmanager
def one_interrupt(console: Console) -> Iterator[Callable[[], None]]:
    """Gives a function to call once nothing may be interrupted any more."""
    is_held = False

    def hold() -> None:
        nonlocal is_held
        is_held = True

    def on_signal(*_: object) -> None:
        if not is_held:
            hold()
            raise KeyboardInterrupt
        with suppress(RuntimeError):  # it came in the middle of a print
            console.warn(say.STILL_WRITING)

    endings = [number for number in signal.valid_signals() if signal.getsignal(number) is signal.default_int_handler]
    for ending in endings:
        signal.signal(ending, on_signal)
    try:
        yield hold
    finally:
        for ending in endings:
            signal.signal(ending, signal.default_int_handler)
