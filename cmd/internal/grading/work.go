package grading

import (
	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge"
)

// Work is what a student handed in, once it has been read.
type Work struct {
	judge.Submission
	// Fault says why the files cannot be judged, such as that a zip is damaged.
	Fault error
}

// A Reading says how files are read as a program. All of its fields may be empty.
type Reading struct {
	// Language overrides the file names. Main names the file that counts, if several are programs.
	Language, Main string
	// Encoding is that of files and names that are not Unicode, such as "gbk".
	Encoding string
}

// ReadPath reads a file, a folder or a zip.
func (g Grader) ReadPath(name string, how Reading) Work {
	return how.read(func(r tree.Reader) ([]judge.File, error) { return r.Submission(name, g.Judge.IsSource) })
}

// ReadEntries reads one student's part of a download.
func (g Grader) ReadEntries(entries []tree.Entry, how Reading) Work {
	return how.read(func(r tree.Reader) ([]judge.File, error) { return r.Files(entries, g.Judge.IsSource) })
}

func (how Reading) read(files func(tree.Reader) ([]judge.File, error)) Work {
	names, err := tree.Encoding(how.Encoding)
	if err != nil {
		return Work{Fault: err}
	}
	work := Work{Submission: judge.Submission{Language: how.Language, Main: how.Main, Encoding: how.Encoding}}
	work.Files, work.Fault = files(tree.Reader{Names: names})
	return work
}
