package export

import (
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// These are why the C++ validator rejects an output. The end of each id is the code that it passes to reject.
var (
	noLabel   = message.Define("validator.no-label", "an answer does not begin with its label, {label}")
	noHeading = message.Define("validator.no-heading", "the answer must begin with {heading}")
	badCell   = message.Define("validator.bad-cell", "a cell is not written as {cell}")
)

var plainReasons = []message.Message{
	message.Define("validator.off-floor", "a step enters a wall or leaves the grid"),
	message.Define("validator.cell-twice", "the path visits a cell twice"),
	message.Define("validator.wrong-end", "the path does not stop at the exit"),
	message.Define("validator.not-shortest", "the path is legal but not shortest"),
	message.Define("validator.not-first", "the path is not the first in the alphabet"),
	message.Define("validator.wrong-start", "the path does not begin at the start"),
	message.Define("validator.jump", "a step does not go to a side neighbour"),
	message.Define("validator.mark-on-wall", "a mark is on a wall"),
	message.Define("validator.ends-marked", "the start and the exit must have no mark"),
	message.Define("validator.ends-unmarked", "the start and the exit must have a mark too"),
	message.Define("validator.marks-apart", "the marks do not join the start to the exit"),
	message.Define("validator.stray-mark", "a mark is not joined to the others"),
	message.Define("validator.extra-marks", "there are more marks than a path needs"),
	message.Define("validator.moves-differ", "the cells and the moves describe different paths"),
	message.Define("validator.marks-differ", "the marks are not on the path that the answer lists"),
	message.Define("validator.path-and-none", "the output gives a path, and also says that there is none"),
	message.Define("validator.missed-path", "the output says that there is no path, but there is one"),
	message.Define("validator.false-path", "there is no path, and the output does not say so"),
	message.Define("validator.no-length", "the answer has no length"),
	message.Define("validator.no-cells", "the answer has no cells"),
	message.Define("validator.no-moves", "the answer has no moves"),
	message.Define("validator.no-maze", "the answer has no maze"),
	message.Define("validator.few-rows", "the printed maze has too few rows"),
	message.Define("validator.wrong-length", "the length is wrong"),
	message.Define("validator.extra-answer", "the output has an answer too many"),
	message.Define("validator.extra-number", "the output has a number too many"),
	message.Define("validator.wrong-order", "the parts of the answer are in the wrong order"),
	message.Define("validator.other-text", "the output has text that is no part of an answer"),
	message.Define("validator.mixed-line", "a line mixes the answer with other text"),
	message.Define("validator.extra-row", "the printed maze has a row too many"),
	message.Define("validator.bad-symbol", "a row of the printed maze has something that is no cell"),
	message.Define("validator.wrong-width", "a row of the printed maze has the wrong width"),
	message.Define("validator.other-maze", "the printed maze is not that of the input"),
	message.Define("validator.runs-on", "an answer runs on past its end"),
}

// reasonSettings gives the validator its words.
func reasonSettings(out *reference.OutputFormat, l locale.Locale) (settings []setting) {
	ofFormat := []message.Message{
		noLabel.Text("label", strings.TrimSpace(out.Label)),
		noHeading.Text("heading", out.Heading),
		badCell.Text("cell", out.Cell),
	}
	for _, reason := range slices.Concat(plainReasons, ofFormat) {
		code := strings.TrimPrefix(string(reason.ID()), "validator.")
		settings = append(settings, setting{"reason." + code, l.Say(reason)})
	}
	return settings
}
