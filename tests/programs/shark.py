"""Right. The textbook way: a full search for each meal, then a sort."""

import sys
from collections import deque


def solve(sea):
    n = len(sea)
    row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
    sea[row][col] = 0
    size, eaten, seconds = 2, 0, 0
    while True:
        dist = [[-1] * n for _ in range(n)]
        dist[row][col] = 0
        queue, food = deque([(row, col)]), []
        while queue:
            r, c = queue.popleft()
            for dr, dc in ((-1, 0), (0, -1), (0, 1), (1, 0)):
                nr, nc = r + dr, c + dc
                if 0 <= nr < n and 0 <= nc < n and dist[nr][nc] < 0 and sea[nr][nc] <= size:
                    dist[nr][nc] = dist[r][c] + 1
                    queue.append((nr, nc))
                    if 0 < sea[nr][nc] < size:
                        food.append((dist[nr][nc], nr, nc))
        if not food:
            return seconds
        food.sort()
        distance, row, col = food[0]
        seconds += distance
        sea[row][col] = 0
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0


if __name__ == "__main__":
    lines = int(input())
    print(solve([list(map(int, sys.stdin.readline().split())) for _ in range(lines)]))
