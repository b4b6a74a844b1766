import sys
from collections import deque

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def find(grid, letter):
    for i, row in enumerate(grid):
        if letter in row:
            return i, row.index(letter)


def solve(grid, n, m):
    """Return the moves from A to B, or None."""
    sr, sc = find(grid, "A")
    er, ec = find(grid, "B")
    last = [[""] * m for _ in range(n)]
    last[sr][sc] = "S"
    q = deque([(sr, sc)])
    while q:
        r, c = q.popleft()
        for name, (dr, dc) in MOVES.items():
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < m:
                if grid[nr][nc] != "#" and not last[nr][nc]:
                    last[nr][nc] = name
                    q.append((nr, nc))
    if not last[er][ec]:
        return None
    moves = []
    r, c = er, ec
    while (r, c) != (sr, sc):
        moves.append(last[r][c])
        dr, dc = MOVES[last[r][c]]
        r, c = r - dr, c - dc
    return "".join(moves[::-1])


def main():
    n, m = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(n)]
    answer = solve(grid, n, m)
    if answer is None:
        print("NO")
    else:
        print("YES")
        print(len(answer))
        print(answer)


if __name__ == "__main__":
    main()
