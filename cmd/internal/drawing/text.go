package drawing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

const indent = "    "

// terminal measures alike on every machine.
var terminal = &runewidth.Condition{StrictEmojiNeutral: true}

var (
	legendLine = message.Define("drawing.legend", "({legend})")
	symbols    = message.Define("drawing.symbols", "S start, E exit, # wall, * path")
	withFault  = message.Define("drawing.with-fault", "{symbols}, X first fault")
)

// Text draws scenes one under another, each with its paths side by side, in at most rows lines of cells
// and the width of a screen. Only the last may be cropped, or have a fault.
func Text(scenes []*Scene, rows int, wording message.Wording) string {
	var drawings []string
	var legend message.Message
	for _, scene := range scenes {
		drawn, w := scene.draw(rows, wording)
		drawings = append(drawings, drawn)
		legend = scene.legend(w)
	}
	return strings.Join(drawings, "\n") + indent + legendLine.Part("legend", legend).In(wording) + "\n"
}

func (s *Scene) draw(rows int, wording message.Wording) (string, window) {
	const screenWidth, gap = 80, 5
	panels := s.panels()
	labelWidth := max(len(strconv.Itoa(s.Rows+s.Origin)), 2)
	room := (screenWidth-len(indent))/len(panels) - gap - labelWidth
	w := s.window(min(rows, mostShown), room/2)
	drawings := make([][]string, len(panels))
	for i, panel := range panels {
		drawings[i] = s.lines(panel, w, labelWidth, wording)
	}
	var text strings.Builder
	widthOf := func(title message.Message) int { return terminal.StringWidth(title.In(wording)) }
	titleWidth := 1 + max(widthOf(shortestTitle), widthOf(panels[0].title))
	panelWidth := labelWidth + max(2*(w.right-w.left)+2, titleWidth) + gap - 2
	for row := range drawings[0] {
		line := indent
		for _, drawing := range drawings {
			line += terminal.FillRight(drawing[row], panelWidth)
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String(), w
}

func (s *Scene) legend(w window) message.Message {
	legend := symbols
	if s.Fault != nil && w.holds(*s.Fault) {
		legend = withFault.Part("symbols", symbols)
	}
	note := s.cropNote(w)
	if note.IsZero() {
		return legend
	}
	return locale.Clauses(legend, note)
}

func (s *Scene) lines(panel panel, w window, labelWidth int, wording message.Wording) []string {
	marks := map[cell]byte{}
	for _, c := range slices.Concat(panel.path, panel.marks) {
		marks[c] = '*'
	}
	marks[s.Exit] = 'E'
	marks[s.Start] = 'S'
	if panel.fault != nil {
		marks[*panel.fault] = 'X'
	}
	margin := strings.Repeat(" ", labelWidth)
	lines := []string{margin + " " + panel.title.In(wording), margin + s.columnLabels(w)}
	for row := w.top; row < w.bottom; row++ {
		line := fmt.Appendf(nil, "%*d", labelWidth, row+s.Origin)
		for col := w.left; col < w.right; col++ {
			line = append(line, ' ', s.symbol(cell{Row: row, Col: col}, marks))
		}
		lines = append(lines, string(line))
	}
	return lines
}

func (s *Scene) symbol(c cell, marks map[cell]byte) byte {
	switch {
	case marks[c] != 0:
		return marks[c]
	case s.isFree(c):
		return '.'
	case s.whole().holds(c):
		return '#'
	}
	return ' '
}

// columnLabels numbers every column while numbers have one digit, and otherwise every fifth.
func (s *Scene) columnLabels(w window) (labels string) {
	haveOneDigit := w.right-1+s.Origin < 10
	for col := w.left; col < w.right; col++ {
		number := col + s.Origin
		at := 2*(col-w.left) + 1
		if number < 0 {
			at-- // for the sign
		}
		isLabelled := haveOneDigit || number%5 == 0
		if isLabelled && len(labels) <= at {
			labels += strings.Repeat(" ", at-len(labels)) + strconv.Itoa(number)
		}
	}
	return labels
}
