const int EXIT_VALID = 42, EXIT_INVALID = 43;

struct Cell {
    long long row, col;
    bool operator==(const Cell &other) const { return row == other.row && col == other.col; }
    Cell step(char move) const { return {row + (move == 'D') - (move == 'U'), col + (move == 'R') - (move == 'L')}; }
};

string readAll(FILE *file) {
    string text;
    char buffer[1 << 16];
    while (file && !feof(file) && !ferror(file)) {
        size_t n = fread(buffer, 1, sizeof buffer, file);
        text.append(buffer, n);
    }
    return text;
}

char opposite(char move) {
    switch (move) {
    case 'D': return 'U';
    case 'U': return 'D';
    case 'L': return 'R';
    default: return 'L';
    }
}

bool isDigit(int b) { return b >= '0' && b <= '9'; }

// A Maze is read strictly: anything but the clean form is not valid.
struct Maze {
    int rows = MAX_ROWS, cols = MAX_COLS;
    Cell start{-1, -1}, exit{-1, -1};
    vector<char> open;
    bool valid = true, solvable = false;
    string moves;  // of the shortest path that comes first in the alphabet

    bool isFree(Cell c) const { return c.row >= 0 && c.row < rows && c.col >= 0 && c.col < cols && open[index(c)]; }

    explicit Maze(const string &input) : text(input) {
        if (SIZE_STYLE == "rows cols") {
            rows = number(' ');
            cols = number('\n');
        }
        if (SIZE_STYLE == "side") rows = cols = number('\n');
        valid = valid && rows >= 1 && rows <= MAX_ROWS && cols >= 1 && cols <= MAX_COLS;
        if (!valid) return;
        if (ENDS == "before-grid") readEnds();
        readRows();
        if (ENDS == "after-grid") readEnds();
        if (ENDS == "corners") {
            start = {0, 0};
            exit = {rows - 1, cols - 1};
        }
        valid = valid && at == text.size() && isFree(start) && isFree(exit);
        if (valid) search();
        valid = valid && (solvable || !NO_PATH.empty());
    }

  private:
    string text;
    size_t at = 0;

    size_t index(Cell c) const { return c.row * cols + c.col; }

    bool take(const string &wanted) {
        if (text.compare(at, wanted.size(), wanted) != 0) return false;
        at += wanted.size();
        return true;
    }

    int number(char after) {
        size_t from = at;
        int value = 0;
        while (at < text.size() && at - from < 7 && isDigit(text[at])) {
            value = value * 10 + (text[at] - '0');
            at++;
        }
        valid = valid && text.substr(from, at - from) == std::to_string(value) && take(string(1, after));
        return value;
    }

    void readEnds() {
        for (Cell *end : {&start, &exit}) {
            end->row = number(' ') - IN_ORIGIN;
            end->col = number('\n') - IN_ORIGIN;
        }
    }

    void readRows() {
        open.assign(size_t(rows) * cols, 1);
        for (int row = 0; row < rows && valid; row++) {
            for (int col = 0; col < cols && valid; col++) {
                string after = col == cols - 1 ? "\n" : PACKED ? "" : " ";
                if (take(FREE + after)) continue;
                if (take(WALL + after)) open[index({row, col})] = 0;
                else if (ENDS == "marked" && start.row < 0 && take(START + after)) start = {row, col};
                else if (ENDS == "marked" && exit.row < 0 && take(EXIT + after)) exit = {row, col};
                else valid = false;
            }
        }
    }

    void search() {
        vector<char> enteredBy(open.size(), 0);
        vector<Cell> queue{start};
        enteredBy[index(start)] = 'S';
        for (size_t head = 0; head < queue.size(); head++) {
            for (char move : {'D', 'L', 'R', 'U'}) {
                Cell next = queue[head].step(move);
                if (!isFree(next) || enteredBy[index(next)]) continue;
                enteredBy[index(next)] = move;
                queue.push_back(next);
            }
        }
        solvable = enteredBy[index(exit)];
        for (Cell c = exit; solvable && !(c == start);) {
            char move = enteredBy[index(c)];
            moves += move;
            c = c.step(opposite(move));
        }
        std::reverse(moves.begin(), moves.end());
    }
};
