"""A slip is looked for on these few boards, and known by how the program's behaviour on them changes."""

import re

from ..cases import SAMPLES
from ..runner import Runner
from ..runner.outcome import Outcome
from ..tracing.scenarios import SCENARIOS

EASY = [SAMPLES[1], SCENARIOS[0].board((0, 1, 0))]  # one fish each, and different answers
VARIED = [
    *SAMPLES[1:],
    EASY[1],
    SCENARIOS[1].board((1, 0, 0)),
    SCENARIOS[2].board((0, 0, 1)),
    SCENARIOS[0].board((0, 1, 1)),
]
NO_SUCH_FILE = re.compile(rb"(?:FileNotFound|NoSuchFile|ENOENT|[Nn]o such file).*")


def gives_answers(runner: Runner) -> bool:
    return all(outcome.answer is not None for outcome in runner.quick_runs(SAMPLES[:2]))


def is_silent(runner: Runner) -> bool:
    return all(not outcome.stdout and outcome.verdict == "wrong-answer" for outcome in runner.quick_runs(SAMPLES[1:4]))


def behaviour(outcome: Outcome) -> object:
    """Returns a value that is equal for two runs that did the same, as far as can be seen."""
    return bool(outcome.exit_code), outcome.ran_away, outcome.stdout, tuple(NO_SUCH_FILE.findall(outcome.stderr))
