package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

var (
	// typedText is what stays as it is in Chinese: a command, a quoted value, or a list of flags.
	typedText = regexp.MustCompile(`mazejudge [ -~]*|echo .*|'[ -~]*'|"[ -~]*"|\[[ -~]*\]`)
	// englishText is two words with one space between them, or a common word alone.
	englishText = regexp.MustCompile(`(^|[^\w./-])([A-Za-z][a-z]+,? [a-z]{2,}|the|and|or|of|is|for|with)([^\w./-]|$)`)
	// usersText is what a page has from the problem, the program and the compiler, and its markup.
	usersText = regexp.MustCompile(`(?s)<(?:style|script)>.*?</(?:style|script)>|<pre.*?</pre>|<ol.*?</ol>|<[^>]*>`)
)

func (d *desk) wantsChinese(what, text string) {
	d.Helper()
	if !han.MatchString(text) {
		d.Errorf("%s has no Chinese:\n%s", what, text)
	}
	for line := range strings.Lines(text) {
		if englishText.MatchString(typedText.ReplaceAllString(line, "")) {
			d.Errorf("%s has English: %s", what, line)
		}
	}
}

// saysChinese runs each line as a command.
func (d *desk) saysChinese(lines ...string) {
	d.Helper()
	for _, line := range lines {
		got := d.run(append(strings.Fields(line), "--locale", "zh")...)
		d.wantsChinese(line, got.stdout+got.stderr)
	}
}

func TestEveryHelpIsInChinese(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	commands := []*cobra.Command{ownProgram().Command()}
	for len(commands) > 0 {
		command := commands[0]
		commands = append(commands[1:], command.Commands()...)
		d.saysChinese(strings.TrimPrefix(command.CommandPath(), "mazejudge") + " --help")
	}
}

func TestEveryErrorOfUsageIsInChinese(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.saysChinese(
		"rn", "judge", "help judge", "list all", "run maze", "show", "export maze", "override out 1",
		"override out 1 --score 1 --add 1", "list --all", "list -a", "list --=", "run maze a.c -j x",
		"run maze a.c -j 99999999999999999999", "run maze a.c --all=maybe", "autograde a b c --slowness x",
		"stress maze a.c --for x", "stress maze a.c --for 5", "stress maze a.c --for 5x",
		"solve maze no.in", "solve maze small/problem.toml/a.in",
	)
	d.expect(2, "-j 中的选项 'j' 后面需要一个值", "--locale", "zh", "run", "-j")
	d.expect(2, "选项 --jobs 后面需要一个值", "--locale", "zh", "run", "--jobs")
}

func TestTheCommandsAndTheirPagesAreInChinese(t *testing.T) {
	t.Parallel()
	d := classDesk(t)
	d.edit("small/problem.toml", "title = ", `title = "小迷宫" # `)
	d.write("maze.out", "0 0\n0 1\n1 1\n")
	d.write("examples/accepted/a.c", d.read("class/1.c"))
	d.write("in.txt", "3 4\nS.#.\n..#.\n...E\n")
	d.write("out.txt", "5\n")
	d.saysChinese(
		"run small class/1.c", "run small class/2.c --html run.html", "run small class/2.c --input maze.in --quick",
		"run small class/4", "stress small class/2.c --seed 1", "check small maze.in maze.in",
		"check small maze.in maze.out", "verify small --submissions examples", "gen small", "case",
		"export small --to student -o kit.zip", "new copy --from small", "case add copy sample/mine maze.in",
		"show copy sample/mine", "case remove copy sample/mine", "new hw --example in.txt out.txt",
		"new other --example out.txt in.txt", "grade small class --out out --late-penalty 10%/day",
		"grade small --out out --grace x", "override out 2 --add 5 --extend 2d --reason 补交 --comment 很好",
	)
	for _, page := range []string{"run.html", "out/index.html", "out/feedback/2.html", "out/feedback/4.html"} {
		d.wantsChinese(page, usersText.ReplaceAllString(d.read(page), "\n"))
	}
}
