package main

import (
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var locating = message.Define("progress.locating", "Looking for the faulty line")

// awaitLines runs a search for the lines of an attempt that has been shown, and returns the text of what it adds.
func awaitLines(attempt *grading.Attempt, search func() error) (string, error) {
	if !attempt.CanBeLocated() {
		return "", nil
	}
	known := len(attempt.Pointers())
	done := report.Waiting(locales.Text, locating)
	err := search()
	done()
	if err != nil {
		return "", err
	}
	warn(attempt.Unexplained)
	return report.Located(locales.Text, attempt, known), nil
}

// sayUnlessJSON prints text as it comes. JSON is printed once, at the end.
func sayUnlessJSON(asJSON bool, text string) error {
	if asJSON {
		return nil
	}
	return say(text)
}
