package reference

import (
	"bufio"
	"bytes"
	"io"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A lineReader hands out the lines that have text, however the file was saved.
type lineReader struct {
	scanner *bufio.Scanner
	line    int    // the number of the last line that had text
	rest    []byte // the unread part of that line
}

func newLineReader(r io.Reader, longestLine int) lineReader {
	scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	scanner.Buffer(nil, longestLine)
	scanner.Split(splitLines)
	return lineReader{scanner: scanner}
}

// findText moves on to a line with unread text, and reports whether there is one.
func (l *lineReader) findText() bool {
	line := l.line
	for len(l.rest) == 0 {
		if !l.scanner.Scan() {
			return false
		}
		line++
		l.rest = bytes.TrimSpace(withPlainSpaces(l.scanner.Bytes()))
	}
	l.line = line
	return true
}

// takeWord returns the next word of the line.
func (l *lineReader) takeWord() []byte {
	word := firstWord(l.rest)
	l.rest = bytes.TrimLeft(l.rest[len(word):], " \t")
	return word
}

// takeRest returns all that is left of the line.
func (l *lineReader) takeRest() []byte {
	rest := l.rest
	l.rest = nil
	return rest
}

// wideSpaces come with text pasted from a page or typed with a Chinese keyboard.
var wideSpaces = [][]byte{[]byte("\u00a0"), []byte("\u3000")}

func withPlainSpaces(line []byte) []byte {
	for _, space := range wideSpaces {
		if bytes.Contains(line, space) { // ReplaceAll would copy the line in any case
			line = bytes.ReplaceAll(line, space, []byte(" "))
		}
	}
	return line
}

func isSpace(b byte) bool { return b == ' ' || b == '\t' }

func firstWord(text []byte) []byte {
	end := bytes.IndexAny(text, " \t")
	if end < 0 {
		return text
	}
	return text[:end]
}

// splitLines is bufio.ScanLines for LF, CRLF and a lone CR.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	line, _, found := bytes.Cut(data, []byte("\n"))
	cr := bytes.IndexByte(line, '\r')
	hasLoneCR := cr >= 0 && cr < len(line)-1 && line[cr+1] != '\r'
	switch {
	case hasLoneCR:
		return cr + 1, line[:cr], nil
	case found:
		return len(line) + 1, line, nil
	case atEOF && len(data) > 0:
		return len(data), data, nil
	}
	return 0, nil, nil
}

// quote shows the beginning of a file's text, escaped and cut.
func quote(text []byte) string {
	const longest = 24
	runes := bytes.Runes(text[:min(len(text), 8*longest)])
	if len(runes) > longest {
		return strconv.Quote(string(runes[:longest]) + "…")
	}
	return strconv.Quote(string(text))
}
