// With a label, an answer ends at the next label. Without, it ends where it has all its parts.

bool Parser::isLast() const { return index + 1 == mazes.size(); }

bool Parser::isFollowed() const { return grammar.splitsByForm && !isLast(); }

bool Parser::hasArrived() const { return !answer.cells.empty() && answer.cells.back() == maze().exit; }

bool Parser::isWhole(Part part) const {
    if (!grammar.owes(part, maze())) return true;
    if (part == CELLS) return hasArrived();
    if (part == MAZE) return answer.rows == maze().rows;
    return answer.has[part];
}

bool Parser::isComplete() const {
    if (answer.noPath) return true;
    for (Part part : ALL_PARTS) {
        if (!isWhole(part)) return false;
    }
    return answer.heading || !grammar.owesHeading();
}

bool Parser::endsAtThisLine() const {
    return isFollowed() && state.matched == 0 && isComplete() && (answer.noPath || !awaitsAnswerToEcho());
}

bool Parser::beginsNextAnswer(Token t) const {
    if (t.kind == LABEL) return answer.labelled && !isLast();
    if (!isFollowed()) return false;
    bool mayShareLine = !grammar.has(MOVES) && !grammar.has(MAZE) && !grammar.lengthInText;
    if (isComplete()) return mayShareLine && opensAnswer(t);
    bool saysNoPath = t.kind == NO_PATH || t.kind == NO_LENGTH;
    return line.tokens == 1 && answer.hasPath() && (saysNoPath || (t.kind == HEADING && answer.heading));
}

bool Parser::opensAnswer(Token t) const {
    if (t.kind == NO_PATH || t.kind == NO_LENGTH) return !repeatsPhrase();
    if (t.kind == MARK) return grammar.bracketed && t.value == grammar.pattern[0];
    return t.kind == NUMBER || t.kind == HEADING;
}

// A sentence may say it twice, as in "No, there is no path".
bool Parser::repeatsPhrase() const { return line.hasNoPath && answer.noPath && !grammar.strict && line.hasText; }

// Tells whether a cell is no step of this path, and is where the next one begins.
bool Parser::isNextStart(Cell c) const {
    if (!isFollowed() || !grammar.withStart || answer.cells.empty()) return false;
    Cell last = answer.cells.back();
    return c == mazes[index + 1].start && std::abs(c.row - last.row) + std::abs(c.col - last.col) > 1;
}

// Ends an answer at a piece of the next one. That piece is lost, so the answer must not pass for right.
void Parser::cutShort() {
    state.isOver = true;
    if (isComplete()) reject("runs-on");
}
