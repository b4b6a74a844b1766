package web

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	chooseLanguage = message.Define("site.choose-language", "choose the language of the pasted program")
	isSomeoneElse  = message.Define("site.is-someone-else",
		"someone else has signed in since this page was opened, so nothing is handed in; you are now {who}")
)

func (b *browser) showAssignment() error {
	if b.visit.May(office.SeeGrades) {
		return b.keptCurrent(b.renderOverview)
	}
	if b.frame.Form.Name == "" { // a reload would lose a form's files
		b.frame.Live = &view.Live{Seen: "time"}
	}
	return b.showWork("assignment", "")
}

func (b *browser) showStudent() error { return b.showWork("student", b.personID()) }

func (b *browser) showWork(name, student string) error {
	record, recordErr := b.office.Record(b.ctx, b.visit, student)
	task, taskErr := b.office.Task(b.ctx, b.visit)
	if err := cmp.Or(recordErr, taskErr); err != nil {
		return err
	}
	if len(record.Attempts) > 0 {
		b.frame.Form.Suggest(api.LanguagePart, record.Attempts[len(record.Attempts)-1].Language)
	}
	if b.frame.Live != nil {
		b.frame.Live.Shape = fmt.Sprint(task != nil, record.Barrier.ID())
		b.frame.Live.Pause = pauseBefore(b.frame.Assignment.Rules.Opens, record.Due, record.Closes, record.NotBefore)
	}
	return render(b, name, view.Work{Record: record, Task: task})
}

// pauseBefore keeps the time left, the grade and the history current. It ends just after any of some times.
func pauseBefore(times ...time.Time) time.Duration {
	pause := 30 * time.Second
	for _, t := range times {
		left := time.Until(t)
		if left > 0 && left < pause {
			pause = left + time.Second
		}
	}
	return pause
}

func (b *browser) handIn() error {
	receivedAt := time.Now().Add(-b.heldUp)
	sender := b.text("sender")
	if sender != "" && sender != fmt.Sprint(b.visitor.ID) { // as on a computer that a lab shares
		return office.Refuse(api.Conflict, isSomeoneElse.Text("who", b.frame.Who()))
	}
	h, err := b.givenProgram()
	if err != nil {
		return err
	}
	h.Student = b.personID()
	h.OnlyIfNew = true
	h.At = receivedAt
	receipt, err := b.office.Submit(b.ctx, b.visit, h)
	if err != nil {
		return err
	}
	b.line = b.line.With("submission", receipt.ID, "sha256", receipt.SHA256)
	const doubleClick = 3 * time.Second
	if receivedAt.Sub(receipt.SubmittedAt) > doubleClick {
		return b.finish(nil, b.frame.ToSubmission(receipt.ID), handedInBefore)
	}
	return b.finish(nil, b.frame.ToSubmission(receipt.ID), handedIn)
}

func (b *browser) givenProgram() (office.HandIn, error) {
	files := b.frame.Form.Files
	source := b.pasted("source")
	switch {
	case source == "":
		reading := grading.Reading{Main: b.text(api.MainPart), Encoding: b.text(api.EncodingPart)}
		return office.HandIn{Files: slices.Clone(files), Reading: reading}, nil
	case len(files) > 0:
		return office.HandIn{}, office.BadKey("source", fileOrPaste)
	}
	name, err := b.office.PastedName(b.ctx, b.visit, b.text(api.LanguagePart))
	if err == nil && name == "" {
		err = office.BadKey(api.LanguagePart, chooseLanguage)
	}
	return office.HandIn{Files: []judge.File{{Name: name, Data: []byte(source)}}}, err
}

// showResult waits for a change if the script asks. While there is no result, it gives the script only the turn.
func (b *browser) showResult() error {
	seen := office.Stamp(b.query(seenParameter))
	if seen != "" {
		waiting, giveUp := b.patience()
		defer giveUp()
		turn, err := b.office.AwaitTurn(b.ctx, b.visit, seen, waiting.Done())
		switch {
		case err != nil:
			return err
		case b.hasSeen(turn.Stamp):
			return b.sayUnchanged()
		case !turn.HasResult:
			b.frame.Live = &view.Live{Seen: turn.Stamp}
			return render(b, "turn", view.Result{Result: office.Result{Turn: turn}})
		}
	}
	result, err := b.office.Result(b.ctx, b.visit)
	if err != nil {
		return err
	}
	if result.State != api.Done {
		b.frame.Live = &view.Live{Seen: result.Stamp}
	}
	return render(b, "submission", view.Result{Result: result, Report: b.reportOf(result)})
}

func (b *browser) reportOf(result office.Result) *report.PageView {
	if result.Attempt == nil {
		return nil
	}
	shown := report.Page{
		Attempt:    result.Attempt,
		Locale:     b.locale,
		Student:    result.Record.Owner.ID,
		IsForStaff: b.visit.May(office.SeeAllWork),
	}
	hold := result.Attempt.Hold()
	if hold != nil {
		shown.Notes = []message.Message{hold.Message}
	}
	return new(shown.View())
}
