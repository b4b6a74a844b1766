package lms

import (
	"math"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/sheet"
	"example.com/mazejudge/judge/message"
)

var (
	adjustNoHeader = message.Define("adjust.no-header",
		"{file}: no row has the column id with points, comment or late_hours; add that header row")
	adjustColumnTwice = message.Define("adjust.column-twice", "two columns are called {title:quoted}")
	adjustBadCell     = message.Define("adjust.bad-cell", "{title}: {cause}")
	adjustBadHours    = message.Define("adjust.bad-hours", "{text:quoted} is not from 0 to {most}")
	adjustExtraCell   = message.Define("adjust.extra-cell",
		"the row has more cells than the header; put a cell that holds {separator:quoted} in quotation marks")
	adjustIsGrades = message.Define("adjust.is-grades",
		"this is a copy of grades.csv, whose late_hours are those after extensions, which would count twice; "+
			"delete that column, or judge_score if you have typed the hours yourself")
	adjustUnusedColumn = message.Define("adjust.unused-column",
		"{file}: the column {title:quoted} is not used; only points, comment and late_hours are")
)

// An AdjustSheet is the teacher's sheet of points, comments and lateness.
type AdjustSheet struct {
	Rows     []AdjustRow
	Warnings []message.Message
}

// An AdjustRow is one student's row of an AdjustSheet.
type AdjustRow struct {
	ID   string
	Line int
	gradebook.Adjustment
}

var (
	adjustUnknownID = message.Define("adjust.unknown-id",
		"no student has the id {id:quoted}; see the first column of grades.csv")
	adjustAmbiguousID = message.Define("adjust.ambiguous-id",
		"the id {id:quoted} fits several students; use the ids of grades.csv in every row")
	adjustIDTwice = message.Define("adjust.id-twice",
		"the student {id} is also on line {earlier}; put all their points in one row")
)

// CheckOwner refuses a row unless its id fits one student. earlier is a line that has the same student, or 0.
func (row AdjustRow) CheckOwner(file string, fitting, earlier int) error {
	var fault message.Message
	switch {
	case fitting == 0:
		fault = adjustUnknownID.Text("id", row.ID)
	case fitting > 1:
		fault = adjustAmbiguousID.Text("id", row.ID)
	case earlier != 0:
		fault = adjustIDTwice.Text("id", row.ID).Int("earlier", earlier)
	default:
		return nil
	}
	return sheet.OnLine(file, row.Line, fault).Err(message.BadInput)
}

type adjustColumns struct {
	table                     *sheet.Table
	id, points, comment, late int
}

func adjustColumnsOf(t *sheet.Table) adjustColumns {
	return adjustColumns{
		table:   t,
		id:      t.Column(append([]string{"id", "identifier"}, idTitles...)...),
		points:  t.Column("points", "point"),
		comment: t.Column("comment", "comments"),
		late:    t.Column("late hours"),
	}
}

// ParseAdjustSheet reads the sheet. It does not know whose the ids are.
func ParseAdjustSheet(text sheet.Text) (*AdjustSheet, error) {
	table, err := text.Find(func(t *sheet.Table) (isKnown, isExported bool) {
		c := adjustColumnsOf(t)
		return c.id != sheet.NoColumn && max(c.points, c.comment, c.late) != sheet.NoColumn, false
	})
	if err != nil {
		return nil, err
	}
	if table == nil {
		return nil, adjustNoHeader.Text("file", text.File).Err(message.BadInput)
	}
	columns := adjustColumnsOf(table)
	for _, column := range columns.used() {
		if table.IsTwice(column) {
			return nil, table.Refuse(table.Header, adjustColumnTwice.Text("title", table.Header.Cell(column)))
		}
	}
	if columns.late != sheet.NoColumn && table.Has("judge_score") {
		return nil, table.Refuse(table.Header, adjustIsGrades)
	}
	return columns.readRows()
}

func (c adjustColumns) used() []int { return []int{c.id, c.points, c.comment, c.late} }

