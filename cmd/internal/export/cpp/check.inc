// The output validator: check_path INPUT ANSWER FEEDBACK_DIR/ < OUTPUT. It exits 42 to accept and 43 to reject.

string feedbackFolder;

void writeFeedback(const string &name, const string &text) {
    FILE *file = fopen((feedbackFolder + "/" + name).c_str(), "w");
    if (!file) return;
    fprintf(file, "%s\n", text.c_str());
    fclose(file);
}

// The team is not told which step is wrong, since that would let it feel its way round a secret maze.
[[noreturn]] void reject(const string &why, size_t step = 0) {
    writeFeedback("judgemessage.txt", step == 0 ? why : why + " (step " + std::to_string(step) + ")");
    writeFeedback("teammessage.txt", why);
    std::exit(EXIT_INVALID);
}

bool isLetter(int b) { return (b | 32) >= 'a' && (b | 32) <= 'z'; }
bool isBlank(int b) { return b == ' ' || b == '\t' || b == '\r' || b == '\v' || b == '\f'; }
bool isMove(int b) { return b == 'D' || b == 'L' || b == 'R' || b == 'U'; }
bool joins(int a, int b) { return (isLetter(a) && isLetter(b)) || (isDigit(a) && (isDigit(b) || b == '-')); }

int placeOf(const char *part) {
    auto found = std::find(PARTS.begin(), PARTS.end(), part);
    return found == PARTS.end() ? -1 : found - PARTS.begin();
}

string withoutSpaces(string text) {
    text.erase(std::remove_if(text.begin(), text.end(), [](char b) { return isBlank(b) || b == '\n'; }), text.end());
    return text;
}

const int LENGTH = placeOf("length"), CELLS = placeOf("cells"), MOVES = placeOf("moves");
const string PATTERN = CELLS < 0 ? "" : withoutSpaces(CELL);
const bool BRACKETED = !PATTERN.empty() && !isLetter(PATTERN[0]);
const bool DASH_BEFORE_NUMBER = !BRACKETED && (" " + withoutSpaces(SEPARATOR)).back() == '-';
const bool DASH_IS_MARK = CELLS >= 0 && (DASH_BEFORE_NUMBER || PATTERN.find('-') != string::npos);

// UTF-16 is known by its byte-order mark. Nothing outside its first plane can be part of an answer.
string fromUtf16(const string &text) {
    bool little = text.compare(0, 2, "\xff\xfe") == 0;
    if (!little && text.compare(0, 2, "\xfe\xff") != 0) return text;
    string plain;
    for (size_t i = 2; i + 1 < text.size(); i += 2) {
        unsigned unit = (unsigned char)text[i + little] << 8 | (unsigned char)text[i + !little];
        if (unit < 0x80) plain += char(unit);
        else if (unit < 0x800) plain += {char(0xc0 | unit >> 6), char(0x80 | (unit & 63))};
        else plain += {char(0xe0 | unit >> 12), char(0x80 | (unit >> 6 & 63)), char(0x80 | (unit & 63))};
    }
    return text.size() % 2 ? plain + "\xef\xbf\xbd" : plain;
}

enum Kind { END, NEWLINE, NUMBER, MARK, MOVE, PHRASE, TITLE, TEXT };
struct Token { Kind kind; long long value; };

struct Lexer {
    string text;
    size_t at = 0;
    int previous = 0;

    explicit Lexer(const string &output) : text(output) {}

    int peek(size_t ahead) const { return at + ahead < text.size() ? (unsigned char)text[at + ahead] : -1; }

    void take(size_t n) {
        at += n;
        previous = (unsigned char)text[at - 1];
    }

    // How many bytes spell the literal here, in any letter case and spacing.
    size_t match(const string &literal) const {
        size_t n = 0;
        bool afterWide = false;  // in GBK the next byte may look like a letter
        for (unsigned char b : literal) {
            size_t before = n;
            if (b == ' ') {
                while (isBlank(peek(n)) || peek(n) == '\n') n++;
            } else if (peek(n) == b || (!afterWide && isLetter(b) && (peek(n) | 32) == (b | 32))) {
                n++;
            }
            if (n == before) return 0;
            afterWide = b >= 0x80;
        }
        bool insideWord = joins(previous, (unsigned char)literal[0]) || joins((unsigned char)literal.back(), peek(n));
        return insideWord ? 0 : n;
    }

