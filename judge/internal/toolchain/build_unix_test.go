//go:build unix

package toolchain

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/message"
)

// A workshop has a compiler that is a shell script, which a test can change, and that counts its runs.
type workshop struct {
	*testing.T
	*Builder
	folder   string
	language *Language
}

func newWorkshop(t *testing.T) *workshop {
	w := &workshop{T: t, folder: t.TempDir()}
	pool, err := sandbox.Open(t.Context(), 1, sandbox.LimitsOnly, false)
	w.must(err)
	t.Cleanup(pool.Close)
	builds, err := cache.Open(w.path("cache"))
	w.must(err)
	w.Builder = NewBuilder(t.Context(), pool, builds, nil)
	w.language = &Language{
		Name:         "Toy",
		Syntax:       "c",
		Extensions:   []string{".toy"},
		Tool:         []string{w.path("toyc")},
		Build:        [][]string{{"{tool}", "{main}"}},
		Run:          []string{"/bin/sh", "{program}/main"},
		BuildSeconds: 5,
		MemoryFactor: 1,
		Sample:       "echo 42",
	}
	return w
}

func (w *workshop) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *workshop) path(name string) string { return filepath.Join(w.folder, name) }

// install writes the compiler. What it does is in another file, so that it can change and keep its identity.
func (w *workshop) install(behaviour string) {
	script := "#!/bin/sh\necho >>" + w.path("runs") + "\n. " + w.path("behaviour") + "\n"
	if !exists(w.path("toyc")) {
		w.must(os.WriteFile(w.path("toyc"), []byte(script), 0o700))
	}
	w.must(os.WriteFile(w.path("behaviour"), []byte(behaviour), 0o600))
}

func (w *workshop) runs() int {
	tally, _ := os.ReadFile(w.path("runs"))
	return len(tally)
}

func (w *workshop) build() error {
	plan, err := w.samplePlan(w.language)
	w.must(err)
	program, err := w.Build(w.Context(), plan)
	if err == nil {
		program.Close()
	}
	return err
}

func (w *workshop) prove() error {
	tool, err := w.Tool(w.language)
	w.must(err)
	return w.Prove(w.Context(), tool)
}

const works = `cp "$1" out/main`

func TestAProofSeesAToolchainBreakAndMend(t *testing.T) {
	w := newWorkshop(t)
	for _, c := range []struct{ behaviour, says string }{
		{works, ""},
		{"echo no headers >&2; exit 1", "even for a trivial program: no headers"},
		{"echo 'echo 41' >out/main", `printed "41\n"`},
		{works, ""},
	} {
		w.install(c.behaviour)
		err := w.prove()
		isBlamed := err != nil && message.KindOf(err) == message.MachineLacks && strings.Contains(err.Error(), c.says)
		if (err == nil) != (c.says == "") || err != nil && !isBlamed {
			t.Errorf("%s: got %v", c.behaviour, err)
		}
	}
}

func TestAProofThatTheMachineSpoiltMayPassLater(t *testing.T) {
	w := newWorkshop(t)
	for _, behaviour := range []string{"echo 'kill -9 $$' >out/main", "echo Cannot allocate memory; exit 1"} {
		w.install(behaviour)
		err := w.prove()
		if err == nil || message.KindOf(err) != message.Passing {
			t.Errorf("%s: got %v", behaviour, err)
		}
	}
}

func TestAToolThatFailsForAMomentIsNotReplaced(t *testing.T) {
	w := newWorkshop(t)
	w.language.Tool = append(w.language.Tool, "/bin/echo")
	w.language.Version = []string{"--version"}
	w.install("")
	first, err := w.Tool(w.language)
	w.must(err)
	stored, _ := w.tools.sightings.Load(w.language)
	stored.(*sighting).at = time.Time{}

	w.install("exit 1")
	_, err = w.Tool(w.language)
	if err == nil || message.KindOf(err) != message.Passing {
		t.Errorf("got %v", err)
	}
	w.install("")
	again, err := w.Tool(w.language)
	if err != nil || again.Identity != first.Identity {
		t.Errorf("got %+v, error %v", again, err)
	}
}

