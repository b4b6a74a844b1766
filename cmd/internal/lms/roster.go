package lms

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

	"example.com/mazejudge/judge/message"
)

var (
	rosterTooBig     = message.Define("roster.too-big", "{file} is over the limit of {mib} MiB for a roster")
	rosterIsWorkbook = message.Define("roster.workbook", "{file} is a workbook, not a CSV file; save it as CSV UTF-8")
	rosterNotUTF8    = message.Define("roster.not-utf8",
		"{file} is not UTF-8; save it as CSV UTF-8, or name its encoding, as in --encoding gbk")
	rosterNotCSV   = message.Define("roster.not-csv", "{file}: {cause}")
	rosterNoHeader = message.Define("roster.no-header", "{file}: no row has the columns id and name, "+
		"nor those of a Moodle worksheet or a Canvas gradebook; add that header row")
	rosterNoStudent = message.Define("roster.no-student", "{file} lists no student below its header")
	rosterNoID      = message.Define("roster.no-id", "{file}:{line}: the row has no id; give it one, or remove it")
	rosterRoundedID = message.Define("roster.rounded-id", "{file}:{line}: the id {id} was rounded by a spreadsheet; "+
		"download the roster again, or format the column as text")
	rosterOpenQuote = message.Define("roster.open-quote",
		"{file}:{line}: a quotation mark is not closed, so the rows after it would be lost")
	rosterIDTwice = message.Define("roster.id-twice",
		"{file}:{line}: the id {id} is also on line {earlier}; each student needs an id of their own")
)

const maxRosterBytes = 32 << 20

type rosterKind int

const (
	plainRoster rosterKind = iota
	moodleWorksheet
	canvasGradebook
)

// A Roster is a sheet of students, kept whole so that it can be handed back with grades.
type Roster struct {
	file      string
	kind      rosterKind
	separator rune
	marked    bool // it began with a byte-order mark
	header    []string
	rows      [][]string
	lines     []int // of each row
	members   []*Member

	idColumn    int
	nameColumns []int
	upload      *uploadPlan // nil for a plain roster
}

// A Member is a student on the roster.
type Member struct {
	ID, Name string
	aliases  []string // other ids of the same student
	Late     bool
	row      int
}

