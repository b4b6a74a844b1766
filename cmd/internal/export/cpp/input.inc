int main() { return Maze(readAll(stdin)).valid ? 42 : 43; }
