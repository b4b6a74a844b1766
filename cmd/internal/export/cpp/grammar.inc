// From here on, this is mazejudge's own checker written again, with its names. It stops at the first fault.

// A Rejection is thrown. Its reason is a code, so nothing in it depends on the maze. SETTINGS has its words.
struct Rejection {
    string why;
    size_t step;
};

[[noreturn]] void reject(const string &why, size_t step = 0) { throw Rejection{why, step}; }

bool isLetter(int b) { return (b | 32) >= 'a' && (b | 32) <= 'z'; }
bool isBlank(int b) { return b == ' ' || b == '\t' || b == '\r' || b == '\v' || b == '\f'; }
bool isMove(int b) { return b == 'D' || b == 'L' || b == 'R' || b == 'U'; }
bool contains(const string &text, char b) { return text.find(b) != string::npos; }

string withoutSpaces(string text) {
    text.erase(std::remove_if(text.begin(), text.end(), [](char b) { return isBlank(b) || b == '\n'; }), text.end());
    return text;
}

enum Kind { END, NEWLINE, NUMBER, MARK, MOVE, NO_PATH, NO_LENGTH, HEADING, LABEL, TEXT };

struct Token {
    Kind kind;
    int value;  // a number, a mark, a move, or the number in a label
};

// A Literal is a fixed run of bytes that makes one token.
struct Literal {
    string text;
    Token token;
};

// In a label's literal, this stands for the maze's number.
const char ANY_NUMBER = 1;

Token tokenMeaning(const string &meaning) {
    if (meaning == "no_path") return {NO_PATH, 0};
    if (meaning == "no_length") return {NO_LENGTH, 0};
    if (meaning == "heading") return {HEADING, 0};
    if (meaning == "label") return {LABEL, 0};
    return {MARK, meaning[0]};
}

// A Grammar is a format made ready for reading answers.
struct Grammar : Format {
    int place[4];  // of each part in the answer, or -1
    bool splitsByForm = several && label.empty();
    bool cellKeepsToALine = false;

    string pattern;  // of a cell, without spaces
    bool bracketed = false, dashIsMark = false;

    vector<string> symbols{free, wall, mark};
    bool inWords = false, floorIsSpace = false;
    size_t lookahead = 1024;  // how much of the output is looked at to see whether a line is a row
    string onlyInRows;

    vector<Literal> literals;  // the longest first

    explicit Grammar(const Format &format) : Format(format) {
        for (Part part : ALL_PARTS) {
            auto found = std::find(parts.begin(), parts.end(), PART_NAMES[part]);
            place[part] = found == parts.end() ? -1 : found - parts.begin();
        }
        cellKeepsToALine = has(LENGTH) && (several || has(MAZE) || lengthInText);
        if (has(CELLS)) learnPattern();
        if (has(MAZE)) learnSymbols();
        const string prefix = "literal.";
        for (const Setting &setting : settings) {
            string key = setting.key;
            if (key.find(prefix) == 0) literals.push_back({setting.value, tokenMeaning(key.substr(prefix.size()))});
        }
    }

    bool has(Part part) const { return place[part] >= 0; }
    bool owesHeading() const { return !heading.empty() && strict; }

    // Some parts may be empty if the start is the exit.
    bool owes(Part part, const Maze &maze) const {
        bool staying = maze.solvable && maze.moves.empty();
        bool owesStart = withStart && (strict || splitsByForm || has(MAZE));
        if (part == CELLS) return has(part) && (!staying || owesStart);
        if (part == MOVES) return has(part) && !staying;
        return has(part);
    }

  private:
    void learnPattern() {
        pattern = withoutSpaces(cell);
        bracketed = !isLetter(pattern[0]);
        bool dashBeforeNumber = !bracketed && (" " + withoutSpaces(separator)).back() == '-';
        dashIsMark = dashBeforeNumber || contains(pattern, '-');
    }

    void learnSymbols() {
        if (ends == "marked") symbols.insert(symbols.end(), {start, exit});
        string elsewhere = " -0123456789" + separator + pattern + (has(MOVES) ? "DLRU" : "");
        size_t longest = 0;
        for (const string &symbol : symbols) {
            longest = std::max(longest, symbol.size());
            for (char b : symbol) {
                if (!contains(elsewhere, b)) onlyInRows += b;
            }
        }
        const size_t mostSpaces = 4;  // beside each cell
        lookahead += 2 * maxCols * (longest + mostSpaces);
        inWords = longest > 1;
        floorIsSpace = free == " ";
    }
};
