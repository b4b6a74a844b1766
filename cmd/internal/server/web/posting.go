package web

import (
	"cmp"
	"errors"
	"net/http"
	"path"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge/message"
)

// Bounds on a page's form.
const (
	// roomForText is beside its files. A browser sends a Chinese character as nine bytes.
	roomForText = 256 << 10
	// mostFromStranger is read before it is known who sends it, so that a program outlives its author's sign-in.
	mostFromStranger = 4 << 20
	// smallForm waits for no other stranger's, so that nobody can keep others from signing in.
	smallForm = 64 << 10
	mostParts = 2000
)

// All strangers share one person's uploads, each for a short time.
const (
	strangers     store.PersonID = 0
	strangersTime                = 30 * time.Second
)

var (
	notSentYet = message.Define("site.not-sent-yet",
		"You are signed in again, and what you entered is kept. It is not sent yet: send it below.")
	tooManyParts = message.Define("site.too-many-parts",
		"that is over {most} files; send only the program, or a zip")
)

// take does a form, or shows it again with all that was typed. home shows the page that holds it.
func (p page) take(b *browser, home func(*browser) error) error {
	p.prepare(b)
	b.frame.Here = b.formsPage()
	b.frame.Form.Name = path.Base(p.path)
	if err := b.checkOrigin(); err != nil {
		return err
	}
	shutOut := b.enter(p.action)
	room, done, err := b.makeRoom(p.mostBytes*4/3 + roomForText) // a kept file is in base64
	if err != nil {
		return err
	}
	defer done()
	err = b.readForm(room, p.mostBytes)
	if err != nil && shutOut != nil {
		return shutOut
	}
	if b.frame.Form.Values.Has(view.CodeField) {
		shutOut = b.enterAgain(p.action)
	}
	switch {
	case isForGood(shutOut) && b.text("source") == "": // such as a second click on Delete
		return shutOut
	case shutOut != nil:
		return b.interrupt(shutOut)
	case err == nil && b.frame.Form.Step() != view.Edit:
		err = p.serve(b)
		if err == nil {
			return nil
		}
	}
	return b.showAgain(home, err)
}

func isForGood(err error) bool {
	return isRefusedAs(err, api.NotFound) || isRefusedAs(err, api.WrongRole)
}

// makeRoom bounds the memory that forms hold. It returns how much of the room that is wanted this one has.
func (b *browser) makeRoom(wanted int64) (room int64, done func(), err error) {
	isSmall := b.r.ContentLength >= 0 && b.r.ContentLength <= smallForm
	switch {
	case b.visit != nil:
		done, err = b.uploads.begin(b.ctx, b.visitor.ID)
		return wanted, done, err
	case isSmall:
		return smallForm, func() {}, nil
	}
	done, err = b.uploads.begin(b.ctx, strangers)
	connection := http.NewResponseController(b.w)
	_ = connection.SetReadDeadline(time.Now().Add(strangersTime)) // where it cannot be set, the server's own holds
	_ = connection.SetWriteDeadline(time.Now().Add(2 * strangersTime))
	return min(wanted, mostFromStranger), done, err
}

// formsPage returns the address of the page that holds the form.
func (b *browser) formsPage() string {
	action, query, _ := strings.Cut(b.frame.Here, "?")
	return strings.TrimSuffix(path.Dir(action)+"?"+query, "?")
}

// returnToForm is for a form's address that is opened as a page, as from the browser's history.
func (b *browser) returnToForm() error { return b.goTo(ownAddress(b.formsPage())) }

func (b *browser) enterAgain(action office.Action) error {
	if err := b.beginSession(b.frame.Form.Text(view.CodeField)); err != nil {
		return err
	}
	b.frame.Form.Values.Set(view.StepField, string(view.Edit))
	err := b.enter(action)
	if err == nil {
		b.frame.Notice = notSentYet
	}
	return err
}

// showAgain takes the form's refusal, or nil.
func (b *browser) showAgain(home func(*browser) error, err error) error {
	refusal, isRefusal := errors.AsType[*office.Refusal](err)
	switch {
	case isRefusal:
		b.noteRefusal(b.refusalOf(refusal))
	case err != nil:
		return b.interrupt(err)
	}
	err = home(b)
	_, isRefusal = errors.AsType[*office.Refusal](err)
	if err != nil && !isRefusal {
		return b.interrupt(err)
	}
	return err
}

func (b *browser) noteRefusal(refusal *office.Refusal) {
	b.refusedWith = refusal.Code.Status()
	b.frame.Form.AtFault = cmp.Or(refusal.Key, fieldAtFault[refusal.Why.ID()])
	b.frame.Form.Refusal = b.say(refusal.Why)
	if refusal.Key != "" {
		b.frame.Form.Refusal = b.say(refusal.Cause)
	}
}

// interrupt shows a page that needs no database, and that carries the form.
func (b *browser) interrupt(err error) error {
	refusal := b.refusalOf(err)
	if refusal == nil {
		return nil
	}
	b.noteRefusal(refusal)
	b.frame.Live = nil
	needsCode := refusal.Code != api.Unavailable || b.frame.Form.Values.Has(view.CodeField)
	interruption := view.Interruption{NeedsCode: needsCode}
	if !refusal.IsAssignmentMissing() {
		interruption.Action = b.r.URL.RequestURI()
	}
	return render(b, "interrupted", interruption)
}

// text returns a field of the form.
func (b *browser) text(field string) string { return b.frame.Form.Text(field) }
