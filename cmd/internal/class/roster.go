package class

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxRosterBytes = 32 << 20

type rosterKind int

const (
	plainRoster rosterKind = iota
	moodleWorksheet
	canvasGradebook
)

// A roster is a sheet of students, kept whole so that it can be handed back with grades.
type roster struct {
	file      string
	kind      rosterKind
	separator rune
	marked    bool // it began with a byte-order mark
	header    []string
	rows      [][]string
	lines     []int // of each row
	members   []*member

	idColumn    int
	nameColumns []int
	upload      *uploadPlan // nil for a plain roster
}

// A member is a student on the roster.
type member struct {
	id, name string
	aliases  []string // other ids of the same student
	late     bool
	row      int
}

func readRoster(file string, named encoding.Encoding, gradeColumn string) (*roster, error) {
	text, marked, err := readText(file, named)
	if err != nil {
		return nil, err
	}
	var r *roster
	for _, separator := range ",;\t" {
		if r, err = parseRoster(file, text, separator, false); r != nil && r.kind == plainRoster && separator != '\t' {
			// People type a space before a quoted cell. A platform's sheet must keep its spaces.
			r, err = parseRoster(file, text, separator, true)
		}
		if r != nil || err != nil {
			break
		}
	}
	switch {
	case err != nil:
		return nil, err
	case r == nil:
		return nil, refuse("%s: no row has the columns id and name, nor those of a Moodle worksheet or a Canvas gradebook; add that header row", file)
	}
	r.marked = marked
	if err := r.findMembers(); err != nil {
		return nil, err
	}
	if r.kind != plainRoster {
		r.upload, err = r.planUpload(gradeColumn)
	}
	return r, err
}

func readText(file string, named encoding.Encoding) (text []byte, marked bool, err error) {
	source, err := os.Open(file)
	if err != nil {
		return nil, false, refuse("%w", err)
	}
	defer source.Close()
	data, err := io.ReadAll(io.LimitReader(source, maxRosterBytes+1))
	switch {
	case err != nil:
		return nil, false, refuse("%w", err)
	case len(data) > maxRosterBytes:
		return nil, false, refuse("%s is over the limit of 32 MiB for a roster", file)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, false, refuse("%s is a workbook, not a CSV file; save it as CSV UTF-8", file)
	}
	text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot read
	marked = len(text) != len(data)
	if !utf8.Valid(text) && named != nil {
		text, _ = named.NewDecoder().Bytes(text)
	}
	if !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
		return nil, false, refuse("%s is not UTF-8; save it as CSV UTF-8, or name its encoding, as in --encoding gbk", file)
	}
	return []byte(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(text))), marked, nil
}

// parseRoster returns nil if no header row is found with this separator.
func parseRoster(file string, text []byte, separator rune, trim bool) (*roster, error) {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, trim
	r := &roster{file: file, separator: separator}
	for {
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, refuse("%s: %w", file, err)
		}
		if line, _ := reader.FieldPos(0); clean(strings.Join(row, "")) != "" {
			r.rows, r.lines = append(r.rows, row), append(r.lines, line)
		}
	}
	const titleRows = 20
	for i := range min(len(r.rows), titleRows) {
		if r.header = r.rows[i]; r.recognise(r.rows[i+1:]) {
			r.rows, r.lines = r.rows[i+1:], r.lines[i+1:]
			return r, nil
		}
	}
	return nil, nil
}

func clean(cell string) string { return strings.Join(strings.Fields(cell), " ") }

func cellOf(row []string, column int) string {
	if column < 0 || column >= len(row) {
		return ""
	}
	return clean(row[column])
}

// column finds the first of some headers, whatever its letter case and spacing, or returns -1.
func (r *roster) column(names ...string) int {
	squash := strings.NewReplacer(" ", "", "_", "", "-", "", ".", "")
	for _, name := range names {
		if at := slices.IndexFunc(r.header, func(cell string) bool {
			return strings.EqualFold(squash.Replace(clean(cell)), squash.Replace(name))
		}); at >= 0 {
			return at
		}
	}
	return -1
}

var participant = pattern(`^(\D+?) ?(\d+)$`)

