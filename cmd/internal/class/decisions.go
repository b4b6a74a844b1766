package class

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	decisionNoStudent = message.Define("decision.no-student",
		"no student in {folder} has the id {id:quoted}; see the first column of grades.csv")
	decisionBadScore  = message.Define("decision.bad-score", "the score must be from 0 to {most}")
	decisionNoReason  = message.Define("decision.no-reason", "say why, with --reason; the student's page shows it")
	decisionWhichFile = message.Define("decision.which-file",
		"{id} has no one source file called {file:quoted}; there are: {files}")
	decisionNoFiles = message.Define("decision.no-files",
		"{id} has no one source file called {file:quoted}; there are: none")
)

// A Decision is a teacher's ruling on one student.
type Decision struct {
	Score  *float64 `json:"score,omitempty"`
	Reason string   `json:"reason,omitempty"`
	File   string   `json:"file,omitempty"`
	Date   string   `json:"date"`
	// Digest is that of the submission on which the score was set.
	Digest string `json:"digest,omitempty"`
}

// decisions is overrides.json.
type decisions struct {
	FormatVersion int                 `json:"format_version"`
	ByID          map[string]Decision `json:"students"`
}

// Decide records a decision, or with undo takes all back, and returns the request that grades the folder again.
func Decide(out, id string, decision Decision, undo bool) (Request, error) {
	f, err := openFolder(out, false)
	if err != nil {
		return Request{}, err
	}
	defer f.close()
	if f.decisions.ByID == nil {
		f.decisions = decisions{FormatVersion: folderFormat, ByID: map[string]Decision{}}
	}
	row := f.rowOf(id)
	_, isDecided := f.decisions.ByID[id]
	switch {
	case undo && (row != nil || isDecided): // a decision can outlive its row
		delete(f.decisions.ByID, id)
	case row == nil:
		return Request{}, decisionNoStudent.Text("folder", out).Text("id", id).Err(message.BadInput)
	default:
		f.decisions.ByID[id], err = f.amend(row, decision)
		if err != nil {
			return Request{}, err
		}
	}
	return f.state.Request, save(f.file(decisionsFile), f.decisions)
}

// rowOf returns nil if the last run had no such student.
func (f *folder) rowOf(id string) *Row {
	for _, row := range f.state.Rows {
		if row.ID == id {
			return row
		}
	}
	return nil
}

// amend checks a decision, and lays it over the earlier one.
func (f *folder) amend(row *Row, next Decision) (Decision, error) {
	reason := strings.TrimSpace(next.Reason)
	merged := f.decisions.ByID[row.ID]
	merged.Date = time.Now().Format(time.DateOnly)
	merged.Reason = cmp.Or(reason, merged.Reason)
	if next.Score != nil {
		inRange := *next.Score >= 0 && *next.Score <= f.state.MaxScore // which NaN is not
		if !inRange {
			return Decision{}, decisionBadScore.Text("most", report.Points(f.state.MaxScore)).Err(message.BadInput)
		}
		if reason == "" {
			return Decision{}, decisionNoReason.Err(message.BadInput)
		}
		merged.Score = next.Score
		merged.Digest = row.Digest
	}
	if next.File != "" {
		file, err := f.findSource(row.ID, next.File)
		if err != nil {
			return Decision{}, err
		}
		merged.File = file
	}
	return merged, nil
}

// findSource returns the whole name of a student's source file, given that or its last part.
func (f *folder) findSource(id, wanted string) (string, error) {
	var judged record
	if err := load(f.file(recordsFolder, slug(id)+".json"), &judged); err != nil {
		return "", err
	}
	var names, matches []string
	for _, file := range judged.Files {
		if file.SHA256 == "" { // it was not read, so it is no source
			continue
		}
		names = append(names, file.Name)
		if path.Base(file.Name) == wanted {
			matches = append(matches, file.Name)
		}
	}
	switch {
	case slices.Contains(names, wanted):
		return wanted, nil
	case len(matches) == 1:
		return matches[0], nil
	case len(names) == 0:
		return "", decisionNoFiles.Text("id", id).Text("file", wanted).Err(message.BadInput)
	}
	choices := strings.Join(names, ", ")
	return "", decisionWhichFile.Text("id", id).Text("file", wanted).Text("files", choices).Err(message.BadInput)
}
