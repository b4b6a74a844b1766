package report

import (
	"example.com/mazejudge/cmd/internal/drawing"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	verdictAndReason = message.Define("report.verdict-and-reason", "{verdict}: {reason}")
	severalMazes     = message.Define("report.several-mazes", "{name}: {count:maze/mazes}")
	numberedMaze     = message.Define("report.numbered-maze", "Maze {number}")
	onlySomeDrawn    = message.Define("report.only-some-drawn", "Only the first {count} are drawn.")
	mazeWithNoPath   = message.Define("report.maze-with-no-path", "{name}: {rows}×{cols}, no path")
	mazeWithSteps    = message.Define("report.maze-with-steps", "{name}: {rows}×{cols}, shortest path {steps:step/steps}")
	mazeWithCells    = message.Define("report.maze-with-cells",
		"{name}: {rows}×{cols}, shortest path {steps:step/steps}, {cells:cell/cells}")
)

// Check returns the text for a saved output.
func Check(l locale.Locale, format *reference.Format, mazes []reference.Maze, t *judge.Trial) string {
	verdict := verdictLine(l, t.Verdict)
	if t.Verdict == judge.Accepted {
		return verdict + "\n"
	}
	const rows = 15
	heading := l.Say(verdictAndReason.Text("verdict", verdict).Text("reason", string(t.Reason)))
	why := Wrap(sentence(l.Say(t.Message), l.Wording()), "  ")
	return heading + "\n" + why + "\n" + drawing.Text(drawing.NewScenes(format, mazes, t), rows, l.Wording())
}

// Mazes describes each of a case's first mazes in a line, and draws it with a shortest path.
func Mazes(l locale.Locale, name string, format *reference.Format, mazes []reference.Maze) string {
	const most = 20
	if len(mazes) == 1 {
		return describe(l, message.Verbatim(Line(name)), format, mazes[0])
	}
	text := l.Say(severalMazes.Text("name", Line(name)).Int("count", len(mazes))) + "\n"
	for i, maze := range mazes[:min(most, len(mazes))] {
		text += "\n" + describe(l, numberedMaze.Int("number", i+1), format, maze)
	}
	if len(mazes) > most {
		text += "\n" + l.Say(onlySomeDrawn.Int("count", most)) + "\n"
	}
	return text
}

func describe(l locale.Locale, name message.Message, format *reference.Format, maze reference.Maze) string {
	const drawnRows = 40
	rows, cols := maze.Grid.Rows(), maze.Grid.Cols()
	var heading message.Message
	switch {
	case maze.Best == nil:
		heading = mazeWithNoPath.Part("name", name).Int("rows", rows).Int("cols", cols)
	case format.Output.LengthIn == reference.InCells:
		heading = mazeWithCells.Part("name", name).Int("rows", rows).Int("cols", cols).
			Int("steps", maze.Steps()).Int("cells", maze.Steps()+1)
	default:
		heading = mazeWithSteps.Part("name", name).Int("rows", rows).Int("cols", cols).Int("steps", maze.Steps())
	}
	scene := drawing.NewScene(format, maze.Grid, maze.Best, nil)
	return l.Say(heading) + "\n\n" + drawing.Text([]*drawing.Scene{scene}, drawnRows, l.Wording())
}
