package author

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	drawingTooBig = message.Define("author.drawing-too-big",
		"the drawing is bigger than the {rows}×{cols} that this problem allows")
	inDrawing = message.Define("author.in-drawing", "drawing {n}, where a blank line ends each: {cause}")
)

var drawingFormat = reference.InputFormat{
	Size:  reference.SizeNone,
	Cells: reference.CellsPacked,
	Ends:  reference.EndsMarked,
	Wall:  "#",
	Free:  ".",
	Start: "S",
	Exit:  "E",
}

// pastMark leaves out a byte-order mark, and reads the text in the encoding that the mark declares.
func pastMark(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

const drawnSymbols = "#.SE"

// IsDrawing reports whether the beginning of a file is a plain drawing rather than the format's own text.
func IsDrawing(format *reference.Format, head []byte) bool {
	text, _ := io.ReadAll(pastMark(bytes.NewReader(head))) // it may be cut inside a character
	text = bytes.TrimSpace(text)
	if len(text) == 0 || !strings.ContainsRune(drawnSymbols, rune(text[0])) {
		return false
	}
	in := &format.Input
	if in.Size != reference.SizeNone && in.Size != reference.SizeAbsent {
		return true // the format's own text would begin with a number
	}
	if in.Cells == reference.CellsPacked && hasOnly(text, in.Wall+in.Free+in.Start+in.Exit) {
		return false
	}
	_, err := format.ReadGrids(bytes.NewReader(head))
	hasEnds := bytes.ContainsRune(text, 'S') && bytes.ContainsRune(text, 'E')
	return err != nil && (hasEnds || hasOnly(text, drawnSymbols))
}

func hasOnly(text []byte, symbols string) bool { return len(bytes.Trim(text, symbols+" \t\r\n")) == 0 }

// ReadEither reads a drawing, or the format's own text. head is a copy of its beginning.
func ReadEither(format *reference.Format, head []byte, whole io.Reader) ([]*reference.Grid, error) {
	if IsDrawing(format, head) {
		return ReadDrawings(format, whole)
	}
	return format.ReadGrids(whole)
}

// mostDrawn is how many drawings of the largest size a file has room for.
const mostDrawn = 16

var blankLine = regexp.MustCompile(`(\r\n|\n)[ \t]*\r?\n|\r[ \t]*\r`)

// ReadDrawings reads rows of # for a wall, . for floor, S for the start and E for the exit. Where the ends are
// always the corners, they need no marks. Where an input may hold several mazes, a blank line parts them.
func ReadDrawings(format *reference.Format, r io.Reader) ([]*reference.Grid, error) {
	// This leaves room for blank lines, and for spaces between the cells.
	mostBytes := int64(format.MaxRows+64) * int64(4*format.MaxCols+64)
	if format.Input.Several() {
		mostBytes *= mostDrawn
	}
	text, err := io.ReadAll(io.LimitReader(pastMark(r), mostBytes+1))
	if err != nil {
		return nil, err
	}
	if int64(len(text)) > mostBytes {
		return nil, tooBigFor(format)
	}
	drawings := []string{string(text)}
	if format.Input.Several() {
		isEmpty := func(drawing string) bool { return strings.TrimSpace(drawing) == "" }
		drawings = slices.DeleteFunc(blankLine.Split(drawings[0], -1), isEmpty)
	}
	var grids []*reference.Grid
	for i, drawing := range drawings {
		g, err := readDrawing(format, []byte(drawing))
		if err != nil && len(drawings) > 1 {
			err = inDrawing.Int("n", i+1).Wrap(message.BadInput, err)
		}
		if err != nil {
			return nil, err
		}
		grids = append(grids, g)
	}
	return grids, nil
}

func tooBigFor(format *reference.Format) error {
	return drawingTooBig.Int("rows", format.MaxRows).Int("cols", format.MaxCols).Err(message.BadInput)
}

func readDrawing(format *reference.Format, text []byte) (*reference.Grid, error) {
	input := drawingFormat
	if format.Input.Free == " " && !bytes.Contains(text, []byte(input.Free)) {
		input.Free = " "
	}
	rows, cols := drawingSize(text, input.Free)
	if rows > format.MaxRows || cols > format.MaxCols {
		return nil, tooBigFor(format)
	}
	drawing := reference.Format{MaxRows: rows, MaxCols: cols, Input: input}
	if format.Input.Ends == reference.EndsCorners && !bytes.ContainsAny(text, "SE") {
		drawing.Input.Ends = reference.EndsCorners
		drawing.Input.Border = format.Input.Border
	}
	return drawing.ReadGrid(bytes.NewReader(text))
}

// drawingSize counts the lines that are not blank, and the cells on the first of them. A floor of spaces may have been
// cut from a line's end, so there the longest counts.
func drawingSize(text []byte, floor string) (rows, cols int) {
	isLineEnd := func(r rune) bool { return r == '\n' || r == '\r' }
	for line := range bytes.FieldsFuncSeq(text, isLineEnd) {
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		if floor == " " {
			cols = max(cols, utf8.RuneCount(bytes.TrimRight(line, " \t")))
		} else if rows == 0 {
			cols = utf8.RuneCount(bytes.Join(bytes.Fields(line), nil))
		}
		rows++
	}
	return rows, cols
}
