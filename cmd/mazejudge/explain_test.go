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
	first := d.judge("maze", "a.c", "--jobs", "1")
	second := d.judge("maze", "a.c", "--jobs", "4")
	if first.Counterexample.Input != second.Counterexample.Input {
		t.Errorf("with one job: %+v\nwith four: %+v", first.Counterexample, second.Counterexample)
	}
	for i, c := range first.Cases {
		other := second.Cases[i]
		if c.Name != other.Name || c.Verdict != other.Verdict {
			t.Errorf("%s is %s with one job, but %s is %s with four", c.Name, c.Verdict, other.Name, other.Verdict)
		}
	}

	quick := d.judge("maze", "a.c", "--quick")
	if quick.Counterexample != nil {
		t.Errorf("--quick searched, and found %+v", quick.Counterexample)
	}
	if !reflect.DeepEqual(first.Groups, quick.Groups) {
		t.Errorf("with the search: %+v\nwithout: %+v", first.Groups, quick.Groups)
	}
}

// echoOnSevenRows makes bfs.c echo its input at one size, which only the hidden group has.
// The word is split so that the source, which the page shows, does not hold it.
const echoOnSevenRows = `if (rows == 7) {
	for (int i = 0; i < 56; i++) printf("SEC" "RET%d", cell[i / 8][i % 8]), fprintf(stderr, "SEC" "RET");
	return 0;
}
`

func TestHiddenCasesGiveNothingAway(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	const search = "    steps[er][ec] = 1;"
	d.write("a.c", changed(t, example(t, "maze/accepted/bfs.c"), search, echoOnSevenRows+search))
	report := d.judge("small", "a.c", "--all")
	for _, c := range report.Cases {
		givesOnlyItsVerdict := c.Verdict == "WA" && c.Reason != "" && c.Message+c.Output+c.Stderr == ""
		if c.Hidden && !givesOnlyItsVerdict {
			t.Errorf("%+v", c)
		}
	}

	d.edit("small/problem.toml", `seed = "public"`, `seed = "another"`)
	other := d.judge("small", "a.c")
	if report.Counterexample == nil || report.Counterexample.Input != other.Counterexample.Input {
		t.Errorf("the counterexample depends on the secret seed: %+v", report.Counterexample)
	}

	said := d.expect(1, "which is hidden", "run", "small", "a.c", "--quick", "--html", "page.html")
	if strings.Contains(said.stdout+d.read("page.html"), "SECRET") {
		t.Error("the output of a hidden case is shown")
	}
}

func TestCreditForASlipOnlyWhenItIsTheOnlyFault(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("slip.c", example(t, "maze/wrong_answer/origin.c"))
	d.expect(1, "Score: 0/100", "run", "small", "slip.c", "--quick")

	d.edit("small/problem.toml", "slip_credit = 0", "slip_credit = 75")
	slip := d.judge("small", "slip.c", "--quick")
	if slip.Verdict != "WA" || slip.Score != 75 || *slip.SlipDeduction != 25 {
		t.Errorf("%+v", slip)
	}

	d.write("both.c", changed(t, example(t, "maze/wrong_answer/stack.c"), `\n", r, c)`, `\n", r + 1, c + 1)`))
	both := d.judge("small", "both.c")
	d.wants(both, "WA", "the score would be 40 of 100")
	if both.Score != 0 {
		t.Errorf("two faults score %g", both.Score)
	}
}

func TestNoCauseIsNamedForAFaultThatFitsNone(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	right := example(t, "maze/accepted/bfs.c")
	d.write("a.c", changed(t, right, "left > 0; left--", "left > (steps[sr][sc] == 5); left--"))
	report := d.judge("maze", "a.c")
	if report.Diagnosis.Code != "faulty-line" || report.Counterexample == nil {
		t.Errorf("%+v %+v", report.Diagnosis, report.Counterexample)
	}
}

func TestSanitizersGiveTheLineOfACrash(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("a.c", program(".c", "int *volatile nowhere;", "*nowhere = 1;"))
	d.wants(d.judge("small", "a.c"), "RE", "at a.c line 6")
}

func TestStressShrinksWhatItFinds(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	for name, code := range map[string]string{"stack": "not-shortest", "origin": "origin"} {
		d.write("a.c", example(t, "maze/wrong_answer/"+name+".c"))
		said := d.expect(1, "", "stress", "maze", "a.c", "--json", "--seed", "3", "--for", "1m", "-o", "found.in")
		var report judge.StressReport
		must(t, json.Unmarshal([]byte(said.stdout), &report))
		if report.Diagnosis == nil || report.Diagnosis.Code != code {
			t.Errorf("want the diagnosis %s, got %s", code, said.stdout)
		}
		d.wantsFile("found.in", report.Counterexample.Input)
	}
}

func TestWatchJudgesEachSave(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("a.c", "oops")
	command := d.command("run", "small", "a.c", "--watch", "--quick")
	stdout, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	defer func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	}()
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

	// Many editors save by renaming another file into place.
	d.write("a.c.swap", example(t, "maze/accepted/bfs.c"))
	must(t, os.Rename(d.path("a.c.swap"), d.path("a.c")))
	await("Score: 100/100")
}
