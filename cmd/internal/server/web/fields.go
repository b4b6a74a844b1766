package web

import (
	"cmp"
	"errors"
	"math"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge/message"
)

var (
	wantCount   = message.Define("site.want-count", "write a whole number, or leave it empty")
	wantAmount  = message.Define("site.want-amount", "write a number from 0 to {most}, or leave it empty")
	fileOrPaste = message.Define("site.file-or-paste",
		"there is both a file and pasted text; keep only the one that you mean")
	noSheet = message.Define("site.no-sheet", "choose a file, or paste its rows")
)

// A typed reads the values of a page's form. It keeps the first fault, with its field. An empty field is zero.
type typed struct {
	view.Form
	fault error
}

func (b *browser) typed() *typed { return &typed{Form: b.frame.Form} }

func (t *typed) refuse(field string, why message.Message) {
	t.fault = cmp.Or(t.fault, office.BadKey(field, why))
}

func (t *typed) number(field string) float64 {
	if t.Text(field) == "" {
		return 0
	}
	number, err := gradebook.ParseNumber(t.Text(field))
	if err != nil {
		t.refuse(field, message.Of(err))
	}
	return number
}

func (t *typed) amount(field string, most int) float64 {
	amount := t.number(field)
	if amount < 0 || amount > float64(most) {
		t.refuse(field, wantAmount.Int("most", most))
		return 0
	}
	return amount
}

func (t *typed) count(field string) int {
	const most = 10_000
	amount := t.amount(field, most)
	if amount != math.Trunc(amount) {
		t.refuse(field, wantCount)
	}
	return int(amount)
}

func (t *typed) percent(field string) gradebook.Percent {
	t.Values.Set(field, strings.TrimRight(t.Text(field), "%％")) // the label has the sign
	return gradebook.Percent(t.amount(field, 100))
}

func (t *typed) points(field string) gradebook.Points { return gradebook.PointsOf(t.number(field)) }

func (t *typed) spanIn(unit gradebook.Span) func(field string) gradebook.Span {
	return func(field string) gradebook.Span {
		amount := t.amount(field, int(gradebook.LongestSpan/unit))
		return gradebook.Span(time.Duration(amount * float64(unit)).Round(time.Millisecond))
	}
}

// moment reads a time in the zone that the form names.
func (t *typed) moment(field string) time.Time {
	if t.Text(field) == "" {
		return time.Time{}
	}
	moment, err := gradebook.ParseDue(t.Text(field), zoneNamed(t.Text("zone")))
	if err != nil {
		t.refuse(field, message.Of(err))
	}
	return moment
}

func forInput(t time.Time, zone *time.Location) string {
	if t.IsZero() {
		return ""
	}
	return strings.TrimSuffix(t.In(zone).Format("2006-01-02T15:04:05"), ":00")
}

// shownNumber leaves a field empty for 0.
func shownNumber(number float64) string {
	if number == 0 {
		return ""
	}
	return report.Points(number)
}

// ifTyped returns nil for an empty field.
func ifTyped[T any](t *typed, field string, read func(string) T) *T {
	if t.Text(field) == "" {
		return nil
	}
	return new(read(field))
}

// pasted returns a text area's content with the line ends that it had, which a browser changes.
func (b *browser) pasted(field string) string {
	if b.text(field) == "" {
		return ""
	}
	return strings.ReplaceAll(b.frame.Form.Values.Get(field), "\r\n", "\n")
}

// givenSheet returns the form's file, or the rows that are pasted.
func (b *browser) givenSheet() (office.Sheet, error) {
	files := b.frame.Form.Files
	rows := b.pasted("rows")
	sheet := office.Sheet{Data: []byte(rows), GradeColumn: b.text("grade_column")}
	switch {
	case len(files) > 0 && rows != "":
		return sheet, office.BadKey("rows", fileOrPaste)
	case len(files) > 0:
		sheet.Data = files[0].Data
		sheet.Encoding = b.text(api.EncodingPart)
	case rows == "":
		return sheet, office.BadKey(api.FilePart, noSheet)
	}
	return sheet, nil
}

// fieldAtFault has the field that mends a refusal which names none.
var fieldAtFault = map[message.ID]string{
	"server.bad-slug":           "slug",
	"server.slug-is-ours":       "slug",
	"server.no-files":           api.FilePart,
	"server.not-a-maze":         "maze",
	"server.bad-extra-attempts": "extra_attempts",
	"author.maze-exists":        "maze",
	"author.bad-case-name":      "case",
	"author.case-exists":        "case",
	"author.case-name-taken":    "case",
	"decision.no-reason":        "reason",
	"decision.bad-score":        "score",
	"decision.bad-points":       "add",
	"decision.add-after-score":  "add",
	"source.several-programs":   api.MainPart,
	"source.no-such-main":       api.MainPart,
	"sheet.not-utf8":            api.EncodingPart,
	"upload.which-column":       "grade_column",
}

// about says which field a refusal is about, if it names none.
func about(field string, err error) error {
	refusal, isRefusal := errors.AsType[*office.Refusal](err)
	if !isRefusal || refusal.Key != "" {
		return err
	}
	placed := *refusal
	placed.Key = field
	placed.Cause = refusal.Why
	return &placed
}
