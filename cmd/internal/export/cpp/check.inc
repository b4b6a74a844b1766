// The output validator: check_path INPUT ANSWER FEEDBACK_DIR/ < OUTPUT. It exits 42 to accept and 43 to reject.

void writeFeedback(const string &folder, const string &name, const string &text) {
    FILE *file = fopen((folder + "/" + name).c_str(), "w");
    if (!file) return;
    fprintf(file, "%s\n", text.c_str());
    fclose(file);
}

// This is FNV-1a, with 64 bits.
string digestOf(const string &text) {
    unsigned long long digest = 14695981039346656037ULL;
    for (unsigned char b : text) digest = (digest ^ b) * 1099511628211ULL;
    return std::to_string(digest);
}

// A group may differ from the problem on whether a path must be shortest. Its inputs are known by their digests.
bool hasOtherRule(const Format &format, const string &input) {
    vector<string> digests = format.list("other_rule");
    return std::find(digests.begin(), digests.end(), digestOf(input)) != digests.end();
}

int main(int argc, char **argv) {
    if (argc < 4) return 1;
    Format format = exportedFormat();
    string text = readAll(fopen(argv[1], "rb"));
    if (hasOtherRule(format, text)) format.shortest = !format.shortest;
    Input input(format, std::move(text));
    if (!input.valid) return 1;
    Verdict verdict = check(format, input.mazes, readAll(stdin));
    if (verdict.accepted) return EXIT_VALID;
    string why = format.list("reason." + verdict.why).at(0);
    writeFeedback(argv[3], "judgemessage.txt", why + verdict.where);
    // The team is not told where, since that would let it feel its way round a secret maze.
    writeFeedback(argv[3], "teammessage.txt", why);
    return EXIT_INVALID;
}