// recognise reports whether the header is one that is known, given the rows below it.
func (r *roster) recognise(rows [][]string) bool {
	name := r.column("name", "full name", "student name", "student", "姓名")
	r.nameColumns = []int{name}
	if first, last := r.column("first name", "given name"), r.column("last name", "surname", "family name"); name < 0 && first >= 0 && last >= 0 {
		r.nameColumns = []int{first, last}
	}
	r.idColumn = r.column("id", "student id", "student number", "org defined id", "username", "学号")
	switch {
	case r.column("id") >= 0 && r.column("section") > r.column("id") && r.column("student", "last name") >= 0:
		r.kind = canvasGradebook
	case r.column("identifier") >= 0:
		r.kind, r.idColumn = moodleWorksheet, r.column("identifier")
	case r.idColumn >= 0 && (len(r.header) > 1 || len(rows) > 0 && len(rows[0]) == 1):
		r.kind = plainRoster
	case len(r.header) >= 5 && cellOf(r.header, 4) != "" && len(rows) > 0 && allParticipants(rows) && !allParticipants([][]string{r.header}):
		// A worksheet in another language: only its shape is the same.
		r.kind, r.idColumn, r.nameColumns = moodleWorksheet, 0, []int{1}
	default:
		return false
	}
	return true
}

func allParticipants(rows [][]string) bool {
	word := ""
	for _, row := range rows {
		m := participant().FindStringSubmatch(cellOf(row, 0))
		if m == nil || cmp.Or(word, m[1]) != m[1] || len(m[1]) < 4 {
			return false
		}
		word = m[1]
	}
	return true
}

var (
	roundedID = pattern(`^\d[.,]\d+E\+\d+$`)
	wrappedID = pattern(`^(?:'(.+)|="(.+)"|(\d+)[.,]0+)$`) // ways in which a spreadsheet keeps or pads a number
	lateMark  = pattern(`(?i)\blate\b`)
)

func (r *roster) findMembers() error {
	lineOf := map[string]int{}
	for i, row := range r.rows {
		m := &member{id: wrappedID().ReplaceAllString(cellOf(row, r.idColumn), "$1$2$3"), row: i}
		for _, column := range r.nameColumns {
			m.name = clean(m.name + " " + cellOf(row, column))
		}
		switch r.kind {
		case canvasGradebook:
			m.aliases = []string{cellOf(row, r.column("SIS User ID")), cellOf(row, r.column("SIS Login ID"))}
		case moodleWorksheet:
			m.id = participant().ReplaceAllString(m.id, "$2")
			m.aliases, m.late = []string{cellOf(row, r.column("ID number"))}, lateMark().MatchString(cellOf(row, r.column("Status")))
		case plainRoster:
		}
		switch key := strings.ToLower(m.id); {
		case m.id == "" && (isPointsRow(row) || r.kind == canvasGradebook && m.name == ""), slices.Equal(row, r.header):
			continue
		case m.id == "":
			return refuse("%s:%d: the row has no id; give it one, or remove it", r.file, r.lines[i])
		case roundedID().MatchString(m.id):
			return refuse("%s:%d: the id %s was rounded by a spreadsheet; download the roster again, or format the column as text", r.file, r.lines[i], m.id)
		case slices.ContainsFunc(r.nameColumns, func(c int) bool { return c >= 0 && c < len(row) && strings.Count(row[c], "\n") > 1 }):
			return refuse("%s:%d: a quotation mark is not closed, so the rows after it would be lost", r.file, r.lines[i])
		case lineOf[key] != 0:
			return refuse("%s:%d: the id %s is also on line %d; each student needs an id of their own", r.file, r.lines[i], m.id, lineOf[key])
		default:
			lineOf[key] = r.lines[i]
		}
		r.members = append(r.members, m)
	}
	if len(r.members) == 0 {
		return refuse("%s lists no student below its header", r.file)
	}
	return nil
}

func isPointsRow(row []string) bool {
	return slices.ContainsFunc(row, func(cell string) bool { return strings.Contains(strings.ToLower(clean(cell)), "points possible") })
}
