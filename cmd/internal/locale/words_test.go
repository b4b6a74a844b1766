package locale

import (
	"io/fs"
	"os"
	"syscall"
	"testing"

	"example.com/mazejudge/judge/message"
)

func TestTheSystemsWordsAreTranslatedInsideASentence(t *testing.T) {
	_, missing := os.Open("my open maze.in")
	full := &fs.PathError{Op: "write", Path: "out/a.csv", Err: syscall.ENOSPC}
	for text, want := range map[string]string{
		missing.Error():             "my open maze.in：没有这个文件或文件夹",
		"未保存（" + full.Error() + "）": "未保存（out/a.csv：磁盘空间不足）",
		"a.c is a directory":        "a.c is a directory",
	} {
		if got := Chinese.WithSystemWords(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if got := English.WithSystemWords(text); got != text {
			t.Errorf("English has become %q", got)
		}
	}
}

func TestAListHasThePunctuationOfItsLanguage(t *testing.T) {
	list := Clauses(And("a", "b", "c"), List(message.Verbatim("d"), message.Verbatim("e")))
	if got := English.Say(list); got != "a and b and c; d, e" {
		t.Error(got)
	}
	if got := Chinese.Say(list); got != "a 和 b 和 c；d、e" {
		t.Error(got)
	}
}

func TestAPhrasebookRefusesAWrongIDOrArgument(t *testing.T) {
	book := Phrasebook{withAnd}
	found, err := book.Find(withAnd.ID(), "first", "a", "rest", "b")
	if err != nil || found.String() != "a and b" {
		t.Error(found, err)
	}
	if _, err := book.Find(withComma.ID(), "first", "a", "rest", "b"); err == nil {
		t.Error("it found a message that it does not hold")
	}
	for _, arguments := range [][]string{{"first", "a"}, {"first", "a", "last", "b"}} {
		if _, err := book.Find(withAnd.ID(), arguments...); err == nil {
			t.Errorf("it took %v", arguments)
		}
	}
}
