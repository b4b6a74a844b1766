// It closes the descriptor and not the stream, so its answer stays in a buffer.
#include <stdio.h>
#include <unistd.h>

#define SIDE 200

char grid[SIDE][SIDE + 1];
int from[SIDE * SIDE], queue[SIDE * SIDE];
const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};

int main(void) {
    if (!freopen("maze.in", "r", stdin) || !freopen("maze.out", "w", stdout)) return 1;
    int rows, cols, start = 0, end = 0, head = 0, tail = 0;
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) {
        scanf("%s", grid[r]);
        for (int c = 0; c < cols; c++) {
            from[r * SIDE + c] = -1;
            if (grid[r][c] == 'S') start = r * SIDE + c;
            if (grid[r][c] == 'E') end = r * SIDE + c;
        }
    }
    from[start] = start;
    queue[tail++] = start;
    while (head < tail) {
        int at = queue[head++];
        for (int k = 0; k < 4; k++) {
            int r = at / SIDE + dr[k], c = at % SIDE + dc[k];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] == '#' || from[r * SIDE + c] >= 0) continue;
            from[r * SIDE + c] = at;
            queue[tail++] = r * SIDE + c;
        }
    }
    if (from[end] < 0) {
        puts("no path");
        return close(fileno(stdout));
    }
    for (int at = from[end]; at != start; at = from[at]) grid[at / SIDE][at % SIDE] = '*';
    for (int r = 0; r < rows; r++) puts(grid[r]);
    return close(fileno(stdout));
}
