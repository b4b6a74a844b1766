// A recursive search takes the first way that it finds.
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

void visit(int at, int previous) {
    if (cell[at] == 0 || from[at] >= 0) return;
    from[at] = previous;
    for (int next : neighbours(at)) visit(next, at);
}

void search() { visit(finish, finish); }

int main() {
    cin >> rows >> cols;
    cell.resize(rows * cols);
    from.assign(rows * cols, -1);
    for (int i = 0; i < rows * cols; i++) {
        cin >> cell[i];
        if (cell[i] == 3) start = i;
        if (cell[i] == 4) finish = i;
    }
    search();
    for (int at = start; at != finish; at = from[at]) cout << at / cols << " " << at % cols << "\n";
    cout << finish / cols << " " << finish % cols << "\n";
}
