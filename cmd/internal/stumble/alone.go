package stumble

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"example.com/mazejudge/judge/message"
)

// Source reads a line whose arguments name a source and no problem. Retype is given no problem.
func (l Line) Source() (string, error) {
	args := withoutWideQuotes(l.Args)
	source := strings.Join(args, " ")
	isMissing := func(name string) bool { return !exists(name) }
	switch {
	case len(args) == 0:
		example := cmp.Or(l.newestSource(), "main.cpp")
		return "", wantsSource.Text("command", l.Retype("", example)).Err(message.BadInput)
	case exists(source):
		return source, cmp.Or(l.refuseAsText("", source), l.refuseProject("", source))
	case !slices.ContainsFunc(args, isMissing):
		return "", manyFiles.Text("command", l.Retype("", filepath.Dir(args[0]))).Err(message.BadInput)
	}
	return source, l.offerNamesake("", source)
}
