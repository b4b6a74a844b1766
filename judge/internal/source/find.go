package source

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"example.com/mazejudge/judge/message"
)

var (
	severalPrograms = message.Define("source.several-programs",
		"there are {count} programs ({programs}), and only one can count")
	noSuchMain    = message.Define("source.no-such-main", "{name} is not among the source files")
	noFile        = message.Define("source.no-file", "there is no source file, nor any other")
	noSourceAmong = message.Define("source.none-among", "there is no source file ({endings}) among {names}")
	unknownEnding = message.Define("source.unknown-ending",
		"{name} is not source code by its name, which must end in one of {endings}")
)

// An AmbiguityError lists the files that are each a program.
type AmbiguityError struct{ Programs []string }

func (e *AmbiguityError) Error() string { return e.Message().String() }

// Kind returns [message.BadSubmission].
func (e *AmbiguityError) Kind() message.Kind { return message.BadSubmission }

// Message names the programs.
func (e *AmbiguityError) Message() message.Message {
	return severalPrograms.Int("count", len(e.Programs)).Text("programs", strings.Join(e.Programs, ", "))
}

// Find picks out the program. An error is a [message.BadSubmission], and says why there is none, or more than one.
func Find(files []File, kinds []Kind, choice Choice) (*Program, error) {
	texts, unfit := readable(files, kinds, choice)
	if err := checkTexts(texts); err != nil {
		return nil, err
	}
	anyName := choice.Forced && len(files) == 1
	projects := projectsOf(texts, kinds, anyName, choice)
	starts := startsOf(projects, choice.Main)
	switch {
	case len(starts) == 1:
		return starts[0].project.stage(starts[0].unit)
	case len(starts) > 1:
		return nil, ambiguityOf(starts)
	case len(projects) > 0 && choice.Main != "":
		return nil, noSuchMain.Text("name", choice.Main).Err(message.BadSubmission)
	case unfit != nil:
		return nil, unfit
	}
	return nil, noSource(files, kinds)
}

// readable returns the files that are text, in order of name, and why the likeliest of the others is not.
func readable(files []File, kinds []Kind, choice Choice) (texts []File, unfit error) {
	lone := len(files) == 1
	anyText := false
	for _, file := range files {
		wanted := slices.ContainsFunc(kinds, func(k Kind) bool { return k.Takes(file.Name) })
		if !lone && (!wanted || Clutter(file.Name)) {
			continue
		}
		if len(file.Data) == 0 && !wanted && !choice.Forced {
			continue // it may be there only by name, so its emptiness says nothing
		}
		text, err := unmark(file)
		if err == nil {
			texts = append(texts, File{Name: file.Name, Data: text})
			anyText = true
			continue
		}
		unfit = cmp.Or(unfit, err)
		if len(bytes.TrimSpace(file.Data)) == 0 {
			texts = append(texts, File{Name: file.Name}) // an empty header or __init__.py has its use
		}
	}
	if !anyText {
		return nil, unfit
	}
	slices.SortFunc(texts, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	return texts, unfit
}

// projectsOf returns a project for each language in which a program may begin.
func projectsOf(texts []File, kinds []Kind, anyName bool, choice Choice) (projects []*project) {
	claimed := map[string]bool{} // an extension belongs to the first language that has it
	for _, kind := range kinds {
		owns := func(name string) bool {
			extension := extensionOf(name)
			return anyName || slices.Contains(kind.Extensions, extension) && !claimed[extension]
		}
		if slices.ContainsFunc(texts, func(f File) bool { return owns(f.Name) }) {
			projects = append(projects, newProject(kind, texts, owns, choice.Encoding))
		}
		for _, extension := range kind.Extensions {
			claimed[extension] = true
		}
	}
	return projects
}

// A start is a file in which a program may begin.
type start struct {
	project *project
	unit    *unit
}

// startsOf prefers files that look like a program, and of those, ones that no other file uses.
func startsOf(projects []*project, chosen string) (starts []start) {
	seen := textSet{}
	for _, p := range projects {
		for _, u := range p.own {
			if u.name == chosen || chosen == "" && seen.isNew(u) {
				starts = append(starts, start{project: p, unit: u})
				seen.add(u)
			}
		}
	}
	starts = prefer(starts, func(s start) bool { return s.unit.isProgram() || s.project.usesProgram(s.unit) })
	return prefer(starts, func(s start) bool { return !s.project.isUsed(s.unit) })
}

// prefer keeps the starts that are better, if any is.
func prefer(starts []start, isBetter func(start) bool) []start {
	if len(starts) < 2 || !slices.ContainsFunc(starts, isBetter) {
		return starts
	}
	return slices.DeleteFunc(starts, func(s start) bool { return !isBetter(s) })
}

// A textSet tells a file from a copy of one.
type textSet map[string]bool

func (s textSet) add(u *unit) { s[string(u.text)] = true }

// isNew reports whether a file is neither empty nor a copy.
func (s textSet) isNew(u *unit) bool { return len(u.text) > 0 && !s[string(u.text)] }

func ambiguityOf(starts []start) error {
	ambiguity := &AmbiguityError{}
	for _, s := range starts {
		ambiguity.Programs = append(ambiguity.Programs, s.unit.name)
	}
	return ambiguity
}

func noSource(files []File, kinds []Kind) error {
	const mostNames = 5
	var names []string
	for _, file := range files {
		if !Clutter(file.Name) {
			names = append(names, file.Name)
		}
	}
	endings := usualEndings(kinds)
	switch {
	case len(names) == 0:
		return noFile.Err(message.BadSubmission)
	case len(names) == 1:
		return unknownEnding.Text("name", names[0]).Text("endings", endings).Err(message.BadSubmission)
	case len(names) > mostNames:
		names = append(names[:mostNames], "…")
	}
	return noSourceAmong.Text("endings", endings).Text("names", strings.Join(names, ", ")).Err(message.BadSubmission)
}

func usualEndings(kinds []Kind) string {
	var endings []string
	for _, kind := range kinds {
		endings = append(endings, kind.Extensions[0])
	}
	slices.Sort(endings)
	return strings.Join(slices.Compact(endings), " ")
}
