/* Waits for a key as Windows does. */
#include <conio.h>
#include <stdio.h>

#define MAX 1000
static int cell[MAX][MAX], steps[MAX][MAX], from[MAX][MAX], queue[MAX * MAX];
static const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

int main(void) {
    int rows, cols, sr = 0, sc = 0, er = 0, ec = 0, head = 0, tail = 0;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (scanf("%d", &cell[r][c]) != 1) return 1;
            if (cell[r][c] == 3) sr = r, sc = c;
            if (cell[r][c] == 4) er = r, ec = c;
        }
    }
    /* Searching from the exit lets the path be printed forwards. */
    steps[er][ec] = 1;
    queue[tail++] = er * cols + ec;
    while (head < tail) {
        int r = queue[head] / cols, c = queue[head] % cols;
        head++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (cell[nr][nc] == 0 || steps[nr][nc] != 0) continue;
            steps[nr][nc] = steps[r][c] + 1;
            from[nr][nc] = r * cols + c;
            queue[tail++] = nr * cols + nc;
        }
    }
    int r = sr, c = sc;
    printf("%d %d\n", r, c);
    for (int left = steps[sr][sc] - 1; left > 0; left--) {
        int next = from[r][c];
        r = next / cols, c = next % cols;
        printf("%d %d\n", r, c);
    }
    getch();
    return 0;
}
