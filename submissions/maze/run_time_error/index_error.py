# Looks at a cell before it tests the bounds.
rows, cols = map(int, input().split())
maze = [input().split() for _ in range(rows)]
start = next((r, row.index("3")) for r, row in enumerate(maze) if "3" in row)
paths = [[start]]
for path in paths:
    r, c = path[-1]
    if maze[r][c] == "4":
        break
    for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if maze[nr][nc] in "14" and 0 <= nr < rows and 0 <= nc < cols:
            maze[nr][nc] = maze[nr][nc].replace("1", "2")
            paths.append(path + [(nr, nc)])
for r, c in path:
    print(r, c)
