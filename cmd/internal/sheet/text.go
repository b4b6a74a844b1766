// Package sheet reads CSV files as people and spreadsheets save them, and writes ones that are safe to open.
package sheet

import (
	"bytes"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/mazejudge/judge/message"
)

var (
	tooBig     = message.Define("sheet.too-big", "{file} is over the limit of {mib} MiB for a sheet")
	isWorkbook = message.Define("sheet.workbook", "{file} is a workbook, not a CSV file; save it as CSV UTF-8")
	notUTF8    = message.Define("sheet.not-utf8",
		"{file} is not UTF-8; save it as CSV UTF-8, or name its encoding, as in --encoding gbk")
)

const maxBytes = 32 << 20

// The first bytes of .xlsx and of .xls files.
const (
	zipSignature      = "PK\x03\x04"
	oldExcelSignature = "\xd0\xcf\x11\xe0"
)

const byteOrderMark = "\ufeff"

// A Text is a sheet's content, in UTF-8 and with plain line ends.
type Text struct {
	File    string // for messages
	Content string
	Marked  bool // it began with a byte-order mark
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Read reads a file. named is its encoding if it is not Unicode, and may be nil.
func Read(file string, named encoding.Encoding) (Text, error) {
	data, err := readUpTo(file, maxBytes+1)
	if err != nil {
		return Text{}, message.WithKind(message.BadInput, err)
	}
	return Decode(file, data, named)
}

// Decode is Read for bytes that are on no disk. Messages call them file.
func Decode(file string, data []byte, named encoding.Encoding) (Text, error) {
	switch {
	case len(data) > maxBytes:
		return Text{}, tooBig.Text("file", file).Int("mib", maxBytes>>20).Err(message.BadInput)
	case bytes.HasPrefix(data, []byte(zipSignature)), bytes.HasPrefix(data, []byte(oldExcelSignature)):
		return Text{}, isWorkbook.Text("file", file).Err(message.BadInput)
	}
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot read
	marked := len(decoded) != len(data)
	if !utf8.Valid(decoded) && named != nil {
		decoded, _ = named.NewDecoder().Bytes(decoded)
	}
	if !utf8.Valid(decoded) || slices.Contains(decoded, 0) {
		return Text{}, notUTF8.Text("file", file).Err(message.BadInput)
	}
	return Text{File: file, Content: lineEnds.Replace(string(decoded)), Marked: marked}, nil
}

func readUpTo(file string, limit int64) ([]byte, error) {
	source, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	return io.ReadAll(io.LimitReader(source, limit))
}

// Bytes returns a file that Read reads as the same text.
func (t Text) Bytes() []byte {
	if t.Marked {
		return []byte(byteOrderMark + t.Content)
	}
	return []byte(t.Content)
}
