package lms

import (
	"fmt"
	"testing"
)

func adjustSheetOf(t *testing.T, content string) (*AdjustSheet, error) {
	t.Helper()
	text, err := textOf(t, content)
	if err != nil {
		return nil, err
	}
	return ParseAdjustSheet(text)
}

func TestAdjustSheetsAsSpreadsheetsSaveThem(t *testing.T) {
	for _, content := range []string{
		"id,points,comment,late_hours\n7,-2.5,Good,\n8,,,1.5\n",
		"\ufeffStyle\r\n\r\nComment;Late Hours;ID;Name;POINTS\r\nGood;;7;Ada;-2,5\r\n;;;;\r\n;1,5;8;Bo;\r\n",
		"Student ID\tpoints\tcomments\tlate-hours\n7.0\t−2.50\t Good \n8\t\t\t1.5\nTotal\t-2.5\n",
		"id, points, comment, late_hours\n7, \"-2,5\", \"Good\"\n8, , , 1.5",
	} {
		read, err := adjustSheetOf(t, content)
		if err != nil || len(read.Rows) != 2 {
			t.Fatalf("%q: got %v, %v", content, read, err)
		}
		ada, bo := read.Rows[0], read.Rows[1]
		got := fmt.Sprintln(ada.ID, ada.Points, ada.Comment, ada.Late == nil, bo.ID, bo.Points == nil, bo.Late.Hours())
		if got != "7 -2.5 Good true 8 true 1.5\n" {
			t.Errorf("%q: got %s", content, got)
		}
	}
}

func TestDoubtfulAdjustSheetsAreRefusedWithTheLine(t *testing.T) {
	for content, says := range map[string]string{
		"id,style\n7,5":                              "add that header row",
		"id,points\n7,5\n8,five":                     `:3: points: "five" is not a number`,
		"id,points\n7,NaN":                           ":2: points",
		"id,points\n7,2,5":                           ":2: the row has more cells",
		"id,points\n,5":                              ":2: the row has no id",
		"id,points\n2.02601E+11,5":                   "rounded by a spreadsheet",
		"id,late_hours\n7,-1":                        `:2: late_hours: "-1" is not from 0`,
		"id,judge_score,late_hours,points\n7,80,5,1": ":1: this is a copy of grades.csv",
		"id,points,Points\n7,1,2":                    ":1: two columns",
		"id,comment\n7,\"Good\n8,Bad\n":              ":2: a quotation mark is not closed",
	} {
		_, err := adjustSheetOf(t, content)
		wantRefusal(t, err, says)
	}
}

func TestAColumnThatLooksAsIfItCountsIsNamed(t *testing.T) {
	for _, title := range []string{"points,bonus points", "Style,comment"} {
		read, err := adjustSheetOf(t, "id,name,"+title+"\n7,Ada,5,")
		if err != nil || len(read.Warnings) != 1 || read.Warnings[0].ID() != adjustUnusedColumn.ID() {
			t.Errorf("%s: got %v, %v", title, read, err)
		}
	}
}
