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
		"float":    func(n int64) float64 { return float64(n) },
		"lines":    sourceLines,
		"memory":   memory,
		"plain":    Plain,
		"points":   Points,
		"say":      func(m message.Message) string { return Plain(locale.Say(m)) },
		"sentence": sentence,
		"capital":  capital,
		"share":    percentage,
		"words":    func(v judge.Verdict) string { return verdictWords[v] },
	}).ParseFS(assets, "*"))
})

func sourceLines(data []byte) []string {
	return strings.Split(strings.TrimRight(Plain(string(data)), "\n"), "\n")
}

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
	_ = JSON(sum, []message.Wording{message.English(), locale.English()})
	return hex.EncodeToString(sum.Sum(nil))
})

// pageView is what the template shows.
type pageView struct {
	Page
	Problem  grading.Problem
	Label    string
	Result   *judge.Result // nil if it gives no grade
	Advice   *judge.Advice
	Groups   []group
	Sections []section
}

// A section shows one failure.
type section struct {
	Title   string
	Trial   *judge.Trial
	Exhibit *grading.Exhibit // nil if the maze is hidden
	Advice  *judge.Advice
}

// Write writes a page that needs no other file.
func (p Page) Write(w io.Writer) error {
	a := p.Attempt
	view := pageView{Page: p, Problem: a.Problem, Label: locale.Say(a.Problem.Label)}
	isInClass := p.Student != ""
	if isInClass { // the teacher's folders are not the student's business
		view.Label = path.Base(a.Problem.Name)
	}
	isHeldBack := isInClass && a.Hold() != nil
	if a.Result != nil && !isHeldBack {
		view.addResult(a)
	}
	return pages().ExecuteTemplate(w, "student.html", view)
}

func (v *pageView) addResult(a *grading.Attempt) {
	v.Result = a.Result
	v.Groups = groupsOf(a.Result)
	v.Notes = slices.Concat(v.Notes, a.Concerns())
	if a.Result.Verdict == judge.CompileError {
		return
	}
	// The advice goes after the maze that it speaks of, if there is one.
	if shown := counterexampleOf(a); shown != nil {
		const title = "The smallest failing maze found"
		v.Sections = []section{{Title: title, Trial: shown.Trial, Exhibit: shown.Exhibit, Advice: a.Advice()}}
	} else {
		v.Advice = a.Advice()
	}
	if first := firstFailureOf(a); first != nil {
		title := "First failure: " + first.Name
		v.Sections = append(v.Sections, section{Title: title, Trial: first.Trial, Exhibit: first.Exhibit})
	}
}
