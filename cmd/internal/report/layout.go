package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"example.com/mazejudge/judge/message"
)

const screenWidth = 80

// terminal measures alike in every locale, so that a text does not depend on the machine.
var terminal = &runewidth.Condition{StrictEmojiNeutral: true}

// Width returns how many columns of a terminal a line takes.
func Width(line string) int { return terminal.StringWidth(line) }

// PadRight adds spaces to a text, up to a width in a terminal.
func PadRight(text string, width int) string { return terminal.FillRight(text, width) }

// PadLeft puts the spaces in front.
func PadLeft(text string, width int) string { return terminal.FillLeft(text, width) }

var andMore = message.Define("report.and-more", "… and more")

// excerpt returns the first lines of a program's or a compiler's text, indented, escaped and cut.
func excerpt(text, indent string, most int, wording message.Wording) string {
	var shown strings.Builder
	for _, line := range firstLines(linesOf(text), most, wording) {
		shown.WriteString(strings.TrimRight(indent+cut(line, 2*screenWidth), " ") + "\n")
	}
	return shown.String()
}

// firstLines says so if it leaves some out, and so never leaves out just one.
func firstLines(lines []string, most int, wording message.Wording) []string {
	if len(lines) > most+1 {
		return append(lines[:most], andMore.In(wording))
	}
	return lines
}

// cut goes by width. It counts characters too, since some have no width.
func cut(line string, most int) string {
	runes := []rune(line)
	if len(runes) > most {
		line = string(runes[:most-1]) + "…"
	}
	return terminal.Truncate(line, most, "…")
}

// Points writes a score without needless digits.
func Points(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }

func duration(ms float64) string {
	if ms < 1000 {
		return fmt.Sprintf("%.0f ms", max(ms, 1))
	}
	return fmt.Sprintf("%.3g s", ms/1000)
}

func memory(kib int64) string { return fmt.Sprintf("%d MiB", (kib+1023)/1024) }
