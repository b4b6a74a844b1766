package stumble

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

// This file is for a source whose name is not quite what the student thinks.

var (
	savedAsText = message.Define("stumble.saved-as-text",
		"the file is really named {file}: an editor added .txt, which Windows may hide. Rename it, and judge it:"+
			"\n  {rename}\n  {command}")
	projectFile = message.Define("stumble.project",
		"{file} is not source code. To judge the sources in its folder, type:\n  {command}")
	namesake = message.Define("stumble.namesake",
		"there is no {name}, but there is {file}. To judge that, type:\n  {command}")
)

// refuseAsText does not judge main.cpp.txt, which the student would then hand in under that name.
func (l Line) refuseAsText(problem, source string) error {
	meant := strings.TrimSuffix(source, filepath.Ext(source))
	isText := strings.EqualFold(filepath.Ext(source), ".txt")
	if !isText || !l.IsSource(filepath.Base(meant)) || l.NamesLanguage || exists(meant) {
		return nil
	}
	rename := report.Command("mv", source, meant)
	if runtime.GOOS == "windows" {
		rename = report.Command("ren", filepath.Clean(source), filepath.Base(meant))
	}
	return savedAsText.Text("file", source).Text("rename", rename).Text("command", l.Retype(problem, meant)).
		Err(message.BadInput)
}

// offerNamesake looks for a source that does not exist: with another ending or letter case,
// or one folder away. It returns nil where the usual error says enough.
func (l Line) offerNamesake(problem, source string) error {
	base := filepath.Base(source)
	for _, folder := range []string{filepath.Dir(source), "..", problem} {
		for _, name := range namesIn(folder) {
			file := filepath.Join(folder, name)
			if strings.EqualFold(name, base+".txt") && l.IsSource(base) {
				return l.refuseAsText(problem, file)
			}
			if l.IsSource(name) && isNamesake(name, base) {
				return namesake.Text("name", source).Text("file", file).Text("command", l.Retype(problem, file)).
					Err(message.BadInput)
			}
		}
	}
	newest := l.newestSource()
	if problem != "." || newest == "" {
		return nil
	}
	return namesake.Text("name", source).Text("file", newest).Text("command", l.Retype(problem, newest)).
		Err(message.BadInput)
}

// newestSource returns the source in the working folder that was saved last, or "".
func (l Line) newestSource() (newest string) {
	var saved time.Time
	for _, name := range namesIn(".") {
		info, err := os.Stat(name)
		isCandidate := err == nil && l.IsSource(name) && info.Size() > 0
		if isCandidate && info.ModTime().After(saved) {
			newest = name
			saved = info.ModTime()
		}
	}
	return newest
}

// refuseProject is for the file by which an editor opens a project.
func (l Line) refuseProject(problem, source string) error {
	if !slices.Contains([]string{".sln", ".vcxproj", ".dev", ".cbp"}, strings.ToLower(filepath.Ext(source))) {
		return nil
	}
	return projectFile.Text("file", source).Text("command", l.Retype(problem, filepath.Dir(source))).Err(message.BadInput)
}

func isMazeFile(name string) bool {
	return slices.Contains([]string{".in", ".txt"}, strings.ToLower(filepath.Ext(name))) && exists(name)
}

// withoutWideQuotes takes off the quotes of a Chinese keyboard, which no shell reads.
func withoutWideQuotes(args []string) []string {
	bare := slices.Clone(args)
	for i, arg := range args {
		if !exists(arg) {
			bare[i] = strings.Trim(arg, "“”‘’")
		}
	}
	return bare
}

func isNamesake(name, typed string) bool {
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	typedStem := strings.TrimSuffix(typed, filepath.Ext(typed))
	return strings.EqualFold(stem, typed) || strings.EqualFold(stem, typedStem)
}
