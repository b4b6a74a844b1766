package web

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge/message"
)

// ask puts a question first. Its page sends the form again, as confirmed.
func (b *browser) ask(q view.Question) error {
	q.Action = b.r.URL.RequestURI()
	return render(b, "question", q)
}

func (b *browser) isConfirmed() bool { return b.frame.Form.Step() == view.Confirm }

// basisField says how things stood when a question was asked.
const basisField = "basis"

var askedAgain = message.Define("site.asked-again",
	"Something has changed since you were asked, so nothing is done yet. This is how it stands now.")

// askOn is ask where the answer holds only while things stand as they do.
func (b *browser) askOn(basis string, q view.Question) error {
	if b.isConfirmed() {
		q.Warnings = slices.Insert(q.Warnings, 0, b.say(askedAgain))
	}
	b.frame.Form.Values.Set(basisField, digestOf(basis))
	return b.ask(q)
}

func (b *browser) isConfirmedOn(basis string) bool {
	return b.isConfirmed() && b.text(basisField) == digestOf(basis)
}

func digestOf(basis string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(basis))) }
