package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

// withKit exports "small", in which one group is hidden, and has a right program in main.c.
func (d *desk) withKit(flags ...string) {
	d.expect(0, "Wrote", append([]string{"export", "small", "--to", "student", "-o", "hw3-kit.zip"}, flags...)...)
	d.write("main.c", example(d.T, "maze/accepted/bfs.c"))
}

// inside returns the desk of one of this desk's folders.
func (d *desk) inside(folder string) *desk {
	inner := *d
	inner.folder = d.path(folder)
	return &inner
}

func TestAKitsScoreIsMarkedAsPractice(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.withKit()
	d.unzip("hw3-kit.zip", "hw3")
	const note = "A kit's score is for practice, and is not your grade: " +
		"60 of the 100 points are in hidden groups (shortest)"
	for _, kit := range []string{"hw3-kit.zip", "hw3"} {
		d.expect(0, "Score: 100/100 AC (accepted) "+note, "run", kit, "main.c", "--html", "page.html")
		if !strings.Contains(d.read("page.html"), "60 of the 100 points are in hidden groups") {
			t.Error("the page is not marked")
		}
	}
	var report struct {
		Practice *struct {
			HiddenPoints float64 `json:"hidden_points"`
		}
	}
	must(t, json.Unmarshal([]byte(d.run("run", "hw3", "main.c", "--json").stdout), &report))
	if report.Practice == nil || report.Practice.HiddenPoints != 60 {
		t.Errorf("the JSON has %+v", report.Practice)
	}

	must(t, os.Remove(d.path("hw3/kit.toml"))) // as in a kit of the first release
	d.expect(0, "is not your grade: your teacher judges on other mazes", "run", "hw3", "main.c")
	d.write("class/ada.c", "x")
	d.expect(0, "hw3 is a student kit", "grade", "hw3", "class", "--out", "out", "--isolation", "limits")
	if got := d.run("run", "small", "main.c"); strings.Contains(got.stdout, "practice") {
		t.Errorf("the teacher's own problem says:\n%s", got.stdout)
	}
}

func TestAKitsReadmeIsInItsProblemsLanguage(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.withKit("--locale", "en")
	d.expect(0, "", "new", "zh", "--from", "function", "--locale", "zh")
	d.expect(0, "Wrote", "export", "zh", "--to", "student", "-o", "zh-kit.zip")
	for kit, wanted := range map[string][]string{
		"hw3-kit": {"## Windows\n\n1. Right-click", "Ask your teacher for the program `mazejudge.exe`",
			"com.apple.quarantine", "\n3. Save your program", "./mazejudge run main.cpp", "60 of the 100 points"},
		"zh-kit": {"：练习包\n", "## Linux\n\n1. 把练习包解压", `.\mazejudge.exe run starter/cpp`, "不是你的成绩"},
	} {
		d.unzip(kit+".zip", kit)
		for _, text := range wanted {
			if readme := d.read(kit + "/README.md"); !strings.Contains(readme, text) {
				t.Errorf("%s lacks %q:\n%s", kit, text, readme)
			}
		}
	}
}

func TestAKitWithBinariesNeedsNothingElse(t *testing.T) {
	t.Parallel()
	need(t, "gcc", "sh")
	d := newDesk(t)
	own, err := os.ReadFile(binary)
	must(t, err)
	d.write("dist/renamed/mazejudge", string(own))
	d.write("dist/mazejudge-v1-windows-amd64.zip", zipOf("v1/README.md", "", "v1/mazejudge.exe", "for Windows"))
	d.write("dist/mazejudge-server-linux-arm64", "the server")
	d.write("dist/SHA256SUMS", "")
	d.withKit("--with", "dist")
	d.unzip("hw3-kit.zip", "我的 作业") // which loses the files' modes
	kit := d.inside("我的 作业")
	if kit.read("mazejudge.exe") != "for Windows" {
		t.Error("the build for Windows is not at the top")
	}
	if _, err := os.Stat(kit.path("bin/linux-arm64")); err == nil && runtime.GOARCH != "arm64" {
		t.Error("the server was taken for a build")
	}
	kit.write("my maze.c", example(t, "maze/wrong_answer/stack.c"))
	shell := func(line string) string {
		command := exec.Command("sh", "-c", line)
		command.Dir = kit.folder
		said, _ := command.CombinedOutput() // a wrong program gives 1
		return string(said)
	}
	said := shell("sh mazejudge run my maze.c")
	_, again, _ := strings.Cut(said, "Try it again:\n")
	again, _, _ = strings.Cut(again, "\n")
	if !strings.HasPrefix(said, "我的 作业 (kit) · my maze.c") || !strings.Contains(shell(again), "Your maze is") {
		t.Errorf("its command does not work:\n%s", said)
	}
}

func TestAFolderOfBinariesMustBeClear(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	export := func(says, target string) {
		t.Helper()
		d.expect(2, says, "export", "small", "--to", target, "-o", "kit.zip", "--with", "dist")
		if _, err := os.Stat(d.path("kit.zip")); err == nil {
			t.Error("a kit was left")
		}
	}
	export("dist is no folder", "student")
	d.write("dist/notes.txt", "")
	export("dist holds no build of mazejudge", "student")
	export("--with is only for --to student", "icpc")
	d.write("dist/mazejudge-v1-linux-amd64/mazejudge", "one")
	d.write("dist/mazejudge-v2-linux-amd64/mazejudge", "two")
	export("different builds for linux-amd64", "student")
	d.write("dist/mazejudge-v1-darwin-arm64.tar.gz", "cut short")
	export("darwin-arm64.tar.gz cannot be read", "student")
}
