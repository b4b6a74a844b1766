string spell(Cell c) {
    string text;
    for (char b : CELL) {
        if (b == 'r') text += std::to_string(c.row + OUT_ORIGIN);
        else if (b == 'c') text += std::to_string(c.col + OUT_ORIGIN);
        else text += b;
    }
    return text;
}

string spellCells(const Maze &maze) {
    Cell at = maze.start;
    string cells = WITH_START ? spell(at) : "";
    for (char move : maze.moves) {
        if (!cells.empty()) cells += SEPARATOR.empty() ? "\n" : SEPARATOR;
        at = at.step(move);
        cells += spell(at);
    }
    return cells;
}

int main() {
    Maze maze(readAll(stdin));
    if (!maze.solvable) {
        puts(NO_PATH.c_str());
        return 0;
    }
    if (!HEADING.empty()) puts(HEADING.c_str());
    for (const string &part : PARTS) {
        if (part == "length") puts(std::to_string(maze.moves.size()).c_str());
        if (part == "moves") puts(maze.moves.c_str());
        if (part == "cells") puts(spellCells(maze).c_str());
    }
}
