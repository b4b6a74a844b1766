package report

import (
	"html/template"
	"io"
	"path"
	"slices"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// A Page is the page of one attempt. The fields from Student on are for a class, and may be empty.
type Page struct {
	Attempt *grading.Attempt
	Locale  locale.Locale
	Student string
	Grade   *Grade
	Notes   []message.Message
	// IsForStaff names the hidden cases.
	IsForStaff bool `json:",omitempty"`
	// Kept is the body of a page that an earlier release wrote, for an attempt that has no result of its own.
	Kept template.HTML
	// Key is written into the page's head, so that a page which is up to date need not be made again.
	Key string
}

// IsScoreSet reports whether the teacher's score has replaced the judge's.
func (p Page) IsScoreSet() bool { return p.Grade != nil && p.Grade.IsSet }

// A Grade is what a class's page shows in place of the judge's score.
type Grade struct {
	Score, Max string // Score is empty while there is none
	IsSet      bool   // by the teacher
	Verdict    judge.Verdict
	Lines      []gradebook.Line
	Comment    string
}

// A PageView is what the template "result" shows.
type PageView struct {
	Page
	Problem grading.Problem
	Label   string
	Result  *judge.Result // nil if it gives no grade

	// These are the first screen.
	Happened      *run
	Advice        *message.Message
	Marks         []*mark
	SlipDeduction *float64
	Remarks       []message.Message // they bear on no score

	Sections []section
	Groups   []group
	Listings []listing
}

// Write writes a page that needs no other file.
func (p Page) Write(w io.Writer) error {
	return pagesIn(p.Locale).ExecuteTemplate(w, "student.html", p.View())
}

// View works out what the page shows.
func (p Page) View() PageView {
	a := p.Attempt
	view := PageView{Page: p, Problem: a.Problem, Label: p.Locale.Say(a.Problem.Label)}
	view.Problem.Title = catalog.TitleIn(p.Locale, a.Problem.Label, a.Problem.Name, a.Problem.Title)
	isInClass := p.Student != ""
	if isInClass { // the teacher's folders are not the student's business
		view.Problem.Name = path.Base(a.Problem.Name)
		view.Label = view.Problem.Name
	}
	isHeldBack := isInClass && a.Hold() != nil
	if a.Result != nil && !isHeldBack {
		view.addResult(a)
	}
	view.Listings = listingsOf(a.Sources(), view.Marks)
	return view
}

func (v *PageView) addResult(a *grading.Attempt) {
	v.Result = a.Result
	v.Notes = slices.Concat(v.Notes, a.ConcernsForStudent())
	v.Remarks = notesOf(a)
	if a.Result.Verdict == judge.CompileError {
		v.Advice = &a.Result.Cure
		other := a.Advice()
		if other != nil && other.Problem != "" {
			v.Advice = new(message.Join(a.Result.Cure, other.Message))
		}
		return
	}
	v.Happened = clearestRunOf(a)
	advice := a.Advice()
	if advice != nil && !advice.Message.IsZero() {
		v.Advice = &advice.Message
	}
	v.Marks = marksOf(spotsOf(a.Pointers(), a.Sources()))
	if !v.IsScoreSet() {
		v.SlipDeduction = a.Result.SlipDeduction
	}
	v.Sections = sectionsOf(a, v.Problem.Name)
	v.Groups = groupsOf(a.Result)
	for i := range v.Groups {
		v.Groups[i].namesHidden = v.IsForStaff
	}
}

// IsUngraded reports whether the page has no score to show.
func (v PageView) IsUngraded() bool {
	if v.Grade != nil {
		return v.Grade.Score == ""
	}
	return v.Result == nil
}
