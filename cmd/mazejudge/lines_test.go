package main

import (
	"reflect"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
)

// rightInC is for the problem small, and has one statement on each line.
const rightInC = `#include <stdio.h>
int cell[50][50], from[2500], queue[2500], dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
void show(int at, int start) {
    if (at != start) show(from[at] - 1, start);
    printf("%d %d\n", at / 50, at % 50);
}
int main(void) {
    int rows, cols, start = 0, end = 0, head = 0, tail = 0;
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            scanf("%d", &cell[r][c]);
            if (cell[r][c] == 3) start = r * 50 + c;
            if (cell[r][c] == 4) end = r * 50 + c;
        }
    queue[tail++] = start;
    from[start] = 1;
    while (head < tail) {
        int at = queue[head];
        head++;
        for (int k = 0; k < 4; k++) {
            int r = at / 50 + dr[k], c = at % 50 + dc[k];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (cell[r][c] == 0 || from[r * 50 + c]) continue;
            from[r * 50 + c] = at + 1;
            queue[tail++] = r * 50 + c;
        }
    }
    if (from[end]) show(end, start);
    return 0;
}
`

func lineDesk(t *testing.T, pairs ...string) *desk {
	t.Helper()
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("a.c", changed(t, rightInC, pairs...))
	return d
}

func (d *desk) setHints(problem, hints string) {
	d.edit(problem+"/problem.toml", "slip_credit = 0", "slip_credit = 0\nhints = '"+hints+"'")
}

func TestTheLineComesAfterTheScoreAndChangesNothingElse(t *testing.T) {
	d := lineDesk(t, "r < 0 ||", "r <= 0 ||")
	said := d.expect(1, "", "run", "small", "a.c", "--html", "page.html").stdout
	score, line := strings.Index(said, "Score:"), strings.Index(said, "A small change at a.c line 23")
	if score < 0 || line < score || !strings.Contains(said[line:], "23 | if (r <= 0 ||") {
		t.Errorf("got:\n%s", said)
	}
	if strings.Contains(said, "r < 0") || !strings.Contains(d.read("page.html"), "A small change at a.c line 23") {
		t.Error("the edit is given away, or the page lacks the line")
	}

	first, second := d.judge("small", "a.c", "--jobs", "1"), d.judge("small", "a.c", "--jobs", "3")
	place := judge.Place{File: "a.c", Line: 23}
	told := first.Diagnosis
	if told.Code != "faulty-line" || told.File != place.File || told.Line != place.Line || *told.Fault != place {
		t.Errorf("got %+v", told)
	}
	if !reflect.DeepEqual(told, second.Diagnosis) {
		t.Errorf("with one job: %+v\nwith three: %+v", told, second.Diagnosis)
	}
	quick := d.judge("small", "a.c", "--quick")
	if quick.Diagnosis != nil || !reflect.DeepEqual(quick.Groups, first.Groups) {
		t.Errorf("--quick gives %+v and %+v", quick.Diagnosis, quick.Groups)
	}
}

func TestHintsSayHowMuchIsGivenAway(t *testing.T) {
	d := lineDesk(t, "cell[r][c] == 0 ||", "cell[r][c] = 0 ||")
	d.wants(d.judge("small", "a.c"), "WA", "at a.c line 24, a condition gives a value with =")

	d.setHints("small", "fix")
	d.wants(d.judge("small", "a.c"), "WA", "to `if (cell[r][c] == 0 ||")

	d.edit("small/problem.toml", "'fix'", "'none'")
	told := d.judge("small", "a.c").Diagnosis
	if told.Line != 0 || told.Fault != nil || strings.Contains(told.Message, "line") {
		t.Errorf("got %+v", told)
	}
}

func TestAnEditThatPassesByLeavingAnArrayNamesNoLine(t *testing.T) {
	// No small edit mends the two faults, but with the bound at 5 the search may read a lucky 0 and -1 past dr.
	d := lineDesk(t, "dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1}", "both[] = {1, -1, 0, 0, 0, 1, -1}",
		"k < 4", "k < 3", "dr[k]", "((int (*)[3])both)[0][k]", "dc[k]", "((int (*)[3])both)[1][k]")
	told := d.judge("small", "a.c").Diagnosis
	if told.Code != "missing-direction" || told.Fault != nil {
		t.Errorf("got %+v", told)
	}
}

func TestAnEndlessLoopIsToldWhereItSpins(t *testing.T) {
	d := lineDesk(t, "        head++;", "")
	report := d.judge("small", "a.c")
	told := report.Diagnosis
	if told.Code != "endless-loop" || told.Line != 18 || told.Fault == nil || report.Score != 0 {
		t.Errorf("got %+v", told)
	}
}

func TestAHugeTableIsNoEndlessLoop(t *testing.T) {
	d := lineDesk(t, "int main(void) {", "volatile char huge[100 << 20];\nint main(void) {"+
		"for (int i = 0; i < sizeof huge; i += 512) huge[i] = 1;")
	d.wants(d.judge("small", "a.c"), "MLE", "Given more memory, the program ends")

	d.edit("a.c", "100 << 20", "400 << 20")
	d.setHints("small", "none")
	told := d.judge("small", "a.c").Diagnosis
	if told.Code != "observed" || !strings.Contains(told.Message, "or is an array") {
		t.Errorf("got %+v", told)
	}
}

