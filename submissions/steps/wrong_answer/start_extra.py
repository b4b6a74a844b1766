# Counts the cells, not the steps.
import sys
from collections import deque

words = sys.stdin.read().split()
rows, cols = int(words[0]), int(words[1])
start = int(words[2]) - 1, int(words[3]) - 1
goal = int(words[4]) - 1, int(words[5]) - 1

entered = {start: None}
waiting = deque([start])
while waiting:
    r, c = waiting.popleft()
    for move, nr, nc in ("D", r + 1, c), ("L", r, c - 1), ("R", r, c + 1), ("U", r - 1, c):
        if 0 <= nr < rows and 0 <= nc < cols and words[6 + nr][nc] == "." and (nr, nc) not in entered:
            entered[nr, nc] = move, (r, c)
            waiting.append((nr, nc))

cells, moves = [goal], []
while entered.get(cells[-1]):
    move, previous = entered[cells[-1]]
    cells.append(previous)
    moves.append(move)
print(len(cells))
