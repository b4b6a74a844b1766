// Package source finds the one program in what a student handed in, and makes
// its files ready for a compiler without changing what they do.
package source

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
)

// Limits on one submission's source files together.
const (
	MaxBytes = 1 << 20
	MaxFiles = 200
)

// A File has a slash-separated name within its submission.
type File struct {
	Name string
	Data []byte
}

// A Kind says what a language's files look like.
type Kind struct {
	Language   string
	Syntax     Syntax
	Extensions []string // of files that are built
	Also       []string // of files that are built along with those
	Support    []string // of files that are only included
	Main       string   // a pattern for the code that makes a file a program
}

// A Program is the files to build.
type Program struct {
	Language string
	Main     string   // the file in which it begins, as staged
	Class    string   // in Java, the class in which it begins
	Sources  []string // the files to compile, as staged; Main is the first
	Files    []File   // all that is staged
	// Names maps staged names to the student's own.
	Names  map[string]string
	Legacy Legacy
	// Lead is the main file without its comments.
	Lead []byte
	// Plain is all the files together, without their comments.
	Plain []byte
}

// Folder is where files are staged. It keeps a name that begins with "-" from passing for a flag.
const Folder = "src/"

// A Choice narrows the search for the program.
type Choice struct {
	Main     string            // the file that counts
	Encoding encoding.Encoding // of files that are not Unicode
	Forced   bool              // there is one kind, and a lone file is of it whatever its name
}

// An AmbiguityError lists the files that are each a program.
type AmbiguityError struct{ Programs []string }

func (e *AmbiguityError) Error() string {
	return fmt.Sprintf("there are %d programs (%s), and only one can count", len(e.Programs), strings.Join(e.Programs, ", "))
}

var clutter = []string{"__macosx", "cmakefiles", "node_modules", "__pycache__", "site-packages", "venv", "target"}

// Clutter reports whether a file belongs to an editor, a build or an archiver rather than to the program.
func Clutter(name string) bool {
	parts := strings.Split(strings.ToLower(name), "/")
	for i, part := range parts {
		if strings.HasPrefix(part, ".") || i < len(parts)-1 && (slices.Contains(clutter, part) || strings.HasPrefix(part, "cmake-build-")) {
			return true
		}
	}
	return strings.HasPrefix(parts[len(parts)-1], "tempcoderunnerfile.") // an editor's copy of a selection
}

// Takes reports whether a file of this name may be part of a program of this kind.
func (k Kind) Takes(name string) bool { return hasExtension(name, k.Extensions, k.Also, k.Support) }

func hasExtension(name string, lists ...[]string) bool {
	return slices.Contains(slices.Concat(lists...), strings.ToLower(path.Ext(name)))
}

// Find picks out the program. An error says why there is none, or more than one.
func Find(files []File, kinds []Kind, choice Choice) (*Program, error) {
	texts, unfit, err := readable(files, kinds, choice)
	if err != nil {
		return nil, err
	}
	var found []*project
	claimed := map[string]bool{} // an extension belongs to the first language that has it
	for _, kind := range kinds {
		owns := func(name string) bool {
			return choice.Forced && len(files) == 1 || hasExtension(name, kind.Extensions) && !claimed[strings.ToLower(path.Ext(name))]
		}
		if slices.ContainsFunc(texts, func(f File) bool { return owns(f.Name) }) {
			found = append(found, newProject(kind, texts, owns, choice.Encoding))
		}
		for _, extension := range kind.Extensions {
			claimed[extension] = true
		}
	}
	if len(found) == 0 {
		return nil, cmp.Or(unfit, noSource(files, kinds))
	}
	starts := startsOf(found, choice.Main)
	switch len(starts) {
	case 0:
		return nil, fmt.Errorf("%s is not among the source files", choice.Main)
	case 1:
		return starts[0].project.stage(starts[0].unit), nil
	}
	ambiguity := &AmbiguityError{}
	for _, start := range starts {
		ambiguity.Programs = append(ambiguity.Programs, start.unit.name)
	}
	return nil, ambiguity
}