func TestALookupSeesAToolComeChangeAndGo(t *testing.T) {
	w := newWorkshop(t)
	if _, err := w.Tool(w.language); message.KindOf(err) != message.MachineLacks {
		t.Fatalf("before it is installed: %v", err)
	}
	w.install(works)
	first, err := w.Tool(w.language)
	w.must(err)
	w.must(os.WriteFile(w.path("toyc"), []byte("#!/bin/sh\n# the next version\n"), 0o700))
	second, err := w.Tool(w.language)
	w.must(err)
	if first.Identity == second.Identity {
		t.Error("an upgrade was not seen")
	}
	w.must(os.Remove(w.path("toyc")))
	if _, err := w.Tool(w.language); err == nil {
		t.Error("its removal was not seen")
	}
}

func TestWhatAToolSaysAndSeesIsInItsIdentity(t *testing.T) {
	w := newWorkshop(t)
	w.install(`echo "$1"`)
	plain, err := w.Tool(w.language)
	w.must(err)
	for name, change := range map[string]func(*Language){
		"version": func(l *Language) { l.Version = []string{"2.0"} },
		"expose":  func(l *Language) { l.Expose = []string{"/opt/toy"} },
		"tool":    func(l *Language) { l.Tool = []string{"/bin/sh"} },
		"locate":  func(l *Language) { l.Locate = []string{"/bin/sh"} },
		"located": func(l *Language) { l.Locate, l.Located = []string{"/bin"}, "sh" },
	} {
		changed := *w.language
		change(&changed)
		tool, err := w.Tool(&changed)
		if err != nil || tool.Identity == plain.Identity {
			t.Errorf("%s: the identity stays, error %v", name, err)
		}
	}
}

func TestABuildThatTheMachineMayHaveSpoiltIsTriedAgain(t *testing.T) {
	const stepKilled = "echo 'fatal error: Killed signal terminated program cc1' >&2; exit 1"
	const inSource = `echo "$1:1: error" >&2; exit 1`
	for name, c := range map[string]struct {
		first, second string
		runs          int
		want          string
	}{
		"an error in the source":  {inSource, works, 1, "sure"},
		"a step killed once":      {stepKilled, works, 2, "built"},
		"a step killed twice":     {stepKilled, stepKilled, 2, "unsure"},
		"killed once":             {"kill -9 $$", works, 2, "built"},
		"killed twice":            {"kill -9 $$", "kill -9 $$", 2, "error"},
		"past a limit once":       {"head -c 2000000 /dev/zero", works, 2, "built"},
		"past a limit twice":      {"head -c 2000000 /dev/zero", "head -c 2000000 /dev/zero", 2, "unsure"},
		"killed, then a real one": {stepKilled, inSource, 2, "sure"},
	} {
		w := newWorkshop(t)
		w.install("if [ $(wc -c <" + w.path("runs") + ") = 1 ]; then " + c.first + "; else " + c.second + "; fi")
		if got := endOf(w.build()); got != c.want || w.runs() != c.runs {
			t.Errorf("%s: %s after %d tries", name, got, w.runs())
		}
	}
}

func TestAnOutageOfAnyLengthIsNoSureCompileError(t *testing.T) {
	// The compiler's second run is on the sample.
	for failingRuns, want := range map[string]string{"1": "built", "1|2": "error", "1|2|3": "error", "1|3": "unsure"} {
		w := newWorkshop(t)
		w.install(fmt.Sprintf("case $(($(wc -c <%s))) in %s) exit 1;; esac; %s", w.path("runs"), failingRuns, works))
		plan, err := w.samplePlan(w.language)
		w.must(err)
		plan.isSample = false
		program, err := w.Build(w.Context(), plan)
		if err == nil {
			program.Close()
		}
		if got := endOf(err); got != want {
			t.Errorf("failing on run %s: %s", failingRuns, got)
		}
	}
}

func endOf(err error) string {
	failure, isFailure := errors.AsType[*CompileError](err)
	switch {
	case err == nil:
		return "built"
	case !isFailure:
		return "error"
	case failure.Unsure:
		return "unsure"
	}
	return "sure"
}

func TestABuildIsReusedUntilItIsDiscarded(t *testing.T) {
	w := newWorkshop(t)
	w.install(works)
	w.must(errors.Join(w.build(), w.build()))
	if w.runs() != 1 {
		t.Errorf("built %d times", w.runs())
	}
	plan, _ := w.samplePlan(w.language)
	w.Discard(plan)
	w.must(w.build())
	if w.runs() != 2 {
		t.Errorf("built %d times, after a discard", w.runs())
	}
}
