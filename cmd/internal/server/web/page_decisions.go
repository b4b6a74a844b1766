package web

import (
	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge/message"
)

var (
	noMovesFact = message.Define("site.no-moves-fact", "It changes none of the grades that stand now.")
	sheetTitle  = message.Define("site.sheet-question", "Put this sheet in force?")
	sheetFact   = message.Define("site.sheet-fact",
		"It replaces the last sheet, whoever gave that. Students see their points and comments at once.")
	sheetButton = message.Define("site.sheet-button", "Put it in force")
	clearTitle  = message.Define("site.clear-question", "Take back the earlier decisions about {id}?")
	clearFact   = message.Define("site.clear-fact",
		"Every earlier extension, extra attempt, point, comment and set score of this student stops counting. The log "+
			"keeps them, and the sheet's row stays.")
	clearButton = message.Define("site.clear-button", "Take them back")
)

func (b *browser) showDecisions() error { return renderAnswer(b, "decisions", b.office.History) }

func (b *browser) decide() error {
	t := b.typed()
	decision := api.Decision{
		Student:       b.personID(),
		Reason:        t.Text("reason"),
		Extend:        ifTyped(t, "extend", t.spanIn(gradebook.Hour)),
		ExtraAttempts: ifTyped(t, "extra_attempts", t.count),
		Add:           ifTyped(t, "add", t.points),
		Score:         ifTyped(t, "score", t.points),
		Comment:       ifTyped(t, "remark", b.pasted),
		Clear:         t.Text("clear") != "",
	}
	seen := ifTyped(t, "decisions_seen", t.count)
	switch {
	case t.fault != nil:
		return t.fault
	case decision.Clear && !b.isConfirmed():
		title := clearTitle.Text("id", decision.Student)
		return b.ask(view.Question{Title: title, Facts: []message.Message{clearFact}, Button: clearButton})
	}
	_, err := b.office.DecideOnce(b.ctx, b.visit, decision, seen)
	return b.finish(err, b.frame.Here, saved)
}

func (b *browser) adjust() error {
	sheet, err := b.givenSheet()
	if err != nil {
		return err
	}
	outlook, err := b.office.TryAdjusting(b.ctx, b.visit, sheet)
	if err != nil {
		return err
	}
	replaces := string(outlook.Replaces)
	if b.isConfirmedOn(replaces) || b.isConfirmed() && outlook.IsInForce {
		_, err = b.office.Adjust(b.ctx, b.visit, sheet)
		return b.finish(err, b.frame.Here, saved)
	}
	facts := []message.Message{sheetFact}
	if len(outlook.Moves) == 0 {
		facts = append(facts, noMovesFact)
	}
	return b.askOn(replaces, view.Question{Title: sheetTitle, Facts: facts, Outlook: outlook.Outlook, Button: sheetButton})
}
