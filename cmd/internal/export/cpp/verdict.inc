// Returns only if the moves are a path that the format accepts.
void checkMoves(const Format &format, const Maze &maze, const string &moves) {
    vector<char> visited(maze.open.size(), 0);
    Cell at = maze.start;
    for (size_t i = 0; i < moves.size(); i++) {
        visited[maze.index(at)] = 1;
        at = at.step(moves[i]);
        if (!maze.isFree(at)) reject("off-floor", i + 1);
        if (!format.shortest && visited[maze.index(at)]) reject("cell-twice", i + 1);
    }
    if (at != maze.exit) reject("wrong-end");
    if (format.shortest && moves.size() != maze.moves.size()) reject("not-shortest");
    if (format.alphabetical && moves != maze.moves) reject("not-first");
}

string movesOf(const Format &format, const Maze &maze, const vector<Cell> &cells) {
    if (format.withStart && !cells.empty() && cells[0] != maze.start) reject("wrong-start");
    string moves;
    Cell at = maze.start;
    for (size_t i = format.withStart; i < cells.size(); i++) {
        size_t before = moves.size();
        for (char move : ALL_MOVES) {
            if (at.step(move) == cells[i]) moves += move;
        }
        if (moves.size() == before) reject("jump", before + 1);
        at = cells[i];
    }
    return moves;
}

// Returns, solved, the maze in which only the ends and the marked cells are free.
Maze checkMarks(const Format &format, const Maze &maze, const vector<Cell> &marks) {
    Maze marked = maze;
    marked.open.assign(maze.open.size(), 0);
    for (Cell c : marks) {
        if (!maze.isFree(c)) reject("mark-on-wall");
        marked.open[maze.index(c)] = 1;
    }
    for (Cell end : {maze.start, maze.exit}) {
        if (marked.isFree(end) && !format.markEnds) reject("ends-marked");
        if (!marked.isFree(end) && format.markEnds) reject("ends-unmarked");
    }
    marked.open[maze.index(maze.start)] = 1;
    marked.open[maze.index(maze.exit)] = 1;
    vector<char> isReached = marked.solve();
    if (!marked.solvable) reject("marks-apart");
    for (Cell c : marks) {
        if (!isReached[maze.index(c)]) reject("stray-mark");
    }
    checkMoves(format, maze, marked.moves);
    if (format.shortest && marked.open != maze.cellsOn(marked.moves)) reject("extra-marks");
    return marked;
}

// Returns the number of steps in the answer's path, or in the shortest if it shows none.
size_t checkPath(const Grammar &grammar, const Maze &maze, const Answer &answer) {
    bool isListed = grammar.has(CELLS) || grammar.has(MOVES);
    string moves = grammar.has(CELLS) ? movesOf(grammar, maze, answer.cells) : answer.moves;
    if (isListed) checkMoves(grammar, maze, moves);
    if (grammar.has(MOVES) && moves != answer.moves) reject("moves-differ");
    if (!grammar.has(MAZE)) return isListed ? moves.size() : maze.moves.size();
    Maze marked = checkMarks(grammar, maze, answer.marks);
    if (isListed && marked.open != maze.cellsOn(moves)) reject("marks-differ");
    if (maze.start == maze.exit) return 0;
    return std::count(marked.open.begin(), marked.open.end(), 1) - 1;
}

void checkAnswer(const Grammar &grammar, const Maze &maze, int number, const Answer &answer) {
    bool hasLabel = answer.labelled && grammar.labelOf(answer.label) == grammar.labelOf(number);
    if (!grammar.label.empty() && !hasLabel) reject("no-label");
    bool claimsPath = answer.hasPath() || (answer.heading && grammar.strict);
    if (answer.noPath && claimsPath) reject("path-and-none");
    if (answer.noPath && maze.solvable) reject("missed-path");
    if (answer.noPath) return;
    if (!maze.solvable) reject("false-path");
    if (grammar.owesHeading() && !answer.heading) reject("no-heading");
    for (Part part : ALL_PARTS) {
        if (grammar.owes(part, maze) && !answer.has[part]) reject(string("no-") + PART_NAMES[part]);
    }
    if (grammar.has(MAZE) && answer.rows < maze.rows) reject("few-rows");
    int length = checkPath(grammar, maze, answer) + grammar.leastLength;
    if (grammar.has(LENGTH) && answer.length != length) reject("wrong-length");
}

struct Verdict {
    bool accepted;
    string why, where;
};

Verdict check(const Format &format, const vector<Maze> &mazes, string output) {
    Grammar grammar(format);
    Parser parser(grammar, mazes, std::move(output));
    for (size_t i = 0; i < mazes.size(); i++) {
        try {
            checkAnswer(grammar, mazes[i], i + 1, parser.answerTo(i));
        } catch (const Rejection &rejection) {
            string where = mazes.size() > 1 ? " (maze " + std::to_string(i + 1) + ")" : "";
            if (rejection.step > 0) where += " (step " + std::to_string(rejection.step) + ")";
            return {false, rejection.why, where};
        }
    }
    return {true, "", ""};
}
