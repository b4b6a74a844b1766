package habits

import (
	"bytes"
	"embed"
	"slices"
	"strings"

	"example.com/mazejudge/judge/internal/source"
)

//go:embed include
var included embed.FS

func textOf(name string) []byte {
	text, _ := included.ReadFile("include/" + name) // an empty name gives an empty header
	return text
}

// folder is where the stand-ins are staged. It is beside the student's folder, so no file of theirs can be in it.
const folder = "judge/"

// StandIns are what a build is given for a program's habits.
type StandIns struct {
	Flags []string
	Files []source.File
	// Endings go after the text of staged files, by name.
	Endings map[string]string
}

// IsZero reports whether the build is as it would be without them.
func (s StandIns) IsZero() bool { return len(s.Flags) == 0 }

// StandIns returns those for a compiler that takes GCC's flags, on a system as runtime.GOOS names it.
func (s *Set) StandIns(system string) StandIns {
	if s == nil {
		return StandIns{}
	}
	standIns := StandIns{Files: s.headersFor(system)}
	if len(standIns.Files) > 0 {
		standIns.Flags = []string{"-isystem", folder}
	}
	prelude := s.prelude(system)
	if prelude != "" {
		standIns.Files = append(standIns.Files, source.File{Name: folder + "habits.h", Data: []byte(prelude)})
		standIns.Flags = append(standIns.Flags, "-include", folder+"habits.h")
	}
	if s.main != nil {
		standIns.Endings = map[string]string{s.main.staged: s.main.caller()}
	}
	return standIns
}

// headersFor gives each header under every spelling that the program has for it.
func (s *Set) headersFor(system string) (files []source.File) {
	spellings := slices.Concat(s.headers, s.headersOfNames())
	if s.includes("stdafx.h") || s.includes("pch.h") {
		spellings = append(spellings, "tchar.h")
	}
	slices.Sort(spellings)
	for _, spelling := range slices.Compact(spellings) {
		known := headers[strings.ToLower(spelling)]
		if system != "windows" || !known.isOnWindows {
			files = append(files, source.File{Name: folder + spelling, Data: s.withoutOwnNames(textOf(known.file))})
		}
	}
	return files
}

// withoutOwnNames leaves out of a header the macros for names that the program defines.
func (s *Set) withoutOwnNames(header []byte) []byte {
	for _, own := range s.defined {
		header = bytes.ReplaceAll(header, []byte("#define "+own+" "+prefix), []byte("// "))
	}
	return header
}

// headersOfNames returns the headers that the program needs and does not include, as C allows.
func (s *Set) headersOfNames() (needed []string) {
	for _, used := range s.names {
		header := names[used].header
		if header != "" && !s.includes(header) {
			needed = append(needed, header)
		}
	}
	return needed
}

// prelude returns what goes before each source, or "".
func (s *Set) prelude(system string) string {
	var macros strings.Builder
	for _, used := range s.names {
		known := names[used]
		switch {
		case known.header != "", !known.isNeededOn(system):
		case known.macro != "":
			macros.WriteString("#undef " + used + "\n#define " + used + known.macro + "\n")
		default:
			macros.WriteString("#undef " + used + "\n#define " + used + " " + prefix + used + "\n")
		}
	}
	prelude := ""
	if macros.Len() > 0 {
		prelude = string(textOf("crt.h")) + string(textOf("scan.h")) + macros.String()
	}
	if s.hasWideFormat && system != "windows" {
		prelude += string(textOf("wide.h"))
	}
	for _, header := range s.headersOfNames() {
		prelude += "#include <" + header + ">\n"
	}
	if s.main != nil {
		prelude += "#define main " + prefix + "main\n"
	}
	return prelude
}

// caller returns a main function that calls the student's, and returns 0 as Visual Studio's does.
func (m *voidMain) caller() string {
	arguments := ""
	if m.hasParameters {
		arguments = prefix + "argc, MAZEJUDGE_HABIT_WORDS(" + prefix + "argv)"
	}
	return string(textOf("main.h")) + prefix + "main(" + arguments + "); return 0; }\n"
}

// ForClang returns the stand-in for <bits/stdc++.h>. It comes after the compiler's own headers, which may have one.
func ForClang() StandIns {
	return StandIns{
		Flags: []string{"-idirafter", folder + "last"},
		Files: []source.File{{Name: folder + "last/bits/stdc++.h", Data: textOf("stdc++.h")}},
	}
}
