package office

import (
	"cmp"
	"context"
	"path"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/shelf"
	"example.com/mazejudge/cmd/internal/statement"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var noKit = message.Define("server.no-kit", "no kit can be made of this problem; tell your teacher")

// handoutFor gives a student nothing before the assignment opens.
func (o *Office) handoutFor(ctx context.Context, v *Visit) (*shelf.Handout, error) {
	opens := v.assignment.Rules.Opens
	switch {
	case time.Now().Before(opens) && !v.member.Role.IsStaff():
		return nil, Refuse(api.NotOpen, notOpen.Text("time", onClock(opens, v.Zone)))
	case !v.assignment.HasProblem():
		return nil, Refuse(api.NoProblem, noProblemYet)
	}
	handout, err := o.shelf.HandoutOf(ctx, v.assignment)
	return handout, orRefuse(err, noProblemYet)
}

// A Task is what a student needs in order to do an assignment.
type Task struct {
	Statement statement.Web
	// Fault says why there is no statement, if there is none.
	Fault     message.Message
	Languages []Language
	// KitPlatforms lists those for which the kit holds the judge. It may be empty.
	KitPlatforms string
}

// A Language is one in which work is taken.
type Language struct{ ID, Name string }

// Task returns the assignment's, or nil while the visitor may have none.
func (o *Office) Task(ctx context.Context, v *Visit) (*Task, error) {
	handout, err := o.handoutFor(ctx, v)
	switch {
	case isOurs(err):
		return nil, err
	case err != nil:
		return nil, nil
	}
	task := &Task{Languages: o.languagesFor(handout.Problem.Problem, v.assignment.Rules.Languages)}
	task.KitPlatforms = o.shelf.Release.String()
	task.Statement, err = handout.Statement()
	if err != nil {
		task.Fault = message.Of(err)
	}
	return task, nil
}

// Languages returns all that the server knows.
func (o *Office) Languages() []Language { return o.languagesFor(&judge.Problem{}, nil) }

// LanguageName returns what people call one.
func (o *Office) LanguageName(id string) string {
	name, _ := o.languages.Naming(id)
	return cmp.Or(name, id)
}

func (o *Office) languagesFor(p *judge.Problem, taken []string) []Language {
	var languages []Language
	for _, id := range o.languages.IDs() {
		lacksDriver := len(p.Drivers) > 0 && p.Drivers[id] == nil
		if lacksDriver || len(taken) > 0 && !slices.Contains(taken, id) {
			continue
		}
		languages = append(languages, Language{ID: id, Name: o.LanguageName(id)})
	}
	return languages
}

// PastedName returns the file that a pasted program becomes, or "" for no language of the server's.
func (o *Office) PastedName(ctx context.Context, v *Visit, language string) (string, error) {
	_, extension := o.languages.Naming(language)
	switch {
	case !v.assignment.HasProblem():
		return "", Refuse(api.NoProblem, noProblemYet)
	case extension == "":
		return "", nil
	}
	p, err := o.shelf.ProblemOf(ctx, v.assignment)
	if err != nil {
		return "", err
	}
	return pastedName(p.Problem.Problem, language, extension), nil
}

// pastedName is that of the starter, which a driver may need. It is never the driver's own, which would replace it.
func pastedName(p *judge.Problem, language, extension string) string {
	for _, file := range p.Starters[language] {
		if path.Ext(file.Name) == extension {
			return file.Name
		}
	}
	if p.Drivers[language] != nil {
		return "pasted" + extension
	}
	return "main" + extension
}

// Kit returns the zip with which students practise on their own machines.
func (o *Office) Kit(ctx context.Context, v *Visit) ([]byte, error) {
	handout, err := o.handoutFor(ctx, v)
	if err != nil {
		return nil, err
	}
	kit, err := handout.Kit()
	if err != nil && !isOurs(refuseInput(api.Conflict, err)) { // its cause may speak of a hidden case
		return nil, Refuse(api.Conflict, noKit)
	}
	return kit, err
}
