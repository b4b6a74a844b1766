// Marks a cell only when it leaves the queue, so it is queued once for each way to it.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int rows, cols, start, finish;
vector<int> cell, from;

vector<int> neighbours(int at) {
    vector<int> all;
    if (at >= cols) all.push_back(at - cols);
    if (at % cols < cols - 1) all.push_back(at + 1);
    if (at / cols < rows - 1) all.push_back(at + cols);
    if (at % cols > 0) all.push_back(at - 1);
    return all;
}

struct Entry {
    int at, previous;
    vector<int> neighbours;
};

void search() {
    queue<Entry> waiting({{finish, finish, neighbours(finish)}});
    for (; !waiting.empty(); waiting.pop()) {
        Entry &entry = waiting.front();
        if (from[entry.at] < 0) from[entry.at] = entry.previous;
        for (int next : entry.neighbours) {
            if (cell[next] != 1 && from[next] < 0) waiting.push({next, entry.at, neighbours(next)});
        }
    }
}

int main() {
    cin >> rows >> cols;
    cell.resize(rows * cols);
    from.assign(rows * cols, -1);
    for (int &value : cell) cin >> value;
    int sr, sc, fr, fc;
    cin >> sr >> sc >> fr >> fc;
    start = (sr - 1) * cols + sc - 1;
    finish = (fr - 1) * cols + fc - 1;
    search();
    if (from[start] < 0) cout << "no path\n";
    for (int at = start; from[at] >= 0 && at != finish; at = from[at])
        cout << "(" << from[at] / cols + 1 << "," << from[at] % cols + 1 << ")\n";
}
