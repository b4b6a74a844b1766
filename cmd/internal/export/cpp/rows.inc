// The symbols of a printed maze may be digits or letters, so its lines are taken before the lexer can split them.

struct Row {
    vector<const string *> cells;  // each is one of the grammar's symbols
    bool hasUnknown = false, hasMark = false;

    Row(const Grammar &grammar, string text) {
        text.erase(text.find_last_not_of(" \t") + 1);
        for (size_t at = 0; at < text.size() && !hasUnknown;) {
            size_t size = 1;
            if (!isBlank(text[at]) || grammar.floorIsSpace) {
                while (grammar.inWords && at + size < text.size() && !isBlank(text[at + size])) size++;
                add(grammar, text.substr(at, size));
            }
            at += size;
        }
    }

  private:
    void add(const Grammar &grammar, const string &symbol) {
        auto found = std::find(grammar.symbols.begin(), grammar.symbols.end(), symbol);
        hasUnknown = found == grammar.symbols.end();
        hasMark = hasMark || symbol == grammar.mark;
        if (!hasUnknown) cells.push_back(&*found);
    }
};

// Takes the rest of the line if it is a row of the maze, or is meant as one.
bool Parser::readRow() {
    line.mayBeRow = false;
    if (lexer.peek(0) < 0 || held.kind != END) return false;
    string text = lexer.restOfLine();
    Row row(grammar, text);
    bool isEmpty = row.cells.empty() && !row.hasUnknown;
    size_t cols = maze().cols;
    if (grammar.floorIsSpace && row.cells.size() < cols) row.cells.resize(cols, &grammar.free);
    bool fits = !row.hasUnknown && row.cells.size() == cols;
    if (isEmpty ? !isBlankRow(text) : !isRow(text, fits)) return false;
    takeRow(row);
    line.tokens++;
    if (!text.empty()) lexer.take(text.size());
    return true;
}

// Tells whether all that comes before the maze has been read, and not yet all of the maze.
bool Parser::awaitsRow() const {
    for (Part part : ALL_PARTS) {
        if (grammar.place[part] < grammar.place[MAZE] && !isWhole(part)) return false;
    }
    return !answer.noPath && answer.rows < maze().rows;
}

bool Parser::isRow(const string &text, bool fits) {
    if (fits && hasEchoedMaze() && !mayBeNextPart(text)) answer.rows = 0;
    if (!awaitsRow()) {
        bool hasMoreMarks = isComplete() && text.find(grammar.mark) != string::npos;
        return fits && (hasMoreMarks || text.find_first_of(grammar.onlyInRows) != string::npos);
    }
    if (fits) return !isSizeLine(text);
    return !lexer.phraseIsNext() && (answer.rows > 0 || grammar.strict);
}

// With symbols that are digits, "2 2" could be a row. It is not if a whole maze follows.
bool Parser::isSizeLine(const string &text) const {
    if (grammar.strict || answer.rows > 0 || grammar.parts.back() != "maze" || isFollowed()) return false;
    std::istringstream words(text);
    string first, second, third;
    words >> first >> second >> third;
    string rows = std::to_string(maze().rows), cols = std::to_string(maze().cols);
    bool isSize = third.empty() && ((first == rows && second == cols) || (first == cols && second == rows));
    if (!isSize) return false;
    string ahead = lexer.text.substr(lexer.at, grammar.lookahead);
    size_t end = text.size();
    for (int left = maze().rows; left > 0; left--) {
        size_t begin = ahead.find_first_not_of("\r\n", end);
        if (begin == string::npos) return false;
        end = std::min(ahead.find_first_of("\r\n", begin), ahead.size());
        Row row(grammar, ahead.substr(begin, end - begin));
        if (row.hasUnknown || row.cells.size() != size_t(maze().cols)) return false;
    }
    return true;
}

// Where other text is ignored, a whole maze with no mark is some.
bool Parser::hasEchoedMaze() const { return !grammar.strict && !state.meansMaze && answer.rows == maze().rows; }

bool Parser::needsNoMark() const { return maze().moves.size() <= 1 && !grammar.markEnds; }

// Tells whether the maze that was printed cannot be the answer, which is then still to come.
bool Parser::awaitsAnswerToEcho() const { return hasEchoedMaze() && (!maze().solvable || !needsNoMark()); }

// After a maze that is right with no mark, a line of digits may be a length or a cell.
bool Parser::mayBeNextPart(const string &text) const {
    bool isLastPart = grammar.parts.back() == "maze";
    return !isLastPart && needsNoMark() && text.find_first_of(grammar.onlyInRows) == string::npos;
}

void Parser::takeRow(const Row &row) {
    if (answer.rows == maze().rows) reject("extra-row");
    if (row.hasUnknown) reject("bad-symbol");
    if (row.cells.size() != size_t(maze().cols)) reject("wrong-width");
    if (grammar.strict || row.hasMark) {
        state.meansMaze = true;
        enter(MAZE);
    }
    for (int col = 0; col < maze().cols; col++) {
        Cell at{answer.rows, col};
        const string &printed = *row.cells[col];
        if (printed == grammar.mark) answer.marks.push_back(at);
        else if (printed != maze().symbolAt(at, grammar)) reject("other-maze");
    }
    answer.rows++;
}

// Supplies the rows of spaces that were cut from the output's end, and counts a maze that has no mark.
void Parser::finishRows() {
    if (answer.rows == 0 || answer.noPath) return;
    while (grammar.floorIsSpace && answer.rows < maze().rows && isAllFloor(answer.rows)) answer.rows++;
    answer.has[MAZE] = true;
}
