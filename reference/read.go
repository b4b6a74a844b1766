package reference

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A SyntaxError says where and why a text is no maze.
type SyntaxError struct {
	Line  int
	Cause string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// ReadGrid reads one maze. Byte-order marks, any kind of line end, blank lines
// and extra spacing do no harm. A fault in the text is a [*SyntaxError].
func (f *Format) ReadGrid(r io.Reader) (*Grid, error) {
	in := &gridReader{format: f, lines: bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))}
	in.lines.Buffer(nil, 64<<10+32*f.MaxCols)
	in.lines.Split(splitLines)
	g, err := in.read()
	switch readErr := in.lines.Err(); {
	case errors.Is(readErr, bufio.ErrTooLong):
		return nil, &SyntaxError{in.line + 1, "the line is far too long for a row of this problem"}
	case readErr != nil:
		return nil, readErr
	case err != nil:
		return nil, &SyntaxError{max(in.line, 1), err.Error()}
	}
	return g, nil
}

type gridReader struct {
	format *Format
	lines  *bufio.Scanner
	line   int    // where a fault is reported
	rest   []byte // the unread part of that line
	grid   *Grid
	endAt  [2]int // the lines that gave the start and the exit
}

func (in *gridReader) read() (*Grid, error) {
	rows, cols, err := in.size()
	if err != nil {
		return nil, err
	}
	in.grid = NewGrid(rows, cols)
	style := in.format.Input.Ends
	if style == EndsBeforeGrid {
		if err := in.listedEnds(); err != nil {
			return nil, err
		}
	}
	if err := in.rows(); err != nil {
		return nil, err
	}
	if style == EndsAfterGrid {
		if err := in.listedEnds(); err != nil {
			return nil, err
		}
	}
	if in.nextLine() {
		return nil, fmt.Errorf("%s comes after the end of the %d×%d maze; remove it, or correct the size", quote(in.rest), rows, cols)
	}
	return in.grid, in.checkEnds()
}

func (in *gridReader) size() (rows, cols int, err error) {
	switch in.format.Input.Size {
	case SizeNone:
		return in.format.MaxRows, in.format.MaxCols, nil
	case SizeSide:
		rows, err = in.number("the length of a side")
		cols = rows
	case SizeRowsCols:
		if rows, err = in.number("the number of rows"); err == nil {
			cols, err = in.number("the number of columns")
		}
	}
	if err != nil {
		return 0, 0, err
	}
	return rows, cols, in.format.admitsSize(rows, cols)
}

func (in *gridReader) listedEnds() error {
	origin := in.format.Input.Origin
	for i, end := range in.ends() {
		name := symbolNames[symbolStart+i]
		row, err := in.number("the row of the " + name)
		if err != nil {
			return err
		}
		col, err := in.number("the column of the " + name)
		if err != nil {
			return err
		}
		*end, in.endAt[i] = Cell{row - origin, col - origin}, in.line
		if !in.grid.Contains(*end) {
			return fmt.Errorf("the %s, %d %d, is outside the %d×%d grid; rows and columns count from %d",
				name, row, col, in.grid.rows, in.grid.cols, origin)
		}
	}
	return nil
}

func (in *gridReader) ends() [2]*Cell { return [2]*Cell{&in.grid.Start, &in.grid.Exit} }

func (in *gridReader) rows() error {
	if len(in.rest) > 0 {
		return fmt.Errorf("%s is extra here; the grid begins on a line of its own", quote(in.rest))
	}
	symbols := in.format.Input.symbols()
	var short [256]int8 // one more than the index of each one-byte symbol
	for i, text := range symbols {
		if len(text) == 1 {
			short[text[0]] = int8(i + 1)
		}
	}
	for row := range in.grid.rows {
		if !in.nextLine() {
			return fmt.Errorf("the input ends after %d of its %d rows", row, in.grid.rows)
		}
		if err := in.row(row, symbols, &short); err != nil {
			return err
		}
		if row == 0 {
			in.noteCorner(0, Cell{})
		}
	}
	in.noteCorner(1, Cell{in.grid.rows - 1, in.grid.cols - 1})
	return nil
}

func (in *gridReader) noteCorner(end int, c Cell) {
	if in.format.Input.Ends == EndsCorners {
		*in.ends()[end], in.endAt[end] = c, in.line
	}
}

