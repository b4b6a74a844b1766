package statement

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	printStandard = message.Define("statement.print-standard", "Print to standard output.")
	printToFile   = message.Define("statement.print-to-file",
		"Print to the file {file}, in the folder where your program runs. **Standard output does not count.**")
	answerEach = message.Define("statement.answer-each",
		"Give an answer for each maze, in the order of the input. Begin each answer on a new line.")
	sameLabel     = message.Define("statement.same-label", "An answer always begins with the label {label}.")
	numberedLabel = message.Define("statement.numbered-label",
		"An answer always begins with a label: {first} for the first maze, {second} for the second, and so on.")
	spaceAfterLabel = message.Define("statement.space-after-label", "A space or a new line follows the label.")
	lineAfterLabel  = message.Define("statement.line-after-label", "Begin a new line after the label.")

	printOnePart = message.Define("statement.print-one-part", "For a path from the start to the exit, print:")
	printParts   = message.Define("statement.print-parts",
		"For a path from the start to the exit, print these in this order, and end each with a new line:")
	headingPart     = message.Define("statement.heading-part", "The text {heading}.")
	headingOptional = message.Define("statement.heading-optional", "You may leave it out.")
	stepsPart       = message.Define("statement.steps-part", "Its length: the number of **steps**.")
	cellCountPart   = message.Define("statement.cell-count-part",
		"Its length: the number of its **cells**. The start and the exit both count.")
	lengthInText = message.Define("statement.length-in-text",
		"The length may stand in a sentence, if it is the only number there.")
	cellsPart = message.Define("statement.cells-part",
		"Its cells in order, each as {cell}, where `r` is the row and `c` is the column.")
	cellsCountFrom = message.Define("statement.cells-count-from",
		"They count **from {origin}**, so the top left cell is {corner}.")
	cellPerLine      = message.Define("statement.cell-per-line", "Put one cell on each line.")
	spaceBetween     = message.Define("statement.space-between", "Put a space between two cells.")
	separatorBetween = message.Define("statement.separator-between", "Put {separator} between two cells.")
	withStart        = message.Define("statement.with-start", "Begin with the start, and end with the exit.")
	withoutStart     = message.Define("statement.without-start", "**Leave out the start**, and end with the exit.")
	movesPart        = message.Define("statement.moves-part",
		"Its moves, as one string of `L` (left), `R` (right), `U` (up) and `D` (down).")
	mazePart = message.Define("statement.maze-part",
		"The rows of the maze as they are in the input, but with {mark} in place of each cell of the path.")
	markEnds  = message.Define("statement.mark-ends", "**Mark the start and the exit too.**")
	leaveEnds = message.Define("statement.leave-ends", "**Do not mark the start or the exit**: leave them as they are.")

	noPathSays  = message.Define("statement.no-path-says", "If there is no path, print {phrase} in place of the above.")
	noPathAlso  = message.Define("statement.no-path-also", "Any one of these will do too: {phrases}.")
	inUTF8      = message.Define("statement.in-utf8", "Print these words in UTF-8.")
	inEncodings = message.Define("statement.in-encodings", "The words may be in UTF-8, or in: {encodings}.")

	startIsExit = message.Define("statement.start-is-exit", "The start may be the exit. Then the path has no step.")
	lengthThen  = message.Define("statement.length-then", "Its length is {length}.")
	oneCellThen = message.Define("statement.one-cell-then", "Print its one cell once.")
	noCellThen  = message.Define("statement.no-cell-then", "Its list of cells is empty.")
	noMoveThen  = message.Define("statement.no-move-then", "Its string of moves is empty.")

	nothingElse  = message.Define("statement.nothing-else", "Print nothing else, not even a prompt.")
	otherIgnored = message.Define("statement.other-ignored", "Other text, such as a prompt, is ignored.")
	ownLines     = message.Define("statement.own-lines",
		"But give it lines of its own, and put nothing in it that looks like a part of an answer.")
	noNumbers  = message.Define("statement.no-numbers", "That includes any number.")
	everyCell  = message.Define("statement.every-cell", "Every {cell} that you print counts as a step.")
	doNotEcho  = message.Define("statement.do-not-echo", "So do not repeat the start or the exit in that form.")
	phraseOnly = message.Define("statement.phrase-only",
		"These words count even in other text, so use them only if there is no path: {phrases}.")
)

func writeOutput(to *page, p *judge.Problem) error {
	f := p.Format
	out := &f.Output
	to.paragraph(when(len(p.Drivers) > 0, driverPrints))
	to.paragraph(
		when(out.File == "", printStandard),
		when(out.File != "", printToFile.Text("file", code(out.File))),
		when(f.Input.Several(), answerEach),
	)
	to.paragraph(label(f)...)
	parts := partsOfAnAnswer(out)
	to.paragraph(when(len(parts) == 1, printOnePart), when(len(parts) > 1, printParts))
	to.list(parts)
	to.paragraph(whichPath(p)...)
	to.paragraph(withNoPath(out)...)
	to.paragraph(withNoStep(f)...)
	to.paragraph(append(otherText(out), encodings(out))...)
	return nil
}

