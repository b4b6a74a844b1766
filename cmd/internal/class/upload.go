package class

import (
	"bytes"
	"encoding/csv"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/mazejudge/cmd/internal/report"
)

// An uploadPlan says how a platform's sheet is filled in.
type uploadPlan struct {
	grade   int
	kept    []int   // the columns that are written
	maximum float64 // 0 if the sheet gives none
	comma   bool    // its decimal mark
}

var (
	computedColumn = pattern(`(?i)(current|final) (score|points|grade)|override (score|grade|status)`)
	assignmentID   = pattern(` \(\d+\)$`)
)

func (r *roster) planUpload(wanted string) (*uploadPlan, error) {
	leading := 0
	if r.kind == canvasGradebook {
		leading = r.column("section") + 1
	}
	var choices, matches []int
	for column := leading; column < len(r.header); column++ {
		title := cellOf(r.header, column)
		if title == "" || column == r.idColumn || r.kind == canvasGradebook && computedColumn().MatchString(title) {
			continue
		}
		choices = append(choices, column)
		if strings.EqualFold(title, clean(wanted)) || strings.EqualFold(assignmentID().ReplaceAllString(title, ""), clean(wanted)) ||
			wanted == "" && (r.kind == canvasGradebook || strings.EqualFold(title, "grade")) {
			matches = append(matches, column)
		}
	}
	if len(matches) != 1 {
		titles := make([]string, len(choices))
		for i, column := range choices {
			titles[i] = strconv.Quote(cellOf(r.header, column))
		}
		if len(titles) == 0 {
			return nil, refuse("%s has no column for an assignment; create the assignment, then export the gradebook again", r.file)
		}
		return nil, refuse("%s: say which column takes the grades, with --grade-column; there are %s", r.file, strings.Join(titles, ", "))
	}
	plan := &uploadPlan{grade: matches[0]}
	for column := range r.header {
		if r.kind == moodleWorksheet || column < leading || column == plan.grade {
			plan.kept = append(plan.kept, column)
		}
	}
	return plan, r.findMaximum(plan)
}

func (r *roster) findMaximum(plan *uploadPlan) error {
	row, column := slices.IndexFunc(r.rows, isPointsRow), plan.grade
	if r.kind == moodleWorksheet {
		if row, column = r.members[0].row, r.column("Maximum Grade"); column < 0 && r.column("identifier") < 0 {
			column = plan.grade + 1 // where it stands in every language
		}
		if r.column("Scale") >= 0 {
			return refuse("%s: the assignment is graded on a scale of words; give it a number of points in Moodle", r.file)
		}
	}
	if row < 0 || cellOf(r.rows[row], column) == "" {
		return nil
	}
	text := cellOf(r.rows[row], column)
	// The last mark is the decimal one.
	mark := strings.LastIndexAny(text, ".,")
	plan.comma = mark >= 0 && text[mark] == ','
	digits := text
	if mark >= 0 {
		digits = strings.NewReplacer(".", "", ",", "", " ", "", "'", "").Replace(text[:mark]) + "." + text[mark+1:]
	}
	var err error
	if plan.maximum, err = strconv.ParseFloat(digits, 64); err != nil || !(plan.maximum > 0 && plan.maximum < 1e9) {
		return refuse("%s:%d: the maximum grade must be a number over 0, and is %q", r.file, r.lines[row], text)
	}
	return nil
}

// fill returns the sheet with the scores of the rows that have one. Every other cell stays as it was downloaded.
func (r *roster) fill(scores map[*member]float64, maxScore float64) []byte {
	plan := r.upload
	rows := [][]string{r.header}
	for _, row := range r.rows {
		rows = append(rows, append(slices.Clone(row), make([]string, max(0, len(r.header)-len(row)))...))
	}
	for _, m := range r.members {
		row := rows[m.row+1]
		for _, column := range r.nameColumns {
			if column >= 0 {
				row[column] = asText(row[column])
			}
		}
		score, graded := scores[m]
		if !graded || strings.EqualFold(cellOf(row, plan.grade), "EX") { // an excused student stays excused
			continue
		}
		if plan.maximum > 0 && maxScore > 0 {
			score = score / maxScore * plan.maximum
		}
		if row[plan.grade] = report.Points(math.Round(score*100) / 100); plan.comma {
			row[plan.grade] = strings.Replace(row[plan.grade], ".", ",", 1)
		}
	}
	for i, row := range rows {
		rows[i] = make([]string, len(plan.kept))
		for k, column := range plan.kept {
			rows[i][k] = row[column]
		}
	}
	return encodeCSV(rows, r.separator, r.marked)
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	if trimmed := strings.TrimSpace(cell); trimmed != "" && strings.ContainsRune("=+-@＝＋－＠", []rune(trimmed)[0]) {
		return "'" + cell
	}
	return cell
}

func encodeCSV(rows [][]string, separator rune, marked bool) []byte {
	var out bytes.Buffer
	if marked {
		out.WriteString("\ufeff")
	}
	writer := csv.NewWriter(&out)
	writer.Comma, writer.UseCRLF = separator, true
	_ = writer.WriteAll(rows) // a buffer takes everything
	return out.Bytes()
}
