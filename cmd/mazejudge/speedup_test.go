package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/mazejudge/judge"
)

func TestAColdAndAWarmCacheGiveTheSameResults(t *testing.T) {
	t.Parallel()
	cpp := example(t, "maze/accepted/bfs.cpp")
	const emptyJava = "class A { public static void main(String[] a) {} }"
	for _, c := range []struct {
		file, warming, made string
		programs            map[string]judge.Verdict
	}{
		{"main.cpp", cpp, "leading.h.gch", map[string]judge.Verdict{
			example(t, "maze/wrong_answer/depth_first.cpp"): "WA",
			// Right only while <cmath> is not forced on it, and wrong only while <queue> is not.
			changed(t, cpp, "int rows", "int y1;\nint rows"): "AC",
			changed(t, cpp, "#include <queue>\n", ""):        "CE",
		}},
		{"Main.java", emptyJava, "javac.jsa", map[string]judge.Verdict{emptyJava: "WA", "class A {": "CE"}},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			need(t, c.file)
			warm := newDesk(t).withOwnCache()
			for edit := range 2 {
				warm.once(warm.write(c.file, fmt.Sprint(c.warming, "//", edit)))
			}
			warm.awaitSpeedup(c.made)
			for program, verdict := range c.programs {
				cold := newDesk(t).withOwnCache()
				before := cold.judge("small", cold.write(c.file, program), "--quick")
				after := warm.judge("small", warm.write(c.file, program), "--quick")
				agree := before.Score == after.Score && before.CompileLog == after.CompileLog
				if before.Verdict != verdict || after.Verdict != verdict || !agree {
					t.Errorf("want %s\ncold: %s %g %s\nwarm: %s %g %s", verdict,
						before.Verdict, before.Score, before.CompileLog, after.Verdict, after.Score, after.CompileLog)
				}
			}
		})
	}
}

func (d *desk) withOwnCache() *desk {
	d.env = append(d.env, "MAZEJUDGE_CACHE="+d.path("cache"))
	return d
}

// awaitSpeedup waits for a file of a whole cache entry, since another process may still be making it.
func (d *desk) awaitSpeedup(name string) {
	d.Helper()
	deadline := time.Now().Add(time.Minute)
	for time.Now().Before(deadline) {
		found, _ := filepath.Glob(d.path("cache/v1/[0-9a-f]*/files/" + name))
		if len(found) > 0 {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	entries, _ := os.ReadDir(d.path("cache/v1"))
	d.Fatalf("two edits did not make %s; the cache holds %v", name, entries)
}
