package sheet

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"
	"unicode/utf8"

	"example.com/mazejudge/cmd/internal/report"
)

var (
	formulaAfterSemicolon = regexp.MustCompile(`;(\s*[=+@-])`)
	// A spreadsheet computes nothing from a number or a lone dash.
	inert = regexp.MustCompile(`^-$|^-\d+([.,]\d+)?$`)
)

// Harmless makes a cell one line with no formula. Where Excel splits on semicolons, what follows one begins a cell too.
func Harmless(cell string) string {
	cell = formulaAfterSemicolon.ReplaceAllString(report.Line(cell), ";'$1")
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(cell))
	if strings.ContainsRune("=+-@＝＋－＠", first) && !inert.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

// Encode writes rows as a spreadsheet reads them. With marked, it begins with a byte-order mark.
func Encode(rows [][]string, separator rune, marked bool) []byte {
	var out bytes.Buffer
	if marked {
		out.WriteString(byteOrderMark)
	}
	writer := csv.NewWriter(&out)
	writer.Comma = separator
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // a buffer takes everything
	return out.Bytes()
}
