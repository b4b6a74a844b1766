package class

import (
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/gradesheet"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/sheet"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// A firstFolder reads what a folder of format 1 kept only in its sheet, records and pages. Any of them may be gone.
// That format's words are fixed for good, so they can be looked for here.
type firstFolder struct {
	*course
	sheetRows map[string]sheet.Row // of grades.csv, by id
	groups    []string
	decided   map[string][]*entry
}

// Two columns of grades.csv.
var (
	lateColumn = slices.Index(gradesheet.FirstColumns, "late")
	noteColumn = slices.Index(gradesheet.FirstColumns, "note")
)

func (c *course) readFirstFolder() *firstFolder {
	first := &firstFolder{course: c, sheetRows: map[string]sheet.Row{}, decided: map[string][]*entry{}}
	for _, d := range c.log {
		first.decided[d.Student.ID] = append(first.decided[d.Student.ID], d)
	}
	text, _ := sheet.Read(c.file(gradesFile), nil) // without it, only some notes are lost
	table, _ := text.Find(func(t *sheet.Table) (isKnown, isExported bool) {
		return t.Column("late") == lateColumn && t.Column("note") == noteColumn, true
	})
	if table == nil {
		return first
	}
	for _, row := range table.Rows {
		first.sheetRows[row.Raw(0)] = row
	}
	for _, title := range table.Header.Cells {
		group, isGroup := strings.CutPrefix(title, "group:")
		if isGroup {
			first.groups = append(first.groups, group)
		}
	}
	return first
}

func (f *firstFolder) cell(id string, column int) string {
	return f.sheetRows[sheet.Harmless(id)].Raw(column)
}

var firstTitle = regexp.MustCompile(`<h1>(.*)</h1>`)

// problem describes one that cannot be opened any more.
func (f *firstFolder) problem(name string) problemRecord {
	p := problemRecord{Name: name, Title: filepath.Base(name), Label: message.Verbatim(name), Groups: f.groups}
	overview, _ := os.ReadFile(f.file(overviewFile)) // the name will do for a title
	match := firstTitle.FindSubmatch(overview)
	if match != nil {
		p.Title = html.UnescapeString(string(match[1]))
	}
	return p
}

const offRoster = "not on the roster"

func (f *firstFolder) wasOffRoster(id string) bool {
	return strings.HasSuffix(f.cell(id, noteColumn), offRoster)
}

// agreesWith reports whether a roster has just the students that the rows were made from.
func (f *firstFolder) agreesWith(roster *lms.Roster) bool {
	rows := f.state.Rows
	for i, m := range roster.Members {
		if i >= len(rows) || rows[i].ID != m.ID {
			return false
		}
	}
	return !slices.ContainsFunc(rows[len(roster.Members):], func(row Row) bool { return row.Digest == "" })
}

func (f *firstFolder) handIn(row Row) *handIn {
	h := &handIn{Digest: row.Digest, Record: row.ID, Origins: []string{originOf(f.state.Request.Submissions)}}
	h.Sender = lms.Sender{ID: row.ID, Name: row.Name}
	stored := f.readRecord(row.ID)
	var listing []grading.File
	for _, file := range stored.Files {
		listing = append(listing, file.File)
	}
	if digest(listing) != row.Digest { // the record is of a run that was never finished
		stored = record{}
		listing = nil
	}
	h.Sources = sourcesAmong(listing)
	files, isWhole := stored.work()
	if isWhole {
		h.Work = f.keepLater(workKind, encodeWork(files))
	}
	page, _ := os.ReadFile(f.file(pageFile(row.ID))) // a grade stands without its page
	h.Late = f.cell(row.ID, lateColumn) == "yes" || strings.Contains(string(page), firstLateNote)
	h.Outcome = f.outcome(row, stored.firstReport(), strings.Contains(string(page), firstSetMark))
	body := bodyOf(string(page))
	if body != "" {
		h.Outcome.FirstPage = f.keepLater("page.html", []byte(body))
	}
	return h
}

// work returns the files of a record, and whether it has the text of every source.
func (r record) work() (files []judge.File, isWhole bool) {
	for _, file := range r.Files {
		if file.SHA256 != "" && file.Text == "" {
			return nil, false
		}
		kept := judge.File{Name: file.Name}
		if file.SHA256 != "" {
			kept.Data = []byte(file.Text)
		}
		files = append(files, kept)
	}
	return files, r.firstReport() != nil
}

// outcome takes the judge's own score from the report where the row has the teacher's.
func (f *firstFolder) outcome(row Row, judged *judge.Report, wasSet bool) *outcome {
	o := &outcome{Problem: f.state.Problem.Digest}
	o.Outcome = gradesheet.Outcome{Status: row.Status, Verdict: row.Verdict, Score: row.Score, MaxScore: f.state.MaxScore}
	for _, d := range f.decided[row.ID] {
		wasSet = wasSet || d.Kind == gradebook.SetScore && d.Points.Float() == row.Score
		wasUsed := judged == nil || judged.Build.Main == d.File
		if d.Kind == chooseFile && wasUsed {
			o.Chosen = d.File
		}
	}
	isJudged := judged != nil && row.Verdict != ""
	switch {
	case wasSet && isJudged:
		o.Score = judged.Score
	case wasSet:
		o.Status = grading.Review
		o.Score = 0
	}
	o.Score = min(o.Score, o.MaxScore)
	if isJudged {
		o.takeReport(judged)
	}
	f.addNote(o, row.ID, judged)
	return o
}

func (o *outcome) takeReport(judged *judge.Report) {
	o.Main = judged.Build.Main
	if judged.Diagnosis != nil {
		o.Mistake = judged.Diagnosis.Code
	}
	for _, group := range judged.Groups {
		o.Groups = append(o.Groups, group.Score)
	}
	for _, c := range judged.Cases {
		if hasFailed(c) {
			o.Failed = append(o.Failed, c.Name)
		}
	}
}

func hasFailed(c judge.CaseResult) bool {
	return c.Verdict != judge.Accepted && c.Verdict != judge.Skipped
}

var (
	seeThePage = message.Define("migration.see-the-page", "it had no score; its page says why")
	// firstRemadeNotes are those that now follow from the log, the roster and the policy.
	firstRemadeNotes = regexp.MustCompile(`^(late|` + offRoster + `|the submission has changed since then|` +
		`that is more than the problem's points|score set by the teacher: .*|the teacher chose .*)$`)
)

// addNote keeps what the sheet said of the work itself.
func (f *firstFolder) addNote(o *outcome, id string, judged *judge.Report) {
	text := strings.ReplaceAll(strings.TrimPrefix(f.cell(id, noteColumn), "'"), ";'", ";")
	for _, d := range f.decided[id] {
		if strings.Contains(d.Reason, "; ") { // or it would pass for several notes
			text = strings.ReplaceAll(text, report.Line(d.Reason), "")
		}
	}
	kept := slices.DeleteFunc(strings.Split(text, "; "), firstRemadeNotes.MatchString)
	n := note{Message: message.Verbatim(strings.Join(kept, "; ")), IsPrivate: true}
	isNearLimit := func(c judge.CaseResult) bool { return c.NearLimit && hasFailed(c) }
	if judged != nil && slices.ContainsFunc(judged.Cases, isNearLimit) {
		n.Urgency = gradebook.Asks
	}
	switch {
	case strings.Join(kept, "") != "":
		o.Notes = []note{n}
	case o.Status != grading.Graded:
		o.Notes = []note{{Message: seeThePage, IsPrivate: true}}
	}
}

const (
	firstLateNote = `<p class="callout warn">Late.</p>`
	firstSetMark  = `<span class="soft">set by the teacher</span>`
)

var (
	firstBody     = regexp.MustCompile(`(?s)<p class="score">.*?</p>(.*)</html>`)
	firstCallouts = regexp.MustCompile(`(?s)<p class="callout warn">(Late\.|Score set by the teacher: .*?|` +
		`The teacher chose .*?|The submission has changed since then\.|That is more than the problem.*?)</p>`)
)

// bodyOf returns a page without its head and its grade, which are made anew.
func bodyOf(page string) string {
	match := firstBody.FindStringSubmatch(page)
	if match == nil {
		return ""
	}
	return strings.TrimSpace(firstCallouts.ReplaceAllString(match[1], ""))
}
