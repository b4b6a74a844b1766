package class

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/mazejudge/cmd/internal/locale"
)

func TestAPageTellsOfASlipOnceAndNotAgainstTheTeachersScore(t *testing.T) {
	o := newOffice(t)
	o.edit("hw/problem.toml", "slip_credit = 0", "slip_credit = 75")
	o.handIn("class/1.c", "wrong_answer/origin.c")
	o.grade(order{download: "class"})
	o.wantsText(o.read("out/grades.csv"), "a printing slip cost 25 points")
	count := strings.Count(o.read("out/feedback/1.html"), "25 points")
	if count != 1 {
		t.Errorf("the page tells of the slip %d times", count)
	}

	o.rule(Ruling{ID: "1", Score: points(100), Reason: "the statement was unclear"})
	for _, name := range []string{"out/feedback/1.html", "out/index.html", "out/grades.csv"} {
		if strings.Contains(o.read(name), "25 points") {
			t.Errorf("%s says that the slip still costs points", name)
		}
	}
	o.wantsText(o.read("out/feedback/1.html"), "100 / 100", "own result", "75 / 100")
}

func TestAKeptPageIsMendedInTheSameWays(t *testing.T) {
	const body = `<p class="callout warn">A printing slip cost 25 points.</p>` +
		`<p class="callout warn">Large/secret failed close to a limit.</p>` +
		`<p class="callout warn">The printing slip is the only fault, so it costs 25 points, not all.</p>` +
		"<h2>First failure: large/secret</h2>\n<p>This case is hidden."
	for isScoreSet, want := range map[bool]int{false: 1, true: 0} {
		got := mendKept(body, isScoreSet)
		if strings.Count(got, "25 points") != want || strings.Contains(got, "secret") {
			t.Error(got)
		}
	}
}

func TestThePageOfSeveralProgramsShowsThem(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/2.c", gets100)
	o.write("class/1/a.c", "int main() { /* first */ }")
	marked, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("int main() { /*迷*/ }")
	must(t, err)
	o.write("class/1/b.c", marked)
	o.write("class/1/c.c", "int main() {}"+strings.Repeat("\n", 300<<10))
	o.grade(order{download: "class"})
	o.wantsText(o.read("out/feedback/1.html"), "Not graded yet", "/* first */", "/*迷*/", "too big to show")
}

func TestTheFolderRemembersToLookForLines(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/1.c", gets40)
	o.grade(order{download: "class"})
	for _, step := range []struct {
		given *bool
		want  bool
	}{{nil, false}, {new(true), true}, {nil, true}, {new(false), false}} {
		summary := o.grade(order{lines: step.given})
		isStored := strings.Contains(o.read("out/grading.json"), `"lines"`)
		isSaid := strings.Contains(summary.policy.String(), "faulty lines")
		if isStored != step.want || isSaid != step.want {
			t.Errorf("want %v, but stored is %v, and said is %v", step.want, isStored, isSaid)
		}
		o.wantsGrades("1=40")
	}
}

func TestAnotherLocaleMakesThePagesAgainAndChangesNothingThatIsStored(t *testing.T) {
	o := newOffice(t)
	o.locales = locale.Choice{Text: locale.English}
	o.handIn("class/1.c", gets40)
	o.grade(order{download: "class"})
	o.grade(order{}) // now that every run is remembered
	stored := func() string {
		return o.read("out/grading.json") + o.read("out/records/1.json") + o.read("out/grades.csv")
	}
	storedInEnglish := stored()
	pageInEnglish := o.read("out/feedback/1.html")

	o.locales = locale.Choice{Text: locale.Chinese}
	o.wantsText(o.grade(order{}).Text(), "运行了 0 个程序，0 个成绩有变动")
	o.wantsText(o.read("out/feedback/1.html"), `<html lang="zh-CN">`, "WA（答案错误）")
	o.wantsText(o.read("out/index.html"), `<td class="graded">已评分`)
	if stored() != storedInEnglish {
		t.Errorf("the folder has changed:\n%.3000s", stored())
	}

	o.locales = locale.Choice{Text: locale.English}
	o.grade(order{})
	if o.read("out/feedback/1.html") != pageInEnglish {
		t.Error("the page is not as it was")
	}
}