func (c adjustColumns) readRows() (*AdjustSheet, error) {
	read := &AdjustSheet{Warnings: c.nearMisses()}
	for _, row := range c.table.Rows {
		if isAside(row, c.id) {
			read.Warnings = append(read.Warnings, passedOver(c.table, row))
			continue
		}
		if slices.Equal(row.Cells, c.table.Header.Cells) {
			continue
		}
		adjusted, err := c.read(row)
		if err != nil {
			return nil, err
		}
		read.Rows = append(read.Rows, adjusted)
	}
	return read, nil
}

var meantToCount = pattern(`(?i)point|pts|score|grade|mark|bonus|late|hour|day|comm?ent|feedback`)

// nearMisses warns of the columns that the teacher may think are read.
func (c adjustColumns) nearMisses() []message.Message {
	var warnings []message.Message
	for column, title := range c.table.Header.Cells {
		isUnused := !slices.Contains(c.used(), column)
		if isUnused && (meantToCount().MatchString(title) || c.mayHoldThePoints(column)) {
			warnings = append(warnings, adjustUnusedColumn.Text("file", c.table.File).Text("title", sheet.Clean(title)))
		}
	}
	return warnings
}

// mayHoldThePoints reports whether a column begins with a number, in a sheet that has none called points.
func (c adjustColumns) mayHoldThePoints(column int) bool {
	const rowsLookedAt = 5
	rows := c.table.Rows[:min(len(c.table.Rows), rowsLookedAt)]
	return c.points == sheet.NoColumn && slices.ContainsFunc(rows, func(row sheet.Row) bool {
		_, err := gradebook.ParseNumber(row.Cell(column))
		return err == nil
	})
}

func (c adjustColumns) read(row sheet.Row) (AdjustRow, error) {
	adjusted := AdjustRow{ID: idIn(row, c.id), Line: row.Line}
	adjusted.Comment = strings.TrimSpace(row.Raw(c.comment))
	if err := checkID(c.table, row, adjusted.ID); err != nil {
		return adjusted, err
	}
	if c.hasExtraCell(row) { // as from a decimal comma, which would shift the others
		return adjusted, c.table.Refuse(row, adjustExtraCell.Text("separator", string(c.table.Separator)))
	}
	var err error
	adjusted.Points, err = parsePoints(row.Cell(c.points))
	if err != nil {
		return adjusted, c.badCell(row, c.points, err)
	}
	adjusted.Late, err = parseHours(row.Cell(c.late))
	if err != nil {
		return adjusted, c.badCell(row, c.late, err)
	}
	return adjusted, nil
}

func (c adjustColumns) hasExtraCell(row sheet.Row) bool {
	width := len(c.table.Header.Cells)
	return len(row.Cells) > width && sheet.Clean(strings.Join(row.Cells[width:], "")) != ""
}

func (c adjustColumns) badCell(row sheet.Row, column int, cause error) error {
	title := c.table.Header.Cell(column)
	return c.table.Refuse(row, adjustBadCell.Text("title", title).Part("cause", message.Of(cause)))
}

// parsePoints returns nil for an empty cell.
func parsePoints(cell string) (*gradebook.Points, error) {
	if cell == "" {
		return nil, nil
	}
	points := new(gradebook.Points)
	return points, points.UnmarshalText([]byte(strings.TrimPrefix(cell, "'")))
}

// parseHours returns nil for an empty cell.
func parseHours(cell string) (*gradebook.Span, error) {
	if cell == "" {
		return nil, nil
	}
	hours, err := gradebook.ParseNumber(cell)
	if err != nil {
		return nil, err
	}
	const most = int(gradebook.LongestSpan / gradebook.Hour)
	if hours < 0 || hours > float64(most) {
		return nil, adjustBadHours.Text("text", cell).Int("most", most).Err(message.BadInput)
	}
	return new(gradebook.Span(math.Round(hours*3600)) * gradebook.Second), nil
}
