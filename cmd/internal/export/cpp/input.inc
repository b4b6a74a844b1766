int main() { return Maze(readAll(stdin)).valid ? EXIT_VALID : EXIT_INVALID; }
