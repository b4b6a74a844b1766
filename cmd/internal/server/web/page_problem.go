package web

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge/message"
)

// ownProblem is the choice of a zip in place of a built-in problem.
const ownProblem = "zip"

var (
	chooseProblem = message.Define("site.choose-problem", "choose a built-in problem, or the zip of your own")
	builtInOrZip  = message.Define("site.built-in-or-zip",
		"there is a zip, and a built-in problem is chosen too; keep only the one that you mean")
	tickFirst = message.Define("site.tick-first",
		"work has been handed in, and a new problem judges it again; tick the box to go on")
	addCaseTitle     = message.Define("site.add-case-title", "Add the case {name}?")
	addCaseButton    = message.Define("site.add-case-button", "Add the case")
	removeCaseTitle  = message.Define("site.remove-case-title", "Remove the case {name}?")
	removeCaseButton = message.Define("site.remove-case-button", "Remove the case")
	regradeFact      = message.Define("site.regrade-fact",
		"The work so far, {count:submission/submissions}, is judged again, and grades may move. Until a student's turn "+
			"comes, they have no grade.")
	noRegradeFact = message.Define("site.no-regrade-fact", "Nothing has been handed in, so no grade moves.")
)

var builtInProblems = sync.OnceValues(catalog.BuiltIn)

func (b *browser) choices() ([]view.Choice, error) {
	all, err := builtInProblems()
	var choices []view.Choice
	for _, p := range all {
		choices = append(choices, view.Choice{Name: p.Name, Title: catalog.TitleIn(b.locale, p.Label, p.Name, p.Title)})
	}
	return choices, err
}

// chosenProblem returns the name of a built-in problem, or else a zip.
func (b *browser) chosenProblem() (name string, archive []byte, err error) {
	name = b.text("problem")
	files := b.frame.Form.Files
	isBuiltIn := name != "" && name != ownProblem
	switch {
	case isBuiltIn && len(files) > 0:
		return "", nil, office.BadKey(api.FilePart, builtInOrZip)
	case isBuiltIn:
		return name, nil, nil
	case len(files) == 0:
		return "", nil, office.BadKey(api.FilePart, chooseProblem)
	}
	return "", files[0].Data, nil
}

func (b *browser) showNewAssignment() error { return b.showBeginning("new-assignment") }

// showBeginning shows a page that has the form for a new assignment. The address may suggest its name and its title.
func (b *browser) showBeginning(name string) error {
	choices, choicesErr := b.choices()
	course, courseErr := b.office.Course(b.ctx, b.visit)
	if err := cmp.Or(choicesErr, courseErr); err != nil {
		return err
	}
	b.frame.Form.Suggest("slug", cmp.Or(b.query("slug"), freeSlug(course.Assignments)))
	b.frame.Form.Suggest("title", b.query("title"))
	b.frame.Form.Suggest("zone", b.frame.Zone.String())
	return render(b, name, view.Beginning{BuiltIn: choices, Assignments: course.Assignments})
}

func freeSlug(taken []api.Assignment) string {
	for number := len(taken) + 1; ; number++ {
		slug := fmt.Sprint("hw", number)
		if !slices.ContainsFunc(taken, func(a api.Assignment) bool { return strings.EqualFold(a.Slug, slug) }) {
			return slug
		}
	}
}

func (b *browser) makeAssignment() error {
	next := "rules"
	if len(b.frame.Form.Files) > 0 { // it has the audit's findings
		next = "problem"
	}
	return b.finish(b.beginAssignment(), b.frame.ToAssignment(b.text("slug"), next), made)
}

func (b *browser) beginAssignment() error {
	name, archive, err := b.chosenProblem()
	t := b.typed()
	beginning := office.Beginning{Slug: t.Text("slug"), Archive: archive, Change: api.AssignmentChange{
		Title:   api.Given(t.Text("title")),
		Problem: api.Given(name),
		Opens:   api.Given(t.moment("opens")),
		Due:     api.Given(t.moment("due")),
	}}
	if err := cmp.Or(t.fault, err); err != nil {
		return err
	}
	return b.office.BeginAssignment(b.ctx, b.visit, beginning)
}

func (b *browser) showProblem() error {
	choices, choicesErr := b.choices()
	contents, contentsErr := b.office.Contents(b.ctx, b.visit)
	if err := cmp.Or(choicesErr, contentsErr); err != nil {
		return err
	}
	return render(b, "problem", view.Problem{Contents: contents, BuiltIn: choices})
}

// replaceProblem has a box to tick in place of a question, whose page could not carry a big zip.
func (b *browser) replaceProblem() error {
	name, archive, chosenErr := b.chosenProblem()
	count, countErr := b.submissionCount()
	err := cmp.Or(countErr, chosenErr)
	switch {
	case err != nil:
	case count > 0 && b.text("regrade") == "":
		err = office.BadKey("regrade", tickFirst)
	case archive != nil:
		_, err = b.office.Publish(b.ctx, b.visit, archive)
	default:
		_, err = b.office.SaveAssignment(b.ctx, b.visit, api.AssignmentChange{Problem: api.Given(name)})
		return b.auditThenFinish(err)
	}
	return b.finish(err, b.frame.To("problem"), problemChanged)
}

func (b *browser) auditThenFinish(err error) error {
	if err == nil {
		_ = b.office.Audit(b.ctx, b.visit) // the change stands, and its page offers the audit
	}
	return b.finish(err, b.frame.To("problem"), problemChanged)
}

func (b *browser) auditProblem() error {
	return b.finish(b.office.Audit(b.ctx, b.visit), b.frame.Here, none)
}

func (b *browser) submissionCount() (int, error) {
	a, err := b.office.Assignment(b.ctx, b.visit)
	if err != nil {
		return 0, err
	}
	return a.Progress.Submissions, nil
}

// askBeforeRegrade adds to a question how much work it judges again.
func (b *browser) askBeforeRegrade(q view.Question) error {
	count, err := b.submissionCount()
	if err != nil {
		return err
	}
	fact := noRegradeFact
	if count > 0 {
		fact = regradeFact.Int("count", count)
	}
	q.Facts = append(q.Facts, fact)
	return b.ask(q)
}

func (b *browser) addCase() error {
	pasted := office.PastedCase{Group: b.text("group"), Name: b.text("case"), Text: b.pasted("maze")}
	if b.isConfirmed() {
		return b.auditThenFinish(b.office.AddCase(b.ctx, b.visit, pasted))
	}
	tried, err := b.office.TryCase(b.ctx, b.visit, pasted)
	if err != nil {
		return err
	}
	title := addCaseTitle.Text("name", tried.Name)
	return b.askBeforeRegrade(view.Question{Title: title, Case: &tried, Button: addCaseButton})
}

func (b *browser) showCase() error {
	found, err := b.office.Case(b.ctx, b.visit, b.query(view.NameParameter))
	if err != nil {
		return err
	}
	return render(b, "case", found)
}

func (b *browser) removeCase() error {
	name := b.query(view.NameParameter)
	if b.isConfirmed() {
		return b.auditThenFinish(b.office.RemoveCase(b.ctx, b.visit, name))
	}
	return b.askBeforeRegrade(view.Question{Title: removeCaseTitle.Text("name", name), Button: removeCaseButton})
}
