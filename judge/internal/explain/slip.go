package explain

import (
	"fmt"
	"strings"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/reference"
)

// OfSlip puts a printing slip into words. Its code is that of the first thing to mend.
func OfSlip(slip check.Slip, out *reference.OutputFormat) Diagnosis {
	var codes, sentences []string
	add := func(applies bool, code, sentence string) {
		if applies {
			codes, sentences = append(codes, code), append(sentences, sentence)
		}
	}
	add(slip.Notation != "", "other-format", fmt.Sprintf("You print cells as %q, as another problem does; this one wants %q.", slip.Notation, out.Cell))
	add(slip.Prose != check.NoProse && out.OtherText == reference.RejectText, "extra-text",
		"You print prompts or other text; this problem wants the answer and nothing else.")
	add(slip.Prose != check.NoProse && out.OtherText == reference.IgnoreText, "extra-text",
		"Your other text has cells or numbers in it, and they are read as part of the answer; leave them out.")
	add(slip.Shift != 0, "origin", fmt.Sprintf("You count rows and columns from %d; this problem counts from %d.", out.Origin+slip.Shift, out.Origin))
	add(slip.Swapped, "swapped", fmt.Sprintf("You print each cell's row and column the wrong way round; in %q, r is the row.", out.Cell))
	add(slip.Reversed, "reversed", "You print the path backwards, from the exit to the start; reverse it first.")
	add(slip.Start == check.EndMissing, "start-missing", "You leave out the start; this problem wants it as the first cell.")
	counted := !out.Has(reference.PartCells)
	add(slip.Start == check.EndExtra && counted, "start-extra", "Your length is one too many: count the steps, not the cells.")
	add(slip.Start == check.EndExtra && !counted && out.WithStart, "start-extra", "You print the start twice.")
	add(slip.Start == check.EndExtra && !counted && !out.WithStart, "start-extra", "You print the start; this problem begins with the cell after it.")
	add(slip.Exit == check.EndMissing, "exit-missing", "You stop one cell early; the exit is the path's last cell.")
	add(slip.Exit == check.EndExtra, "exit-extra", "You print the exit twice.")
	return *worded(mistake.Code(codes[0]), strings.Join(sentences, " "))
}
