package lms

import (
	"io"
	"path"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/tree"
)

func (d *Download) withoutJunk(entries []tree.Entry) []tree.Entry {
	kept := make([]tree.Entry, 0, len(entries))
	for _, entry := range entries {
		switch {
		case !isJunk(entry):
			kept = append(kept, entry)
		case !entry.Folder:
			d.passOver(unusedSystemFile.Text("file", entry.Path))
		}
	}
	return kept
}

var junkNames = []string{".ds_store", "thumbs.db", "desktop.ini", "submission_metadata.yml"}

func isJunk(entry tree.Entry) bool {
	base := strings.ToLower(path.Base(entry.Path))
	first, _, _ := strings.Cut(entry.Path, "/")
	fromMacOS := strings.HasPrefix(base, "._") || slices.Contains(strings.Split(entry.Path, "/"), "__MACOSX")
	// "../a.c" is a fault, and no junk. A student with one name may have "." for the other.
	isHidden := strings.HasPrefix(first, ".") && entry.Fault == nil && !IsFromPlatform(first)
	return fromMacOS || isHidden || slices.Contains(junkNames, base)
}

// unwrap takes off each folder that holds the whole class, as opposed to the work of its only student.
func (d *Download) unwrap(entries []tree.Entry) []tree.Entry {
	for {
		top, isAlone := onlyFolder(entries)
		if !isAlone || d.sorter.isOneStudents(top) {
			return entries
		}
		for _, entry := range top.beside {
			d.passOver(unusedBeside.Text("file", entry.Path))
		}
		entries = d.withoutJunk(top.inside)
	}
}

// A topFolder is the only folder at the top of a download.
type topFolder struct {
	name   string
	inside []tree.Entry // with paths that begin inside it
	beside []tree.Entry
}

// onlyFolder reports false unless there is just one folder, with nothing but paperwork beside it.
func onlyFolder(entries []tree.Entry) (topFolder, bool) {
	var top topFolder
	for _, entry := range entries {
		folder, rest, inFolder := strings.Cut(entry.Path, "/")
		isSecondFolder := len(top.inside) > 0 && folder != top.name
		switch {
		case inFolder && !isSecondFolder:
			entry.Path = rest
			top.name = folder
			top.inside = append(top.inside, entry)
		case !inFolder && isPaperwork(entry.Path):
			top.beside = append(top.beside, entry)
		default:
			return topFolder{}, false
		}
	}
	return top, len(top.inside) > 0
}

// programNames are what students call their files, and never themselves.
var programNames = pattern(`(?i)^(main|maze|grid|bfs|solution|src|source)(\.\w+)?$|\.(h|hpp)$`)

func (s Sorter) isOneStudents(top topFolder) bool {
	isStudent := func(id string) bool { return s.Earlier[id] || s.Directory.Knows(id) }
	if isStudent(top.name) || IsFromPlatform(top.name) {
		return true
	}
	return slices.ContainsFunc(top.inside, func(entry tree.Entry) bool {
		child, _, isFolder := strings.Cut(entry.Path, "/")
		isLoneProgram := len(top.inside) == 1 && !isFolder && s.IsSource(child)
		if !isLoneProgram && !programNames().MatchString(child) {
			return false
		}
		namesAStudent := isStudent(plainLabel(child, false).id) || IsFromPlatform(child)
		return !namesAStudent
	})
}

var paperworkExtensions = []string{".csv", ".xlsx", ".xls", ".html", ".md", ".json", ".log"}

func isPaperwork(name string) bool {
	name = strings.ToLower(name)
	return slices.Contains(paperworkExtensions, path.Ext(name)) || strings.HasPrefix(name, "readme")
}

// beginningOf returns what it can read of an entry. A fault is told later, when the work is read.
func beginningOf(entry tree.Entry, limit int) string {
	if entry.Fault != nil || entry.Folder || entry.Open == nil {
		return ""
	}
	file, err := entry.Open()
	if err != nil {
		return ""
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, int64(limit)))
	if err != nil {
		return ""
	}
	return string(text)
}
