# BFS, one whole layer at a time
R, C = [int(x) for x in input().split()]
sy, sx = [int(x) - 1 for x in input().split()]
gy, gx = [int(x) - 1 for x in input().split()]
board = [input() for i in range(R)]

dy = [0, 0, 1, -1]
dx = [1, -1, 0, 0]


def is_free(y, x):
    if y < 0 or y >= R:
        return False
    if x < 0 or x >= C:
        return False
    return board[y][x] == '.'


def count_steps():
    seen = set()
    seen.add((sy, sx))
    layer = [(sy, sx)]
    steps = 0
    while layer:
        new_layer = []
        for y, x in layer:
            if y == gy and x == gx:
                return steps
            for d in range(4):
                ny = y + dy[d]
                nx = x + dx[d]
                if is_free(ny, nx) and (ny, nx) not in seen:
                    seen.add((ny, nx))
                    new_layer.append((ny, nx))
        layer = new_layer
        steps += 1
    return -1


print(count_steps())
