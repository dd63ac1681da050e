"""Most write-ups teach one of these two methods: search the whole board, then pick the best fish.

A candidate is (distance, row, col). Tuples compare from left to right, so the smallest one is the
nearest fish, then the top one, then the left one. There are up to N² meals, of N² cells each.
"""

import heapq
from collections import deque
from collections.abc import Callable, Iterable, Iterator

from .board import SHARK, WATER, Board

Candidate = tuple[int, int, int]


def best_by_heap(candidates: Iterable[Candidate]) -> Candidate | None:
    heap: list[Candidate] = []
    for candidate in candidates:
        heapq.heappush(heap, candidate)
    return heapq.heappop(heap) if heap else None


def best_by_sort(candidates: Iterable[Candidate]) -> Candidate | None:
    ranked = sorted(candidates)
    return ranked[0] if ranked else None


def distances(board: Board, best: Callable[[Iterable[Candidate]], Candidate | None]) -> Iterator[int]:
    """Yields the distance to each meal in turn. Their sum is the answer."""
    sea = board.rows
    row, col = divmod(board.cells.index(SHARK), board.size)
    sea[row][col] = WATER
    size, eaten = 2, 0
    while meal := best(edible_fish(sea, row, col, size)):
        distance, row, col = meal
        sea[row][col] = WATER
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
        yield distance


def edible_fish(sea: list[list[int]], row: int, col: int, size: int) -> Iterator[Candidate]:
    """Yields every fish that a shark of this size can reach from (row, col) and eat."""
    n = len(sea)
    visited = [[False] * n for _ in range(n)]
    visited[row][col] = True
    queue = deque([(0, row, col)])
    while queue:
        distance, row, col = queue.popleft()
        if WATER < sea[row][col] < size:
            yield distance, row, col
        for r, c in ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)):
            if 0 <= r < n and 0 <= c < n and not visited[r][c] and sea[r][c] <= size:
                visited[r][c] = True
                queue.append((distance + 1, r, c))
