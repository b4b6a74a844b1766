// The textbook's search: a set and a map keyed by cell, cin and endl.
#include <bits/stdc++.h>
using namespace std;
using Cell = pair<int, int>;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<vector<int>> maze(rows, vector<int>(cols));
    Cell start, goal;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            cin >> maze[r][c];
            if (maze[r][c] == 3) start = {r, c};
            if (maze[r][c] == 4) goal = {r, c};
        }
    }
    set<Cell> visited{start};
    map<Cell, Cell> parent;
    for (queue<Cell> waiting({start}); !waiting.empty(); waiting.pop()) {
        int r = waiting.front().first, c = waiting.front().second;
        for (Cell next : {Cell{r + 1, c}, Cell{r - 1, c}, Cell{r, c + 1}, Cell{r, c - 1}}) {
            if (next.first < 0 || next.first >= rows || next.second < 0 || next.second >= cols) continue;
            if (maze[next.first][next.second] == 0 || visited.count(next)) continue;
            visited.insert(next);
            parent[next] = {r, c};
            waiting.push(next);
        }
    }
    vector<Cell> path{goal};
    while (path.back() != start) path.push_back(parent[path.back()]);
    reverse(path.begin(), path.end());
    for (Cell cell : path) cout << cell.first << " " << cell.second << endl;
}