func TestASlowScoreIsForetold(t *testing.T) {
	t.Parallel()
	need(t, "python3")
	d := newDesk(t)
	d.preferSystemPython()
	d.write("maze.txt", "S.E\n")
	d.write("a.py", "steps = 0\ninput()\nwhile steps >= 0:\n    steps += 1\n")
	d.write("small/problem.toml", timeSetting.ReplaceAllString(d.read("small/problem.toml"), `time = "250ms"`))
	said := d.expect(1, "TLE", "run", "small", "a.py", "--input", "maze.txt", "--quick")
	if !strings.Contains(said.stderr, "It seems to be stuck in the loop at a.py line 3. The score may take a while") {
		t.Errorf("got %q", said.stderr)
	}
}

func TestOnlyAFileThatIsReallyOpenedIsBlamed(t *testing.T) {
	const redirect = "freopen(\"in.txt\", \"r\", stdin);\n"
	d := lineDesk(t, "    int rows,", redirect+"    int rows = 0,", "cols, start", "cols = 0, start")
	told := d.judge("small", "a.c").Diagnosis
	if told.Code != "own-files" || told.Line != 8 {
		t.Errorf("got %+v", told)
	}

	d.edit("a.c", redirect, "#ifdef LOCAL\n"+redirect+"#endif\n", "if (from[end])", "if (!from[start])")
	told = d.judge("small", "a.c").Diagnosis
	if told.Code != "faulty-line" || strings.Contains(told.Message, "in.txt") {
		t.Errorf("got %+v", told)
	}
}

func TestALineIsFoundInAnyFileOfAProject(t *testing.T) {
	d := lineDesk(t)
	head, rest, _ := strings.Cut(rightInC, "int main")
	d.write("my work/path finder.h", changed(t, head, "at / 50, at % 50", "at % 50, at / 50"))
	d.write("my work/main.c", "#include \"path finder.h\"\nint main"+rest)
	told := d.judge("small", "my work").Diagnosis
	if told.Code != "swapped" || told.File != "path finder.h" || told.Line != 5 {
		t.Errorf("got %+v", told)
	}
}

func TestAGarbledPromptIsNotBlamedForAMissingPath(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("a.c", "#include <stdio.h>\nint main(void) { puts(\"\xc3\xd4\xb9\xac\"); return 0; }\n")
	report := d.judge("grid", "a.c", "--quick")
	d.wants(report, "WA", "迷宫")
	if report.Diagnosis != nil {
		t.Errorf("got %+v", report.Diagnosis)
	}
}

func TestGradeFindsLinesWhenAskedAndRemembersThem(t *testing.T) {
	d := lineDesk(t, "r < 0 ||", "r <= 0 ||")
	d.write("class/ann.c", d.read("a.c"))
	d.expect(0, "", "grade", "small", "class", "--out", "out")
	if strings.Contains(d.read("out/feedback/ann.html"), "A small change") {
		t.Error("the line was searched for unasked")
	}
	d.expect(0, "", "grade", "small", "class", "--out", "out", "--lines")
	d.expect(0, "0 programs run", "grade", "small", "--out", "out")
	if !strings.Contains(d.read("out/feedback/ann.html"), "A small change at ann.c line 23") {
		t.Error("the page lacks the line")
	}
}

func TestTheSearchGivesUpOnAProgramThatSleeps(t *testing.T) {
	d := lineDesk(t, "r < 0 ||", "r <= 0 ||", "    int rows,", "    usleep(100000); int rows,",
		"#include <stdio.h>", "#include <stdio.h>\n#include <unistd.h>")
	told := d.judge("small", "a.c").Diagnosis
	if told.Code != "observed" || told.Fault != nil {
		t.Errorf("got %+v", told)
	}
}

func TestOfTwoEqualSizesTheOneThatIsTooSmallIsNamed(t *testing.T) {
	d := lineDesk(t, "queue[2500], ", "spare[40], ", "int main(void) {", "int queue[40];\nint main(void) {",
		"queue[tail++] = r", "if (tail < sizeof queue / sizeof *queue) queue[tail++] = r")
	told := d.judge("maze", "a.c").Diagnosis
	if told.Code != "fixed-size" || told.Fault == nil || told.Fault.Line != 7 {
		t.Errorf("got %+v", told)
	}
}

func TestGarbledBracketsRoundRightNumbersAreBlamedOnTheEncoding(t *testing.T) {
	t.Parallel()
	need(t, "python3")
	d := newDesk(t)
	d.write("maze.txt", "SE\n")
	d.write("a.py", "print('\xa3\xa81\xa3\xac2\xa3\xa9')\n") // （1，2） in GBK
	told := d.judge("grid", "a.py", "--quick", "--input", "maze.txt").Diagnosis
	if told == nil || told.Code != judge.NeedsEncoding {
		t.Errorf("got %+v", told)
	}
	d.wants(d.judge("grid", "a.py", "--input", "maze.txt", "--encoding", "gbk"), "AC", "")
}
