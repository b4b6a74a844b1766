package message_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"testing"

	"example.com/mazejudge/judge/message"
)

var (
	tooLong    = message.Define("test.too-long", "{file:quoted} has {steps:step/steps}")
	cannotRead = message.Define("test.cannot-read", "cannot read {file}: {cause}")
)

func Example() {
	said := tooLong.Text("file", "a.out").Int("steps", 3)
	fmt.Println(said)
	fmt.Println(said.In(message.Wording{said.ID(): "{file} 有 {steps} 步"}))
	// Output:
	// "a.out" has 3 steps
	// a.out 有 3 步
}

func TestArgumentsStayText(t *testing.T) {
	got := tooLong.Text("file", "{steps}\n").Int("steps", 1).String()
	if want := `"{steps}\n" has 1 step`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAddingAnArgumentChangesNoOtherMessage(t *testing.T) {
	first := message.Verbatim("first")
	second := first.Text("text", "second")
	if first.String() != "first" || second.String() != "second" {
		t.Errorf("got %s and %s", first, second)
	}
}

func TestAStoredMessageCanBeWordedLater(t *testing.T) {
	stored, err := json.Marshal(message.Join(tooLong.Text("file", "a").Int("steps", 2), message.Verbatim("!")))
	if err != nil {
		t.Fatal(err)
	}
	var read message.Message
	if err := json.Unmarshal(stored, &read); err != nil {
		t.Fatal(err)
	}
	if got := read.In(message.Wording{tooLong.ID(): "{steps} in {file}"}); got != "2 in a !" {
		t.Errorf("%s reads as %s", stored, got)
	}
}

func TestAnUnknownIdStillShowsItsArguments(t *testing.T) {
	var read message.Message
	if err := json.Unmarshal([]byte(`{"id": "later.news", "args": {"line": {"text": "7"}}}`), &read); err != nil {
		t.Fatal(err)
	}
	if got := read.String(); got != "later.news line=7" {
		t.Error(got)
	}
}

func TestTheOutermostKindCounts(t *testing.T) {
	inner := message.WithKind(message.MachineLacks, fs.ErrNotExist)
	outer := cannotRead.Text("file", "a").Wrap(message.BadInput, inner)
	for err, want := range map[error]message.Kind{
		fs.ErrNotExist:              message.Passing,
		inner:                       message.MachineLacks,
		outer:                       message.BadInput,
		fmt.Errorf("so: %w", outer): message.BadInput,
	} {
		if got := message.KindOf(err); got != want || !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%v: the kind is %s, want %s", err, got, want)
		}
		if said := message.Of(err).String(); said != err.Error() {
			t.Errorf("%q says %q", err, said)
		}
	}
}

func TestChineseSentencesAreJoinedWithoutASpace(t *testing.T) {
	got := message.Join(message.Verbatim("甲。"), message.Verbatim("b."), message.Verbatim("c.")).String()
	if got != "甲。b. c." {
		t.Error(got)
	}
}
