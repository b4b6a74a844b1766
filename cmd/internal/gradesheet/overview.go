package gradesheet

import (
	"cmp"
	"slices"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
)

// Overview returns as much of the teacher's page as the rows decide.
func Overview(l locale.Locale, rows []Row, maxScore float64) report.Overview {
	scores := sortedScores(rows)
	mistakes, cases := countFailures(l, rows)
	isListedElsewhere := func(r Row) bool {
		return r.Grade.Status != gradebook.Missing || r.urgency() > gradebook.Informs
	}
	return report.Overview{
		Locale:    l,
		MaxScore:  maxScore,
		Counts:    Tallies(rows),
		Mean:      toTenths(mean(scores)),
		Median:    toTenths(median(scores)),
		Attention: views(l, Attention(rows, func(r Row) Row { return r })),
		Missing:   views(l, slices.DeleteFunc(slices.Clone(rows), isListedElsewhere)),
		Spread:    scaled(spread(l, scores, maxScore)),
		Mistakes:  scaled(commonest(mistakes)),
		Cases:     scaled(commonest(cases)),
		Students:  views(l, rows),
	}
}

// Tallies has one for each status that some row has.
func Tallies(rows []Row) []report.Tally {
	counts := map[grading.Status]int{}
	for _, r := range rows {
		counts[r.Grade.Status]++
	}
	var tallies []report.Tally
	statuses := []grading.Status{grading.Graded, gradebook.Waiting, grading.Review, grading.Error, gradebook.Missing}
	for _, status := range statuses {
		if counts[status] > 0 {
			tallies = append(tallies, report.Tally{Status: status, Count: counts[status]})
		}
	}
	return tallies
}

// urgency is the highest of the row's notes. One without a score that has work is as urgent as any.
func (r Row) urgency() gradebook.Urgency {
	if r.Grade.Status == grading.Review || r.Grade.Status == grading.Error {
		return gradebook.Asks
	}
	most := gradebook.Informs
	for _, n := range r.Notes {
		most = max(most, n.Urgency)
	}
	return most
}

// Attention returns the students whom a person should look at, the most urgent first.
func Attention[Student any](all []Student, rowOf func(Student) Row) []Student {
	order := []grading.Status{grading.Error, grading.Review, grading.Graded, gradebook.Waiting, gradebook.Missing}
	isCalm := func(s Student) bool { return rowOf(s).urgency() == gradebook.Informs }
	listed := slices.DeleteFunc(slices.Clone(all), isCalm)
	slices.SortStableFunc(listed, func(first, second Student) int {
		a := rowOf(first)
		b := rowOf(second)
		byStatus := slices.Index(order, a.Grade.Status) - slices.Index(order, b.Grade.Status)
		return cmp.Or(cmp.Compare(b.urgency(), a.urgency()), byStatus)
	})
	return listed
}

func views(l locale.Locale, rows []Row) []report.Student {
	var students []report.Student
	for _, r := range rows {
		students = append(students, report.Student{
			ID:      r.ID,
			Name:    r.Name,
			Status:  r.Grade.Status,
			Verdict: string(r.Outcome.Verdict),
			Score:   r.Score(),
			Mistake: mistakeInWords(l, r.Outcome.Mistake),
			Code:    r.Outcome.Mistake,
			Note:    r.Note(l),
			Page:    r.Page,
		})
	}
	return students
}

func mistakeInWords(l locale.Locale, code string) string {
	if code == "" {
		return ""
	}
	return l.Say(judge.MistakeWords(code))
}
