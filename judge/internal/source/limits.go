package source

import (
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"example.com/mazejudge/judge/message"
)

var (
	tooMuch = message.Define("source.too-much",
		"the source is over the limit of 1 MiB in {files} files; leave out what is not the program")
	unusableName = message.Define("source.unusable-name", "{name:quoted} is no usable file name; rename the file")
	longName     = message.Define("source.long-name",
		"the name {name:quoted} is over the limit of {bytes} bytes, or {part} for one file or folder; shorten it")
	deepName = message.Define("source.deep-name",
		"{name:quoted} is over the limit of {depth} folders deep; move the file up")
	nameTwice = message.Define("source.name-twice", "the name {name:quoted} is used twice; rename the file")
	caseClash = message.Define("source.case-clash",
		"{name:quoted} and {other:quoted} differ only in letter case, and are one name on this system; rename one")
	tooManyFolders = message.Define("source.too-many-folders",
		"the source is over the limit of {count} files and folders; keep it in fewer folders")
	longCommand = message.Define("source.long-command",
		"the names of the source files and their folders are together over the limit of {kib} KiB; shorten them")
)

// Limits on one submission's source files together.
const (
	MaxBytes = 1 << 20
	MaxFiles = 200
)

// Limits that let any program be staged and named to its compiler, on every system.
const (
	maxPartBytes = 255
	// A whole path has at most 1024 bytes on macOS, and the cache's folder comes first.
	maxNameBytes = 512
	maxDepth     = 32
	// A sandbox holds 4096 files and folders. A script is staged twice, and a build adds files of its own.
	maxStaged = 1000
	// A command has at most 32 KiB on Windows.
	maxCommandBytes = 24 << 10
)

// checkTexts comes before any file is scanned.
func checkTexts(texts []File) error {
	size := 0
	for _, text := range texts {
		size += len(text.Data)
	}
	if size > MaxBytes || len(texts) > MaxFiles {
		return tooMuch.Int("files", MaxFiles).Err(message.BadSubmission)
	}
	taken := newLayout("linux") // the most lenient: a system's own rules hold only for the files that are staged
	for _, text := range texts {
		if err := taken.add(text.Name); err != nil {
			return err
		}
	}
	return nil
}

// checkCommand bounds the names that a compiler is given: each source, and each folder as a place for headers.
func checkCommand(program *Program) error {
	const quoting, flag = len(` ""`), len(" -iquote")
	size := 0
	for _, name := range program.Sources {
		size += len(name) + quoting
	}
	folders := map[string]bool{}
	for _, file := range program.Files {
		folders[path.Dir(file.Name)] = true
	}
	for folder := range folders {
		size += flag + len(folder) + quoting
	}
	if size > maxCommandBytes {
		return longCommand.Int("kib", maxCommandBytes>>10).Err(message.BadSubmission)
	}
	return nil
}

// A layout is files and folders that can all be written under one folder.
type layout struct {
	system string           // as runtime.GOOS names it
	places map[string]place // by key
}

type place struct {
	name   string
	isFile bool
}

func newLayout(system string) layout { return layout{system: system, places: map[string]place{}} }

// key is the same for names that the system takes for one.
func (l layout) key(name string) string {
	if l.system == "darwin" || l.system == "windows" {
		return strings.ToLower(strings.ToUpper(name))
	}
	return name
}

// add takes a file and its folders, or says why the file cannot be written beside those so far.
func (l layout) add(file string) error {
	if err := l.checkName(file); err != nil {
		return err
	}
	for name := file; name != "."; name = path.Dir(name) {
		isFile := name == file
		other, taken := l.places[l.key(name)]
		switch {
		case !taken:
			l.places[l.key(name)] = place{name: name, isFile: isFile}
		case !isFile && !other.isFile:
			// The folder is shared.
		case other.name == name:
			return nameTwice.Text("name", name).Err(message.BadSubmission)
		default:
			return caseClash.Text("name", name).Text("other", other.name).Err(message.BadSubmission)
		}
	}
	if len(l.places) > maxStaged {
		return tooManyFolders.Int("count", maxStaged).Err(message.BadSubmission)
	}
	return nil
}

// addSpelling takes a copy of a file. Where the system takes both names for one, the same bytes are written twice.
func (l layout) addSpelling(name, original string) error {
	if l.key(name) == l.key(original) {
		return l.checkName(name)
	}
	return l.add(name)
}

func (l layout) checkName(name string) error {
	switch {
	case isTooLong(name):
		return longName.Text("name", beginning(name)).Int("bytes", maxNameBytes).Int("part", maxPartBytes).
			Err(message.BadSubmission)
	case strings.Count(name, "/") > maxDepth:
		return deepName.Text("name", beginning(name)).Int("depth", maxDepth).Err(message.BadSubmission)
	case !l.isUsable(name):
		return unusableName.Text("name", name).Err(message.BadSubmission)
	}
	return nil
}

func isTooLong(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if len(part) > maxPartBytes {
			return true
		}
	}
	return len(name) > maxNameBytes
}

func (l layout) isUsable(name string) bool {
	// ValidPath wants UTF-8, too.
	if !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, "\x00\n") {
		return false
	}
	if l.system != "windows" {
		return true
	}
	isForbidden := func(r rune) bool { return r < ' ' || strings.ContainsRune(`<>:"\|?*`, r) }
	losesItsEnd := strings.Contains(name+"/", "./") || strings.Contains(name+"/", " /")
	isDevice := !filepath.IsLocal(name) // such as "con"
	return !strings.ContainsFunc(name, isForbidden) && !losesItsEnd && !isDevice
}

// beginning returns enough of a name to know it by.
func beginning(name string) string {
	const shown = 60
	if len(name) <= shown {
		return name
	}
	return cut(name, shown) + "…"
}

// cut returns at most size bytes of a name, and no half of a character.
func cut(name string, size int) string { return strings.ToValidUTF8(name[:min(len(name), size)], "") }
