package class

import (
	"errors"
	"io/fs"
	"slices"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/judge/message"
)

// The kinds of decision that say which work counts. The grade book has the others.
const (
	chooseFile gradebook.Kind = "file"
	submit     gradebook.Kind = "submit"
	withdraw   gradebook.Kind = "withdraw"
	sameAs     gradebook.Kind = "same-as"
)

// An entry is one decision in the log.
type entry struct {
	Student reference `json:"student"`
	gradebook.Decision
	File string `json:"file,omitempty"` // of chooseFile and submit
	// Work has the digests of the hand-ins that the decision is about.
	Work []string `json:"work,omitempty"`
	// Attempt is that whose file was chosen, and Newest the last that had come through the platform by then.
	Attempt attemptKey `json:"attempt,omitzero"`
	Newest  attemptKey `json:"newest,omitzero"`
	// Over has the digests of the student's other attempts at that time. The chosen one counts in place of the last.
	Over []string `json:"over,omitempty"`
	// Team is the sender of the work whose file was chosen, if that is a team. The choice is then every member's.
	Team string `json:"team,omitempty"`
	// Answers stands for the questions that the row asked when its score was set.
	Answers []string   `json:"answers,omitempty"`
	Owner   *reference `json:"owner,omitempty"` // of sameAs

	place int // in the log
}

// A reference names a student in such a way that they are still found when a roster changes their id.
type reference struct {
	ID   string `json:"id"`
	Name string `json:"name,omitempty"`
	// Sender is the id that their own work had in the download.
	Sender string `json:"handed_in_as,omitempty"`
}

// storedLog is overrides.json.
type storedLog struct {
	FormatVersion int      `json:"format_version"`
	Entries       []*entry `json:"decisions"`
}

var (
	badEntry = message.Define("log.bad-entry",
		"decision {number} lacks something, or has a value that cannot be")
	logIsShort = message.Define("log.short",
		"{file} held {before:decision/decisions}, and now holds {now}; restore it, or grade into a new folder")
)

func (e *entry) isWhole() bool {
	if e == nil || e.Student.ID == "" {
		return false
	}
	switch e.Kind {
	case chooseFile:
		return e.File != ""
	case submit, withdraw:
		return len(e.Work) > 0
	case sameAs:
		return e.Owner != nil && e.Owner.ID != ""
	}
	return e.IsWhole()
}

func (f *folder) readLog() error {
	name := f.file(logFile)
	data, err := readJSON(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	case err == nil && versionOf(data) == firstFormat:
		f.log, err = f.readFirstLog()
	case err == nil:
		var stored storedLog
		err = load(name, &stored)
		f.log = stored.Entries
	}
	if err != nil {
		return err
	}
	bad := slices.IndexFunc(f.log, func(e *entry) bool { return !e.isWhole() })
	switch {
	case bad >= 0:
		return damaged(name, badEntry.Int("number", bad+1).Err(message.BadInput))
	case len(f.log) < f.state.Decisions:
		return logIsShort.Text("file", name).Int("before", f.state.Decisions).Int("now", len(f.log)).Err(message.BadInput)
	}
	return nil
}

func (f *folder) saveLog() error {
	return save(f.file(logFile), storedLog{FormatVersion: folderFormat, Entries: append([]*entry{}, f.log...)})
}

var (
	loggedFile     = message.Define("log.file", "{file} counts")
	loggedSubmit   = message.Define("log.submit", "{file} handed in by the teacher")
	loggedWithdraw = message.Define("log.withdraw", "the work is not theirs")
	loggedSameAs   = message.Define("log.same-as", "the work belongs to {id}")
)

func (e *entry) inWords() message.Message {
	var what message.Message
	switch e.Kind {
	case chooseFile:
		what = loggedFile.Text("file", e.File)
	case submit:
		what = loggedSubmit.Text("file", e.File)
	case withdraw:
		what = loggedWithdraw
	case sameAs:
		what = loggedSameAs.Text("id", e.Owner.ID)
	default:
		return e.InWords()
	}
	return e.WithReason(what)
}
