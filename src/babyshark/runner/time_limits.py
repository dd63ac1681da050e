"""Says how long to wait for a run. The full time limit is seconds long, and a program may hang on every board."""

from statistics import median

from ..board import Board

SMALL_SIZE = 10  # up to this, even a clumsy program takes no time on a board

# Before any run has been timed, and on a small or a large board, as shares of the whole limit.
QUICK_SHARE = 1 / 32
SMALL_BOARD_SHARE = 1 / 16
LARGE_BOARD_SHARE = 1 / 4
MOST_SHORT_SECONDS = 1  # on a large board, unless the program is slow to start

RUNS_TIMED = 9  # the first boards are tiny, so these runs show how long the program takes to start
JITTER_SECONDS = 0.03
LEAST_QUICK_SECONDS = 0.06  # three polls of the meter
CELLS_THAT_DOUBLE_IT = 200


class TimeLimits:
    """There are three limits, from the shortest: `quick`, `short` and `whole`."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.fresh_times: list[float] = []
        self.least_quick_seconds = 0.0

    def whole(self, _board: Board) -> float:
        return self.seconds

    def short(self, board: Board) -> float:
        """After this, a test is taken for a hang until a run with the whole limit says otherwise."""
        if board.size <= SMALL_SIZE:
            share = self.seconds * SMALL_BOARD_SHARE
        else:
            share = min(self.seconds * LARGE_BOARD_SHARE, MOST_SHORT_SECONDS)
        return min(self.seconds, max(share, 2 * self.quick(board)))

    def quick(self, board: Board) -> float:
        """Returns about twice the program's usual time, which suits a search among hundreds of boards."""
        if self.fresh_times:
            usual = 2 * median(self.fresh_times[:RUNS_TIMED]) + JITTER_SECONDS
        else:
            usual = self.seconds * QUICK_SHARE
        for_this_board = max(LEAST_QUICK_SECONDS, usual) * (1 + board.size**2 / CELLS_THAT_DOUBLE_IT)
        return min(self.seconds, max(self.least_quick_seconds, for_this_board))
