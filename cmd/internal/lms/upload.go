package lms

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/sheet"
	"example.com/mazejudge/judge/message"
)

var (
	uploadNoColumn = message.Define("upload.no-column",
		"{file} has no column for an assignment; create the assignment, then export the gradebook again")
	uploadWhichColumn = message.Define("upload.which-column",
		"{file}: say which column takes the grades, with --grade-column; there are {columns}")
)

// An uploadPlan says how a platform's sheet is filled in.
type uploadPlan struct {
	gradeColumn int
	keptColumns []int // those that are written
	scale
}

var (
	computedColumn = pattern(`(?i)(current|final) (score|points|grade)|override (score|grade|status)`)
	assignmentID   = pattern(` \(\d+\)$`)
)

// planUpload takes the title of the column for the grades, or "" if the teacher named none.
func (r *Roster) planUpload(wanted string) (*uploadPlan, error) {
	gradeColumn, err := r.findGradeColumn(wanted)
	if err != nil {
		return nil, err
	}
	plan := &uploadPlan{gradeColumn: gradeColumn}
	freeText := r.freeTextColumns(gradeColumn)
	for column := range r.table.Header.Cells {
		isMoodles := r.kind == moodleWorksheet && !freeText[column]
		if isMoodles || column < r.leadingColumns() || column == gradeColumn {
			plan.keptColumns = append(plan.keptColumns, column)
		}
	}
	plan.scale, err = r.findScale(gradeColumn)
	return plan, err
}

// timeOrDash is a cell of Moodle's "Last modified" columns, in any language.
var timeOrDash = pattern(`^-$|^[^<>=;{}]{0,50}\pN{4}[^<>=;{}]{0,40}\pN[:.时時]\s?\pN\pN[^<>=;{}]{0,12}$`)

// freeTextColumns finds Moodle's comments, whose links an import would strip, and the students' online text.
// In a translated worksheet they are known by their cells: after the maximum come only a yes or no, and times.
func (r *Roster) freeTextColumns(gradeColumn int) map[int]bool {
	columns := map[int]bool{r.table.Column("Feedback comments"): true, r.table.Column("Online text"): true}
	if !r.isTranslated() {
		return columns
	}
	canBeChanged := gradeColumn + 2
	for column := canBeChanged; column < len(r.table.Header.Cells); column++ {
		columns[column] = slices.ContainsFunc(r.Members, func(m *Member) bool {
			cell := m.row.Cell(column)
			isOneWord := cell != "" && !strings.Contains(cell, " ")
			isExpected := timeOrDash().MatchString(cell) || column == canBeChanged && isOneWord
			return !isExpected
		})
	}
	return columns
}

// leadingColumns counts the columns by which Canvas knows a student.
func (r *Roster) leadingColumns() int {
	if r.kind != canvasGradebook {
		return 0
	}
	return r.table.Column("section") + 1
}

func (r *Roster) findGradeColumn(wanted string) (int, error) {
	var choices []string
	var matches []int
	for column := r.leadingColumns(); column < len(r.table.Header.Cells); column++ {
		title := r.table.Header.Cell(column)
		isComputed := r.kind == canvasGradebook && computedColumn().MatchString(title)
		if title == "" || column == r.idColumn || isComputed {
			continue
		}
		choices = append(choices, strconv.Quote(title))
		if r.takesGrades(title, wanted) {
			matches = append(matches, column)
		}
	}
	file := r.table.File
	switch {
	case len(matches) == 1:
		return matches[0], nil
	case len(choices) == 0:
		return 0, uploadNoColumn.Text("file", file).Err(message.BadInput)
	}
	return 0, uploadWhichColumn.Text("file", file).Text("columns", strings.Join(choices, ", ")).Err(message.BadInput)
}

func (r *Roster) takesGrades(title, wanted string) bool {
	if wanted == "" {
		return r.kind == canvasGradebook || strings.EqualFold(title, "grade")
	}
	wanted = sheet.Clean(wanted)
	withoutID := assignmentID().ReplaceAllString(title, "")
	return strings.EqualFold(title, wanted) || strings.EqualFold(withoutID, wanted)
}

// HasUpload reports whether the roster is a sheet that can be filled in. It may be nil.
func (r *Roster) HasUpload() bool { return r != nil && r.upload != nil }

// A Mark is a score with its maximum.
type Mark struct {
	Score float64 `json:"score"`
	Max   float64 `json:"max_score"`
}

// Fill returns the sheet with the marks of those who have one. Every other grade stays as it was downloaded.
func (r *Roster) Fill(marks map[*Member]Mark) []byte {
	gradeOnLine := map[int]string{}
	for m, mark := range marks {
		if !r.isExcused(m) {
			gradeOnLine[m.row.Line] = r.upload.cellFor(mark)
		}
	}
	var header []string
	for _, column := range r.upload.keptColumns {
		header = append(header, r.table.Header.Raw(column)) // the platform looks for these very words
	}
	rows := [][]string{header}
	for _, row := range r.table.Rows {
		if !r.asides[row.Line] {
			rows = append(rows, r.upload.keptCells(row, gradeOnLine[row.Line]))
		}
	}
	return sheet.Encode(rows, r.table.Separator, r.table.Marked)
}

func (r *Roster) isExcused(m *Member) bool {
	return strings.EqualFold(m.row.Cell(r.upload.gradeColumn), "EX")
}

// keptCells puts a grade into a row, unless that is empty.
func (plan *uploadPlan) keptCells(row sheet.Row, grade string) []string {
	cells := make([]string, len(plan.keptColumns))
	for i, column := range plan.keptColumns {
		cells[i] = sheet.Harmless(row.Raw(column))
		if column == plan.gradeColumn && grade != "" {
			cells[i] = grade
		}
	}
	return cells
}

// cellFor writes a mark on the sheet's scale, and with its decimal mark.
func (s scale) cellFor(mark Mark) string {
	cell := report.Points(s.scaled(mark))
	if s.decimalComma {
		return strings.Replace(cell, ".", ",", 1)
	}
	return cell
}

var (
	foreignGrade = message.Define("upload.foreign-grade",
		"the platform has the grade {held}, which did not come from here; upload.csv replaces it with {ours}")
	outlivedGrade = message.Define("upload.outlived-grade",
		"the platform still has the grade {held} that came from here, and upload.csv leaves it")
)

// Conflict says how the grade that the sheet holds for a member is at odds with ours, if it is.
// ours is nil if we give none now, and given has the marks that we gave before.
func (r *Roster) Conflict(m *Member, ours *Mark, given []Mark) message.Message {
	cell := m.row.Cell(r.upload.gradeColumn)
	if cell == "" || cell == "-" || r.isExcused(m) {
		return message.Message{}
	}
	held, _, err := parseLocalNumber(cell)
	isHeld := func(mark Mark) bool { return err == nil && math.Abs(r.upload.scaled(mark)-held) < 0.005 }
	cameFromHere := slices.ContainsFunc(given, isHeld)
	switch {
	case ours == nil && cameFromHere:
		return outlivedGrade.Text("held", cell)
	case ours == nil, cameFromHere, isHeld(*ours):
		return message.Message{}
	}
	return foreignGrade.Text("held", cell).Text("ours", r.upload.cellFor(*ours))
}
