# The textbook's search: a set and a dict keyed by cell, input and print.
from collections import deque

rows, cols = map(int, input().split())
maze = [list(map(int, input().split())) for _ in range(rows)]
for r in range(rows):
    for c in range(cols):
        if maze[r][c] == 3:
            start = (r, c)
        elif maze[r][c] == 4:
            goal = (r, c)

visited = {start}
parent = {start: None}
waiting = deque([start])
while waiting:
    r, c = waiting.popleft()
    for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        nr, nc = r + dr, c + dc
        if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] != 0 and (nr, nc) not in visited:
            visited.add((nr, nc))
            parent[(nr, nc)] = (r, c)
            waiting.append((nr, nc))

path = []
while goal is not None:
    path.append(goal)
    goal = parent[goal]
for r, c in reversed(path):
    print(r, c)