    // Takes the literal that stands here, and returns its meaning, or 0.
    char takeLiteral(bool insideCell) {
        for (const auto &literal : LITERALS) {
            if (insideCell && isLetter(literal.second)) continue;
            size_t n = match(literal.first);
            if (n > 0) {
                take(n);
                return literal.second;
            }
        }
        return 0;
    }

    Token next(bool insideCell) {
        while (at < text.size()) {
            char meaning = takeLiteral(insideCell);
            if (meaning == ' ') {
                previous = ' ';
                continue;
            }
            if (meaning == 'N') return {PHRASE, 0};
            if (meaning == 'H') return {TITLE, 0};
            if (meaning) return {MARK, meaning};
            int b = peek(0);
            bool isSign = b == '-' && isDigit(peek(1)) && !isDigit(previous) && !DASH_IS_MARK;
            if (isDigit(b) || isSign) return number();
            if (isLetter(b)) return word();
            bool endsLine = b == '\n' || (b == '\r' && peek(1) != '\n');
            take(1);
            if (endsLine) return {NEWLINE, 0};
            if (!isBlank(b)) return {b > ' ' && b < 0x7f ? MARK : TEXT, b};
        }
        return {END, 0};
    }

    Token number() {
        long long sign = 1;
        if (peek(0) == '-') {
            sign = -1;
            take(1);
        }
        long long value = 0;
        while (isDigit(peek(0))) {
            value = std::min(value * 10 + (peek(0) - '0'), 2000000000LL);
            take(1);
        }
        return {NUMBER, sign * value};
    }

    // Tells moves from prose: "DR" is two moves, "DONE" is a word.
    Token word() {
        const size_t longestWord = 32;
        size_t n = 0;
        while (MOVES >= 0 && n < longestWord && isMove(peek(n))) n++;
        if (n > 0 && (n == longestWord || !isLetter(peek(n)))) {
            take(1);
            return {MOVE, previous};
        }
        while (isLetter(peek(n))) n++;
        take(n);
        return {TEXT, 0};
    }
};

struct Answer {
    vector<Cell> cells;
    string moves;
    long long length = 0;
    bool hasLength = false, noPath = false, heading = false;

    bool hasPath() const { return hasLength || !cells.empty() || !moves.empty(); }

    explicit Answer(Lexer lexer) {
        for (;;) {
            Token t = lexer.next(matched > 0);
            if (t.kind == NEWLINE) {
                endLine();
                continue;
            }
            if (matched > 0 && extend(t)) continue;
            abandon();
            if (t.kind == END) break;
            begin(t);
        }
        endLine();
    }

  private:
    size_t matched = 0;
    int numbers = 0, place = 0;
    long long last = 0;
    Cell cell{0, 0};
    bool lineBare = false, lineText = false;

    void enter(int part) {
        if (part < place) reject("the parts of the answer are in the wrong order");
        place = part;
    }

    void text() {
        if (STRICT_TEXT) reject("the output has text that is no part of an answer");
        lineText = true;
    }

    void endLine() {
        if (lineBare && lineText) reject("a line mixes the answer with other text");
        lineBare = lineText = false;
    }

    bool extend(Token t) {
        char wanted = PATTERN[matched];
        if (t.kind == NUMBER && isLetter(wanted)) {
            long long &coordinate = wanted == 'r' ? cell.row : cell.col;
            coordinate = t.value - OUT_ORIGIN;
            numbers++;
            last = t.value;
            lineBare = lineBare || !BRACKETED;
        } else if (t.kind != MARK || t.value != wanted) {
            return false;
        }
        matched++;
        if (matched == PATTERN.size()) {
            matched = numbers = 0;
            enter(CELLS);
            cells.push_back(cell);
        }
        return true;
    }

