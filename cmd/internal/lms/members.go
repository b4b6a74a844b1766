package lms

import (
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/sheet"
	"example.com/mazejudge/judge/message"
)

var (
	rosterNoStudent = message.Define("roster.no-student", "{file} lists no student below its header")
	rowNoID         = message.Define("roster.no-id", "the row has no id; give it one, or remove it")
	rowRoundedID    = message.Define("roster.rounded-id", "the id {id} was rounded by a spreadsheet; "+
		"download the roster again, or format the column as text")
	rosterIDTwice = message.Define("roster.id-twice",
		"the id {id} is also on line {earlier}; each student needs an id of their own")
	rowPassedOver = message.Define("roster.passed-over", "{text:quoted} is no student, and is passed over")
)

// A Member is a student on the roster.
type Member struct {
	ID, Name string
	// Standing is what a Moodle worksheet says of the student's work.
	Standing Standing

	aliases []string // other ids of the same student
	mail    string
	team    string
	row     sheet.Row
}

var (
	roundedID = pattern(`^\d[.,]\d+E\+\d+$`)
	// wrappedID has the ways in which a spreadsheet keeps or pads a number, and Brightspace's mark.
	wrappedID = pattern(`^(?:['#](.+)|="(.+)"|(\d+)[.,]0+)$`)
)

func idIn(row sheet.Row, column int) string {
	return wrappedID().ReplaceAllString(row.Cell(column), "$1$2$3")
}

// checkID refuses a row whose id is lost.
func checkID(t *sheet.Table, row sheet.Row, id string) error {
	switch {
	case id == "":
		return t.Refuse(row, rowNoID)
	case roundedID().MatchString(id):
		return t.Refuse(row, rowRoundedID.Text("id", id))
	}
	return nil
}

// isAside spares a student whose name happens to be such a word, and who has an id.
func isAside(row sheet.Row, idColumn int) bool {
	id := sheet.Row{Cells: []string{row.Raw(idColumn)}}
	return id.IsAside() || id.Cell(0) == "" && row.IsAside()
}

func passedOver(t *sheet.Table, row sheet.Row) message.Message {
	text := sheet.Clean(strings.Join(row.Cells, " "))
	return sheet.OnLine(t.File, row.Line, rowPassedOver.Text("text", text))
}

func (r *Roster) findMembers() error {
	r.asides = map[int]bool{}
	lineOf := map[string]int{}
	for _, row := range r.table.Rows {
		if isAside(row, r.idColumn) {
			r.asides[row.Line] = true
			r.Warnings = append(r.Warnings, passedOver(r.table, row))
			continue
		}
		m := r.memberIn(row)
		if r.isPartOfHeader(m) {
			continue
		}
		key := strings.ToLower(m.ID)
		if err := r.check(m, lineOf[key]); err != nil {
			return err
		}
		lineOf[key] = row.Line
		r.Members = append(r.Members, m)
	}
	if len(r.Members) == 0 {
		return rosterNoStudent.Text("file", r.table.File).Err(message.BadInput)
	}
	return nil
}

func (r *Roster) memberIn(row sheet.Row) *Member {
	idUnder := func(title string) string { return idIn(row, r.table.Column(title)) }
	m := &Member{ID: idIn(row, r.idColumn), row: row}
	for _, column := range r.nameColumns {
		m.Name = sheet.Clean(m.Name + " " + row.Cell(column))
	}
	m.mail = row.Cell(r.table.Column("email address", "email"))
	switch r.kind {
	case canvasGradebook:
		m.aliases = []string{idUnder("SIS User ID"), idUnder("SIS Login ID")}
	case moodleWorksheet:
		m.ID = participant().ReplaceAllString(m.ID, "$2")
		m.aliases = []string{idUnder("ID number")}
	case blackboardGradebook:
		m.aliases = []string{idUnder("Student ID")}
	case brightspaceGradebook, plainRoster, unknownSheet:
		m.aliases = []string{idUnder("Username")}
	}
	return m
}

// isPartOfHeader reports whether a row is the header again, or one of the rows that Canvas puts under it.
func (r *Roster) isPartOfHeader(m *Member) bool {
	if slices.Equal(m.row.Cells, r.table.Header.Cells) {
		return true
	}
	isCanvasRemark := r.kind == canvasGradebook && m.Name == ""
	return m.ID == "" && (isPointsRow(m.row) || isCanvasRemark)
}

// check refuses a member's row if it is in doubt. earlier is a line that has the same id, or 0.
func (r *Roster) check(m *Member, earlier int) error {
	swallowsRows := func(column int) bool { return strings.Count(m.row.Raw(column), "\n") > 1 }
	switch {
	case slices.ContainsFunc(r.nameColumns, swallowsRows):
		return r.table.OpenQuoteIn(m.row)
	case earlier != 0:
		return r.table.Refuse(m.row, rosterIDTwice.Text("id", m.ID).Int("earlier", earlier))
	}
	return checkID(r.table, m.row, m.ID)
}

func isPointsRow(row sheet.Row) bool {
	return slices.ContainsFunc(row.Cells, func(cell string) bool {
		return strings.Contains(strings.ToLower(sheet.Clean(cell)), "points possible")
	})
}
