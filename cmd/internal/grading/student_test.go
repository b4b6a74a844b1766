package grading

import (
	"fmt"
	"reflect"
	"testing"

	"example.com/mazejudge/judge"
)

func TestAStudentSeesOfAHiddenGroupOnlyItsVerdictAndScore(t *testing.T) {
	attempt := func(failing int, reason judge.Reason, ms float64) *Attempt {
		trials := []judge.Trial{
			{Name: "big/a", Verdict: judge.Accepted, Hidden: true, CPUMS: ms},
			{Name: "big/b", Verdict: judge.Accepted, Hidden: true, MemoryKiB: int64(ms), NearLimit: ms > 800},
		}
		trials[failing].Verdict = judge.WrongAnswer
		trials[failing].Reason = reason
		group := judge.GroupScore{GroupResult: judge.GroupResult{Name: "big", MaxScore: 5, Hidden: true}, Trials: trials}
		return &Attempt{Result: &judge.Result{Groups: []judge.GroupScore{group}, Clues: []byte(fmt.Sprint(failing))}}
	}
	one, other := attempt(0, "wall", 3), attempt(1, "not-shortest", 900)
	if !reflect.DeepEqual(one.ForStudent(), other.ForStudent()) {
		t.Errorf("two failures can be told apart: %+v", one.ForStudent().Result)
	}
	if VerdictOf(one.ForStudent().Result.Groups[0]) != judge.WrongAnswer {
		t.Error("the verdict is lost")
	}
	if !reflect.DeepEqual(one, attempt(0, "wall", 3)) {
		t.Error("the teacher's attempt was changed")
	}
}

func TestPathsLoseTheirFoldersAndOtherTextStays(t *testing.T) {
	for text, want := range map[string]string{
		"/usr/bin/g++": "g++",
		"In file included from /usr/include/c++/12/vector:60,": "In file included from vector:60,",
		`  File "/srv/cache/3f/main.py", line 2`:               `  File "main.py", line 2`,
		"at file:///srv/cache/3f/main.mjs:1":                   "at file:main.mjs:1",
		"-I/opt/habits/include":                                "-Iinclude",
		"src/maze/Main.java:3: x = a /b/c/ d; // and/or":       "src/maze/Main.java:3: x = a /b/c/ d; // and/or",
	} {
		got := withoutFolders(text)
		if got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