    void abandon() {
        if (matched == 1 && numbers == 1) loneNumber(last);
        else if (matched > 0 && BRACKETED) text();
        else if (matched > 0) reject("a cell is not written as " + CELL);
        matched = numbers = 0;
    }

    void loneNumber(long long value) {
        if (LENGTH >= 0 && !hasLength) {
            hasLength = true;
            length = value;
            lineBare = true;
            enter(LENGTH);
        } else if (LENGTH < 0 && (PATTERN.empty() || BRACKETED)) {
            text();
        } else {
            reject("the output has a number too many");
        }
    }

    void begin(Token t) {
        bool lengthIsNext = t.kind == NUMBER && LENGTH >= 0 && !hasLength && LENGTH < CELLS;
        if (!PATTERN.empty() && !lengthIsNext && extend(t)) return;
        switch (t.kind) {
        case NUMBER:
            loneNumber(t.value);
            break;
        case MOVE:
            lineBare = true;
            enter(MOVES);
            moves += char(t.value);
            break;
        case PHRASE:
            noPath = true;
            break;
        case TITLE:
            if (STRICT_TEXT && (heading || hasPath())) text();
            heading = true;
            break;
        case MARK:
            if (SEPARATOR.find(char(t.value)) == string::npos) text();
            break;
        default:
            text();
        }
    }
};

void checkMoves(const Maze &maze, const string &moves) {
    Cell at = maze.start;
    for (size_t i = 0; i < moves.size(); i++) {
        at = at.step(moves[i]);
        if (!maze.isFree(at)) reject("a step enters a wall or leaves the grid", i + 1);
    }
    if (!(at == maze.exit)) reject("the path does not stop at the exit");
    if (moves.size() != maze.moves.size()) reject("the path is legal but not shortest");
    if (ALPHABETICAL && moves != maze.moves) reject("the path is not the first in the alphabet");
}

string movesOf(const Maze &maze, const vector<Cell> &cells) {
    bool mayBeEmpty = maze.start == maze.exit && !STRICT_TEXT;
    bool beginsAtStart = cells.empty() ? mayBeEmpty : cells[0] == maze.start;
    if (WITH_START && !beginsAtStart) reject("the path does not begin at the start");
    string moves;
    Cell at = maze.start;
    for (size_t i = WITH_START; i < cells.size(); i++) {
        size_t before = moves.size();
        for (char move : {'D', 'L', 'R', 'U'}) {
            if (at.step(move) == cells[i]) moves += move;
        }
        if (moves.size() == before) reject("a step does not go to a side neighbour", before + 1);
        at = cells[i];
    }
    return moves;
}

int main(int argc, char **argv) {
    if (argc < 4) return 1;
    feedbackFolder = argv[3];
    Maze maze(readAll(fopen(argv[1], "rb")));
    if (!maze.valid) return 1;
    Answer answer(Lexer{fromUtf16(readAll(stdin))});
    bool claimsPath = answer.hasPath() || (answer.heading && STRICT_TEXT);
    if (answer.noPath && claimsPath) reject("the output gives a path, and also says that there is none");
    if (answer.noPath && maze.solvable) reject("the output says that there is no path, but there is one");
    if (answer.noPath) return EXIT_VALID;
    if (!maze.solvable) reject("there is no path, and the output does not say so");
    if (STRICT_TEXT && !HEADING.empty() && !answer.heading) reject("the output must begin with " + HEADING);
    if (MOVES >= 0) checkMoves(maze, answer.moves);
    if (CELLS >= 0) {
        string moves = movesOf(maze, answer.cells);
        checkMoves(maze, moves);
        if (MOVES >= 0 && moves != answer.moves) reject("the cells and the moves describe different paths");
    }
    bool lengthIsRight = answer.hasLength && answer.length == (long long)maze.moves.size();
    if (LENGTH >= 0 && !lengthIsRight) reject("the length is missing or wrong");
    return EXIT_VALID;
}
