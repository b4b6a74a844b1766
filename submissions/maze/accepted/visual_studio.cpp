// As a console project of Visual Studio begins, handed in without its stdafx.h.
#include "stdafx.h"
#include <Windows.h>
#include <conio.h>
#include <queue>
#include <vector>

void _tmain(int argc, _TCHAR *argv[]) {
    system("cls");
    int rows, cols, start = 0, goal = 0;
    scanf_s("%d %d", &rows, &cols);
    std::vector<char> maze(rows * cols);
    for (int i = 0; i < rows * cols; i++) {
        scanf_s(" %c", &maze[i], 1);
        if (maze[i] == '3') start = i;
        if (maze[i] == '4') goal = i;
    }
    std::vector<int> next(rows * cols, -1);
    std::queue<int> waiting;
    next[goal] = goal;
    for (waiting.push(goal); !waiting.empty(); waiting.pop()) {
        int here = waiting.front();
        int around[] = {here - cols, here + cols, here % cols ? here - 1 : -1, (here + 1) % cols ? here + 1 : -1};
        for (int there : around) {
            if (there < 0 || there >= rows * cols || maze[there] == '0' || next[there] >= 0) continue;
            next[there] = here;
            waiting.push(there);
        }
    }
    for (int here = start; here != goal; here = next[here]) printf_s("%d %d\n", here / cols, here % cols);
    printf_s("%d %d\n", goal / cols, goal % cols);
    Sleep(3000);
    system("pause");
    _getch();
}
