package class

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

// A Summary is what a run of grade or override tells the teacher.
type Summary struct {
	heading  string
	policy   string
	out      string
	results  []*result
	warnings []string

	isRegrade bool
	ran       int
	moves     []move
	kept      []string // the ids of those whose work is all from earlier downloads
	migration []string
	// focus is the student whom a decision was about, if they have a row.
	focus      *result
	isOverride bool

	hasUpload, isForMoodle, hasFeedback bool
}

func (c *course) summarise(results []*result, feedback feedbackZip, lackingPages int) *Summary {
	return &Summary{
		heading:     c.heading(),
		policy:      c.policyInWords(),
		out:         c.path,
		results:     results,
		warnings:    distinct(worded(slices.Concat(c.warnings(results, lackingPages), feedback.warnings))),
		isRegrade:   len(c.state.Rows) > 0,
		ran:         c.ran,
		moves:       c.moves(results),
		migration:   worded(c.tellOfMigration()),
		hasUpload:   c.roster.HasUpload(),
		isForMoodle: c.roster.IsWorksheet(),
		hasFeedback: len(feedback.items) > 0,
	}
}

func (c *course) heading() string {
	parts := []string{locale.English.Say(c.state.Problem.Label), filepath.Base(c.state.Request.Submissions)}
	if c.state.Download.Layout != "" {
		parts[1] += fmt.Sprintf(" (%s layout)", c.state.Download.Layout)
	}
	if c.state.Isolation != "" {
		parts = append(parts, "isolation: "+string(c.state.Isolation))
	}
	return strings.Join(parts, " · ")
}

var (
	ruleZone   = message.Define("policy.zone", "the download's times are read as {zone}")
	ruleAdjust = message.Define("policy.adjust", "adjustments from {file}")
	ruleRoster = message.Define("policy.roster", "roster {file}")
	ruleLines  = message.Define("policy.lines", "faulty lines are looked for")
)

func (c *course) policyInWords() string {
	rules := c.state.Policy.Rules(c.zone)
	if !c.state.Policy.Due.IsZero() && c.hasTimes() {
		rules = append(rules, ruleZone.Text("zone", c.zone.String()))
	}
	if c.state.Adjust.File != "" {
		rules = append(rules, ruleAdjust.Text("file", filepath.Base(c.state.Adjust.File)))
	}
	if c.roster != nil {
		rules = append(rules, ruleRoster.Text("file", filepath.Base(c.state.Request.Roster)))
	}
	if c.state.Lines {
		rules = append(rules, ruleLines)
	}
	return "Policy: " + strings.Join(worded(rules), "; ")
}

func worded(messages []message.Message) []string {
	var sentences []string
	for _, m := range messages {
		sentences = append(sentences, locale.English.Say(m))
	}
	return sentences
}

func distinct(sentences []string) []string {
	isSaid := map[string]bool{}
	var kept []string
	for _, sentence := range sentences {
		if !isSaid[sentence] {
			kept = append(kept, sentence)
		}
		isSaid[sentence] = true
	}
	return kept
}

func (s *Summary) focusOn(subject *student, cautions []message.Message) {
	s.isOverride = true
	s.warnings = append(s.warnings, worded(cautions)...)
	for _, r := range s.results {
		if r.student == subject {
			s.focus = r
		}
	}
}

// Count returns how many rows have a status.
func (s *Summary) Count(status grading.Status) int {
	count := 0
	for _, r := range s.results {
		if r.grade.Status == status {
			count++
		}
	}
	return count
}

// counts has a bar for each status that some row has.
func (s *Summary) counts() []report.Bar {
	var bars []report.Bar
	for _, status := range statuses {
		count := s.Count(status)
		if count > 0 {
			bars = append(bars, report.Bar{Label: string(status), Count: count})
		}
	}
	return bars
}

// attention returns the rows that a person should look at, the most urgent first.
func (s *Summary) attention() []*result {
	order := []grading.Status{grading.Error, grading.Review, grading.Graded, gradebook.Missing}
	listed := slices.DeleteFunc(slices.Clone(s.results), func(r *result) bool { return r.urgency() == gradebook.Informs })
	slices.SortStableFunc(listed, func(a, b *result) int {
		byStatus := slices.Index(order, a.grade.Status) - slices.Index(order, b.grade.Status)
		return cmp.Or(cmp.Compare(b.urgency(), a.urgency()), byStatus)
	})
	return listed
}

var (
	uploadToMoodle = message.Define("summary.upload-to-moodle", `When you give Moodle upload.csv, tick `+
		`"Allow updating records that have been modified more recently in Moodle than in the spreadsheet", `+
		`or it silently skips changed grades.`)
	thenUploadPages = message.Define("summary.then-upload-pages", "Upload feedback.zip after the grades.")
)

func (s *Summary) howToUpload() string {
	var steps []message.Message
	if s.isForMoodle {
		steps = append(steps, uploadToMoodle)
	}
	if s.hasFeedback {
		steps = append(steps, thenUploadPages)
	}
	return strings.Join(worded(steps), " ")
}
