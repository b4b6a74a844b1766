package report

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"html/template"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

//go:embed *.html *.css *.js
var assets embed.FS

var pages = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"count":    Count,
		"duration": duration,
		"fields":   strings.Fields,
		"float":    func(n int64) float64 { return float64(n) },
		"isList":   isList,
		"reason":   reasonInWords,
		"memory":   memory,
		"plain":    Plain,
		"points":   Points,
		"say":      func(m message.Message) string { return Plain(locale.English.Say(m)) },
		"sentence": sentence,
		"capital":  capital,
		"share":    percentage,
		"words":    VerdictWords,
		"isLong":   isLongID,
	}).ParseFS(assets, "*"))
})

// isLongID reports whether an id would push a table off the page if it could not break.
func isLongID(id string) bool { return Width(id) > 24 }

func percentage(part, whole float64) int { return int(min(100, 100*part/max(whole, 1e-9)) + 0.5) }

// A Page is the page of one attempt. The other fields are for a class, and may be empty.
type Page struct {
	Attempt *grading.Attempt
	Student string
	Grade   *Grade
	Notes   []message.Message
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

// Edition changes whenever the same page would be written differently.
var Edition = sync.OnceValue(func() string {
	sum := sha256.New()
	names, _ := fs.Glob(assets, "*") // the pattern is right, and embedded files can be read
	for _, name := range names {
		content, _ := assets.ReadFile(name)
		sum.Write(content)
	}
	_ = JSON(sum, []message.Wording{message.English(), locale.English.Wording()})
	return hex.EncodeToString(sum.Sum(nil))
})

// pageView is what the template shows.
type pageView struct {
	Page
	Problem grading.Problem
	Label   string
	Result  *judge.Result // nil if it gives no grade

	// These are the first screen.
	Happened      *run
	Advice        *message.Message
	Marks         []*mark
	SlipDeduction *float64

	Sections []section
	Groups   []group
	Listings []listing
}

// Write writes a page that needs no other file.
func (p Page) Write(w io.Writer) error {
	a := p.Attempt
	view := pageView{Page: p, Problem: a.Problem, Label: locale.English.Say(a.Problem.Label)}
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
	return pages().ExecuteTemplate(w, "student.html", view)
}

func (v *pageView) addResult(a *grading.Attempt) {
	v.Result = a.Result
	v.Notes = slices.Concat(v.Notes, a.ConcernsForStudent())
	if a.Result.Verdict == judge.CompileError {
		v.Advice = &a.Result.Cure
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
}

// IsUngraded reports whether the page has no score to show.
func (v pageView) IsUngraded() bool {
	if v.Grade != nil {
		return v.Grade.Score == ""
	}
	return v.Result == nil
}
