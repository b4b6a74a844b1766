string spell(Cell c) {
    string text;
    for (char b : CELL) text += b == 'r' ? std::to_string(c.row + OUT_ORIGIN) : b == 'c' ? std::to_string(c.col + OUT_ORIGIN) : string(1, b);
    return text;
}

int main() {
    Maze maze(readAll(stdin));
    if (!maze.solvable) return puts(NO_PATH.c_str()) < 0;
    if (!HEADING.empty()) puts(HEADING.c_str());
    for (const string &part : PARTS) {
        if (part == "length") puts(std::to_string(maze.moves.size()).c_str());
        if (part == "moves") puts(maze.moves.c_str());
        if (part != "cells") continue;
        Cell at = maze.start;
        string cells = WITH_START ? spell(at) : "";
        for (char move : maze.moves) {
            if (!cells.empty()) cells += SEPARATOR.empty() ? "\n" : SEPARATOR;
            cells += spell(at = at.step(move));
        }
        puts(cells.c_str());
    }
}
