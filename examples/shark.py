"""A wrong solution to try the judge on. It passes the first three samples. Can you see why it fails?"""

from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]


def next_meal(row, col, size):
    queue, seen = deque([(0, row, col)]), {(row, col)}
    while queue:
        distance, row, col = queue.popleft()
        if 0 < sea[row][col] < size:
            return distance, row, col
        for r, c in ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)):
            if 0 <= r < n and 0 <= c < n and (r, c) not in seen and sea[r][c] <= size:
                seen.add((r, c))
                queue.append((distance + 1, r, c))
    return None


row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[row][col] = 0
size, eaten, seconds = 2, 0, 0
while meal := next_meal(row, col, size):
    distance, row, col = meal
    seconds += distance
    sea[row][col] = 0
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
