package web

import (
	"errors"
	"fmt"

	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge/message"
)

var (
	forgetTitle = message.Define("site.forget-title", "Forget the activity {title}?")
	forgetFact  = message.Define("site.forget-fact",
		"No more grades are sent to it, and those that it has stay. This is for an activity that is deleted, or shows "+
			"the wrong assignment. If it is opened again, it comes back, or asks a teacher for its assignment.")
	forgetButton = message.Define("site.forget-button", "Forget it")
)

func (b *browser) showPassbacks() error {
	return b.keptCurrent(func() error {
		passbacks, err := b.office.Passbacks(b.ctx, b.visit)
		if err != nil {
			return err
		}
		b.frame.Live.Shape = fmt.Sprint(len(passbacks.Columns) > 0)
		return render(b, "passbacks", passbacks)
	})
}

func (b *browser) sendAgain() error {
	student := b.text("id")
	if student == "" {
		return b.finish(b.office.SendAgain(b.ctx, b.visit), b.frame.Here, queued)
	}
	err := b.office.SendOneAgain(b.ctx, b.visit, b.text("activity"), student, b.text("replace") != "")
	return b.finish(err, b.frame.Here, queued)
}

func (b *browser) forgetActivity() error {
	if !b.isConfirmed() {
		title := forgetTitle.Text("title", b.text("title"))
		return b.ask(view.Question{Title: title, Facts: []message.Message{forgetFact}, Button: forgetButton})
	}
	return b.finish(b.office.ForgetActivity(b.ctx, b.visit, b.text("activity")), b.frame.Here, saved)
}

// rosterState keeps the page current while the roster is due.
func (b *browser) rosterState() (*store.Context, error) {
	state, err := b.office.RosterState(b.ctx, b.visit)
	if !state.DueAt.IsZero() {
		b.frame.Live = &view.Live{Seen: "roster", Pause: staffPause}
	}
	return &state, err
}

func (b *browser) fetchRoster() error {
	return b.finish(b.office.WantRoster(b.ctx, b.visit), b.frame.Here, none)
}

func (b *browser) showTerminal() error { return render(b, "terminal", "") }

// makeOwnCode may answer with a page, since the same form gives the same code.
func (b *browser) makeOwnCode() error {
	b.visit.Mint = b.session.Mint(b.text(batchField))
	code, err := b.office.MakeOwnCode(b.ctx, b.visit, b.session)
	if err != nil {
		return err
	}
	return render(b, "terminal", code)
}

var inOtherCourse = message.Define("site.in-other-course", "this browser is signed in to another course now")

// rewordedForPlatform spares one who is enrolled in both courses from reading that they are not.
func (b *browser) rewordedForPlatform(err error) error {
	refusal, isRefusal := errors.AsType[*office.Refusal](err)
	if isRefusal && refusal.IsCourseMissing() && b.frame.HasPlatform {
		return office.Refuse(refusal.Code, inOtherCourse)
	}
	return err
}
