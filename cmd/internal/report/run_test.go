package report

import (
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/drawing"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// failed returns an attempt that fails on a maze of free cells.
func failed(rows, cols int, t judge.Trial) *grading.Attempt {
	source := "int main() {\n\tif (a <= b) puts(\"\x1b[2J<b>\");\n\t" + strings.Repeat("迷宫", 50) + "\n}\n"
	exhibit := &grading.Exhibit{Scene: &drawing.Scene{Rows: rows, Cols: cols}}
	if !exhibit.IsBig() {
		exhibit.Input = strings.Repeat(strings.Repeat("7", cols)+"\n", rows)
		exhibit.Answer = "0 0\n"
	}
	return &grading.Attempt{
		Result: &judge.Result{
			Verdict: t.Verdict,
			Sources: []judge.File{{Name: "a.c", Data: []byte(source)}},
			Groups:  []judge.GroupScore{{Trials: []judge.Trial{t}}},
		},
		FirstFailure: exhibit,
		Explanation:  &judge.Explanation{Advice: &judge.Advice{Message: message.Verbatim("Advice.")}},
	}
}

func pointer(kind judge.PointerKind, line int) judge.Pointer {
	says := message.Verbatim("A " + string(kind) + ".")
	return judge.Pointer{Kind: kind, Place: judge.Place{File: "a.c", Line: line}, Message: says}
}

func pageOf(t *testing.T, a *grading.Attempt) string {
	var page strings.Builder
	if err := (Page{Attempt: a}).Write(&page); err != nil {
		t.Fatal(err)
	}
	_, body, _ := strings.Cut(page.String(), "</style>")
	return body
}

func wantsInOrder(t *testing.T, text string, phrases ...string) {
	t.Helper()
	rest := text
	for _, phrase := range phrases {
		_, after, found := strings.Cut(rest, phrase)
		if !found {
			t.Fatalf("%q is missing, or comes too early, in\n%s", phrase, text)
		}
		rest = after
	}
}

func TestPointersComeByImportanceWithTheirLines(t *testing.T) {
	a := failed(1, 2, judge.Trial{Verdict: judge.RunTimeError})
	a.Explanation.Pointers = []judge.Pointer{
		pointer(judge.WarningPointer, 99), pointer(judge.CrashPointer, 2), pointer(judge.LoopPointer, 3),
		pointer(judge.FaultPointer, 2),
	}
	const second = "    2 | if (a <= b) puts(\"\\x1b[2J<b>\");\n"
	row := strings.Repeat("迷宫", 17)
	third := "    3 | " + row + "迷\n      | 宫" + row + "\n      | " + strings.Repeat("迷宫", 15) + "\n"
	for _, text := range []string{Text(locale.English, a, nil), Lesson(a, nil)} {
		wantsInOrder(t, text, "Advice.\n\n  A fault. A crash.\n"+second+"\n  A loop.\n"+third+"\n  A warning.\n")
	}
	wantsInOrder(t, pageOf(t, a), `href="#line-1"`, "&lt;b&gt;", "A fault. A crash.", "A loop.", "A warning.",
		`id="line-1" class="marked fault"`, `id="line-2" class="marked loop"`)

	added := Located(locale.English, a, 2)
	if added != "\n  A fault.\n"+second+"\n  A loop.\n"+third {
		t.Errorf("got\n%s", added)
	}
	if Located(locale.English, a, 4) != "" {
		t.Error("something is said though nothing was added")
	}
}

func TestOnlyAPointerMarksALine(t *testing.T) {
	a := failed(1, 2, judge.Trial{Verdict: judge.RunTimeError, Line: 2})
	a.Result.CompilerText = "a.c:2: warning: unused"
	text := Text(locale.English, a, nil)
	if strings.Contains(text, " | ") || strings.Contains(text, "unused") || strings.Contains(pageOf(t, a), "marked") {
		t.Error(text, pageOf(t, a))
	}
}

func TestWhatWasPrintedIsShownWhateverTheVerdict(t *testing.T) {
	for _, verdict := range []judge.Verdict{judge.WrongAnswer, judge.RunTimeError, judge.TimeLimitExceeded} {
		text := Text(locale.English, failed(1, 2, judge.Trial{Verdict: verdict, Output: "(01,11)\a"}), nil)
		wantsInOrder(t, text, "    the input:    you printed:    a right answer:\n    77            (01,11)\\a       0 0\n")
	}
}

func TestAnInputIsWholeOrSaidToBeLeftOut(t *testing.T) {
	for _, size := range [][2]int{{1, 75}, {1, 76}, {1, 400}, {16, 1}, {17, 1}, {400, 1}, {30, 30}} {
		a := failed(size[0], size[1], judge.Trial{Verdict: judge.WrongAnswer, Output: strings.Repeat("(1,1)", 500)})
		text := Text(locale.English, a, nil)
		isLeftOut := strings.Contains(text, "too long to show")
		isWhole := strings.Count(text, "7") >= size[0]*size[1]
		if isLeftOut == isWhole || column(linesOf(text)).width() >= screenWidth {
			t.Errorf("%v:\n%s", size, text)
		}
		lesson := Lesson(a, nil)
		if !a.FirstFailure.IsBig() && strings.Count(lesson, "7") < size[0]*size[1] {
			t.Errorf("%v: the lesson lacks its input:\n%s", size, lesson)
		}
	}
}

func TestColumnsLineUpOrGoBelow(t *testing.T) {
	wide := strings.Repeat("x", 60)
	got := sideBySide(cutColumn("左:", "", 5, nil), wholeColumn("right:", "1\n2"), wholeColumn("wide:", wide))
	want := "    左:          right:\n    (nothing)    1\n                 2\n\n    wide:\n    " + wide + "\n"
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAPageNamesNoHiddenCase(t *testing.T) {
	hidden := judge.Trial{Name: "secret", Hidden: true, Verdict: judge.WrongAnswer, Reason: "wall", NearLimit: true}
	a := failed(1, 2, hidden)
	a.FirstFailure = nil
	group := &a.Result.Groups[0]
	group.Trials = append(group.Trials, judge.Trial{Name: "secret-too", Hidden: true, Verdict: judge.Skipped})
	page := pageOf(t, a)
	wantsInOrder(t, page, "A hidden case fails: enters a wall.", "close to a limit", "hidden case 1", "1 case not run")
	if strings.Contains(strings.ToLower(page), "secret") {
		t.Error(page)
	}
}
