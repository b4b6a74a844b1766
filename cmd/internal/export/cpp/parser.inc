// An Answer is what an output says of one maze.
struct Answer {
    bool has[4] = {false, false, false, false};  // each part
    int length = 0;
    vector<Cell> cells, marks;
    string moves;
    int rows = 0;  // of a printed maze
    bool noPath = false, heading = false, labelled = false;
    int label = 0;

    bool hasPath() const { return has[LENGTH] || has[CELLS] || has[MOVES] || has[MAZE]; }
};

struct Row;

// A Parser reads the answers of one output in turn.
class Parser {
  public:
    Parser(const Grammar &grammar, const vector<Maze> &mazes, string output)
        : grammar(grammar), mazes(mazes), lexer(grammar, std::move(output)) {}

    // The last maze's answer is all the rest of the output.
    Answer answerTo(size_t mazeIndex) {
        index = mazeIndex;
        answer = Answer();
        state = AnswerState();
        while (!state.isOver) {
            if (line.tokens == 0 && endsAtThisLine()) break;
            if (line.mayBeRow && grammar.has(MAZE) && readRow()) continue;
            take(next());
        }
        finishRows();
        return std::move(answer);
    }

  private:
    struct LineState {
        int tokens = 0;
        bool hasText = false, hasNoPath = false;
        bool isBare = false;     // it has a bare number or a move
        bool hasLength = false;  // one that may stand in a sentence
        bool mayBeRow = true;    // what is left of it
    };

    struct AnswerState {
        int furthest = 0;     // the place of the part that has been reached
        bool isOver = false;  // what comes next belongs to another answer
        Cell cell{0, 0};
        size_t matched = 0;  // how much of the cell's pattern has been seen
        int numbers = 0, lastNumber = 0;
        bool wasBare = false;  // the line, before this cell
        bool meansMaze = false;  // the rows so far are no echo of the input
    };

    const Grammar &grammar;
    const vector<Maze> &mazes;
    Lexer lexer;
    Token held{END, 0};  // read for one answer, and found to begin the next
    size_t index = 0;
    Answer answer;
    AnswerState state;
    LineState line;

    const Maze &maze() const { return mazes[index]; }

    // Where one answer ends, and the next begins.
    bool isLast() const;
    bool isFollowed() const;
    bool hasArrived() const;
    bool isWhole(Part part) const;
    bool isComplete() const;
    bool endsAtThisLine() const;
    bool beginsNextAnswer(Token t) const;
    bool opensAnswer(Token t) const;
    bool repeatsPhrase() const;
    bool isNextStart(Cell c) const;
    void cutShort();

    // A maze that is printed back.
    bool readRow();
    bool awaitsRow() const;
    bool isRow(const string &text, bool fits);
    bool isSizeLine(const string &text) const;
    bool hasEchoedMaze() const;
    bool needsNoMark() const;
    bool awaitsAnswerToEcho() const;
    bool mayBeNextPart(const string &text) const;
    bool isBlankRow(const string &text) const;
    bool hasLinesToSpare(const string &text, bool seesEnd) const;
    bool isAllFloor(int row) const;
    void takeRow(const Row &row);
    void finishRows();

    Token next() {
        if (held.kind == END) return lexer.next(state.matched > 0);
        Token t = held;
        held.kind = END;
        return t;
    }

    void take(Token t) {
        if (t.kind == NEWLINE) return endLine();
        line.tokens++;
        line.mayBeRow = false;
        if (state.matched > 0) {
            if (extendCell(t)) return;
            abandonCell();
        }
        if (t.kind == END) {
            endLine();
            state.isOver = true;
        } else if (beginsNextAnswer(t)) {
            held = t;
            state.isOver = true;
        } else {
            begin(t);
        }
    }

    // Handles a token that is not inside a cell.
    void begin(Token t) {
        bool lengthIsNext = grammar.place[LENGTH] < grammar.place[CELLS] || (hasArrived() && grammar.cellKeepsToALine);
        bool isLength = t.kind == NUMBER && awaitsLength() && lengthIsNext;
        state.wasBare = line.isBare;
        if (grammar.has(CELLS) && !isLength && extendCell(t)) return;
        switch (t.kind) {
        case NUMBER: return loneNumber(t.value);
        case MOVE: return takeMove(t);
        case NO_PATH:
        case NO_LENGTH: return takeNoPath(t);
        case LABEL: return takeLabel(t);
        case HEADING: return takeHeading();
        default:
            if (t.kind != MARK || !contains(grammar.separator, char(t.value))) text();
        }
    }

