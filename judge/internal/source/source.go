// Package source finds the one program in what a student handed in, and makes
// its files ready for a compiler without changing what they do.
//
// It runs outside any sandbox, so its work is linear in its input. What it accepts can always be staged.
package source

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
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

// Takes reports whether a file of this name may be part of a program of this kind.
func (k Kind) Takes(name string) bool {
	return k.builds(name) || slices.Contains(k.Support, extensionOf(name))
}

func (k Kind) builds(name string) bool {
	extension := extensionOf(name)
	return slices.Contains(k.Extensions, extension) || slices.Contains(k.Also, extension)
}

func extensionOf(name string) string { return strings.ToLower(path.Ext(name)) }

// CheckPattern says whether a language's pattern for its main function is well formed.
func CheckPattern(pattern string) error {
	_, err := regexp.Compile(pattern)
	return err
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
	// Driven is nil unless the program begins in a teacher's driver.
	Driven *Driven

	hasMain     func() bool // its main file looks like a program
	hasRenamedC bool        // on Windows; see plainName
}

// MayStart reports whether the student's part has what makes a program, or a function that the driver calls.
func (program *Program) MayStart() bool {
	if program.Driven == nil {
		return program.hasMain()
	}
	return len(program.Driven.Called(Quote{})) > 0
}

// Folder is where files are staged. It keeps a name that begins with "-" from passing for a flag.
const Folder = "src/"

// A Choice narrows the search for the program.
type Choice struct {
	Main     string            // the file that counts
	Encoding encoding.Encoding // of files that are not Unicode
	Forced   bool              // there is one kind, and a lone file is of it whatever its name
}

var clutterFolders = []string{
	"__macosx", "cmakefiles", "node_modules", "__pycache__", "site-packages", "venv", "target",
}

// Clutter reports whether a file belongs to an editor, a build or an archiver rather than to the program.
func Clutter(name string) bool {
	folders, base := path.Split(strings.ToLower(name))
	for folder := range strings.SplitSeq(folders, "/") {
		if isHidden(folder) || slices.Contains(clutterFolders, folder) || strings.HasPrefix(folder, "cmake-build-") {
			return true
		}
	}
	return isHidden(base) || strings.HasPrefix(base, "tempcoderunnerfile.") // an editor's copy of a selection
}

func isHidden(base string) bool { return strings.HasPrefix(base, ".") }
