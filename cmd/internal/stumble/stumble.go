// Package stumble reads a student's PROBLEM and SOURCE as they were meant. Where only one
// reading fits, it takes that. Where the student must choose or act, its error has the command to type.
package stumble

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/problems"
)

// A Line is a command line that judges a source.
type Line struct {
	Args []string
	// Retype returns the same command, with its flags, for other arguments.
	Retype func(problem, source string) string
	// OwnFolder is where the program that was started lies, which may be in a kit.
	OwnFolder string
	// IsSource reports whether a file of this name may be part of a program.
	IsSource func(name string) bool
	// NamesLanguage says that the source's name need not.
	NamesLanguage bool
}

var (
	wantsSource  = message.Define("stumble.wants-source", "name the program to judge too, as in:\n  {command}")
	wantsProblem = message.Define("stumble.wants-problem", "name the problem too, as in:\n  {command}")
	wantsBuiltIn = message.Define("stumble.wants-kit",
		"name the problem too. That is your teacher's kit, or one of the built-in problems ({known}), as in:\n  {command}")
	otherName = message.Define("stumble.other-problem",
		"there is no problem {name} here. To judge with the kit that is here, type:\n  {command}")
	ownMaze   = message.Define("stumble.own-maze", "a maze of your own comes after --input:\n  {command} --input {file}")
	manyFiles = message.Define("stumble.many-files",
		"a program of several files is given as the folder that holds them:\n  {command}")
)

// Read returns the problem and the source. It returns empty names if it can make nothing of the line.
func (l Line) Read() (problem, source string, err error) {
	l.Args = withoutWideQuotes(l.Args)
	for _, reading := range l.readings() {
		problem, isProblem := catalog.Meant(reading.problem)
		if isProblem && exists(reading.source) && !isSameProblem(reading) {
			return problem, reading.source,
				cmp.Or(l.refuseAsText(problem, reading.source), l.refuseProject(problem, reading.source))
		}
	}
	return l.advise()
}

type reading struct{ problem, source string }

// readings lists what the words may mean, the likeliest first. A space in a name may have lost its quotes.
func (l Line) readings() (all []reading) {
	const mostWords = 20
	if len(l.Args) == 0 || len(l.Args) > mostWords {
		return nil
	}
	var swapped []reading
	for cut := 1; cut < len(l.Args); cut++ {
		first, second := strings.Join(l.Args[:cut], " "), strings.Join(l.Args[cut:], " ")
		all = append(all, reading{problem: first, source: second})
		swapped = append(swapped, reading{problem: second, source: first})
	}
	whole := strings.Join(l.Args, " ")
	return append(slices.Concat(all, swapped), reading{problem: around(whole), source: whole})
}

// isSameProblem is true of "run hw3-kit.zip" inside another kit, which names no source.
func isSameProblem(r reading) bool {
	isWholeKit := filepath.Clean(r.source) == filepath.Clean(r.problem) // as in "run .", where the kit holds the source
	return r.problem == around(r.source) && catalog.Exists(r.source) && !isWholeKit
}

// around returns the unpacked problem in which the student works, or in which a source lies, or "".
func around(source string) string {
	for _, folder := range []string{".", filepath.Dir(source), ".."} {
		if exists(filepath.Join(folder, "problem.toml")) {
			return folder
		}
	}
	return ""
}

// Around returns the unpacked problem in which the student works, or "".
func Around() string { return around(".") }

func exists(name string) bool {
	_, err := os.Lstat(name)
	return !os.IsNotExist(err) // whoever reads it will tell of any other fault
}

// advise is for a line of which no reading names both a problem and a source.
func (l Line) advise() (problem, source string, err error) {
	if len(l.Args) == 0 {
		return "", "", l.askForSource(Around())
	}
	problem, isProblem := catalog.Meant(l.Args[0])
	rest := l.Args[1:]
	if !isProblem && Around() != "" && (len(rest) == 0 || l.IsSource(l.Args[0])) {
		problem, isProblem, rest = Around(), true, l.Args
	}
	switch {
	case isProblem && len(rest) == 0:
		return "", "", l.askForSource(problem)
	case isProblem && len(rest) == 2 && l.IsSource(rest[0]) && isMazeFile(rest[1]):
		command := l.Retype(problem, rest[0])
		return "", "", ownMaze.Text("command", command).Text("file", report.Command(rest[1])).Err(message.BadInput)
	case isProblem && len(rest) > 1 && !slices.ContainsFunc(rest, func(name string) bool { return !exists(name) }):
		return "", "", manyFiles.Text("command", l.Retype(problem, filepath.Dir(rest[0]))).Err(message.BadInput)
	case isProblem:
		source = strings.Join(rest, " ")
		return problem, source, l.offerNamesake(problem, source)
	case exists(strings.Join(l.Args, " ")):
		return "", "", l.askForProblem(strings.Join(l.Args, " "))
	case len(rest) == 1:
		return l.Args[0], rest[0], l.offerKit(l.Args[0], rest[0])
	}
	return "", "", nil
}

func (l Line) askForSource(problem string) error {
	if problem == "" {
		return nil
	}
	source := cmp.Or(l.newestSource(), "main.cpp")
	return wantsSource.Text("command", l.Retype(problem, source)).Err(message.BadInput)
}

func (l Line) askForProblem(source string) error {
	kit := KitNearby(l.OwnFolder)
	if kit != "" {
		return wantsProblem.Text("command", l.Retype(kit, source)).Err(message.BadInput)
	}
	known := strings.Join(problems.Names(), ", ")
	return wantsBuiltIn.Text("known", known).Text("command", l.Retype("maze", source)).Err(message.BadInput)
}

// offerKit returns nil where the usual error says enough.
func (l Line) offerKit(name, source string) error {
	kit := KitNearby(l.OwnFolder)
	if kit == "" || exists(name) || !exists(source) {
		return nil
	}
	return otherName.Text("name", name).Text("command", l.Retype(kit, source)).Err(message.BadInput)
}

// KitNearby returns a student's kit in or around the working folder, or the one that holds this program, or "".
func KitNearby(ownFolder string) string {
	for _, name := range append([]string{".", "..", ownFolder}, namesIn(".")...) {
		if !catalog.Exists(name) {
			continue
		}
		p, err := catalog.Open(name)
		if err != nil {
			continue
		}
		p.Close()
		if p.Practice != nil {
			return name
		}
	}
	return ""
}

// namesIn lists the beginning of a folder, which may be a big one of downloads.
func namesIn(folder string) []string {
	const most = 500
	listing, err := os.Open(folder)
	if err != nil {
		return nil
	}
	defer listing.Close()
	names, _ := listing.Readdirnames(most) // what was read will do
	slices.Sort(names)
	return names
}
