package main

import (
	"testing"

	"example.com/mazejudge/judge"
)

func TestAProjectOfVisualStudioBuilds(t *testing.T) {
	t.Parallel()
	need(t, "g++")
	d := newDesk(t)
	d.write("p/stdafx.h", "#include \"targetver.h\"\n#include <stdio.h>\n#include <tchar.h>\n#define ROW 0\n")
	d.write("p/targetver.h", "#pragma once\n#include <SDKDDKVer.h>\n")
	d.write("p/stdafx.cpp", "#include \"stdafx.h\"\n")
	d.write("p/show.cpp", "#include \"stdafx.h\"\nvoid show() { printf_s(\"%d 0 0 1\", ROW); }\n")
	d.write("p/maze.cpp", "#include \"stdafx.h\"\nvoid show();\nvoid _tmain(int argc, _TCHAR* argv[]) { show(); }\n")
	d.write("one.in", oneMaze)
	d.expect(0, "This program is not standard C++: it uses", "run", "small", "p", "--input", "one.in")
}

func TestAHabitInAFileThatIsNotBuiltIsNotRefused(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.refuseHabits()
	d.write("p/unused.h", "#include <conio.h>\n")
	d.write("p/colours.h", "#include <windows.h>\n")
	d.write("p/maze.c", program(".c", "#ifdef _WIN32\n#include \"colours.h\"\n#endif", ""))
	d.wants(d.once("p"), judge.Accepted, "")

	d.write("p/maze.c", program(".c", `#include "colours.h"`, ""))
	d.wants(d.once("p"), judge.CompileError, "colours.h line 1 is not standard. windows.h exists only on Windows")
	d.write("p/maze.c", program(".c", "#if 1\n#include <conio.h>\n#endif", ""))
	d.wants(d.once("p"), judge.CompileError, "conio.h exists only on Windows")
}

func TestRefusingHabitsNeedsFormatTwoAndGoesIntoTheKit(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.refuseHabits()
	d.expect(0, "Wrote", "export", "small", "--to", "student", "-o", "kit.zip")
	d.expect(1, "use scanf.", "run", "kit.zip", d.write("a.c", program(".c", "", `int n; scanf_s("%d", &n);`)))
	d.edit("small/problem.toml", "format_version = 2", "format_version = 1")
	d.expect(2, "needs format_version = 2", "run", "small", "a.c")
}

func TestAHabitUnderAConditionGetsItsStandInIfItNeedsOne(t *testing.T) {
	t.Parallel()
	need(t, "g++")
	d := newDesk(t)
	d.write("a.cpp", program(".cpp", "#ifdef _MSC_VER\n#define gets gets_s\n#endif", "char line[9]; gets(line);"))
	d.wants(d.once("a.cpp"), judge.Accepted, "")
}

func TestWhoeverFailsWithGetchIsToldWhatItDoes(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("a.c", program(".c", "#include <conio.h>", "if (getch() != '1') return 0;"))
	d.expect(1, "getch() reads nothing of the input", "run", "small", "a.c", "--quick")
}

func TestWhatTheStandInLacksIsNamed(t *testing.T) {
	t.Parallel()
	need(t, "g++")
	d := newDesk(t)
	d.write("a.cpp", program(".cpp", "#include <windows.h>", `MessageBox(0, "done", "", 0);`))
	d.wants(d.once("a.cpp"), judge.CompileError, "does not know MessageBox. If that is from windows.h")
}

func TestAProgramWithHabitsIsExplainedAsAnyOther(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("a.c", changed(t, example(t, "maze/accepted/conio.c"),
		"int main(void)", "void main(void)", "scanf(", "scanf_s(", "return 1;", "return;", "return 0;", "",
		"nc >= cols", "nc >= rows"))
	report := d.judge("small", "a.c")
	if report.Diagnosis == nil || report.Diagnosis.Fault == nil || report.Diagnosis.Fault.Line != 27 {
		t.Errorf("got %s and %+v", report.Verdict, report.Diagnosis)
	}
}

func TestAFunctionWithHabitsMeetsItsDriver(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	function := example(t, "function/accepted/bfs.c")
	d.write("a.c", "#include <conio.h>\n"+changed(t, function, "int main(", "void _tmain("))
	d.wants(d.judge(d.lightCopy("function"), "a.c", "--quick"), judge.Accepted, "")
}
