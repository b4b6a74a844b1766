package main

import (
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestTheLocaleFlagWorksWhereverItStands(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	for _, line := range []string{
		"--locale zh", "--help --locale zh", "--locale=zh-Hans run --help", "run -h --locale zh_CN.UTF-8",
		"help case add --locale zh", "case --locale zh add --help", "--locale en list --help --locale zh",
	} {
		d.expect(0, "用法：", strings.Fields(line)...)
	}
	d.expect(2, "没有 --fast 这个选项", "run", "--fast", "--locale", "zh")
	d.expect(2, `--locale must be en or zh, not "fr"`, "list", "--help", "--locale", "fr")
	d.expect(2, "flag needs an argument: --locale", "list", "--locale")
	d.expect(2, "accepts 2 arg(s)", "override", "--comment", "--locale=zh")
	d.expect(2, "accepts 2 arg(s)", "run", "--", "--locale=zh")
	d.expect(0, "zh", "__complete", "list", "--locale", "z")
}

func TestTheFlagComesBeforeTheVariable(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.env = []string{"MAZEJUDGE_LOCALE=zh"}
	d.expect(0, "个测试点", "list")
	d.expect(0, "cases, up to", "list", "--locale", "en_US")
	d.env = []string{"MAZEJUDGE_LOCALE=fr"}
	d.expect(2, `MAZEJUDGE_LOCALE must be en or zh, not "fr"`, "list")
	d.expect(0, "个测试点", "list", "--locale", "zh")
}

var han = regexp.MustCompile(`\p{Han}`)

func TestDataIsChineseOnlyIfThatIsNamed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot set the language of Windows")
	}
	t.Parallel()
	d := classDesk(t)
	d.env = []string{"MAZEJUDGE_LOCALE=", "LANGUAGE=", "LC_ALL=zh_CN.UTF-8"}
	d.expect(1, "答案错误", "run", "small", "class/2.c", "--quick")
	data := func(flags ...string) []string {
		printed := func(line string) string { return d.run(append(strings.Fields(line), flags...)...).stdout }
		printed("grade small class --out out")
		return []string{
			printed("run small class/2.c --json"), printed("check small maze.in maze.in --json"),
			printed("verify small --json"), d.read("out/grades.csv"),
		}
	}
	names := regexp.MustCompile(`(?m)"\w+":|"(verdict|reason|code)": ".*"|^\w+,\w*,\w+,\w*,`)
	named := data("--locale", "zh")
	for i, unnamed := range data() {
		if han.MatchString(unnamed) || !han.MatchString(named[i]) {
			t.Errorf("by the system:\n%.1500s\nby name:\n%.1500s", unnamed, named[i])
		}
		if !slices.Equal(names.FindAllString(unnamed, -1), names.FindAllString(named[i], -1)) {
			t.Errorf("a key or a code differs:\n%.1500s", named[i])
		}
	}
}

// classDesk has a class with a right program, two that fail and work that needs review, and a maze.
func classDesk(t *testing.T) *desk {
	need(t, "gcc")
	d := newDesk(t)
	d.write("class/1.c", example(t, "maze/accepted/bfs.c"))
	d.write("class/2.c", example(t, "maze/wrong_answer/stack.c"))
	d.write("class/3.c", example(t, "maze/wrong_answer/origin.c"))
	d.write("class/4/a.c", "int main() {}")
	d.write("class/4/b.c", "int main() { return 0; }")
	d.write("maze.in", "2 2\n3 1\n1 4\n")
	return d
}
