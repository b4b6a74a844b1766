#include <stdio.h>

struct box {
    int row, col;
    int from;   // index in q of the box we came from
};

struct box q[10005];
int a[100][100], book[100][100];
int n, m, head, tail;

void add(int r, int c, int from) {
    if (a[r][c] == 1 || book[r][c] == 1) return;
    book[r][c] = 1;
    q[tail].row = r;
    q[tail].col = c;
    q[tail].from = from;
    tail++;
}

void show(int k) {
    if (k == -1) return;
    show(q[k].from);
    printf("(%d,%d)\n", q[k].row, q[k].col);
}

int main() {
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            scanf("%d", &a[i][j]);
        }
    }
    add(0, 0, -1);
    while (head < tail) {
        int r = q[head].row;
        int c = q[head].col;
        if (r == n - 1 && c == m - 1) {
            show(head);
            break;
        }
        if (r > 0) add(r - 1, c, head);
        if (r < n - 1) add(r + 1, c, head);
        if (c > 0) add(r, c - 1, head);
        if (c < m - 1) add(r, c + 1, head);
        head++;
    }
    return 0;
}
