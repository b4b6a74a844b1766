package stumble

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

// This file is for a source whose name is not quite what the student thinks.

var (
	savedAsText = message.Define("stumble.saved-as-text",
		"the file is really named {file}: an editor added .txt, which Windows may hide. Rename it, and judge it:"+
			"\n  {rename}\n  {command}")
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
	own := slices.DeleteFunc(namesIn("."), func(name string) bool { return !l.IsSource(name) })
	if problem != "." || len(own) == 0 {
		return nil
	}
	return namesake.Text("name", source).Text("file", own[0]).Text("command", l.Retype(problem, own[0])).
		Err(message.BadInput)
}

func isNamesake(name, typed string) bool {
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	typedStem := strings.TrimSuffix(typed, filepath.Ext(typed))
	return strings.EqualFold(stem, typed) || strings.EqualFold(stem, typedStem)
}
