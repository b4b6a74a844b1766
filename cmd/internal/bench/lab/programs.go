//go:build linux

package lab

import (
	"fmt"
	"path/filepath"
	"regexp"
)

// Examples is the folder of the programs for the problem maze.
const Examples = "submissions/maze/"

// A Program is one of the examples, under the name that a student gives it.
type Program struct {
	File     string
	Example  string
	Includes string // in place of the example's own, if not empty
}

// Right programs.
var (
	InC      = Program{File: "main.c", Example: "accepted/bfs.c"}
	Iostream = Program{File: "main.cpp", Example: "accepted/bfs.cpp"}
	Bits     = Program{File: "main.cpp", Example: "accepted/bfs.cpp", Includes: "#include <bits/stdc++.h>\n"}
	InGo     = Program{File: "main.go", Example: "accepted/bfs.go"}
	InJava   = Program{File: "Bfs.java", Example: "accepted/Bfs.java"}
	InPython = Program{File: "main.py", Example: "accepted/bfs.py"}
)

// OfCppStudent returns the program of one student in a class that writes C++.
func OfCppStudent(student int) Program {
	if student%2 == 0 {
		return Iostream
	}
	return Bits
}

var includeLines = regexp.MustCompile(`(#include .*\n)+`)

// Source returns the program's text.
func (p Program) Source() string {
	text := Read(Examples + p.Example)
	if p.Includes == "" {
		return text
	}
	return includeLines.ReplaceAllString(text, p.Includes)
}

var extraLine = map[string]string{
	".c":    "int edit = %d;\n",
	".cpp":  "int edit = %d;\n",
	".go":   "var edit = %d\n",
	".java": "class Edit%d {}\n",
	".py":   "edit = %d\n",
}

// Edited returns a program that no cache has seen, by adding a line of code to it.
func (s *Scratch) Edited(name, text string) string {
	s.edits++
	return text + fmt.Sprintf(extraLine[filepath.Ext(name)], s.edits)
}

// WriteEdited writes such a program.
func (s *Scratch) WriteEdited(name, text string) { s.Write(name, s.Edited(name, text)) }
