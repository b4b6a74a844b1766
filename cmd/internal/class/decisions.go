package class

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/report"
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
	at := slices.IndexFunc(f.state.Rows, func(row *Row) bool { return row.ID == id })
	if _, decided := f.decisions.ByID[id]; at < 0 && (!undo || !decided) {
		return Request{}, refuse("no student in %s has the id %q; see the first column of grades.csv", out, id)
	}
	if f.decisions.ByID == nil {
		f.decisions = decisions{folderFormat, map[string]Decision{}}
	}
	if undo {
		delete(f.decisions.ByID, id)
	} else if f.decisions.ByID[id], err = f.amend(f.state.Rows[at], decision); err != nil {
		return Request{}, err
	}
	return f.state.Request, save(f.file(decisionsFile), f.decisions)
}

// amend checks a decision, and lays it over the earlier one.
func (f *folder) amend(row *Row, next Decision) (Decision, error) {
	merged := f.decisions.ByID[row.ID]
	merged.Date, merged.Reason = time.Now().Format(time.DateOnly), cmp.Or(strings.TrimSpace(next.Reason), merged.Reason)
	if next.Score != nil {
		if !(*next.Score >= 0 && *next.Score <= f.state.MaxScore) {
			return merged, refuse("the score must be from 0 to %s", report.Points(f.state.MaxScore))
		}
		if strings.TrimSpace(next.Reason) == "" {
			return merged, refuse("say why, with --reason; the student's page shows it")
		}
		merged.Score, merged.Digest = next.Score, row.Digest
	}
	if next.File == "" {
		return merged, nil
	}
	var judged record
	if err := load(f.file(recordsFolder, slug(row.ID)+".json"), &judged); err != nil {
		return merged, err
	}
	var names, matches []string
	for _, file := range judged.Files {
		if file.SHA256 == "" {
			continue
		}
		if names = append(names, file.Name); path.Base(file.Name) == next.File {
			matches = append(matches, file.Name)
		}
	}
	if slices.Contains(names, next.File) {
		matches = []string{next.File}
	}
	if len(matches) != 1 {
		return merged, refuse("%s has no one source file called %q; there are: %s", row.ID, next.File, cmp.Or(strings.Join(names, ", "), "none"))
	}
	merged.File = matches[0]
	return merged, nil
}
