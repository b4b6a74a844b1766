package main

import (
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
)

func TestALineThatCanMeanOnlyOneThingWorks(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.withKit()
	source := d.read("main.c")
	d.write("my own maze.c", source)
	d.write("home work.zip", d.read("hw3-kit.zip"))
	d.unzip("hw3-kit.zip", "unpacked")
	d.unzip("hw3-kit.zip", "twice/twice")
	d.write("unpacked/a b.c", source)
	d.write("unpacked/mine/a.c", source)
	d.write("again.zip", zipOf("hw3/problem.toml", d.read("small/problem.toml"),
		"hw3/cases/sample/a.in", oneMaze, "__MACOSX/hw3/._problem.toml", ""))
	for folder, lines := range map[string][]string{
		".": {
			"main.c hw3-kit.zip", "hw3-kit main.c", "main.c hw3-kit/", "unpacked.zip main.c", "twice main.c", "again main.c",
			"hw3-kit.zip my own maze.c", "home work.zip my own maze.c", "my own maze.c home work",
			"hw3-kit “my own maze.c”", "unpacked/a b.c",
		},
		"unpacked":      {"a b.c", "mine", "../main.c", "mine/a.c ."},
		"unpacked/mine": {"a.c", "."},
	} {
		for _, line := range lines {
			d.inside(folder).expect(0, "Score: 100/100", append([]string{"run"}, strings.Fields(line)...)...)
		}
	}
	d.inside("unpacked").expect(0, "No failure", "stress", "mine", "--for", "50ms")
	d.inside("unpacked").expect(0, "sample/", "show", "--cases")
	d.expect(0, "sample/", "show", "hw3-kit", "--cases")
	d.expect(2, "neither a folder", "grade", "hw3-kit", "unpacked", "--out", "out")
}

func TestAnyOtherStumbleGetsTheCommandToType(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("lone/a.c", "")
	d.inside("lone").expect(2, "(grid, maze, corners", "run", "a.c")
	d.withKit()
	d.write("notes.cpp.txt", "")
	d.write("queue.h", "")
	d.write("p/hw.sln", "")
	d.write("my.in", "")
	d.unzip("hw3-kit.zip", "unpacked")
	for line, says := range map[string]string{
		"run main.c --quick -j 1":           "mazejudge run hw3-kit.zip main.c --jobs 1 --quick",
		"run hw3-kit.zip":                   "mazejudge run hw3-kit.zip main.c",
		"run hw4 main.c":                    "mazejudge run hw3-kit.zip main.c",
		"run maze notes.cpp":                "mv notes.cpp.txt notes.cpp mazejudge run maze notes.cpp",
		"run maze notes.cpp.txt":            "mv notes.cpp.txt notes.cpp mazejudge run maze notes.cpp",
		"stress maze main":                  "mazejudge stress maze main.c",
		"run maze Main.cpp":                 "but there is main.c. To judge that, type: mazejudge run maze main.c",
		"run maze main.c queue.h":           "mazejudge run maze .",
		"run maze p/hw.sln":                 "mazejudge run maze p",
		"run maze main.c my.in":             "mazejudge run maze main.c --input my.in",
		"main.c run":                        "type: mazejudge run main.c",
		"main.c":                            "mazejudge run main.c",
		"maze main.c":                       "mazejudge run maze main.c",
		"run maze none.c":                   "none.c: no such file",
		"run none none.c":                   "none is neither a folder",
		"run none at all":                   "Usage: mazejudge run PROBLEM SOURCE",
		"run":                               "Usage: mazejudge run PROBLEM SOURCE",
		"run maze notes.cpp.txt --lang cpp": "notes.cpp.txt is empty",
	} {
		d.expect(2, says, strings.Fields(line)...)
	}
	d.inside("unpacked").expect(2, "mazejudge run . ../main.c", "run", "main.c")
	d.inside("unpacked").expect(2, "mazejudge run . main.cpp", "run")
}

func TestAProgramForAnotherBuiltInProblemIsToldWhich(t *testing.T) {
	t.Parallel()
	need(t, "gcc", "python3")
	for _, c := range []struct{ source, judgedOn string }{
		{"grid/accepted/bfs.c", "small"},
		{"grid/wrong_answer/stack.c", "small"},
		{"maze/accepted/bfs.c", "function"},
		{"function/accepted/bfs.c", "small"},
		{"batch/accepted/bfs.c", "steps"},
		{"marked/accepted/bfs.c", "labyrinth"},
		{"steps/accepted/bfs.py", "batch"},
		{"corners/accepted/bfs.py", "grid"},
		{"labyrinth/accepted/bfs.py", "marked"},
	} {
		t.Run(c.source, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.preferSystemPython()
			name := c.source[strings.LastIndex(c.source, "/")+1:]
			report := d.judge(c.judgedOn, d.write(name, example(t, c.source)), "--quick")
			meant, _, _ := strings.Cut(c.source, "/")
			d.wants(report, report.Verdict, "small cases of the built-in problem "+meant+",")
			if report.Verdict == judge.Accepted || report.Diagnosis == nil ||
				!slices.Contains([]string{"other-problem", "own-files"}, report.Diagnosis.Code) {
				t.Errorf("%s, with %+v", report.Verdict, report.Diagnosis)
			}
		})
	}
}

func TestWhoeverFailsABuiltInProblemEverywhereIsPointedToTheirKit(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("grid.c", example(t, "grid/accepted/bfs.c"))
	d.expect(1, "To judge it on grid: mazejudge run grid grid.c --quick", "run", "maze", "grid.c", "--quick")
	d.write("mine.c", program(".c", "", "return 0;"))
	d.expect(1, "If your teacher gave you a kit", "run", "maze", "mine.c", "--quick")
	d.withKit()
	d.expect(1, "kit: mazejudge run hw3-kit.zip mine.c", "run", "maze", "mine.c", "--quick")
}
