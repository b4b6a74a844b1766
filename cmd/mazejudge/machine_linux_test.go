package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// A fault of the machine is never scored, or is flagged where that is unsure, and is never remembered.

func (d *desk) regrade(code int, says string) {
	d.Helper()
	d.expect(code, says, "grade", "small", "class", "--out", "out")
}

// withWrappedCompiler makes C's compiler a script that forces a header on each program. The header can change
// while the compiler's own file and version stay.
func (d *desk) withWrappedCompiler() {
	gcc, _ := exec.LookPath("gcc")
	header := d.path(d.write("tools/lib/forced.h", ""))
	compiler := d.path(d.write("tools/bin/cc", fmt.Sprintf("#!/bin/sh\nexec %s -include %s \"$@\"\n", gcc, header)))
	must(d.T, os.Chmod(compiler, 0o755))
	languages := d.write("mine.toml", fmt.Sprintf("format_version = 1\n[language.c]\ntool = [%q]", compiler))
	d.env = append(d.env, "MAZEJUDGE_LANGUAGES="+d.path(languages))
}

func TestABrokenCompilerGivesNoScoreAndIsForgotten(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	for name, breakage := range map[string]string{
		"it refuses all":             "#error broken",
		"its programs crash":         "__attribute__((constructor)) static void broken(void) { __builtin_trap(); }",
		"its programs are killed":    "#include <signal.h>\n#define printf(...) raise(SIGKILL)",
		"its programs print nothing": "#include <stdio.h>\n#define printf(...) 0",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.withWrappedCompiler()
			d.write("class/typo.c", "oops")
			d.regrade(0, "1 graded")

			d.write("tools/lib/forced.h", breakage)
			d.write("class/ada.c", example(t, "maze/accepted/bfs.c"))
			d.regrade(3, "a trivial program")
			d.wantsGrades("ada error; typo graded 0")
			if page := d.read("out/feedback/ada.html"); strings.Contains(page, "tools/bin") {
				t.Error("the student's page speaks of the teacher's machine")
			}

			d.write("tools/lib/forced.h", "")
			d.regrade(0, "error -> 100")
		})
	}
}

// underLimit runs the desk's commands in a shell that has run ulimit.
func (d *desk) underLimit(arguments string) {
	d.prepare = func(command *exec.Cmd) {
		command.Path = "/bin/sh"
		command.Args = append([]string{"sh", "-c", "ulimit " + arguments + ` && exec "$@"`, "sh"}, command.Args...)
	}
}

func TestAFailureUnderTheShellsLimitIsFlaggedAndForgotten(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	for arguments, needs := range map[string]string{
		"-s 8192":     "volatile char deep[20 << 20]; deep[0] = 1;",
		"-v 16000000": "static volatile char sparse[20L << 30]; sparse[1L << 34] = 1;",
	} {
		t.Run(arguments, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			const anchor = "steps[er][ec] = 1;"
			d.write("class/ada.c", changed(t, example(t, "maze/accepted/bfs.c"), anchor, needs+anchor))
			d.underLimit(arguments)
			for range 2 { // the second time from the record
				d.regrade(0, "may fail here and pass elsewhere. Needs your attention: graded ada: the program failed in a shell")
			}
			d.prepare = nil
			d.regrade(0, "0 -> 100")
			d.underLimit("-S " + arguments)
			d.regrade(0, "1 graded. Since the last run: 0 programs run")
		})
	}
}

func TestAKilledProgramIsFlaggedAndRunAgainNextTime(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("class/ada.c", program(".c", "#include <signal.h>", "raise(SIGKILL);"))
	d.regrade(0, "graded ada: the program was killed twice on sample/detour")
	d.regrade(0, "1 program run, 0 grades moved")
}

func TestADoubtNamesNoHiddenCase(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("class/ada.c", program(".c", "#include <signal.h>", "if (getchar() == '7') raise(SIGKILL);"))
	d.regrade(0, "graded ada: the program was killed twice on a hidden case")
}

func TestACompilerPastItsLimitIsFlaggedAndRunAgainNextTime(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("class/ada.c", "#error No space left on device")
	d.regrade(0, "graded ada: the build failed twice")
	d.regrade(0, "1 program run, 0 grades moved")
}

func TestMendedPhrasesAreSeenByARegrade(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.edit("small/problem.toml", "origin = 0", `no_path = ["SHUT IN"]`, `"scatter"`, `"walled"`)
	d.write("class/ada.c", program(".c", "", `puts("SHUT"); return 0;`))
	d.regrade(0, "1 graded")
	d.edit("small/problem.toml", `"SHUT IN"`, `"SHUT", "IN"`)
	d.regrade(0, "0 -> 60")
}

func TestADamagedRecordIsRunAgain(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("class/bo.c", example(t, "maze/wrong_answer/origin.c"))
	d.regrade(0, "1 graded")
	sheet := d.read("out/grades.csv")
	for _, damage := range [][]string{
		{`"verdict": "WA"`, `"verdict": "FINE"`},
		{`"verdict": "WA"`, `"verdict": "AC"`},
		{`"reason": "wrong-start"`, `"reason": "ugly"`},
		{`"undone": [`, `"undone": ["", `},
		{`"built": true`, `"built": false`},
		{`"input": "`, `"input": "AAAA`},
	} {
		d.edit("out/records/bo.json", damage...)
		d.regrade(0, "1 program run, 0 grades moved")
		if got := d.read("out/grades.csv"); got != sheet {
			t.Errorf("%s: the sheet became %s", damage[1], got)
		}
	}
}

func TestTheAutograderScoresOnlyWhatTheStudentCanMend(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.expect(2, "nowhere", "autograde", "small", "nowhere", "results/results.json")
	if _, err := os.Stat(d.path("results/results.json")); err == nil {
		t.Error("a submission that could not be listed has results")
	}
	d.write("submission/notes.txt", "sorry")
	d.expect(0, "", "autograde", "small", "submission", "results/results.json")
	if got := squeeze(d.read("results/results.json")); !strings.HasPrefix(got, `{ "score": 0, "output": "Nothing was`) {
		t.Error(got)
	}
}

func TestABuildThatIsRemovedWhileItRunsIsMadeAgain(t *testing.T) {
	t.Parallel()
	need(t, "python3")
	d := newDesk(t).withOwnCache()
	// An interpreter reads its program anew for each case.
	d.write("a.py", "import time; time.sleep(0.1)\n"+example(t, "maze/accepted/bfs.py"))
	var said strings.Builder
	command := d.command("run", "small", "a.py", "--jobs", "1")
	command.Stdout = &said
	command.Stderr = &said
	must(t, command.Start())
	eventually(t, "the program starts", func() bool { return len(processesNamed(d.path("cache"))) > 0 })
	must(t, os.Rename(d.path("cache"), d.path("emptied")))
	must(t, os.RemoveAll(d.path("emptied")))
	if err := command.Wait(); err != nil {
		t.Errorf("%v: %s", err, &said)
	}
}
