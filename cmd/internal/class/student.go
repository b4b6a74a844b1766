package class

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// gradeOne makes a student's row, record and page. It fails only if those cannot be written, or ctx ends.
func (g *grader) gradeOne(ctx context.Context, s *student, batch bool) (*Row, error) {
	row := &Row{ID: s.id, Name: s.name, Status: Missing}
	decision := g.folder.decisions.ByID[s.id]
	page := report.Page{Run: report.Run{Problem: g.Loaded, Label: path.Base(g.Loaded.Name)}, Student: strings.TrimSpace(s.name + " (" + s.id + ")"), OutOf: g.maxScore}
	if s.name == "" {
		page.Student = s.id
	}
	if s.handIn != nil {
		result, err := g.judge(ctx, s, row, decision.File, batch)
		if err != nil {
			return nil, err
		}
		page.Report = result
		if row.late = s.handIn.late || s.member != nil && s.member.late; row.late {
			row.notes = append(row.notes, "late")
		}
		row.notes = append(row.notes, inEnglish(s.handIn.notes)...)
	}
	row.apply(decision, g.maxScore)
	if row.Status == Missing {
		return row, nil
	}
	page.Notes, page.Override = slices.Clone(row.notes), decision.Score
	if row.Status == Error { // the cause speaks of the teacher's machine
		page.Notes = []string{"the judge could not run this program, which is no fault of yours; it will be graded again"}
	}
	if g.roster != nil && s.member == nil {
		row.notes, row.attention = append(row.notes, "not on the roster"), true
	}
	var html bytes.Buffer
	if err := page.Write(&html); err != nil {
		return nil, err
	}
	row.Page = path.Join(pagesFolder, slug(s.id)+".html")
	return row, disk.Write(g.folder.file(row.Page), html.Bytes())
}

// judge fills in the row and writes the record. It returns the report if that gives a score.
func (g *grader) judge(ctx context.Context, s *student, row *Row, chosen string, batch bool) (*judge.Report, error) {
	name := g.folder.file(recordsFolder, slug(s.id)+".json")
	var earlier struct {
		Memo judge.Memo `json:"memo"`
	}
	_ = load(name, &earlier) // a damaged record costs only the time to judge again
	files, err := g.reader.Files(s.handIn.entries, g.Judge.IsSource)
	var result *judge.Report
	switch {
	case !s.handIn.doubt.IsZero():
		err = s.handIn.doubt.Err(message.BadSubmission)
	case err == nil:
		submission := judge.Submission{Files: files, Main: chosen, Encoding: g.Encoding}
		result, err = g.Judge.Run(ctx, g.Loaded, submission, judge.RunOptions{Memo: &earlier.Memo, Batch: batch})
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	judged := record{FormatVersion: folderFormat, ID: s.id, Files: fileRecords(files, result), Report: result, Memo: &earlier.Memo}
	row.Digest, row.ran = digest(judged.Files), earlier.Memo.Learned()
	if row.take(result, err); row.Status != Graded {
		result = nil
	}
	if row.Status == Error && exists(name) { // what was judged before will count again once the cause is mended
		return nil, nil
	}
	return result, save(name, judged)
}

// take sets a row's status from the result of judging.
func (row *Row) take(result *judge.Report, err error) {
	switch {
	case message.KindOf(err) == message.BadSubmission, message.KindOf(err) == message.BadInput:
		row.Status, row.notes = Review, []string{strings.TrimSuffix(err.Error(), "; rename it, or give --lang")}
	case err != nil:
		row.Status, row.notes = Error, []string{err.Error()}
	case result.Diagnosis != nil && result.Diagnosis.Code == judge.NeedsEncoding:
		row.Status, row.notes = Review, []string{result.Diagnosis.Message}
	default:
		row.Status, row.Verdict, row.Score, row.main, row.warnings = Graded, result.Verdict, result.Score, result.Build.Main, result.Warnings
		if result.Diagnosis != nil {
			row.mistake = result.Diagnosis.Code
		}
		if result.SlipDeduction != nil {
			row.notes = append(row.notes, fmt.Sprintf("a printing slip cost %s points", report.Points(*result.SlipDeduction)))
		}
		for _, group := range result.Groups {
			row.groups = append(row.groups, group.Score)
		}
		for _, c := range result.Cases {
			if c.Verdict != judge.Accepted && c.Verdict != judge.Skipped {
				row.failed = append(row.failed, c.Name)
			}
			if c.NearLimit && c.Verdict != judge.Accepted && !row.attention {
				row.notes, row.attention = append(row.notes, c.Name+" failed close to a limit"), true
			}
		}
	}
}

// apply lays the teacher's decision over the judge's.
func (row *Row) apply(decision Decision, maxScore float64) {
	if decision.File != "" {
		row.notes = append(row.notes, "the teacher chose "+decision.File)
		if decision.Score == nil && decision.Reason != "" {
			row.notes[len(row.notes)-1] += ": " + decision.Reason
		}
	}
	if decision.Score == nil {
		return
	}
	note := "score set by the teacher: " + decision.Reason
	if row.Status == Graded {
		note += fmt.Sprintf(" (the judge gave %s)", report.Points(row.Score))
	}
	row.Status, row.Score, row.notes, row.attention = Graded, *decision.Score, append([]string{note}, row.notes...), false
	if decision.Digest != row.Digest {
		row.notes, row.attention = append(row.notes, "the submission has changed since then"), true
	}
	if row.Score > maxScore {
		row.notes, row.attention = append(row.notes, "that is more than the problem's points"), true
	}
}

func fileRecords(files []judge.File, result *judge.Report) (records []fileRecord) {
	built := map[string]string{}
	if result != nil {
		for _, file := range result.Sources {
			built[file.Name] = string(file.Data)
		}
	}
	for _, file := range files {
		record := fileRecord{Name: file.Name, Text: built[file.Name]}
		if file.Data != nil {
			record.SHA256 = fmt.Sprintf("%x", sha256.Sum256(file.Data))
		}
		records = append(records, record)
	}
	return records
}

func digest(files []fileRecord) string {
	sum := sha256.New()
	for _, file := range files {
		fmt.Fprintf(sum, "%q %s\n", file.Name, file.SHA256)
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}
