//go:build linux

package main

import (
	"encoding/csv"
	"strings"
)

// A grade is one row of grades.csv, by the names of the columns.
type grade map[string]string

func readGrades(sheet string) []grade {
	const byteOrderMark = "\ufeff"
	table := must(csv.NewReader(strings.NewReader(strings.TrimPrefix(sheet, byteOrderMark))).ReadAll())
	var grades []grade
	for _, cells := range table[1:] {
		g := grade{}
		for i, column := range table[0] {
			g[column] = cells[i]
		}
		grades = append(grades, g)
	}
	return grades
}
