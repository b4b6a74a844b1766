// A breadth-first search, from the goal so that the path comes out forwards.
#include <string>
#include <vector>

using Cell = std::pair<int, int>;

std::vector<Cell> find_path(const std::vector<std::string>& grid, Cell start, Cell goal) {
    const int rows = grid.size(), cols = grid[0].size();
    const Cell none = {-1, -1};
    std::vector<Cell> next(rows * cols, none), queue = {goal}, path;
    next[goal.first * cols + goal.second] = goal;
    for (size_t head = 0; head < queue.size(); head++) {
        const int r = queue[head].first, c = queue[head].second;
        for (Cell near : {Cell{r + 1, c}, Cell{r - 1, c}, Cell{r, c + 1}, Cell{r, c - 1}}) {
            const int nr = near.first, nc = near.second;
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (grid[nr][nc] == '#' || next[nr * cols + nc] != none) continue;
            next[nr * cols + nc] = {r, c};
            queue.push_back({nr, nc});
        }
    }
    if (next[start.first * cols + start.second] == none) return path;
    for (Cell at = start; at != goal; at = next[at.first * cols + at.second]) path.push_back(at);
    path.push_back(goal);
    return path;
}
