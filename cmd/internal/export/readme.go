package export

import (
	_ "embed" // for the script
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// This file gives a kit all that a student needs beside the problem: the instructions, and the judge itself.

var (
	readmeOpening = message.Define("kit.opening", `# {title}: practice kit

This kit judges your program on your own computer, and shows you where it goes wrong.
The task is in statement.md. Follow the three steps for your system.`)
	readmeWindows = message.Define("kit.unzip-windows",
		"Right-click the zip, and choose Extract All. Open the new folder, type `cmd` into its address bar, and press Enter.")
	readmeMac = message.Define("kit.unzip-macos",
		"Double-click the zip. Open Terminal, type `cd` and a space, drag the new folder into the window, and press Return.")
	readmeLinux = message.Define("kit.unzip-linux",
		"Unzip the kit into a folder of its own, and open a terminal there.")
	readmeFetch = message.Define("kit.fetch",
		"Ask your teacher for the program `{file}` for your system, and put it into that folder.")
	readmeDoctor = message.Define("kit.doctor",
		"See that your language works. If it is missing, this prints the command that installs it.")
	readmeRun = message.Define("kit.run",
		"Save your program in that folder, and judge it. If it has another name, type that.")
	readmeStarter = message.Define("kit.run-starter",
		"Write your code in the file for your language in the folder `starter`, and judge that file.")
	readmeDefender = message.Define("kit.windows-note",
		"The judge needs GCC for C and C++, and finds that of Dev-C++ by itself. "+
			"You may write in Visual Studio, but its compiler is not used. "+
			"If Windows says that it protected your PC, choose More info, then Run anyway.")
	readmeGatekeeper = message.Define("kit.macos-note",
		"If macOS says that it cannot check the program, or that the operation is not permitted, "+
			"type `xattr -dr com.apple.quarantine .` in that folder, and try again.")
	readmeDenied = message.Define("kit.unix-note", "If you get `Permission denied`, type `chmod +x mazejudge` once.")
	readmeResult = message.Define("kit.result", `## Read the result

AC means that a group of cases is right. Otherwise you get WA (wrong answer), TLE (too slow), MLE (too much
memory), OLE (too much output), RE (a crash) or CE (it does not compile).

After a failure you see a small maze on which your program fails, what it printed, and a right answer.
Often you see the faulty line too. Mend your program, and do step 3 again, until it says AC.
Add --watch to judge each time you save, or --html report.html for a page with pictures.
Add --locale en for English, or --locale zh for Chinese.`)
	readmeHandIn = message.Define("kit.hand-in",
		"The kit hands nothing in. Hand in your source file as your teacher says.")
	noBuildHere = message.Define("kit.no-build", "This kit has no mazejudge for your computer. Ask your teacher for:")
)

// A system is one that students use.
type system struct {
	name    string
	prefix  string // of its platforms
	command string
	unzip   message.Message
	notes   []message.Message
}

var systems = []system{
	{"Windows", "windows-", `.\mazejudge.exe`, readmeWindows, []message.Message{readmeDefender}},
	{"macOS", "darwin-", "./mazejudge", readmeMac, []message.Message{readmeGatekeeper, readmeDenied}},
	{"Linux", "linux-", "./mazejudge", readmeLinux, []message.Message{readmeDenied}},
}

func readme(l locale.Locale, p *judge.Problem, practice catalog.Practice, found binaries) []byte {
	paragraphs := []string{l.Say(readmeOpening.Text("title", report.Line(author.PublicTitle(p))))}
	for _, s := range systems {
		first := s.unzip
		if !found.has(s) {
			first = message.Join(first, readmeFetch.Text("file", s.command[len("./"):]))
		}
		last, source := lastStep(p)
		paragraphs = append(paragraphs,
			"## "+s.name,
			step(l, 1, first),
			step(l, 2, readmeDoctor), codeIndent+s.command+" doctor",
			step(l, 3, last), codeIndent+s.command+" run "+source,
			l.Say(message.Join(s.notes...)))
	}
	paragraphs = append(paragraphs,
		l.Say(readmeResult), l.Say(message.Join(report.PracticeNote(&practice, p.MaxScore()), readmeHandIn)))
	return []byte(strings.Join(paragraphs, "\n\n") + "\n")
}

// codeIndent makes a block of code inside a numbered step.
const codeIndent = "       "

func step(l locale.Locale, number int, text message.Message) string {
	return strconv.Itoa(number) + ". " + l.Say(text)
}

// lastStep returns its words, and a source to name in its command.
func lastStep(p *judge.Problem) (message.Message, string) {
	for _, language := range append([]string{"cpp", "c"}, slices.Sorted(maps.Keys(p.Starters))...) {
		files := p.Starters[language]
		if len(files) == 1 {
			return readmeStarter, report.Command("starter/" + language + "/" + files[0].Name)
		}
		if len(files) > 1 {
			return readmeStarter, report.Command("starter/" + language)
		}
	}
	return readmeRun, "main.cpp"
}

func (found binaries) has(s system) bool {
	isOfSystem := func(p platform) bool { return strings.HasPrefix(string(p), s.prefix) }
	return slices.ContainsFunc(slices.Collect(maps.Keys(found)), isOfSystem)
}

//go:embed start.sh
var startScript string

// addTo puts Windows' build at the top, and the others behind a script that chooses among them.
// Windows on arm64 can run a build for amd64 too.
func (found binaries) addTo(a *archive, l locale.Locale) {
	needsScript := false
	hasTop := false
	for _, p := range slices.Sorted(maps.Keys(found)) {
		name := "bin/" + string(p) + "/mazejudge"
		switch {
		case p.isWindows() && !hasTop:
			name = "mazejudge.exe"
			hasTop = true
		case p.isWindows():
			name += ".exe"
		default:
			needsScript = true
		}
		a.addWithMode(name, found[p].data, 0o755)
	}
	if needsScript {
		a.addWithMode("mazejudge", []byte(strings.Replace(startScript, "MISSING", "'"+l.Say(noBuildHere)+"'", 1)), 0o755)
	}
}
