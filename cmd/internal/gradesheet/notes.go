package gradesheet

import (
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/judge/message"
)

// Notes that both a grading folder and the server give.
var (
	CameThroughStaff = message.Define("row.came-by-mail", "handed in through the teacher")
	NotOnRoster      = message.Define("row.not-on-roster", "not on the roster")
)

var (
	lastCounts = message.Define("download.several-attempts", "the last of {count} attempts counts ({date})")
	bestCounts = message.Define("row.best-counts", "attempt {number} of {count} is the best, and counts")
)

// LastCounts is for a student with several attempts.
func LastCounts(attempts int, date string) message.Message {
	return lastCounts.Int("count", attempts).Text("date", date)
}

// BestCounts is for a student with several attempts.
func BestCounts(grade gradebook.Grade, attempts int) message.Message {
	return bestCounts.Int("number", grade.Counted+1).Int("count", attempts)
}