func label(f *reference.Format) sentences {
	out := &f.Output
	if out.Label == "" {
		return nil
	}
	first, second := out.LabelOf(1), out.LabelOf(2)
	begins := sameLabel.Text("label", code(first))
	if f.Input.Several() && first != second {
		begins = numberedLabel.Text("first", code(first)).Text("second", code(second))
	}
	mazeMayBeNext := out.Parts[0] == reference.PartMaze
	return sentences{begins, when(mazeMayBeNext, lineAfterLabel), when(!mazeMayBeNext, spaceAfterLabel)}
}

func partsOfAnAnswer(out *reference.OutputFormat) (items []sentences) {
	if out.Heading != "" {
		isOptional := out.OtherText == reference.IgnoreText
		items = append(items, sentences{headingPart.Text("heading", code(out.Heading)), when(isOptional, headingOptional)})
	}
	for _, part := range out.Parts {
		items = append(items, partOfAnAnswer(out, part))
	}
	return items
}

func partOfAnAnswer(out *reference.OutputFormat, part reference.Part) sentences {
	switch part {
	case reference.PartLength:
		inCells := out.LengthIn == reference.InCells
		return sentences{when(inCells, cellCountPart), when(!inCells, stepsPart), when(out.LengthInText, lengthInText)}
	case reference.PartMoves:
		return sentences{movesPart}
	case reference.PartMaze:
		return sentences{
			mazePart.Text("mark", code(out.Mark)),
			when(out.MarkEnds, markEnds),
			when(!out.MarkEnds, leaveEnds),
		}
	}
	origin := strconv.Itoa(out.Origin)
	corner := strings.NewReplacer("r", origin, "c", origin).Replace(out.Cell)
	return sentences{
		cellsPart.Text("cell", code(out.Cell)),
		cellsCountFrom.Int("origin", out.Origin).Text("corner", code(corner)),
		betweenCells(out.Separator),
		when(out.WithStart, withStart),
		when(!out.WithStart, withoutStart),
	}
}

func betweenCells(separator string) message.Message {
	switch {
	case strings.TrimSpace(separator) != "":
		return separatorBetween.Text("separator", code(separator))
	case separator == "" || strings.Contains(separator, "\n"):
		return cellPerLine
	}
	return spaceBetween
}

func withNoPath(out *reference.OutputFormat) sentences {
	if len(out.NoPath) == 0 {
		return nil
	}
	others := out.NoPath[1:]
	return sentences{
		noPathSays.Text("phrase", code(out.NoPath[0])),
		when(len(others) > 0, noPathAlso.Part("phrases", codes(others))),
	}
}

func withNoStep(f *reference.Format) sentences {
	if !startMayBeExit(f) {
		return nil
	}
	out := &f.Output
	hasCells := out.Has(reference.PartCells)
	return sentences{
		startIsExit,
		when(out.Has(reference.PartLength), lengthThen.Int("length", out.Length(0))),
		when(hasCells && out.WithStart, oneCellThen),
		when(hasCells && !out.WithStart, noCellThen),
		when(out.Has(reference.PartMoves), noMoveThen),
	}
}

func startMayBeExit(f *reference.Format) bool {
	if f.Input.Ends != reference.EndsCorners {
		return f.Input.Ends != reference.EndsMarked
	}
	oneCell := 1
	if f.Input.Border {
		oneCell = 3
	}
	rows, cols := f.Smallest()
	return max(rows, cols) == oneCell
}

func otherText(out *reference.OutputFormat) sentences {
	if out.OtherText == reference.RejectText {
		return sentences{nothingElse}
	}
	hasCells := out.Has(reference.PartCells)
	inBrackets := hasCells && !strings.ContainsAny(strings.TrimSpace(out.Cell)[:1], "rc")
	said := sentences{
		otherIgnored,
		when(!inBrackets || len(out.Parts) > 1, ownLines),
		when(out.Has(reference.PartLength) || hasCells && !inBrackets, noNumbers),
		when(inBrackets, everyCell.Text("cell", code(out.Cell))),
		when(inBrackets, doNotEcho),
	}
	if len(out.NoPath) > 0 {
		said = append(said, phraseOnly.Part("phrases", codes(out.NoPath)))
	}
	return said
}

func encodings(out *reference.OutputFormat) message.Message {
	isUTF8 := func(name string) bool { return strings.EqualFold(name, "utf-8") }
	others := slices.DeleteFunc(slices.Clone(out.Encodings), isUTF8)
	if len(others) > 0 {
		return inEncodings.Part("encodings", codes(others))
	}
	words := out.Heading + out.Label + strings.Join(out.NoPath, "")
	return when(strings.ContainsFunc(words, func(r rune) bool { return r > unicode.MaxASCII }), inUTF8)
}
