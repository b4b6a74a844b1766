#include <bits/stdc++.h>
using namespace std;
#define pii pair<int,int>
#define rep(i,n) for (int i = 0; i < (n); i++)

int n, m;
char g[1005][1005];
bool vis[1005][1005];
int how[1005][1005];
int dx[] = {1, 0, -1, 0};
int dy[] = {0, 1, 0, -1};
string dir = "DRUL";

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    pii a, b;
    rep(i, n) rep(j, m) {
        cin >> g[i][j];
        if (g[i][j] == 'A') a = {i, j};
        if (g[i][j] == 'B') b = {i, j};
    }
    queue<pii> q;
    q.push(a);
    vis[a.first][a.second] = true;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        rep(d, 4) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx >= 0 && nx < n && ny >= 0 && ny < m && g[nx][ny] != '#' && !vis[nx][ny]) {
                vis[nx][ny] = true;
                how[nx][ny] = d;
                q.push({nx, ny});
            }
        }
    }
    if (!vis[b.first][b.second]) {
        cout << "NO\n";
        return 0;
    }
    string ans;
    while (b != a) {
        int d = how[b.first][b.second];
        ans += dir[d];
        b.first -= dx[d];
        b.second -= dy[d];
    }
    reverse(ans.begin(), ans.end());
    cout << "YES\n";
    cout << ans.size() << "\n" << ans << "\n";
}
