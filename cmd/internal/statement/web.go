package statement

import (
	"crypto/rand"
	"html/template"
	"io/fs"
	"strings"

	"example.com/mazejudge/cmd/internal/drawing"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

// A Web is a statement for a page that others' content must not steer. Its examples stand between its parts.
type Web struct {
	// Parts has one more than there are places for the examples.
	Parts []template.HTML
	// Examples are the samples. If there is no place for them, the author has written their own.
	Examples []Example
	// LeftOut counts the samples that are too big or too many.
	LeftOut int
	Locale  locale.Locale
}

// An Example is an input with a right answer, and its mazes to draw.
type Example struct {
	Input, Answer         string
	InputFile, AnswerFile string
	Scenes                []*drawing.Scene
}

// ForWeb is [Fill] as HTML. A problem with no statement gets a fresh one.
func ForWeb(p *judge.Problem, files fs.FS) (Web, error) {
	written := WithoutComments(p.Statement)
	if strings.TrimSpace(written) == "" {
		written = Fresh(p)
	}
	place := rand.Text() // so that no author writes it
	marking := usualFillers(files)
	marking["examples"] = func(to *page, _ *judge.Problem) error {
		to.add(place)
		return nil
	}
	written, err := marking.fill(p, written)
	if err != nil {
		return Web{}, err
	}
	web := Web{Locale: LocaleOf(p)}
	for part := range strings.SplitSeq(harmlessHTML(written), "<p>"+place+"</p>") {
		web.Parts = append(web.Parts, template.HTML(part))
	}
	examples, leftOut, err := samples(p, files)
	if len(examples) == 0 && len(web.Parts) > 1 {
		examples = madeUp(p.Format)
	}
	web.LeftOut = leftOut
	for _, e := range examples {
		web.Examples = append(web.Examples, e.forWeb(p.Format))
	}
	return web, err
}

// ExampleOf returns some mazes with the reference's answer. Its texts are empty if they are too long for a page.
func ExampleOf(f *reference.Format, mazes []reference.Maze) Example {
	shown := example{mazes: mazes, answer: string(f.AnswerTo(mazes))}.forWeb(f)
	if !fitsAPage(f, mazes) {
		shown.Input = ""
		shown.Answer = ""
	}
	return shown
}

func (e example) forWeb(f *reference.Format) Example {
	shown := Example{
		Input: string(f.TextOf(e.mazes)), Answer: e.answer, InputFile: f.Input.FileName(), AnswerFile: f.Output.File,
	}
	for i, maze := range e.mazes[:min(len(e.mazes), mostDrawings)] {
		scene := drawing.NewScene(f, maze.Grid, maze.Best, nil)
		if len(e.mazes) > 1 {
			scene.Number = i + 1
		}
		shown.Scenes = append(shown.Scenes, scene)
	}
	return shown
}

// Figures draws the example's mazes.
func (e Example) Figures(l locale.Locale) (figures []drawing.Figure) {
	for _, scene := range e.Scenes {
		figures = append(figures, scene.Figures(l.Wording())...)
	}
	return figures
}
