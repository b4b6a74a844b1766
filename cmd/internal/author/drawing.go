package author

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var drawingTooBig = message.Define("author.drawing-too-big",
	"the drawing is bigger than the {rows}×{cols} that this problem allows")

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

// IsDrawing reports whether the beginning of a file is a plain drawing rather than the format's own text.
func IsDrawing(format *reference.Format, head []byte) bool {
	text, _ := io.ReadAll(pastMark(bytes.NewReader(head))) // it may be cut inside a character
	text = bytes.TrimSpace(text)
	if len(text) == 0 || !strings.ContainsRune("#.SE", rune(text[0])) {
		return false
	}
	if format.Input.Size != reference.SizeNone {
		return true // the format's own text would begin with a number
	}
	_, err := format.ReadGrid(bytes.NewReader(head))
	return err != nil && bytes.ContainsRune(text, 'S') && bytes.ContainsRune(text, 'E')
}

// ReadDrawing reads rows of # for a wall, . for floor, S for the start and E for the exit.
// Where the ends are always the corners, they need no marks.
func ReadDrawing(format *reference.Format, r io.Reader) (*reference.Grid, error) {
	// This leaves room for blank lines, and for spaces between the cells.
	mostBytes := int64(format.MaxRows+64) * int64(4*format.MaxCols+64)
	text, err := io.ReadAll(io.LimitReader(pastMark(r), mostBytes+1))
	if err != nil {
		return nil, err
	}
	rows, cols := drawingSize(text)
	if int64(len(text)) > mostBytes || rows > format.MaxRows || cols > format.MaxCols {
		return nil, drawingTooBig.Int("rows", format.MaxRows).Int("cols", format.MaxCols).Err(message.BadInput)
	}
	drawing := reference.Format{MaxRows: rows, MaxCols: cols, Input: drawingFormat}
	if format.Input.Ends == reference.EndsCorners && !bytes.ContainsAny(text, "SE") {
		drawing.Input.Ends = reference.EndsCorners
	}
	return drawing.ReadGrid(bytes.NewReader(text))
}

// drawingSize counts the lines that are not blank, and the cells on the first of them.
func drawingSize(text []byte) (rows, cols int) {
	isLineEnd := func(r rune) bool { return r == '\n' || r == '\r' }
	for line := range bytes.FieldsFuncSeq(text, isLineEnd) {
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		if rows == 0 {
			cols = utf8.RuneCount(bytes.Join(bytes.Fields(line), nil))
		}
		rows++
	}
	return rows, cols
}
