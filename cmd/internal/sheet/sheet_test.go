package sheet

import (
	"strings"
	"testing"
)

func TestOnlyWhatCouldBeAFormulaIsEscaped(t *testing.T) {
	for cell, want := range map[string]string{
		"=1+1":      "'=1+1",
		"\t@SUM(1)": "' @SUM(1)",
		"a; =2":     "a;' =2",
		"-2+3":      "'-2+3",
		"-2.5":      "-2.5",
		"-":         "-",
		"a\x1b\nb":  `a\x1b\nb`,
	} {
		got := Harmless(cell)
		if got != want {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
}

func find(content string) (*Table, error) {
	return Text{File: "s.csv", Content: content}.Find(func(t *Table) (isKnown, isExported bool) {
		return t.Has("id") && t.Has("note (late)"), false
	})
}

func TestAQuotationMarkIsRefusedOnlyWhereItSwallowsRows(t *testing.T) {
	table, err := find("Title\n\nID;Note （late）\n1;5\" disk\n2; \"two\nlines\"\n3;\"open\n")
	if err != nil || len(table.Rows) != 3 || table.Rows[1].Raw(1) != "two\nlines" || table.Rows[2].Line != 7 {
		t.Errorf("got %+v, %v", table, err)
	}
	_, err = find("id,note (late)\n1,\"open\n2,\"shut\"\n")
	if err == nil || !strings.HasPrefix(err.Error(), "s.csv:2: a quotation mark") {
		t.Errorf("got %v", err)
	}
}