// readable returns the files that are text, and why the likeliest of the others is not.
func readable(files []File, kinds []Kind, choice Choice) (texts []File, unfit, err error) {
	size, taken := 0, map[string]bool{}
	for _, file := range files {
		wanted := slices.ContainsFunc(kinds, func(k Kind) bool { return k.Takes(file.Name) })
		if len(files) > 1 && (!wanted || Clutter(file.Name)) {
			continue
		}
		text, notText := unmark(file)
		if notText != nil && (len(file.Data) > 0 || wanted || choice.Forced) {
			unfit = cmp.Or(unfit, notText)
			if len(files) > 1 && len(bytes.TrimSpace(file.Data)) == 0 {
				texts = append(texts, File{file.Name, nil}) // an empty header or __init__.py has its use
			}
			continue
		}
		if size += len(text); size > MaxBytes || len(texts) == MaxFiles {
			return nil, nil, fmt.Errorf("the source is over the limit of 1 MiB in %d files; leave out what is not the program", MaxFiles)
		}
		if err := checkName(file.Name, taken); err != nil {
			return nil, nil, err
		}
		texts = append(texts, File{file.Name, text})
	}
	if !slices.ContainsFunc(texts, func(f File) bool { return len(f.Data) > 0 }) {
		texts = nil
	}
	slices.SortFunc(texts, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	return texts, unfit, nil
}

// checkName refuses a name that cannot be written to disk beside those taken, which are true for files.
func checkName(name string, taken map[string]bool) error {
	const longestName, longestPath = 255, 1024
	if !fs.ValidPath(name) || name == "." || len(name) > longestPath || strings.ContainsAny(name, "\x00\n") {
		return fmt.Errorf("%q is no usable file name; rename the file", name)
	}
	for part := name; part != "."; part = path.Dir(part) {
		if isFile, known := taken[part]; known && (isFile || part == name) || len(path.Base(part)) > longestName {
			return fmt.Errorf("the name %q is too long or is used twice; rename the file", part)
		}
		taken[part] = part == name
	}
	return nil
}

func noSource(files []File, kinds []Kind) error {
	var extensions, names []string
	for _, kind := range kinds {
		extensions = append(extensions, kind.Extensions[0])
	}
	for _, file := range files {
		if !Clutter(file.Name) {
			names = append(names, file.Name)
		}
	}
	known := strings.Join(slices.Compact(slices.Sorted(slices.Values(extensions))), " ")
	switch {
	case len(names) == 0:
		return errors.New("there is no source file, nor any other")
	case len(names) == 1:
		return fmt.Errorf("%s is not source code by its name, which must end in one of %s; rename it, or give --lang", names[0], known)
	case len(names) > 5:
		names = append(names[:5], "…")
	}
	return fmt.Errorf("there is no source file (%s) among %s", known, strings.Join(names, ", "))
}

// A start is a file in which a program may begin.
type start struct {
	project *project
	unit    *unit
}

// startsOf prefers files that look like a program, and of those, ones that no other file uses.
func startsOf(projects []*project, chosen string) (starts []start) {
	for _, p := range projects {
		for _, u := range p.own {
			copied := slices.ContainsFunc(starts, func(s start) bool { return bytes.Equal(s.unit.text, u.text) })
			if u.name == chosen || chosen == "" && !copied && len(u.text) > 0 {
				starts = append(starts, start{p, u})
			}
		}
	}
	narrow := func(keep func(start) bool) {
		if len(starts) > 1 && slices.ContainsFunc(starts, keep) {
			starts = slices.DeleteFunc(starts, func(s start) bool { return !keep(s) })
		}
	}
	narrow(func(s start) bool { return s.project.isProgram(s.unit) || s.project.usesProgram(s.unit) })
	narrow(func(s start) bool { return !s.project.isUsed(s.unit) })
	return starts
}

// CheckPattern says whether a language's pattern for its main function is well formed.
func CheckPattern(pattern string) error {
	_, err := regexp.Compile(pattern)
	return err
}
