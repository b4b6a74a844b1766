package report

import (
	"fmt"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// A spot is a line of the source, with all that is said of it.
type spot struct {
	judge.Place
	Kind     judge.PointerKind // the most important of its pointers'
	Messages []message.Message
	lines    []string // of its whole file; nil if the attempt has no such line
}

var kindsByImportance = []judge.PointerKind{
	judge.FaultPointer, judge.LoopPointer, judge.CrashPointer, judge.WarningPointer,
}

// rank puts a kind that only a later release knows last.
func rank(kind judge.PointerKind) int {
	place := slices.Index(kindsByImportance, kind)
	if place < 0 {
		return len(kindsByImportance)
	}
	return place
}

// spotsOf returns the lines that some pointers name, the most important first.
func spotsOf(pointers []judge.Pointer, sources []judge.File) []spot {
	pointers = slices.Clone(pointers)
	slices.SortStableFunc(pointers, func(a, b judge.Pointer) int { return rank(a.Kind) - rank(b.Kind) })
	var spots []spot
	for _, pointer := range pointers {
		at := slices.IndexFunc(spots, func(s spot) bool { return s.Place == pointer.Place })
		if at < 0 {
			at = len(spots)
			spots = append(spots, spot{Place: pointer.Place, Kind: pointer.Kind, lines: fileWith(pointer.Place, sources)})
		}
		spots[at].Messages = append(spots[at].Messages, pointer.Message)
	}
	return spots
}

func fileWith(place judge.Place, sources []judge.File) []string {
	for _, source := range sources {
		if source.Name != place.File {
			continue
		}
		lines := linesOf(string(source.Data))
		if place.Line >= 1 && place.Line <= len(lines) {
			return lines
		}
	}
	return nil
}

// text returns the sentences, with the line under them.
func (s spot) text(wording message.Wording) string {
	text := Wrap(message.Join(s.Messages...).In(wording), "  ")
	if s.lines == nil {
		return text
	}
	code := strings.TrimSpace(strings.ReplaceAll(s.lines[s.Line-1], "\t", " "))
	// A long line goes on below, since its fault may be at its end.
	const mostRows = 4
	margin := fmt.Sprintf("%d | ", s.Line)
	room := columnRoom - len(margin)
	for row := range strings.SplitSeq(terminal.Wrap(terminal.Truncate(code, mostRows*(room-1), "…"), room), "\n") {
		text += blockIndent + margin + row + "\n"
		margin = strings.Repeat(" ", len(margin)-len("| ")) + "| "
	}
	return text
}

// pointersText begins each spot with an empty line.
func pointersText(pointers []judge.Pointer, sources []judge.File, wording message.Wording) string {
	var text strings.Builder
	for _, s := range spotsOf(pointers, sources) {
		text.WriteString("\n" + s.text(wording))
	}
	return text.String()
}

// Located returns the text of the pointers after the first known ones, or nothing if there are no more.
func Located(l locale.Locale, a *grading.Attempt, known int) string {
	pointers := a.Pointers()
	return pointersText(pointers[min(known, len(pointers)):], a.Sources(), l.Wording())
}