// ReadRoster reads a roster from a file.
func ReadRoster(file string, named encoding.Encoding, gradeColumn string) (*Roster, error) {
	text, marked, err := readText(file, named)
	if err != nil {
		return nil, err
	}
	r, err := parseRoster(file, text)
	if err != nil {
		return nil, err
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

// The first bytes of .xlsx and of .xls files.
const (
	zipSignature      = "PK\x03\x04"
	oldExcelSignature = "\xd0\xcf\x11\xe0"
)

// readText returns a roster as UTF-8 with plain line ends, and whether it had a byte-order mark.
func readText(file string, named encoding.Encoding) (text string, marked bool, err error) {
	data, err := readUpTo(file, maxRosterBytes+1)
	switch {
	case err != nil:
		return "", false, message.WithKind(message.BadInput, err)
	case len(data) > maxRosterBytes:
		return "", false, rosterTooBig.Text("file", file).Int("mib", maxRosterBytes>>20).Err(message.BadInput)
	case bytes.HasPrefix(data, []byte(zipSignature)), bytes.HasPrefix(data, []byte(oldExcelSignature)):
		return "", false, rosterIsWorkbook.Text("file", file).Err(message.BadInput)
	}
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot read
	marked = len(decoded) != len(data)
	if !utf8.Valid(decoded) && named != nil {
		decoded, _ = named.NewDecoder().Bytes(decoded)
	}
	if !utf8.Valid(decoded) || slices.Contains(decoded, 0) {
		return "", false, rosterNotUTF8.Text("file", file).Err(message.BadInput)
	}
	lineEnds := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	return lineEnds.Replace(string(decoded)), marked, nil
}

func readUpTo(file string, limit int64) ([]byte, error) {
	source, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	return io.ReadAll(io.LimitReader(source, limit))
}

// A dialect is one way to read a CSV file.
type dialect struct {
	separator  rune
	trimSpaces bool // at the start of each cell
}

// parseRoster takes the first separator with which a header row is found.
func parseRoster(file, text string) (*Roster, error) {
	for _, separator := range ",;\t" {
		r, err := parseInDialect(file, text, dialect{separator: separator})
		if r != nil && r.kind == plainRoster && separator != '\t' {
			// People type a space before a quoted cell. A platform's sheet must keep its spaces.
			r, err = parseInDialect(file, text, dialect{separator: separator, trimSpaces: true})
		}
		if r != nil || err != nil {
			return r, err
		}
	}
	return nil, rosterNoHeader.Text("file", file).Err(message.BadInput)
}

// parseInDialect returns nil if it finds no header row.
func parseInDialect(file, text string, d dialect) (*Roster, error) {
	rows, lines, err := d.filledRows(text)
	if err != nil {
		return nil, rosterNotCSV.Text("file", file).Wrap(message.BadInput, err)
	}
	const titleRows = 20
	for i := range min(len(rows), titleRows) {
		r := &Roster{file: file, separator: d.separator, header: rows[i], rows: rows[i+1:], lines: lines[i+1:]}
		if r.recognise() {
			return r, nil
		}
	}
	return nil, nil
}

// filledRows returns the rows that are not blank, and the line on which each begins.
func (d dialect) filledRows(text string) (rows [][]string, lines []int, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = d.separator
	reader.TrimLeadingSpace = d.trimSpaces
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	for {
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, lines, nil
		}
		if err != nil {
			return nil, nil, err
		}
		if clean(strings.Join(row, "")) == "" {
			continue
		}
		line, _ := reader.FieldPos(0)
		rows = append(rows, row)
		lines = append(lines, line)
	}
}

func clean(cell string) string { return strings.Join(strings.Fields(cell), " ") }

// rawCellOf returns "" for a column that the row lacks.
func rawCellOf(row []string, column int) string {
	if column < 0 || column >= len(row) {
		return ""
	}
	return row[column]
}

func cellOf(row []string, column int) string { return clean(rawCellOf(row, column)) }

// column finds the first of some headers, whatever its letter case and spacing, or returns -1.
func (r *Roster) column(names ...string) int {
	squash := strings.NewReplacer(" ", "", "_", "", "-", "", ".", "").Replace
	for _, name := range names {
		for at, cell := range r.header {
			if strings.EqualFold(squash(clean(cell)), squash(name)) {
				return at
			}
		}
	}
	return -1
}

func (r *Roster) hasColumn(names ...string) bool { return r.column(names...) >= 0 }

// recognise finds the roster's kind and its columns, and reports whether the header is one that is known.
func (r *Roster) recognise() bool {
	r.nameColumns = r.findNameColumns()
	r.idColumn = r.column("id", "student id", "student number", "org defined id", "username", "学号")
	switch {
	case r.isCanvasGradebook():
		r.kind = canvasGradebook
	case r.hasColumn("identifier"):
		r.kind = moodleWorksheet
		r.idColumn = r.column("identifier")
	case r.isPlainRoster():
		r.kind = plainRoster
	case r.isTranslatedWorksheet():
		r.kind = moodleWorksheet
		r.idColumn = 0
		r.nameColumns = []int{1}
	default:
		return false
	}
	return true
}

func (r *Roster) findNameColumns() []int {
	whole := r.column("name", "full name", "student name", "student", "姓名")
	first := r.column("first name", "given name")
	last := r.column("last name", "surname", "family name")
	if whole < 0 && first >= 0 && last >= 0 {
		return []int{first, last}
	}
	return []int{whole}
}

func (r *Roster) isCanvasGradebook() bool {
	return r.hasColumn("id") && r.column("section") > r.column("id") && r.hasColumn("student", "last name")
}

func (r *Roster) isPlainRoster() bool {
	// A lone "id" above wider rows is a title.
	isListOfIDs := len(r.rows) > 0 && len(r.rows[0]) == 1
	return r.idColumn >= 0 && (len(r.header) > 1 || isListOfIDs)
}

// isTranslatedWorksheet goes by the shape of Moodle's worksheet, which is the same in every language.
func (r *Roster) isTranslatedWorksheet() bool {
	hasFiveColumns := cellOf(r.header, 4) != ""
	return hasFiveColumns && len(r.rows) > 0 && allParticipants(r.rows...) && !allParticipants(r.header)
}

var participant = pattern(`^(\D+?) ?(\d+)$`)

// allParticipants reports whether each row begins with one word and a number, as in "Participant 7".
func allParticipants(rows ...[]string) bool {
	const shortestWord = 4
	shared := ""
	for _, row := range rows {
		match := participant().FindStringSubmatch(cellOf(row, 0))
		if match == nil {
			return false
		}
		word := match[1]
		shared = cmp.Or(shared, word)
		if word != shared || len(word) < shortestWord {
			return false
		}
	}
	return true
}

var (
	roundedID = pattern(`^\d[.,]\d+E\+\d+$`)
	wrappedID = pattern(`^(?:'(.+)|="(.+)"|(\d+)[.,]0+)$`) // ways in which a spreadsheet keeps or pads a number
	lateMark  = pattern(`(?i)\blate\b`)
)

func (r *Roster) findMembers() error {
	lineOf := map[string]int{}
	for i := range r.rows {
		m := r.memberAt(i)
		if r.isNoStudent(m) {
			continue
		}
		key := strings.ToLower(m.ID)
		fault := r.faultOf(m, lineOf[key])
		if !fault.IsZero() {
			return fault.Err(message.BadInput)
		}
		lineOf[key] = r.lines[i]
		r.members = append(r.members, m)
	}
	if len(r.members) == 0 {
		return rosterNoStudent.Text("file", r.file).Err(message.BadInput)
	}
	return nil
}

func (r *Roster) memberAt(i int) *Member {
	row := r.rows[i]
	under := func(title string) string { return cellOf(row, r.column(title)) }
	m := &Member{ID: wrappedID().ReplaceAllString(cellOf(row, r.idColumn), "$1$2$3"), row: i}
	for _, column := range r.nameColumns {
		m.Name = clean(m.Name + " " + cellOf(row, column))
	}
	switch r.kind {
	case canvasGradebook:
		m.aliases = []string{under("SIS User ID"), under("SIS Login ID")}
	case moodleWorksheet:
		m.ID = participant().ReplaceAllString(m.ID, "$2")
		m.aliases = []string{under("ID number")}
		m.Late = lateMark().MatchString(under("Status"))
	case plainRoster:
	}
	return m
}

// isNoStudent reports whether a row is the header again, or one of the rows that Canvas puts under it.
func (r *Roster) isNoStudent(m *Member) bool {
	row := r.rows[m.row]
	if slices.Equal(row, r.header) {
		return true
	}
	isCanvasRemark := r.kind == canvasGradebook && m.Name == ""
	return m.ID == "" && (isPointsRow(row) || isCanvasRemark)
}

// faultOf says what is wrong with a member's row, if anything. earlier is a line that has the same id, or 0.
func (r *Roster) faultOf(m *Member, earlier int) message.Message {
	line := r.lines[m.row]
	swallowsRows := func(column int) bool { return strings.Count(rawCellOf(r.rows[m.row], column), "\n") > 1 }
	switch {
	case m.ID == "":
		return rosterNoID.Text("file", r.file).Int("line", line)
	case roundedID().MatchString(m.ID):
		return rosterRoundedID.Text("file", r.file).Int("line", line).Text("id", m.ID)
	case slices.ContainsFunc(r.nameColumns, swallowsRows):
		return rosterOpenQuote.Text("file", r.file).Int("line", line)
	case earlier != 0:
		return rosterIDTwice.Text("file", r.file).Int("line", line).Text("id", m.ID).Int("earlier", earlier)
	}
	return message.Message{}
}

func isPointsRow(row []string) bool {
	return slices.ContainsFunc(row, func(cell string) bool {
		return strings.Contains(strings.ToLower(clean(cell)), "points possible")
	})
}
