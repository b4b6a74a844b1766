package web

import (
	"net/url"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge/message"
)

// tryStep shows what the rules would be, and saves nothing.
const tryStep view.Step = "try"

var (
	rulesTitle            = message.Define("site.rules-question", "Save these rules?")
	rulesButton           = message.Define("site.rules-button", "Save the rules")
	deleteAssignmentTitle = message.Define("site.delete-assignment-title", "Delete the assignment {title}?")
	deleteAssignmentFact  = message.Define("site.delete-assignment-fact",
		"Nobody can open it again, nor its problem or the trials in it. This cannot be taken back.")
)

func (b *browser) showRules() error {
	form := view.RulesForm{Draft: office.Draft{Assignment: b.frame.Assignment}, Languages: b.office.Languages()}
	b.fillForEditing(rulesAsTyped(b.frame.Assignment, b.frame.Zone))
	return render(b, "rules", form)
}

func rulesAsTyped(a store.Assignment, zone *time.Location) url.Values {
	r := a.Rules
	per := "day"
	if r.LatePenalty.Per == gradebook.Hour {
		per = "hour"
	}
	return url.Values{
		"title":        {a.Title},
		"zone":         {zone.String()},
		"opens":        {forInput(r.Opens, zone)},
		"due":          {forInput(r.Due, zone)},
		"closes":       {forInput(r.Closes, zone)},
		"late_penalty": {shownNumber(float64(r.LatePenalty.Share))},
		"late_per":     {per},
		"late_cap":     {shownNumber(float64(r.LateCap))},
		"grace":        {shownNumber(time.Duration(r.Grace).Minutes())},
		"hand_points":  {shownNumber(r.HandPoints.Float())},
		"counts":       {string(r.Counts)},
		"attempts":     {shownNumber(float64(r.Attempts))},
		"cooldown":     {shownNumber(time.Duration(r.Cooldown).Seconds())},
		"languages":    slices.Sorted(slices.Values(r.Languages)),
	}
}

func (t *typed) rules() api.AssignmentChange {
	const mostHandPoints = 1_000_000
	handPoints := func(field string) gradebook.Points { return gradebook.PointsOf(t.amount(field, mostHandPoints)) }
	return api.AssignmentChange{
		Title:       ifChanged(t, t.Text, "title"),
		Opens:       ifChanged(t, t.moment, "opens"),
		Due:         ifChanged(t, t.moment, "due"),
		Closes:      ifChanged(t, t.moment, "closes"),
		LatePenalty: ifChanged(t, t.rate, "late_penalty", "late_per"),
		LateCap:     ifChanged(t, t.percent, "late_cap"),
		Grace:       ifChanged(t, t.spanIn(gradebook.Minute), "grace"),
		Counts:      ifChanged(t, t.choice, "counts"),
		Attempts:    ifChanged(t, t.count, "attempts"),
		Cooldown:    ifChanged(t, t.spanIn(gradebook.Second), "cooldown"),
		HandPoints:  ifChanged(t, handPoints, "hand_points"),
		Languages:   ifChanged(t, func(field string) []string { return t.Values[field] }, "languages"),
	}
}

func (t *typed) choice(field string) gradebook.Choice {
	if t.Has(field, string(gradebook.Last)) {
		return gradebook.Last
	}
	return gradebook.Best
}

func (t *typed) rate(field string) gradebook.Rate {
	share := t.percent(field)
	switch {
	case share == 0:
		return gradebook.Rate{}
	case t.Has("late_per", "hour"):
		return gradebook.Rate{Share: share, Per: gradebook.Hour}
	}
	return gradebook.Rate{Share: share, Per: gradebook.Day}
}

func (b *browser) saveRules() error {
	t := b.typed()
	change := t.rules()
	if t.fault != nil {
		return t.fault
	}
	if err := t.checkAgainst(rulesAsTyped(b.frame.Assignment, zoneNamed(t.Text("zone")))); err != nil {
		return err
	}
	if !b.isConfirmed() {
		draft, err := b.office.TryRules(b.ctx, b.visit, change)
		switch {
		case err != nil:
			return err
		case t.Step() == tryStep:
			return render(b, "rules", view.RulesForm{Draft: draft, IsDraft: true, Languages: b.office.Languages()})
		case len(draft.Moves) > 0 || len(draft.Warnings) > 0:
			return b.ask(view.Question{Title: rulesTitle, Outlook: draft.Outlook, Button: rulesButton})
		}
	}
	_, err := b.office.SaveAssignment(b.ctx, b.visit, change)
	return b.finish(err, b.frame.Here, saved)
}

func (b *browser) deleteAssignment() error {
	if b.isConfirmed() {
		return b.finish(b.office.DeleteAssignment(b.ctx, b.visit), b.frame.ToCourse(), deleted)
	}
	if err := b.office.CheckIsUnused(b.ctx, b.visit); err != nil {
		return err
	}
	title := deleteAssignmentTitle.Text("title", b.frame.Assignment.Title)
	return b.ask(view.Question{Title: title, Facts: []message.Message{deleteAssignmentFact}, Button: deleteButton})
}
