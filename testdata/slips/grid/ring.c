#include <stdio.h>

#define MAXN 1002
#define QSIZE 10000

typedef struct
{
    int x, y;
} Pos;

int maze[MAXN][MAXN];
Pos pre[MAXN][MAXN], path[MAXN * MAXN];
Pos queue[QSIZE];
int front = 0, rear = 0;
int move[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

void enqueue(Pos p)
{
    queue[rear] = p;
    rear = (rear + 1) % QSIZE;
}

Pos dequeue(void)
{
    Pos p = queue[front];
    front = (front + 1) % QSIZE;
    return p;
}

int main(void)
{
    int m, n, i, j, len = 0;
    Pos start, end, cur, next;
    scanf("%d %d", &m, &n);
    /* a fence of walls all round, so no range checks are needed */
    for (i = 0; i <= m + 1; i++)
        maze[i][0] = maze[i][n + 1] = 1;
    for (j = 0; j <= n + 1; j++)
        maze[0][j] = maze[m + 1][j] = 1;
    for (i = 1; i <= m; i++)
        for (j = 1; j <= n; j++)
            scanf("%d", &maze[i][j]);
    scanf("%d %d", &start.x, &start.y);
    scanf("%d %d", &end.x, &end.y);

    maze[start.x][start.y] = 2;
    enqueue(start);
    while (front != rear)
    {
        cur = dequeue();
        for (i = 0; i < 4; i++)
        {
            next.x = cur.x + move[i][0];
            next.y = cur.y + move[i][1];
            if (maze[next.x][next.y] == 0)
            {
                maze[next.x][next.y] = 2;
                pre[next.x][next.y] = cur;
                enqueue(next);
            }
        }
    }
    if (maze[end.x][end.y] != 2)
    {
        printf("no path\n");
        return 0;
    }
    cur = end;
    while (cur.x != start.x || cur.y != start.y)
    {
        path[len++] = cur;
        cur = pre[cur.x][cur.y];
    }
    for (i = len - 1; i >= 0; i--)
        printf("(%d,%d)\n", path[i].x, path[i].y);
    return 0;
}
