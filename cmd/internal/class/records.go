package class

import (
	"bytes"
	"encoding/json"
	"slices"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge"
)

// A record is records/STUDENT.json: what was judged, with what, and every run that came of it.
// Losing one costs only the time to judge again.
type record struct {
	FormatVersion int    `json:"format_version"`
	ID            string `json:"id"`
	// Files and Report are those of the last attempt.
	Files    []fileRecord    `json:"files"`
	Report   json.RawMessage `json:"report,omitempty"`
	Attempts []attemptRecord `json:"attempts,omitempty"`
	// Memo is only in format 1.
	Memo json.RawMessage `json:"memo,omitempty"`
}

type fileRecord struct {
	grading.File
	Text string `json:"text,omitempty"` // as built, if it was
}

type attemptRecord struct {
	Digest  string          `json:"digest"`
	Key     string          `json:"key"` // the attempt's fingerprint
	Attempt json.RawMessage `json:"attempt"`
	Memo    json.RawMessage `json:"memo,omitempty"`
}

func (f *folder) recordFile(id string) string { return f.file(recordsFolder, slug(id)+".json") }

// readRecord returns an empty record in place of a damaged one.
func (f *folder) readRecord(id string) record {
	var r record
	data, err := readJSON(f.recordFile(id))
	if err != nil || json.Unmarshal(data, &r) != nil || r.FormatVersion > folderFormat {
		return record{}
	}
	return r
}

// memoFor returns the runs of some work, or else those of the last attempt, which may have the same program.
func (r record) memoFor(digest string) json.RawMessage {
	for _, a := range slices.Backward(r.Attempts) {
		if a.Digest == digest {
			return a.Memo
		}
	}
	if len(r.Attempts) > 0 {
		return r.Attempts[len(r.Attempts)-1].Memo
	}
	return r.Memo
}

// attemptWith returns the attempt that has a fingerprint, or nil.
func (r record) attemptWith(wanted string) *grading.Attempt {
	for _, a := range r.Attempts {
		var compact bytes.Buffer
		if json.Compact(&compact, a.Attempt) != nil || fingerprint(compact.Bytes()) != wanted {
			continue
		}
		var attempt grading.Attempt
		if json.Unmarshal(a.Attempt, &attempt) == nil {
			return &attempt
		}
	}
	return nil
}

func (r *record) put(a attemptRecord) {
	r.Attempts = slices.DeleteFunc(r.Attempts, func(old attemptRecord) bool { return old.Key == a.Key })
	r.Attempts = append(r.Attempts, a)
}

func fileRecords(attempt *grading.Attempt) (records []fileRecord) {
	built := map[string]string{}
	if attempt.Result != nil {
		for _, file := range attempt.Result.Sources {
			built[file.Name] = string(file.Data)
		}
	}
	for _, file := range attempt.Files {
		records = append(records, fileRecord{File: file, Text: built[file.Name]})
	}
	return records
}

// firstReport returns the report of a record, or nil if it has none.
func (r record) firstReport() *judge.Report {
	var report *judge.Report
	if json.Unmarshal(r.Report, &report) != nil {
		return nil
	}
	return report
}
