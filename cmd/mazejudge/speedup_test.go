package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"example.com/mazejudge/judge"
)

func TestAColdAndAWarmCacheGiveTheSameResults(t *testing.T) {
	t.Parallel()
	const stolenName = "int y1;\nint rows"
	cpp := example(t, "maze/accepted/bfs.cpp")
	for name, c := range map[string]struct {
		file, comment string
		programs      map[string]judge.Verdict
	}{
		"headers": {"main.cpp", "//", map[string]judge.Verdict{
			cpp: "AC", example(t, "maze/wrong_answer/depth_first.cpp"): "WA",
			changed(t, cpp, "int rows", stolenName): "AC", changed(t, cpp, "#include <queue>\n", ""): "CE",
		}},
		"class archive": {"Main.java", "//", map[string]judge.Verdict{"class A { public static void main(String[] a) {} }": "WA", "class A {": "CE"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			need(t, c.file)
			cold, warm := newDesk(t), newDesk(t)
			warm.env = []string{"MAZEJUDGE_CACHE=" + warm.path("cache")}
			warm.write("one.in", "1 2\n3 4\n")
			for program, verdict := range c.programs {
				for edit := 0; edit < 2 && verdict != "CE" && !warm.hasSpeedup(); edit++ {
					warm.judge("small", warm.write(c.file, fmt.Sprint(program, c.comment, edit)), "--quick", "--input", "one.in")
				}
			}
			if !warm.hasSpeedup() {
				t.Fatal("two edits did not warm the cache")
			}
			for program, verdict := range c.programs {
				must(t, os.RemoveAll(cold.path("cache")))
				cold.env = []string{"MAZEJUDGE_CACHE=" + cold.path("cache")}
				before, after := cold.judge("small", cold.write(c.file, program), "--quick"), warm.judge("small", warm.write(c.file, program), "--quick")
				if before.Verdict != verdict || after.Verdict != verdict || before.Score != after.Score || before.CompileLog != after.CompileLog {
					t.Errorf("want %s; cold %s %g %s; warm %s %g %s", verdict, before.Verdict, before.Score, before.CompileLog, after.Verdict, after.Score, after.CompileLog)
				}
			}
		})
	}
}

func (d *desk) hasSpeedup() bool {
	found, _ := filepath.Glob(d.path("cache/*/*/files/*.[gj][cs][ha]")) // .gch or .jsa
	return len(found) > 0
}
