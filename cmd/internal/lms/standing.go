package lms

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/sheet"
)

// A Standing is what a Moodle worksheet says of a student's last attempt. The zero value says nothing.
type Standing struct {
	Stage Stage `json:"stage"`
	// Modified is the time of the last change, in Moodle's words.
	Modified string            `json:"modified,omitempty"`
	Arrival  gradebook.Arrival `json:"arrival,omitzero"`
	// ExtendedTo is the end of the student's extension, in Moodle's words.
	ExtendedTo string `json:"extended_to,omitempty"`
	// IsDisputed says that a worksheet which was given before had the same change less late.
	IsDisputed bool `json:"disputed,omitempty"`
}

// Time returns the last change as if in UTC, or the zero time if it cannot be read.
func (s Standing) Time() time.Time { return readMoodleDate(s.Modified) }

func readMoodleDate(written string) time.Time {
	_, date, _ := strings.Cut(written, ", ") // after the day of the week
	return readDate(date)
}

// A Stage says how far an attempt has come.
type Stage string

// The stages. Unread is that of a status in another language.
const (
	NotSubmitted Stage = "none"
	Draft        Stage = "draft"
	Submitted    Stage = "submitted"
	Reopened     Stage = "reopened"
	Unread       Stage = "unread"
)

var stagesByFirstWords = map[string]Stage{
	"no submission": NotSubmitted, "no attempt": NotSubmitted,
	"draft": Draft, "submitted": Submitted, "reopened": Reopened,
}

func (r *Roster) readStandings() {
	if r.kind != moodleWorksheet {
		return
	}
	modified := r.table.Column("Last modified (submission)")
	status := r.table.Column("Status")
	for _, m := range r.Members {
		m.team = m.row.Cell(r.table.Column("Group"))
		switch {
		case r.isTranslated():
			m.Standing = unreadStanding(r.cellsBeforeGrade(m)...)
		case status != sheet.NoColumn:
			m.Standing = readStatus(m.row.Cell(status))
			m.Standing.Modified = m.row.Cell(modified)
		}
	}
}

func (r *Roster) isTranslated() bool { return r.kind == moodleWorksheet && !r.table.Has("identifier") }

// cellsBeforeGrade has the status and the group, wherever a translated worksheet puts them.
func (r *Roster) cellsBeforeGrade(m *Member) []string {
	var cells []string
	for column := r.idColumn + 1; column < r.upload.gradeColumn; column++ {
		cells = append(cells, m.row.Cell(column))
	}
	return cells
}

// timeInStatus finds a time after a status's first part, in any language. It may be lateness, or an extension.
var timeInStatus = pattern(` - .*\pN`)

func unreadStanding(cells ...string) Standing {
	standing := Standing{Stage: Unread}
	if slices.ContainsFunc(cells, timeInStatus().MatchString) {
		standing.Arrival.Unknown = gradebook.WhetherLate
	}
	return standing
}

var lateMark = pattern(`\blate\b`)

// readStatus reads, for example, "Submitted for grading - 2 days 3 hours late - Graded".
func readStatus(written string) Standing {
	status := strings.ToLower(written)
	standing := unreadStanding(status)
	for words, stage := range stagesByFirstWords {
		if strings.HasPrefix(status, words) {
			standing = Standing{Stage: stage}
		}
	}
	for part := range strings.SplitSeq(status, " - ") {
		if lateMark().MatchString(part) {
			standing.Arrival = readLateness(part)
		}
	}
	_, extension, _ := strings.Cut(written, "Extension granted until: ")
	standing.ExtendedTo, _, _ = strings.Cut(extension, " -")
	return standing
}

// A unit is one in which Moodle says a length of time.
type unit struct {
	name   string
	length gradebook.Span
}

var units = []unit{
	{"year", 365 * gradebook.Day}, {"day", gradebook.Day}, {"hour", gradebook.Hour},
	{"min", gradebook.Minute}, {"sec", gradebook.Second},
}

var amountOfTime = pattern(`\b(\d{1,4}) (year|day|hour|min|sec)`)

// readLateness allows for Moodle's giving only the largest unit and the one after it.
// So "2 days late" is past two days, by up to an hour.
func readLateness(words string) gradebook.Arrival {
	amounts := amountOfTime().FindAllStringSubmatch(words, len(units))
	if amounts == nil {
		return gradebook.Arrival{Unknown: gradebook.HowLate}
	}
	var late gradebook.Span
	largest := len(units)
	for _, amount := range amounts {
		count, _ := strconv.Atoi(amount[1]) // it is at most four digits
		at := slices.IndexFunc(units, func(u unit) bool { return u.name == amount[2] })
		late += min(gradebook.Span(count), gradebook.LongestSpan/units[at].length) * units[at].length
		largest = min(largest, at)
	}
	precision := units[min(largest+1, len(units)-1)].length
	if precision == gradebook.Second {
		return gradebook.Arrival{Late: late}
	}
	return gradebook.Arrival{Late: late + gradebook.Second, Slack: precision - 2*gradebook.Second}
}
