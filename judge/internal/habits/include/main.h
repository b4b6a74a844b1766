

/* This goes after a void main, which has another name by now. The call follows. */
#line 1 "judge/main.h"
#undef main
#undef int
#ifdef __cplusplus /* The arguments may be wanted with const or without. */
struct mazejudge_habit_words {
    char **words;
    operator char **() const { return words; }
    operator const char **() const { return (const char **)words; }
};
#define MAZEJUDGE_HABIT_WORDS(words) mazejudge_habit_words{words}
#else
#define MAZEJUDGE_HABIT_WORDS(words) (void *)words
#endif
int main(int mazejudge_habit_argc, char **mazejudge_habit_argv) {