func (in *gridReader) row(row int, symbols []string, short *[256]int8) error {
	g, line, packed := in.grid, in.rest, in.format.Input.Cells == CellsPacked
	in.rest = nil
	walls := g.walls[row*g.cols : (row+1)*g.cols]
	col := 0
	for i := 0; i < len(line); i++ {
		if isSpace(line[i]) {
			continue
		}
		kind := int(short[line[i]]) - 1
		if kind < 0 || !packed && i+1 < len(line) && !isSpace(line[i+1]) {
			word, _ := cutWord(line[i:])
			if packed {
				word = []byte(string(bytes.Runes(word)[:1]))
			}
			if kind = indexOf(symbols, word); kind < 0 {
				return unknownSymbol(word, symbols)
			}
			i += len(word) - 1
		}
		if col < len(walls) {
			walls[col] = kind == symbolWall
		}
		if kind >= symbolStart {
			end := kind - symbolStart
			if first := in.endAt[end]; first != 0 {
				return fmt.Errorf("a second %s (%s); the first is on line %d", symbolNames[kind], symbols[kind], first)
			}
			*in.ends()[end], in.endAt[end] = Cell{row, col}, in.line
		}
		col++
	}
	if col != g.cols {
		return fmt.Errorf("this row has %d cells, but the maze has %d columns", col, g.cols)
	}
	return nil
}

func indexOf(symbols []string, word []byte) int {
	for i, text := range symbols {
		if text == string(word) {
			return i
		}
	}
	return -1
}

func unknownSymbol(word []byte, symbols []string) error {
	meanings := make([]string, len(symbols))
	for i, text := range symbols {
		meanings[i] = fmt.Sprintf("%s (%s)", text, symbolNames[i])
	}
	cause := fmt.Sprintf("%s is no cell; cells are %s", quote(word), strings.Join(meanings, ", "))
	if len(bytes.Trim(word, strings.Join(symbols, "")+",;")) == 0 {
		cause += ", with spaces between them"
	}
	return errors.New(cause)
}

func (in *gridReader) checkEnds() error {
	for i, end := range in.ends() {
		name := symbolNames[symbolStart+i]
		if in.endAt[i] == 0 {
			return fmt.Errorf("the maze has no %s; mark one cell with %s", name, in.format.Input.symbols()[symbolStart+i])
		}
		if !in.grid.Free(*end) {
			in.line = in.endAt[i]
			return fmt.Errorf("the %s is on a wall; in this problem %s is a wall and %s is free", name, in.format.Input.Wall, in.format.Input.Free)
		}
	}
	return nil
}

func (in *gridReader) number(what string) (int, error) {
	if !in.nextLine() {
		return 0, fmt.Errorf("the input ends before %s", what)
	}
	var word []byte
	word, in.rest = cutWord(in.rest)
	n, err := strconv.ParseInt(string(word), 10, 32)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%s is far too large for %s", quote(word), what)
	case err != nil:
		return 0, fmt.Errorf("expected %s, but found %s", what, quote(word))
	}
	return int(n), nil
}

// nextLine moves on to a line with unread text, and reports whether there is one.
func (in *gridReader) nextLine() bool {
	for line := in.line; len(in.rest) == 0 && in.lines.Scan(); {
		line++
		in.rest = in.lines.Bytes()
		for _, space := range wideSpaces {
			if bytes.Contains(in.rest, space) {
				in.rest = bytes.ReplaceAll(in.rest, space, []byte(" "))
			}
		}
		if in.rest = bytes.TrimSpace(in.rest); len(in.rest) > 0 {
			in.line = line
		}
	}
	return len(in.rest) > 0
}

// wideSpaces come with text pasted from a page or typed with a Chinese keyboard.
var wideSpaces = [][]byte{[]byte("\u00a0"), []byte("\u3000")}

func isSpace(b byte) bool { return b == ' ' || b == '\t' }

func cutWord(line []byte) (word, rest []byte) {
	end := bytes.IndexAny(line, " \t")
	if end < 0 {
		return line, nil
	}
	return line[:end], bytes.TrimLeft(line[end:], " \t")
}

// splitLines is bufio.ScanLines for LF, CRLF and a lone CR.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	line, _, found := bytes.Cut(data, []byte("\n"))
	if cr := bytes.IndexByte(line, '\r'); cr >= 0 && cr < len(line)-1 && line[cr+1] != '\r' {
		return cr + 1, line[:cr], nil
	}
	switch {
	case found:
		return len(line) + 1, line, nil
	case atEOF && len(data) > 0:
		return len(data), data, nil
	}
	return 0, nil, nil
}

func quote(text []byte) string {
	const longest = 24
	if runes := bytes.Runes(text[:min(len(text), 8*longest)]); len(runes) > longest {
		return strconv.Quote(string(runes[:longest]) + "…")
	}
	return strconv.Quote(string(text))
}
