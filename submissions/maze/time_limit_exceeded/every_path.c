/* Tries every path that is shorter than the best so far. */
#include <stdio.h>
#include <string.h>

static int rows, cols, cell[1000 * 1000], path[1000 * 1000], best[1000 * 1000], shortest = 1 << 30;

static void walk(int r, int c, int length) {
    if (r < 0 || r >= rows || c < 0 || c >= cols || length >= shortest) return;
    int at = r * cols + c, was = cell[at];
    if (was == 0) return;
    path[length++] = at;
    if (was == 4) {
        memcpy(best, path, (shortest = length) * sizeof *path);
        return;
    }
    cell[at] = 0;
    walk(r + 1, c, length), walk(r, c + 1, length), walk(r - 1, c, length), walk(r, c - 1, length);
    cell[at] = was;
}

int main(void) {
    int start = 0;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int i = 0; i < rows * cols && scanf("%d", &cell[i]) == 1; i++)
        if (cell[i] == 3) start = i;
    walk(start / cols, start % cols, 0);
    for (int i = 0; i < shortest; i++) printf("%d %d\n", best[i] / cols, best[i] % cols);
    return 0;
}
