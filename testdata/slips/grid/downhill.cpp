// Number the cells outward from the finish, then walk down from the start.
#include <cstdio>
#include <queue>
using namespace std;

const int SIZE = 1010;
struct Node { int x, y; };

int m, n;
int wall[SIZE][SIZE];
int dist[SIZE][SIZE];  // 0 = not reached
const int dirs[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

bool inside(int x, int y) {
  return x >= 1 && x <= m && y >= 1 && y <= n;
}

void spread(Node from) {
  queue<Node> q;
  dist[from.x][from.y] = 1;
  q.push(from);
  while (!q.empty()) {
    Node u = q.front();
    q.pop();
    for (int i = 0; i < 4; ++i) {
      Node v = {u.x + dirs[i][0], u.y + dirs[i][1]};
      if (inside(v.x, v.y) && wall[v.x][v.y] == 0 && dist[v.x][v.y] == 0) {
        dist[v.x][v.y] = dist[u.x][u.y] + 1;
        q.push(v);
      }
    }
  }
}

int main() {
  scanf("%d %d", &m, &n);
  for (int i = 1; i <= m; ++i)
    for (int j = 1; j <= n; ++j) scanf("%d", &wall[i][j]);
  Node s, t;
  scanf("%d %d %d %d", &s.x, &s.y, &t.x, &t.y);
  spread(t);
  if (dist[s.x][s.y] == 0) {
    puts("无法从起点走到终点!");
    return 0;
  }
  puts("最短的一条路径为:");
  int x = s.x, y = s.y;
  while (dist[x][y] > 1) {
    for (int k = 0; k < 4; ++k) {
      int nx = x + dirs[k][0], ny = y + dirs[k][1];
      if (dist[nx][ny] == dist[x][y] - 1) {
        x = nx;
        y = ny;
        break;
      }
    }
    printf("(%d,%d)\n", x, y);
  }
  return 0;
}
