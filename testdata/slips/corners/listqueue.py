def neighbours(r, c):
    result = []
    if r > 0:
        result.append((r - 1, c))
    if r < n - 1:
        result.append((r + 1, c))
    if c > 0:
        result.append((r, c - 1))
    if c < m - 1:
        result.append((r, c + 1))
    return result


n, m = map(int, input().split())
maze = []
for i in range(n):
    maze.append(list(map(int, input().split())))

start = (0, 0)
end = (n - 1, m - 1)
queue = [start]
came_from = {start: None}
while len(queue) > 0:
    current = queue.pop(0)
    if current == end:
        break
    for r, c in neighbours(current[0], current[1]):
        if maze[r][c] == 0 and (r, c) not in came_from:
            came_from[(r, c)] = current
            queue.append((r, c))

# go back from the end to the start
path = []
cell = end
while cell is not None:
    path.append(cell)
    cell = came_from[cell]
path.reverse()
for r, c in path:
    print("(%d,%d)" % (r, c))
