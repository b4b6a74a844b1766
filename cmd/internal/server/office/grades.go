package office

import (
	"context"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/gradesheet"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// A class is an assignment's students, with all that bears on their grades.
type class struct {
	*register
	students []store.Member
	index    lms.Index
}

func (v *Visit) readClass(tx *store.Tx) (c class, err error) {
	c.students, c.index, err = studentsOf(tx, v.course.ID)
	if err == nil {
		c.register, err = readRegister(tx, v.assignment.ID)
	}
	return c, err
}

func (v *Visit) readClassForPage(tx *store.Tx) (class, error) {
	c, err := v.readClass(tx)
	if err == nil {
		c.page = v.asPageReader()
	}
	return c, err
}

func (c class) rows() []gradesheet.Row {
	var rows []gradesheet.Row
	for _, m := range c.students {
		if c.isInSheet(m) {
			rows = append(rows, c.row(m))
		}
	}
	return rows
}

// Grades returns grades.csv, under the rules as they are now.
func (o *Office) Grades(ctx context.Context, v *Visit) ([]byte, error) {
	c, err := store.Fetch(ctx, o.store, v.readClass)
	if err != nil {
		return nil, err
	}
	rows := c.rows()
	for i, row := range rows {
		if row.Page != "" {
			rows[i].Page = o.address + api.Prefix + "/submissions/" + row.Page + "/text"
		}
	}
	return gradesheet.CSV(v.Locale, rows, c.assignment.Problem.Groups), nil
}

// An Upload is a platform's sheet, filled in.
type Upload struct {
	CSV []byte
	// Unmatched have a grade, and no row of the sheet is surely theirs. Ungraded have work, and no grade yet.
	Unmatched, Ungraded []string
	// OtherName have their grade in a row that has their id, and another name.
	OtherName []string
	// Names has each student's, by their id.
	Names map[string]string
	// Filled counts the rows that have a grade of ours.
	Filled      int
	IsForMoodle bool
}

var (
	notFillable = message.Define("server.not-fillable",
		"only Moodle's worksheet and Canvas's gradebook can be filled in, with their columns as they were downloaded")
	nobodyFits = message.Define("server.nobody-fits", "no row of the sheet is surely a student of this course; "+
		"give the roster the ids or student numbers that the sheet has, or else its mail addresses and its names")
)

// Fill puts the grades into a platform's sheet. Every other grade in it stays as it was.
func (o *Office) Fill(ctx context.Context, v *Visit, sent Sheet) (Upload, error) {
	roster, err := sent.toFill()
	if err != nil {
		return Upload{}, err
	}
	c, err := store.Fetch(ctx, o.store, v.readClass)
	if err != nil {
		return Upload{}, err
	}
	rowAt := map[int]*lms.Member{}
	for row, at := range roster.Recognise(c.index) {
		if !roster.MayDiffer(row, knownAs(c.students[at])) {
			rowAt[at] = row
		}
	}
	if len(rowAt) == 0 {
		return Upload{}, Refuse(api.BadRequest, nobodyFits)
	}
	upload := Upload{Names: map[string]string{}}
	marks := map[*lms.Member]lms.Mark{}
	for at, m := range c.students {
		row := c.row(m)
		mark := row.Mark()
		upload.Names[m.RosterID] = m.Person.Name
		switch {
		case row.Grade.Status == gradebook.Missing:
		case mark == nil:
			upload.Ungraded = append(upload.Ungraded, m.RosterID)
		case rowAt[at] == nil:
			upload.Unmatched = append(upload.Unmatched, m.RosterID)
		default:
			marks[rowAt[at]] = *mark
			if !lms.NamesFit(rowAt[at].Name, m.Person.Name) {
				upload.OtherName = append(upload.OtherName, m.RosterID)
			}
		}
	}
	upload.CSV = roster.Fill(marks)
	upload.Filled = len(marks)
	upload.IsForMoodle = roster.IsWorksheet()
	return upload, nil
}

func (s Sheet) toFill() (*lms.Roster, error) {
	text, err := s.text("upload.csv")
	if err != nil {
		return nil, err
	}
	roster, err := lms.ParseRoster(text, s.GradeColumn)
	switch {
	case err != nil:
		return nil, refuseInput(api.BadRequest, err)
	case !roster.HasUpload():
		return nil, Refuse(api.BadRequest, notFillable)
	}
	return roster, checkRows(len(roster.Members))
}
