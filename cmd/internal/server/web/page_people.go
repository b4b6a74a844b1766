package web

import (
	"fmt"
	"net/url"
	"slices"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge/message"
)

var (
	removedMeanwhile = message.Define("site.removed-meanwhile",
		"this person has been removed since you opened the page, so nothing is saved")
	promoteTitle = message.Define("site.promote-title", "Put {id} on the staff?")
	promoteFact  = message.Define("site.promote-fact",
		"They will see the hidden cases and everyone's work, and can change grades. They get no grade themselves.")
	promoteButton = message.Define("site.promote-button", "Put them on the staff")
	rosterTitle   = message.Define("site.roster-question", "Save this roster?")
	rosterFact    = message.Define("site.roster-fact",
		"It has {count:person/people}, and gives {new:new access code/new access codes}.")
	rosterButton = message.Define("site.roster-button", "Save the roster")
	idIsInUse    = message.Define("site.id-is-in-use",
		"the course has someone with this id already; open them in the list to change them")
	removeTitle = message.Define("site.remove-title", "Remove {id} from the course?")
	removeFact  = message.Define("site.remove-fact",
		"Their access code ends, and they are signed out. Their work and their grades stay, and you can add them again.")
	removeOfPlatformFact = message.Define("site.remove-of-platform-fact",
		"They are signed out, and their code for the terminal ends. Their work stays. They come back, in the role that "+
			"they then have, if the platform still lets them in.")
	removeButton = message.Define("site.remove-button", "Remove them")
)

func (b *browser) people() (view.People, error) {
	all, err := b.office.Members(b.ctx, b.visit)
	var people view.People
	for _, m := range all {
		switch {
		case m.Role.IsStaff() && m.MaySignIn():
			people.Staff = append(people.Staff, m)
		case m.Place > 0:
			people.Students = append(people.Students, m)
		default:
			people.Former = append(people.Former, m)
		}
	}
	return people, err
}

func (b *browser) showPeople() error {
	people, err := b.people()
	if err == nil && b.visit.May(office.ChangePeople) {
		people.WithNewCodes, err = b.minted()
	}
	if err == nil && b.frame.Course.IsOnPlatform {
		people.Roster, err = b.rosterState()
	}
	if err != nil {
		return err
	}
	return render(b, "people", people)
}

func (b *browser) saveRoster() error {
	sheet, err := b.givenSheet()
	if err != nil {
		return err
	}
	tried, err := b.office.TryRoster(b.ctx, b.visit, sheet)
	if err != nil {
		return err
	}
	if len(tried.Warnings) > 0 && !b.isConfirmedOn(fmt.Sprint(tried.Warnings)) {
		return b.askAboutRoster(tried)
	}
	return b.giveCodes(func() error {
		_, err := b.office.SaveRoster(b.ctx, b.visit, sheet)
		return err
	})
}

func (b *browser) askAboutRoster(tried api.Roster) error {
	count := len(tried.People)
	newcomers := slices.DeleteFunc(tried.People, func(p api.Person) bool { return p.Code == "" })
	return b.askOn(fmt.Sprint(tried.Warnings), view.Question{
		Title:   rosterTitle,
		Facts:   []message.Message{rosterFact.Int("count", count).Int("new", len(newcomers))},
		Outlook: office.Outlook{Warnings: tried.Warnings},
		Button:  rosterButton,
	})
}

func (b *browser) addPerson() error {
	id := b.text("id")
	change := api.PersonChange{Name: api.Given(b.text("name")), Role: api.Given(api.Role(b.text("role")))}
	known, err := b.office.Member(b.ctx, b.visit, id)
	isAnother := known.Person.Name != change.Name.Value || known.Role != change.Role.Value
	switch {
	case err == nil && isAnother:
		return office.BadKey("id", idIsInUse)
	case err != nil && !isRefusedAs(err, api.NotFound):
		return err
	}
	return b.giveCodes(func() error {
		_, err := b.office.SavePerson(b.ctx, b.visit, id, change)
		return err
	})
}

func (b *browser) personID() string { return b.query(view.IDParameter) }

func (b *browser) showPerson() error {
	member, err := b.office.Member(b.ctx, b.visit, b.personID())
	if err != nil {
		return err
	}
	course, err := b.office.Course(b.ctx, b.visit)
	if err != nil {
		return err
	}
	b.fillForEditing(personAsTyped(member))
	return render(b, "person", view.Person{Member: member, Assignments: course.Assignments})
}

func personAsTyped(m store.Member) url.Values {
	return url.Values{"name": {m.Person.Name}, "role": {string(m.Role)}}
}

// savePerson also takes back one who was removed, who then gets a new code.
func (b *browser) savePerson() error {
	member, err := b.office.Member(b.ctx, b.visit, b.personID())
	t := b.typed()
	if err == nil {
		err = t.checkAgainst(personAsTyped(member))
	}
	role := func(field string) api.Role { return api.Role(t.Text(field)) }
	change := api.PersonChange{Name: ifChanged(t, t.Text, "name"), Role: ifChanged(t, role, "role")}
	save := func() error {
		_, err := b.office.SavePerson(b.ctx, b.visit, member.RosterID, change)
		return err
	}
	takesBack := b.text(batchField) != ""
	joinsStaff := !member.Role.IsStaff() && change.Role.Value.IsStaff()
	switch {
	case err != nil:
		return err
	case !member.MaySignIn() && !takesBack:
		return office.Refuse(api.Conflict, removedMeanwhile)
	case joinsStaff && !b.isConfirmed():
		title := promoteTitle.Text("id", office.Called(member))
		return b.ask(view.Question{Title: title, Facts: []message.Message{promoteFact}, Button: promoteButton})
	case takesBack:
		return b.giveCodes(save)
	}
	return b.finish(save(), b.frame.Here, saved)
}

func (b *browser) removePerson() error {
	member, err := b.office.Member(b.ctx, b.visit, b.personID())
	if err != nil {
		return err
	}
	if !b.isConfirmed() {
		title := removeTitle.Text("id", office.Called(member))
		fact := removeFact
		if member.IsFromPlatform() {
			fact = removeOfPlatformFact
		}
		return b.ask(view.Question{Title: title, Facts: []message.Message{fact}, Button: removeButton})
	}
	_, err = b.office.RemovePerson(b.ctx, b.visit, b.personID())
	return b.finish(err, b.frame.InCourse("people"), removed)
}
