package web

import (
	"maps"
	"net/url"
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
		"Its problem and the staff's trials go with it. This cannot be taken back.")
)

func (b *browser) showRules() error {
	form := view.RulesForm{Draft: office.Draft{Assignment: b.frame.Assignment}, Languages: b.office.Languages()}
	if !b.frame.Form.Values.Has("title") {
		maps.Copy(b.frame.Form.Values, rulesAsTyped(b.frame.Assignment, b.frame.Zone))
	}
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
		"languages":    r.Languages,
	}
}

func (t *typed) rules(old store.Rules) api.AssignmentChange {
	const mostHandPoints = 1_000_000
	change := api.AssignmentChange{
		Title:       api.Given(t.Text("title")),
		Opens:       api.Given(t.moment("opens", old.Opens)),
		Due:         api.Given(t.moment("due", old.Due)),
		Closes:      api.Given(t.moment("closes", old.Closes)),
		LatePenalty: api.Given(t.rate()),
		LateCap:     api.Given(t.percent("late_cap")),
		Grace:       api.Given(t.span("grace", gradebook.Minute)),
		Counts:      api.Given(gradebook.Best),
		Attempts:    api.Given(t.count("attempts")),
		Cooldown:    api.Given(t.span("cooldown", gradebook.Second)),
		HandPoints:  api.Given(gradebook.PointsOf(t.amount("hand_points", mostHandPoints))),
		Languages:   api.Given(t.Values["languages"]),
	}
	if t.Has("counts", string(gradebook.Last)) {
		change.Counts.Value = gradebook.Last
	}
	return change
}

func (t *typed) rate() gradebook.Rate {
	share := t.percent("late_penalty")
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
	change := t.rules(b.frame.Assignment.Rules)
	if t.fault != nil {
		return t.fault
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
