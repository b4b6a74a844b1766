package lms

import (
	"bytes"
	"encoding/csv"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	uploadNoColumn = message.Define("upload.no-column",
		"{file} has no column for an assignment; create the assignment, then export the gradebook again")
	uploadWhichColumn = message.Define("upload.which-column",
		"{file}: say which column takes the grades, with --grade-column; there are {columns}")
	uploadScaleOfWords = message.Define("upload.scale-of-words",
		"{file}: the assignment is graded on a scale of words; give it a number of points in Moodle")
	uploadBadMaximum = message.Define("upload.bad-maximum",
		"{file}:{line}: the maximum grade must be a number over 0, and is {maximum:quoted}")
)

// An uploadPlan says how a platform's sheet is filled in.
type uploadPlan struct {
	gradeColumn  int
	keptColumns  []int   // those that are written
	maximum      float64 // 0 if the sheet gives none
	decimalComma bool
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
	leading := r.leadingColumns()
	for column := range r.header {
		if r.kind == moodleWorksheet || column < leading || column == gradeColumn {
			plan.keptColumns = append(plan.keptColumns, column)
		}
	}
	return plan, r.findMaximum(plan)
}

// leadingColumns counts the columns by which Canvas Knows a student.
func (r *Roster) leadingColumns() int {
	if r.kind != canvasGradebook {
		return 0
	}
	return r.column("section") + 1
}

func (r *Roster) findGradeColumn(wanted string) (int, error) {
	var choices []string
	var matches []int
	for column := r.leadingColumns(); column < len(r.header); column++ {
		title := cellOf(r.header, column)
		isComputed := r.kind == canvasGradebook && computedColumn().MatchString(title)
		if title == "" || column == r.idColumn || isComputed {
			continue
		}
		choices = append(choices, strconv.Quote(title))
		if r.takesGrades(title, wanted) {
			matches = append(matches, column)
		}
	}
	switch {
	case len(matches) == 1:
		return matches[0], nil
	case len(choices) == 0:
		return 0, uploadNoColumn.Text("file", r.file).Err(message.BadInput)
	}
	return 0, uploadWhichColumn.Text("file", r.file).Text("columns", strings.Join(choices, ", ")).Err(message.BadInput)
}

func (r *Roster) takesGrades(title, wanted string) bool {
	if wanted == "" {
		return r.kind == canvasGradebook || strings.EqualFold(title, "grade")
	}
	wanted = clean(wanted)
	withoutID := assignmentID().ReplaceAllString(title, "")
	return strings.EqualFold(title, wanted) || strings.EqualFold(withoutID, wanted)
}

func (r *Roster) findMaximum(plan *uploadPlan) error {
	if r.kind == moodleWorksheet && r.hasColumn("Scale") {
		return uploadScaleOfWords.Text("file", r.file).Err(message.BadInput)
	}
	row, column := r.placeOfMaximum(plan.gradeColumn)
	if row < 0 {
		return nil
	}
	text := cellOf(r.rows[row], column)
	if text == "" {
		return nil
	}
	maximum, decimalComma, err := parseLocalNumber(text)
	isSensible := maximum > 0 && maximum < 1e9
	if err != nil || !isSensible {
		line := r.lines[row]
		return uploadBadMaximum.Text("file", r.file).Int("line", line).Text("maximum", text).Err(message.BadInput)
	}
	plan.maximum = maximum
	plan.decimalComma = decimalComma
	return nil
}

// placeOfMaximum gives -1 for a row or column that the sheet lacks.
func (r *Roster) placeOfMaximum(gradeColumn int) (row, column int) {
	if r.kind != moodleWorksheet {
		return slices.IndexFunc(r.rows, isPointsRow), gradeColumn
	}
	column = r.column("Maximum Grade")
	isEnglish := r.hasColumn("identifier")
	if column < 0 && !isEnglish {
		column = gradeColumn + 1 // where it stands in every language
	}
	return r.members[0].row, column
}

// parseLocalNumber takes the last point or comma for the decimal mark.
func parseLocalNumber(text string) (number float64, decimalComma bool, err error) {
	mark := strings.LastIndexAny(text, ".,")
	if mark >= 0 {
		decimalComma = text[mark] == ','
		whole := strings.NewReplacer(".", "", ",", "", " ", "", "'", "").Replace(text[:mark])
		text = whole + "." + text[mark+1:]
	}
	number, err = strconv.ParseFloat(text, 64)
	return number, decimalComma, err
}

// HasUpload reports whether the roster is a sheet that can be filled in.
func (r *Roster) HasUpload() bool { return r.upload != nil }

// Fill returns the sheet with the scores of the rows that have one. Every other cell stays as it was downloaded.
func (r *Roster) Fill(scores map[*Member]float64, maxScore float64) []byte {
	plan := r.upload
	rows := make([][]string, len(r.rows))
	for i, row := range r.rows {
		rows[i] = Padded(row, len(r.header))
	}
	for _, m := range r.members {
		row := rows[m.row]
		for _, column := range r.nameColumns {
			if column >= 0 {
				row[column] = AsText(row[column])
			}
		}
		score, graded := scores[m]
		isExcused := strings.EqualFold(cellOf(row, plan.gradeColumn), "EX")
		if graded && !isExcused {
			row[plan.gradeColumn] = plan.cellFor(score, maxScore)
		}
	}
	sheet := [][]string{plan.keptCells(r.header)}
	for _, row := range rows {
		sheet = append(sheet, plan.keptCells(row))
	}
	return EncodeCSV(sheet, r.separator, r.marked)
}

// cellFor writes a score on the sheet's scale, and with its decimal mark.
func (plan *uploadPlan) cellFor(score, maxScore float64) string {
	if plan.maximum > 0 && maxScore > 0 {
		score = score / maxScore * plan.maximum
	}
	cell := report.Points(math.Round(score*100) / 100)
	if plan.decimalComma {
		return strings.Replace(cell, ".", ",", 1)
	}
	return cell
}

func (plan *uploadPlan) keptCells(row []string) []string {
	cells := make([]string, len(plan.keptColumns))
	for i, column := range plan.keptColumns {
		cells[i] = row[column]
	}
	return cells
}

// Padded returns a copy of a row, with at least width cells.
func Padded(row []string, width int) []string {
	cells := make([]string, max(width, len(row)))
	copy(cells, row)
	return cells
}

// AsText keeps a spreadsheet from taking a cell for a formula.
func AsText(cell string) string {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(cell))
	if strings.ContainsRune("=+-@＝＋－＠", first) {
		return "'" + cell
	}
	return cell
}

// EncodeCSV writes rows as a spreadsheet reads them.
func EncodeCSV(rows [][]string, separator rune, marked bool) []byte {
	var out bytes.Buffer
	if marked {
		out.WriteString("\ufeff")
	}
	writer := csv.NewWriter(&out)
	writer.Comma = separator
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // a buffer takes everything
	return out.Bytes()
}
