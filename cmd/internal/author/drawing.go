package author

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/mazejudge/reference"
)

func unmarked(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// IsDrawing reports whether the beginning of a file is a plain drawing rather than the format's own text.
func IsDrawing(format *reference.Format, head []byte) bool {
	text, _ := io.ReadAll(unmarked(bytes.NewReader(head))) // it may be cut inside a character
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
	limit := int64(format.MaxRows+64) * int64(4*format.MaxCols+64)
	text, err := io.ReadAll(io.LimitReader(unmarked(r), limit+1))
	if err != nil {
		return nil, err
	}
	rows, cols := 0, 0
	for line := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if width := len([]rune(string(bytes.Join(bytes.Fields(line), nil)))); width > 0 {
			if rows++; rows == 1 {
				cols = width
			}
		}
	}
	if int64(len(text)) > limit || rows > format.MaxRows || cols > format.MaxCols {
		return nil, fmt.Errorf("the drawing is bigger than the %d×%d that this problem allows", format.MaxRows, format.MaxCols)
	}
	drawing := reference.Format{MaxRows: rows, MaxCols: cols, Input: reference.InputFormat{
		Size: reference.SizeNone, Cells: reference.CellsPacked, Wall: "#", Free: ".", Ends: reference.EndsMarked, Start: "S", Exit: "E",
	}}
	if format.Input.Ends == reference.EndsCorners && !bytes.ContainsAny(text, "SE") {
		drawing.Input.Ends = reference.EndsCorners
	}
	return drawing.ReadGrid(bytes.NewReader(text))
}