    void takeMove(Token t) {
        line.isBare = true;
        enter(MOVES);
        if (!state.isOver) answer.moves += char(t.value);
    }

    void takeNoPath(Token t) {
        if (answer.noPath && grammar.several && !repeatsPhrase()) reject("extra-answer");
        answer.noPath = true;
        line.hasNoPath = true;
        line.hasLength = line.hasLength || (t.kind == NO_LENGTH && grammar.lengthInText);
    }

    void takeLabel(Token t) {
        if (answer.labelled) reject("extra-answer");
        if (!answer.hasPath() && !answer.noPath) {  // or else it comes too late
            answer.labelled = true;
            answer.label = t.value;
        }
        line.mayBeRow = !grammar.floorIsSpace;
    }

    void takeHeading() {
        if ((answer.heading || answer.hasPath()) && grammar.strict) text();
        answer.heading = true;
        line.mayBeRow = !grammar.floorIsSpace;
    }

    bool awaitsLength() const { return grammar.has(LENGTH) && !answer.has[LENGTH]; }

    // Takes a token if it is the next of a cell's pattern.
    bool extendCell(Token t) {
        char wanted = grammar.pattern[state.matched];
        if (t.kind == NUMBER && isLetter(wanted)) {
            int &coordinate = wanted == 'r' ? state.cell.row : state.cell.col;
            coordinate = t.value - grammar.outputOrigin;
            state.numbers++;
            state.lastNumber = t.value;
            line.isBare = line.isBare || !grammar.bracketed;
        } else if (t.kind != MARK || t.value != wanted) {
            return false;
        }
        state.matched++;
        if (state.matched == grammar.pattern.size()) {
            forgetCell();
            takeCell();
        }
        return true;
    }

    void takeCell() {
        if (isNextStart(state.cell)) return cutShort();
        enter(CELLS);
        if (!state.isOver) answer.cells.push_back(state.cell);
    }

    void forgetCell() {
        state.matched = 0;
        state.numbers = 0;
    }

    // Handles what began like a cell, and is none.
    void abandonCell() {
        bool mayHoldLength = grammar.lengthInText && (awaitsLength() || line.hasLength);
        bool isInSentence = mayHoldLength && grammar.bracketed && state.numbers <= 1;
        if (state.matched == 1 && state.numbers == 1) {
            line.isBare = state.wasBare || !grammar.lengthInText;
            loneNumber(state.lastNumber);
        } else if (isInSentence) {
            text();
            if (state.numbers == 1) loneNumber(state.lastNumber);
        } else if (cellsMayStandInProse()) {
            text();
        } else {
            reject("bad-cell");
        }
        forgetCell();
    }

    bool cellsMayStandInProse() const { return grammar.bracketed && !grammar.strict; }

    void loneNumber(int value) {
        if (awaitsLength()) {
            line.hasLength = grammar.lengthInText;
            line.isBare = line.isBare || !line.hasLength;
            answer.length = value;
            enter(LENGTH);
        } else if (!grammar.has(LENGTH) && (!grammar.has(CELLS) || cellsMayStandInProse())) {
            text();
        } else if (grammar.has(LENGTH) && isFollowed() && line.tokens == 1) {  // it is the next answer's length
            cutShort();
        } else {
            reject("extra-number");
        }
    }

    // Notes that a piece of a part has been read.
    void enter(Part part) {
        if (grammar.place[part] >= state.furthest) state.furthest = grammar.place[part];
        else if (answer.has[part] && isFollowed()) cutShort();
        else reject("wrong-order");
        answer.has[part] = true;
    }

    // Handles a token that is no part of an answer.
    void text() {
        line.hasText = true;
        if (!grammar.lengthInText) refuseText();  // or else the rest of the line decides
    }

    void refuseText() const {
        if (grammar.strict) reject("other-text");
    }

    void endLine() {
        if (state.matched > 0 && grammar.cellKeepsToALine) abandonCell();
        if (line.hasText && !line.hasLength) refuseText();
        if (line.hasText && line.isBare) reject("mixed-line");
        line = LineState();
        line.mayBeRow = state.matched == 0;
    }
};
