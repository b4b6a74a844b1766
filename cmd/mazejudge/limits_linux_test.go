package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestACompilerThatRunsOutIsACompileErrorAndIsNotCached(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("mine.toml", "format_version = 1\n[language.c]\nbuild_seconds = 0.05")
	d.env = []string{"MAZEJUDGE_LANGUAGES=" + d.path("mine.toml")}
	// Millions of empty expansions take long, and make no code.
	macros := "#define A0\n"
	for i := 1; i <= 6; i++ {
		macros += fmt.Sprintf("#define A%d %s\n", i, strings.Repeat(fmt.Sprintf("A%d ", i-1), 10))
	}
	d.write("a.c", program(".c", macros, "A6 A6 A6 A6"))
	d.wants(d.once("a.c"), "CE", "ran out of time")
	d.edit("mine.toml", "0.05", "120")
	d.wants(d.once("a.c"), "AC", "")
}

func TestFiguresAreTheProgramsOwn(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.edit("small/problem.toml", "300ms", "1s")
	const spin = `#include <time.h>
static void spin(double s) { while (clock() < s * CLOCKS_PER_SEC); }
static volatile char v[40 << 20];`

	d.write("tiny.c", program(".c", "", ""))
	tiny := d.once("tiny.c").Cases[0]
	if tiny.MemoryKiB > 6<<10 {
		t.Errorf("%+v", tiny)
	}

	d.write("busy.c", program(".c", spin, "for (int i = 0; i < sizeof v; i += 4096) v[i] = 1; spin(0.85);"))
	busy := d.once("busy.c").Cases[0]
	rightMemory := 40<<10 <= busy.MemoryKiB && busy.MemoryKiB <= 46<<10
	if !rightMemory || busy.CPUMS < 850 || !busy.NearLimit || busy.Verdict != "AC" {
		t.Errorf("%+v", busy)
	}

	d.write("late.c", program(".c", spin, "spin(1.1);"))
	late := d.once("late.c").Cases[0]
	if late.Verdict != "TLE" || !late.Rerun {
		t.Errorf("%+v", late)
	}
}
