package report

import (
	"embed"
	"html/template"
	"io"
	"strings"
	"sync"

	"example.com/mazejudge/judge"
)

//go:embed *.html *.css *.js
var assets embed.FS

var pages = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"points": Points, "duration": duration, "memory": memory, "plain": Plain, "sentence": sentence, "count": Count,
		"words":   func(v judge.Verdict) string { return verdictWords[v] },
		"command": func(args []string) string { return Command(args...) },
		"lines":   func(data []byte) []string { return strings.Split(strings.TrimRight(Plain(string(data)), "\n"), "\n") },
		"share":   func(part, whole float64) int { return int(min(100, 100*part/max(whole, 1e-9)) + 0.5) },
		"float":   func(n int64) float64 { return float64(n) },
	}).ParseFS(assets, "*"))
})

// A Page is the page of one submission.
type Page struct {
	Run            // its Report is nil if nothing was judged
	Student string // empty outside a class
	// Score, if set, is the teacher's, in place of the judge's.
	Override *float64
	Notes    []string
	OutOf    float64
}

type section struct {
	*exhibit
	Title   string
	Figures []figure
}

// Write writes a page that needs no other file.
func (p Page) Write(w io.Writer) error {
	data := struct {
		Page
		Summary  []groupSummary
		Sections []section
		Cure     string
		Log      string
	}{Page: p}
	if p.Report != nil {
		data.Summary, data.Log = p.groups(), p.CompileLog
		if p.Verdict == judge.CompileError {
			data.Cure, data.Log, _ = strings.Cut(p.CompileLog, "\n")
		}
		if p.Counterexample != nil {
			data.Sections = append(data.Sections, p.section("The smallest failing maze found", p.exhibit()))
		}
		if first := p.firstFailure(); first != nil {
			data.Sections = append(data.Sections, p.section("First failure: "+first.Name, first))
		}
	}
	return pages().ExecuteTemplate(w, "student.html", data)
}

func (p Page) section(title string, shown *exhibit) section {
	s := section{exhibit: shown, Title: title}
	if shown.Grid != nil {
		s.Figures = newPicture(p.Problem.Format, shown.Grid, &shown.CaseResult).figures()
		if shown.big() {
			shown.Input, shown.Answer = "", ""
		}
	}
	return s
}

// An Overview is the teacher's page.
type Overview struct {
	Title, Problem string
	Isolation      judge.Isolation
	MaxScore       float64
	Counts         []Bar // of each status
	Mean, Median   float64
	Attention      []Student
	Warnings       []string
	Spread         []Bar
	Mistakes       []Bar
	Cases          []Bar
	Students       []Student
	Unused         []string // files of the download that belong to nobody
}

// A Bar is one row of a chart.
type Bar struct {
	Label   string
	Count   int
	Percent int // of the longest bar
}

// A Student is one row of the overview.
type Student struct {
	ID, Name, Status, Verdict, Score, Mistake, Note, Page string
}

// Write writes a page that needs no other file.
func (o Overview) Write(w io.Writer) error { return pages().ExecuteTemplate(w, "overview.html", o) }
