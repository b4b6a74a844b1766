package lms

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/mazejudge/cmd/internal/sheet"
	"example.com/mazejudge/judge/message"
)

var (
	scaleOfWords = message.Define("upload.scale-of-words",
		"{file}: the assignment is graded on a scale of words; give it a number of points in Moodle")
	badMaximum = message.Define("upload.bad-maximum",
		"the maximum grade must be a number over 0, and is {maximum:quoted}")
	ambiguousMaximum = message.Define("upload.ambiguous-maximum",
		"the maximum {maximum:quoted} may have decimals or thousands; write it without that mark")
	twoMaxima = message.Define("upload.two-maxima",
		"the maximum grade is {maximum}, but {other} in a row above; download the sheet again")
	noMaximum = message.Define("upload.no-maximum", "{file} gives no maximum grade, so upload.csv is not scaled")
)

// A scale is the way in which a platform's sheet writes grades.
type scale struct {
	maximum      float64 // 0 if the sheet gives none
	decimalComma bool
}

func (s scale) scaled(mark Mark) float64 {
	score := mark.Score
	if s.maximum > 0 && mark.Max > 0 {
		score = score / mark.Max * s.maximum
	}
	const justOver = 1e-7 // so that a half which floating point holds a little short is still rounded up
	return math.Round(score*100+justOver) / 100
}

func (r *Roster) findScale(gradeColumn int) (scale, error) {
	if r.kind == moodleWorksheet && r.table.Has("Scale") {
		return scale{}, scaleOfWords.Text("file", r.table.File).Err(message.BadInput)
	}
	rows, column := r.placeOfMaximum(gradeColumn)
	if len(rows) == 0 {
		r.Warnings = append(r.Warnings, noMaximum.Text("file", r.table.File))
		return scale{}, nil
	}
	isFilled := func(row sheet.Row) bool { return row.Cell(column) != "" }
	first := rows[max(0, slices.IndexFunc(rows, isFilled))]
	found, err := r.scaleIn(first, column)
	if err != nil {
		return scale{}, err
	}
	for _, row := range rows {
		other, _, _ := parseLocalNumber(row.Cell(column)) // what is no number differs too
		if isFilled(row) && other != found.maximum {
			return scale{}, r.table.Refuse(row, twoMaxima.Text("maximum", row.Cell(column)).Text("other", first.Cell(column)))
		}
	}
	return found, nil
}

// placeOfMaximum gives no rows if the sheet has no place for it.
func (r *Roster) placeOfMaximum(gradeColumn int) (rows []sheet.Row, column int) {
	if r.kind == canvasGradebook {
		at := slices.IndexFunc(r.table.Rows, isPointsRow)
		if at < 0 {
			return nil, gradeColumn
		}
		return r.table.Rows[at : at+1], gradeColumn
	}
	column = r.table.Column("Maximum Grade")
	if column == sheet.NoColumn && r.isTranslated() {
		column = gradeColumn + 1 // where it stands in every language
	}
	if column == sheet.NoColumn {
		return nil, column
	}
	for _, m := range r.Members {
		rows = append(rows, m.row)
	}
	return rows, column
}

var mayBeThousands = pattern(`^[1-9]\d{0,2}[.,]\d{3}$`)

func (r *Roster) scaleIn(row sheet.Row, column int) (scale, error) {
	text := row.Cell(column)
	maximum, decimalComma, err := parseLocalNumber(text)
	isSensible := maximum > 0 && maximum < 1e9
	// Moodle writes no thousands, and may write three decimals.
	isAmbiguous := r.kind == canvasGradebook && mayBeThousands().MatchString(text)
	switch {
	case err != nil || !isSensible:
		return scale{}, r.table.Refuse(row, badMaximum.Text("maximum", text))
	case isAmbiguous:
		return scale{}, r.table.Refuse(row, ambiguousMaximum.Text("maximum", text))
	}
	return scale{maximum: maximum, decimalComma: decimalComma}, nil
}

var thousandsMarks = strings.NewReplacer(".", "", ",", "", " ", "", "'", "")

// parseLocalNumber takes the last point or comma for the decimal mark, as the platforms do.
func parseLocalNumber(text string) (number float64, decimalComma bool, err error) {
	mark := strings.LastIndexAny(text, ".,")
	if mark >= 0 {
		decimalComma = text[mark] == ','
		text = thousandsMarks.Replace(text[:mark]) + "." + text[mark+1:]
	}
	number, err = strconv.ParseFloat(text, 64)
	return number, decimalComma, err
}
