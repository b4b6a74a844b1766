#include <deque>
#include <iostream>
#include <stack>
#include <vector>
using namespace std;

struct Point
{
    int r, c;
    Point(int r = -1, int c = -1) : r(r), c(c) {}
};

int rows, cols;
vector<vector<int>> maze;

bool canGo(Point p)
{
    if (p.r < 0 || p.r >= rows) return false;
    if (p.c < 0 || p.c >= cols) return false;
    return maze[p.r][p.c] != 0;
}

int main()
{
    cin >> rows >> cols;
    maze.assign(rows, vector<int>(cols));
    Point start, goal;
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++)
        {
            cin >> maze[i][j];
            if (maze[i][j] == 3)
                start = Point(i, j);
            else if (maze[i][j] == 4)
                goal = Point(i, j);
        }

    vector<vector<Point>> parent(rows, vector<Point>(cols));
    const Point offset[4] = {Point(-1, 0), Point(0, 1), Point(1, 0), Point(0, -1)};
    deque<Point> todo;
    todo.push_back(start);
    maze[start.r][start.c] = 0; // visited cells become walls
    while (!todo.empty())
    {
        Point here = todo.front();
        todo.pop_front();
        if (here.r == goal.r && here.c == goal.c)
            break;
        for (int k = 0; k < 4; k++)
        {
            Point there(here.r + offset[k].r, here.c + offset[k].c);
            if (!canGo(there))
                continue;
            maze[there.r][there.c] = 0;
            parent[there.r][there.c] = here;
            todo.push_back(there);
        }
    }

    stack<Point> route;
    for (Point p = goal; p.r != -1; p = parent[p.r][p.c])
        route.push(p);
    while (!route.empty())
    {
        cout << route.top().r << " " << route.top().c << "\n";
        route.pop();
    }
    return 0;
}
