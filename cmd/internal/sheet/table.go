package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"example.com/mazejudge/judge/message"
)

var (
	onLine    = message.Define("sheet.on-line", "{file}:{line}: {what}")
	notCSV    = message.Define("sheet.not-csv", "{file}: {cause}")
	openQuote = message.Define("sheet.open-quote",
		"a quotation mark is not closed, so the rows after it would be lost")
)

// NoColumn is the place of a column that a table lacks.
const NoColumn = -1

// A Table is the rows of a sheet from its header on, without the empty ones.
type Table struct {
	File      string
	Separator rune
	Marked    bool
	Header    Row
	Rows      []Row

	places map[string]int // of each title, as titleKey gives it
}

// A Row is one record of a sheet.
type Row struct {
	Cells []string
	Line  int // on which it begins

	hasOpenQuote bool
}

// Clean trims a cell, and makes each run of blanks one space.
func Clean(cell string) string { return strings.Join(strings.Fields(cell), " ") }

// Raw returns a cell as it is written, or "" for a column that the row lacks.
func (r Row) Raw(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Cell returns a clean cell.
func (r Row) Cell(column int) string { return Clean(r.Raw(column)) }

// A Recogniser reports whether a table's header is one that it knows, and whether a platform wrote the sheet.
type Recogniser func(*Table) (isKnown, isExported bool)

// Find returns the table under the first header that is recognised, with any separator. It returns nil if none is.
func (t Text) Find(recognise Recogniser) (*Table, error) {
	for _, separator := range ",;\t" {
		table, isExported, err := t.findIn(dialect{separator: separator}, recognise)
		if table != nil && !isExported && separator != '\t' {
			// People type a space before a quoted cell. A platform's sheet must keep its spaces.
			table, _, err = t.findIn(dialect{separator: separator, trimSpaces: true}, recognise)
		}
		if err != nil {
			return nil, notCSV.Text("file", t.File).Wrap(message.BadInput, err)
		}
		if table != nil {
			return table, table.checkQuotes()
		}
	}
	return nil, nil
}

func (t Text) findIn(d dialect, recognise Recogniser) (table *Table, isExported bool, err error) {
	rows, err := d.filledRows(t.Content)
	if err != nil {
		return nil, false, err
	}
	const titleRows = 20
	for i := range min(len(rows), titleRows) {
		table := &Table{File: t.File, Separator: d.separator, Marked: t.Marked, Header: rows[i], Rows: rows[i+1:]}
		isKnown, isExported := recognise(table)
		if isKnown {
			return table, isExported, nil
		}
	}
	return nil, false, nil
}

func (t *Table) checkQuotes() error {
	for _, row := range slices.Concat([]Row{t.Header}, t.Rows) {
		if row.hasOpenQuote {
			return t.OpenQuoteIn(row)
		}
	}
	return nil
}

// OpenQuoteIn returns the error for a row that has swallowed others.
func (t *Table) OpenQuoteIn(row Row) error { return t.Refuse(row, openQuote) }

// Refuse returns an error about a row.
func (t *Table) Refuse(row Row, why message.Message) error {
	return OnLine(t.File, row.Line, why).Err(message.BadInput)
}

// OnLine says where in a sheet something is.
func OnLine(file string, line int, what message.Message) message.Message {
	return onLine.Text("file", file).Int("line", line).Part("what", what)
}

var titleMarks = strings.NewReplacer(" ", "", "_", "", "-", "", ".", "")

func titleKey(title string) string {
	return strings.ToLower(titleMarks.Replace(width.Fold.String(Clean(title))))
}

// Column finds the first of some titles, whatever its letter case and spacing.
func (t *Table) Column(titles ...string) int {
	if t.places == nil {
		t.places = map[string]int{}
		for at, cell := range slices.Backward(t.Header.Cells) {
			t.places[titleKey(cell)] = at
		}
	}
	for _, title := range titles {
		at, found := t.places[titleKey(title)]
		if found {
			return at
		}
	}
	return NoColumn
}

// Has reports whether the table has a column with one of the titles.
func (t *Table) Has(titles ...string) bool { return t.Column(titles...) != NoColumn }

// IsTwice reports whether another column has the same title as this one.
func (t *Table) IsTwice(column int) bool {
	if column == NoColumn {
		return false
	}
	key := titleKey(t.Header.Raw(column))
	return slices.ContainsFunc(t.Header.Cells[column+1:], func(title string) bool { return titleKey(title) == key })
}

var (
	fence = regexp.MustCompile("^(```|~~~)[a-z]*$")
	sum   = regexp.MustCompile(`(?i)^(((grand|class) )?(total|sum|average|mean|median)s?|合计|总计|平均分?) ?[:：]?$`)
)

// IsAside reports whether a row is a Markdown fence or a sum, which people leave under a list.
func (r Row) IsAside() bool {
	for column := range r.Cells {
		first := r.Cell(column)
		if first != "" {
			return fence.MatchString(first) || sum.MatchString(first)
		}
	}
	return false
}

// A dialect is one way to read a CSV file.
type dialect struct {
	separator  rune
	trimSpaces bool // at the start of each cell
}

func (d dialect) reader(text string) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = d.separator
	reader.TrimLeadingSpace = d.trimSpaces
	reader.FieldsPerRecord = -1
	return reader
}

func (d dialect) filledRows(text string) ([]Row, error) {
	reader := d.reader(text)
	reader.LazyQuotes = true
	var rows []Row
	for {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, err
		}
		if Clean(strings.Join(cells, "")) == "" {
			continue
		}
		line, _ := reader.FieldPos(0)
		rows = append(rows, Row{Cells: cells, Line: line, hasOpenQuote: d.hasOpenQuote(text[start:reader.InputOffset()])})
	}
}

// hasOpenQuote forgives a stray quotation mark in a record of one line, where it can swallow nothing.
func (d dialect) hasOpenQuote(record string) bool {
	if !strings.Contains(strings.TrimSpace(record), "\n") {
		return false
	}
	_, err := d.reader(record).Read()
	return err != nil
}
