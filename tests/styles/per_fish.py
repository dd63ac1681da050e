"""Right. One search for each fish, and globals."""

from collections import deque

n = int(input())
arr = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
size = 2
count = 0
time = 0
for i in range(n):
    for j in range(n):
        if arr[i][j] == 9:
            sx, sy = i, j
            arr[i][j] = 0


def distance(tx, ty):
    visited = [[False] * n for _ in range(n)]
    q = deque([(sx, sy, 0)])
    visited[sx][sy] = True
    while q:
        x, y, d = q.popleft()
        if x == tx and y == ty:
            return d
        for k in range(4):
            nx = x + dx[k]
            ny = y + dy[k]
            if nx < 0 or ny < 0 or nx >= n or ny >= n:
                continue
            if not visited[nx][ny] and arr[nx][ny] <= size:
                visited[nx][ny] = True
                q.append((nx, ny, d + 1))
    return -1


while True:
    best, bx, by = 1000, -1, -1
    for i in range(n):
        for j in range(n):
            if 0 < arr[i][j] < size and abs(i - sx) + abs(j - sy) < best:
                d = distance(i, j)
                if d != -1 and d < best:
                    best, bx, by = d, i, j
    if bx == -1:
        break
    time += best
    arr[bx][by] = 0
    sx, sy = bx, by
    count += 1
    if count == size:
        size += 1
        count = 0
print(time)
