package lms

import (
	"cmp"
	"slices"

	"example.com/mazejudge/cmd/internal/sheet"
	"example.com/mazejudge/judge/message"
)

var rosterNoHeader = message.Define("roster.no-header", "{file}: no row has the columns id and name, "+
	"nor those of a Moodle worksheet or a Canvas gradebook; add that header row")

type rosterKind int

const (
	unknownSheet rosterKind = iota
	plainRoster
	moodleWorksheet
	canvasGradebook
	blackboardGradebook
	brightspaceGradebook
)

// idTitles are what people call the column of ids, the likeliest first.
var idTitles = []string{"id", "student id", "student number", "org defined id", "username", "学号"}

// A Roster is a sheet of students, kept whole so that it can be handed back with grades.
type Roster struct {
	Members  []*Member
	Warnings []message.Message

	table       *sheet.Table
	kind        rosterKind
	idColumn    int
	nameColumns []int
	asides      map[int]bool // the lines of rows that are no part of the sheet
	upload      *uploadPlan  // nil unless it can be filled in
}

// ParseRoster reads a roster. gradeColumn is the title of the column for the grades, or "" if the teacher named none.
func ParseRoster(text sheet.Text, gradeColumn string) (*Roster, error) {
	r, err := ParseMembers(text)
	if err == nil && r.isFilledIn() {
		r.upload, err = r.planUpload(gradeColumn)
	}
	if err != nil {
		return nil, err
	}
	r.readStandings()
	return r, nil
}

// ParseMembers is ParseRoster for a sheet that is not to be filled in, and so needs no column for grades.
func ParseMembers(text sheet.Text) (*Roster, error) {
	var r *Roster
	table, err := text.Find(func(table *sheet.Table) (isKnown, isExported bool) {
		r = recognise(table)
		return r.kind != unknownSheet, r.isFilledIn()
	})
	if err != nil {
		return nil, err
	}
	if table == nil {
		return nil, rosterNoHeader.Text("file", text.File).Err(message.BadInput)
	}
	if err := r.findMembers(); err != nil {
		return nil, err
	}
	return r, nil
}

// OnLineOf says where in the sheet a member is.
func (r *Roster) OnLineOf(m *Member, what message.Message) message.Message {
	return sheet.OnLine(r.table.File, m.row.Line, what)
}

func (r *Roster) isFilledIn() bool { return r.kind == moodleWorksheet || r.kind == canvasGradebook }

// IsWorksheet reports whether the roster is Moodle's grading worksheet. It may be nil.
func (r *Roster) IsWorksheet() bool { return r != nil && r.kind == moodleWorksheet }

// recognise finds a roster's kind and its columns.
func recognise(t *sheet.Table) *Roster {
	r := &Roster{table: t, idColumn: t.Column(idTitles...), nameColumns: nameColumns(t)}
	switch {
	case isCanvasGradebook(t):
		r.kind = canvasGradebook
	case t.Has("identifier"):
		r.kind = moodleWorksheet
		r.idColumn = t.Column("identifier")
	case isBlackboardGradebook(t):
		r.kind = blackboardGradebook
		r.idColumn = t.Column("username")
	case t.Has("org defined id") && t.Has("end-of-line indicator"):
		r.kind = brightspaceGradebook
	case r.isPlainRoster():
		r.kind = plainRoster
	case isTranslatedWorksheet(t):
		r.kind = moodleWorksheet
		r.idColumn = 0
		r.nameColumns = []int{1}
	}
	return r
}

func nameColumns(t *sheet.Table) []int {
	whole := t.Column("name", "full name", "student name", "student", "姓名")
	first := t.Column("first name", "given name")
	last := t.Column("last name", "surname", "family name")
	if whole == sheet.NoColumn && first != sheet.NoColumn && last != sheet.NoColumn {
		return []int{first, last}
	}
	return []int{whole}
}

// isCanvasGradebook wants more than the leading columns, since a plain roster may have the same.
func isCanvasGradebook(t *sheet.Table) bool {
	name := t.Column("student", "last name")
	id := t.Column("id")
	section := t.Column("section")
	isInCanvasOrder := name != sheet.NoColumn && name < id && id < section
	if !isInCanvasOrder {
		return false
	}
	hasCanvasMarks := t.Has("SIS User ID", "SIS Login ID") ||
		slices.ContainsFunc(t.Rows, isPointsRow) ||
		slices.ContainsFunc(t.Header.Cells, assignmentID().MatchString)
	return hasCanvasMarks || t.Has("student") && mayHoldGrades(t, section+1)
}

var gradeCell = pattern(`(?i)^([\d.,]*|ex)$`)

// mayHoldGrades reports whether some column, from the one given, has nothing but grades and blanks.
func mayHoldGrades(t *sheet.Table, from int) bool {
	hasWords := map[int]bool{}
	for _, row := range t.Rows {
		for column := from; column < min(len(row.Cells), len(t.Header.Cells)); column++ {
			if !gradeCell().MatchString(row.Cell(column)) {
				hasWords[column] = true
			}
		}
	}
	return from+len(hasWords) < len(t.Header.Cells)
}

func isBlackboardGradebook(t *sheet.Table) bool {
	return !t.Has("id") && t.Has("username") && t.Column("username") < t.Column("student id")
}

func (r *Roster) isPlainRoster() bool {
	rows := r.table.Rows
	// A lone "id" above wider rows is a title.
	isListOfIDs := len(rows) > 0 && len(rows[0].Cells) == 1
	return r.idColumn != sheet.NoColumn && (len(r.table.Header.Cells) > 1 || isListOfIDs)
}

// isTranslatedWorksheet goes by the shape of Moodle's worksheet, which is the same in every language.
func isTranslatedWorksheet(t *sheet.Table) bool {
	hasFiveColumns := t.Header.Cell(4) != ""
	return hasFiveColumns && len(t.Rows) > 0 && allParticipants(t.Rows...) && !allParticipants(t.Header)
}

var participant = pattern(`^(\D+?) ?(\d+)$`)

// allParticipants reports whether each row begins with one word and a number, as in "Participant 7".
func allParticipants(rows ...sheet.Row) bool {
	const shortestWord = 4
	shared := ""
	for _, row := range rows {
		if row.IsAside() {
			continue
		}
		match := participant().FindStringSubmatch(row.Cell(0))
		if match == nil {
			return false
		}
		word := match[1]
		shared = cmp.Or(shared, word)
		if word != shared || len(word) < shortestWord {
			return false
		}
	}
	return shared != ""
}
