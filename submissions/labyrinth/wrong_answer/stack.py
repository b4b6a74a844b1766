# Takes the newest cell, not the oldest: a depth-first search.
import sys
from collections import deque

words = sys.stdin.read().split()
rows, cols = int(words[0]), int(words[1])
start, goal = (divmod("".join(words[2:]).index(mark), cols) for mark in "AB")

entered = {start: None}
waiting = deque([start])
while waiting:
    r, c = waiting.pop()
    for move, nr, nc in ("D", r + 1, c), ("L", r, c - 1), ("R", r, c + 1), ("U", r - 1, c):
        if 0 <= nr < rows and 0 <= nc < cols and words[2 + nr][nc] != "#" and (nr, nc) not in entered:
            entered[nr, nc] = move, (r, c)
            waiting.append((nr, nc))

cells, moves = [goal], []
while entered.get(cells[-1]):
    move, previous = entered[cells[-1]]
    cells.append(previous)
    moves.append(move)
print(f"YES\n{len(moves)}\n{''.join(reversed(moves))}" if moves else "NO")
