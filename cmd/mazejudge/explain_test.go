package main

import (
	"bufio"
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
)

func TestCounterexamplesAreTheSameEveryTimeAndChangeNoScore(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("a.c", example(t, "maze/wrong_answer/stack.c"))
	first, second, quick := d.judge("maze", "a.c", "--jobs", "1"), d.judge("maze", "a.c", "--jobs", "4"), d.judge("maze", "a.c", "--quick")
	if first.Counterexample.Input != second.Counterexample.Input || !reflect.DeepEqual(first.Groups, quick.Groups) || quick.Counterexample != nil {
		t.Errorf("%+v\n%+v\n%+v", first.Counterexample, second.Counterexample, quick.Groups)
	}
	for i, c := range first.Cases {
		if other := second.Cases[i]; c.Name != other.Name || c.Verdict != other.Verdict {
			t.Errorf("%s is %s with one job, but %s is %s with four", c.Name, c.Verdict, other.Name, other.Verdict)
		}
	}
}

func TestHiddenCasesGiveNothingAway(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	// It is right but for one size, which only the hidden group has, and there it echoes its input.
	d.write("a.c", changed(t, example(t, "maze/accepted/bfs.c"), "    steps[er][ec] = 1;",
		`if (rows == 7) { for (int i = 0; i < 56; i++) printf("SEC" "RET%d", cell[i / 8][i % 8]), fprintf(stderr, "SEC" "RET"); return 0; } steps[er][ec] = 1;`))
	report := d.judge("small", "a.c", "--all")
	for _, c := range report.Cases {
		if c.Hidden && (c.Verdict != "WA" || c.Reason == "" || c.Message+c.Output+c.Stderr != "") {
			t.Errorf("%+v", c)
		}
	}
	d.edit("small/problem.toml", `seed = "public"`, `seed = "another"`)
	if other := d.judge("small", "a.c"); report.Counterexample == nil || report.Counterexample.Input != other.Counterexample.Input {
		t.Errorf("the counterexample depends on the secret seed: %+v", report.Counterexample)
	}
	text := d.expect(1, "which is hidden", "run", "small", "a.c", "--quick", "--html", "page.html").stdout
	if strings.Contains(text+d.read("page.html"), "SECRET") {
		t.Error("the output of a hidden case is shown")
	}
}

func TestCreditForASlipOnlyWhenItIsTheOnlyFault(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("slip.c", example(t, "maze/wrong_answer/origin.c"))
	d.write("both.c", changed(t, example(t, "maze/wrong_answer/stack.c"), `\n", r, c)`, `\n", r + 1, c + 1)`))
	d.expect(1, "Score: 0/100", "run", "small", "slip.c", "--quick")
	d.edit("small/problem.toml", "slip_credit = 0", "slip_credit = 75")
	if report := d.judge("small", "slip.c", "--quick"); report.Verdict != "WA" || report.Score != 75 || *report.SlipDeduction != 25 {
		t.Errorf("%+v", report)
	}
	report := d.judge("small", "both.c")
	if d.wants(report, "WA", "the score would be 40 of 100"); report.Score != 0 {
		t.Errorf("two faults score %g", report.Score)
	}
}

func TestNoDiagnosisForAFaultThatFitsNone(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("a.c", changed(t, example(t, "maze/accepted/bfs.c"), "left > 0; left--", "left > (steps[sr][sc] == 5); left--"))
	if report := d.judge("maze", "a.c"); report.Diagnosis != nil || report.Counterexample == nil {
		t.Errorf("%+v %+v", report.Diagnosis, report.Counterexample)
	}
}

func TestSanitizersGiveTheLineOfACrash(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.wants(d.judge("small", d.write("a.c", program(".c", "int *volatile nowhere;", "*nowhere = 1;"))), "RE", "at a.c line 6")
}

func TestStressShrinksWhatItFinds(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	for name, code := range map[string]string{"stack": "not-shortest", "origin": "origin"} {
		var report judge.StressReport
		said := d.expect(1, "", "stress", "maze", d.write("a.c", example(t, "maze/wrong_answer/"+name+".c")), "--json", "--seed", "3", "--for", "1m", "-o", "found.in")
		if must(t, json.Unmarshal([]byte(said.stdout), &report)); report.Diagnosis == nil || report.Diagnosis.Code != code || d.read("found.in") != report.Counterexample.Input {
			t.Error(said.stdout)
		}
	}
}

func TestWatchJudgesEachSave(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	command := d.command("run", "small", d.write("a.c", "oops"), "--watch", "--quick")
	stdout, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	defer func() { _, _ = command.Process.Kill(), command.Wait() }()
	lines := bufio.NewScanner(stdout)
	await := func(score string) {
		for lines.Scan() {
			if strings.HasPrefix(lines.Text(), score) {
				return
			}
		}
		t.Fatal("it ended before", score)
	}
	await("Score: 0/100  CE")
	d.write("a.c", example(t, "maze/wrong_answer/origin.c"))
	await("Score: 0/100  WA")
	must(t, os.Rename(d.path(d.write("a.c.swap", example(t, "maze/accepted/bfs.c"))), d.path("a.c")))
	await("Score: 100/100")
}
