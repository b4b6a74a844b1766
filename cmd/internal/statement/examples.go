package statement

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/mazejudge/cmd/internal/drawing"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	exampleTitle  = message.Define("statement.example", "**Example {n}**")
	exampleInput  = message.Define("statement.example-input", "Input:")
	exampleOutput = message.Define("statement.example-output", "Output:")
	inputInFile   = message.Define("statement.example-input-file", "Input ({file}):")
	outputInFile  = message.Define("statement.example-output-file", "Output ({file}):")
	outputIsEmpty = message.Define("statement.example-empty", "The output is empty.")
	drawingOfOne  = message.Define("statement.drawing", "A drawing, which is no part of the output:")
	drawingOfNth  = message.Define("statement.drawing-of", "A drawing of maze {n}, which is no part of the output:")
	moreSamples   = message.Define("statement.more-samples", "There is no room here for {count:sample/samples} more.")
	noExampleFits = message.Define("statement.no-example-fits", "The mazes are too big to show one here.")
)

// What is still worth reading on a page.
const (
	mostExamples = 10
	mostDrawings = 5 // of one example
	mostLines    = 150
	mostBytes    = 6000
	longestDrawn = 30 // rows or columns
)

var sampleName = lazily(`(?i)^(sample|example)s?$`)

// sampleGroups never has a hidden group. Nor does it give away a graded one, unless that is named as the samples.
func sampleGroups(p *judge.Problem) []*judge.Group {
	var named, ungraded []*judge.Group
	for _, group := range p.Groups {
		switch {
		case group.Hidden:
		case sampleName().MatchString(group.Name):
			named = append(named, group)
		case group.Points == 0:
			ungraded = append(ungraded, group)
		}
	}
	if named != nil {
		return named
	}
	return ungraded
}

// An example is an input with a right answer.
type example struct {
	mazes  []reference.Maze
	answer string
}

func writeExamples(to *page, p *judge.Problem, files fs.FS) error {
	examples, leftOut, err := samples(p, files)
	if err != nil {
		return err
	}
	if len(examples) == 0 {
		examples = madeUp(p.Format)
	}
	for i, shown := range examples {
		to.paragraph(exampleTitle.Int("n", i+1))
		shown.write(to, p.Format)
	}
	to.paragraph(
		when(len(examples) == 0, noExampleFits),
		when(len(examples) > 0 && leftOut > 0, moreSamples.Int("count", leftOut)),
	)
	return nil
}

func samples(p *judge.Problem, files fs.FS) (shown []example, leftOut int, err error) {
	for _, group := range sampleGroups(p) {
		ruled, _ := p.WithRuleOf(group.Name) // the group exists
		for _, c := range group.Cases {
			isPlainlyTooBig := c.Recipe != nil && c.Recipe.Rows*c.Recipe.Cols*max(1, c.Recipe.Mazes) > mostBytes
			if len(shown) == mostExamples || isPlainlyTooBig {
				leftOut++
				continue
			}
			mazes, err := c.Mazes()
			if err != nil {
				return nil, 0, err
			}
			if fitsAPage(p.Format, mazes) {
				shown = append(shown, example{mazes, answerOf(ruled, mazes, files, c)})
			} else {
				leftOut++
			}
		}
	}
	return shown, leftOut, nil
}

// answerOf prefers the stored answer, which may have a handout's own words, if the judge accepts it.
func answerOf(p *judge.Problem, mazes []reference.Maze, files fs.FS, c *judge.Case) string {
	ofReference := string(p.Format.AnswerTo(mazes))
	name := "cases/" + c.Name + ".ans"
	info, err := fs.Stat(files, name)
	if err != nil || c.Recipe != nil || !info.Mode().IsRegular() || info.Size() > mostBytes {
		return ofReference
	}
	stored, err := fs.ReadFile(files, name)
	if err != nil || !utf8.Valid(stored) {
		return ofReference
	}
	text := plainEnds.Replace(strings.TrimPrefix(string(stored), "\ufeff"))
	trial, _ := p.CheckAnswers(mazes, strings.NewReader(text)) // beside an error, there is no verdict
	if trial.Verdict != judge.Accepted {
		return ofReference
	}
	return text
}

func fitsAPage(f *reference.Format, mazes []reference.Maze) bool {
	fits := func(text []byte) bool { return len(text) <= mostBytes && bytes.Count(text, []byte("\n")) <= mostLines }
	return fits(f.TextOf(mazes)) && fits(f.AnswerTo(mazes))
}

// madeUp returns one small example that owes nothing to the problem's seed, or none if the format has no small maze.
func madeUp(f *reference.Format) []example {
	recipe := reference.Recipe{Kind: reference.Loops, Rows: 5, Cols: 7, Mazes: 2}.Fit(f)
	if recipe.Rows*recipe.Cols > mostBytes {
		return nil
	}
	grids, err := recipe.GenerateAll(f, "an example for the statement")
	if err != nil {
		return nil
	}
	mazes, err := f.SolveAll(grids)
	if err != nil || !fitsAPage(f, mazes) {
		return nil
	}
	return []example{{mazes, string(f.AnswerTo(mazes))}}
}

func (e example) write(to *page, f *reference.Format) {
	mazes := e.mazes
	inFile, outFile := f.Input.FileName(), f.Output.File
	to.paragraph(when(inFile == "", exampleInput), when(inFile != "", inputInFile.Text("file", code(inFile))))
	to.verbatim(string(f.TextOf(mazes)))
	if strings.Trim(e.answer, "\n") == "" {
		to.paragraph(outputIsEmpty)
	} else {
		to.paragraph(when(outFile == "", exampleOutput), when(outFile != "", outputInFile.Text("file", code(outFile))))
		to.verbatim(e.answer)
	}
	for i, maze := range mazes[:min(len(mazes), mostDrawings)] {
		if max(maze.Grid.Rows(), maze.Grid.Cols()) > longestDrawn {
			continue
		}
		to.paragraph(when(len(mazes) == 1, drawingOfOne), when(len(mazes) > 1, drawingOfNth.Int("n", i+1)))
		scene := drawing.NewScene(f, maze.Grid, maze.Best, nil)
		to.verbatim(unindented(drawing.Text([]*drawing.Scene{scene}, longestDrawn, to.locale.Wording())))
	}
}

func unindented(text string) string {
	lines := slices.Collect(strings.Lines(text))
	for i := range lines {
		lines[i] = strings.TrimPrefix(lines[i], "    ")
	}
	return strings.Join(lines, "")
}
