package office

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/sheet"
	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge/message"
)

// mostRows bounds a roster and a sheet of adjustments, since nobody can hand in while one is being stored.
const mostRows = 10_000

var (
	tooManyRows = message.Define("server.too-many-rows", "the sheet is over the limit of {most} students")
	rowIsStaff  = message.Define("server.row-is-staff", "{id} is on the course's staff, and stays so")
	keepsID     = message.Define("server.keeps-id",
		"{id} is taken for the student {known}, who keeps that id and their code")
	idIsTaken = message.Define("server.id-is-taken",
		"the id {id} is that of {known}, and this row has {name}; if that is one student, correct the name first")
	sharesKey = message.Define("server.shares-key", "{name} ({id}) has the mail address, number or login of "+
		"{known} ({other}); if they are two students, correct this row, and if one, correct the name first")
	isRenamed = message.Define("server.is-renamed",
		"{id} was {known}, and is now {name}, with the same work and code; another student needs another id")
	rosterIsPlatforms = message.Define("server.roster-from-platform",
		"this course's roster comes from its platform; enrol students there")
	notListed = message.Define("server.not-listed",
		"not in this sheet: {count:student/students}, such as {id}; they keep their work and their codes")
)

// A Sheet is a CSV file as it was sent.
type Sheet struct {
	Data []byte
	// Encoding is for a file that is not Unicode, and GradeColumn for a platform's sheet with several. Both may be empty.
	Encoding, GradeColumn string
}

// text calls the file name in messages.
func (s Sheet) text(name string) (sheet.Text, error) {
	encoding, err := tree.Encoding(s.Encoding)
	if err != nil {
		return sheet.Text{}, refuseInput(api.BadRequest, err)
	}
	text, err := sheet.Decode(name, s.Data, encoding)
	return text, refuseInput(api.BadRequest, err)
}

func checkRows(count int) error {
	if count > mostRows {
		return Refuse(api.TooBig, tooManyRows.Int("most", mostRows))
	}
	return nil
}

// SaveRoster makes the sheet's students the course's. It takes no work and no code from anyone.
func (o *Office) SaveRoster(ctx context.Context, v *Visit, sent Sheet) (api.Roster, error) {
	return v.enrolIn(ctx, o.store.Write, sent)
}

// TryRoster returns what SaveRoster would, and changes nothing. Its codes open nothing.
func (o *Office) TryRoster(ctx context.Context, v *Visit, sent Sheet) (api.Roster, error) {
	return v.enrolIn(ctx, o.store.Rehearse, sent)
}

func (v *Visit) enrolIn(ctx context.Context, transact store.Transaction, sent Sheet) (api.Roster, error) {
	if v.course.IsOnPlatform { // a row could be taken for one of its people, by a name or an id
		return api.Roster{}, Refuse(api.Conflict, rosterIsPlatforms)
	}
	text, err := sent.text("roster")
	if err != nil {
		return api.Roster{}, err
	}
	roster, err := lms.ParseMembers(text)
	if err != nil {
		return api.Roster{}, refuseInput(api.BadRequest, err)
	}
	if err := checkRows(len(roster.Members)); err != nil {
		return api.Roster{}, err
	}
	e := &enrolling{Visit: v, roster: roster, warnings: roster.Warnings, people: []api.Person{}}
	err = transact(ctx, e.enrol)
	return api.Roster{People: e.people, Warnings: v.sayAll(e.warnings)}, err
}

// An enrolling is one roster, as it is being stored.
type enrolling struct {
	*Visit
	roster   *lms.Roster
	people   []api.Person
	warnings []message.Message
}

func (e *enrolling) enrol(tx *store.Tx) error {
	students, index, err := studentsOf(tx, e.course.ID)
	if err != nil {
		return err
	}
	places := e.roster.Recognise(index)
	isListed := map[store.MemberID]bool{}
	for i, row := range e.roster.Members {
		at, isKnown := places[row]
		m := store.Member{Course: e.course.ID, RosterID: row.ID, Role: api.Student}
		if isKnown {
			m = students[at]
		}
		isListed[m.ID] = true
		if err := e.take(tx, m, row, i+1); err != nil {
			return err
		}
	}
	return e.unlist(tx, slices.DeleteFunc(students, func(m store.Member) bool { return isListed[m.ID] || m.Place == 0 }))
}

func (e *enrolling) take(tx *store.Tx, m store.Member, row *lms.Member, place int) error {
	if err := cmp.Or(checkID(row.ID), checkLine("name", row.Name)); err != nil {
		return Refuse(api.BadRequest, e.roster.OnLineOf(row, message.Of(err)))
	}
	if m.ID == 0 {
		holder, err := tx.MemberNamed(m.Course, row.ID)
		if !errors.Is(err, store.ErrNotFound) {
			return cmp.Or(err, e.meet(holder, row))
		}
	}
	if e.roster.MayDiffer(row, knownAs(m)) {
		shared := sharesKey.Text("id", row.ID).Text("name", row.Name).Text("other", m.RosterID).Text("known", m.Person.Name)
		return Refuse(api.Conflict, e.roster.OnLineOf(row, shared))
	}
	if store.Fold(m.RosterID) != store.Fold(row.ID) {
		e.warnings = append(e.warnings, keepsID.Text("id", row.ID).Text("known", m.RosterID))
	}
	if !lms.NamesFit(m.Person.Name, row.Name) {
		e.warnings = append(e.warnings, isRenamed.Text("id", m.RosterID).Text("known", m.Person.Name).Text("name", row.Name))
	}
	m.Place = place
	m.Person.Name = cmp.Or(row.Name, m.Person.Name)
	m.Keys = e.roster.KeysAfter(row, m.Keys)
	person, err := e.saveWithCode(tx, &m)
	e.people = append(e.people, person)
	return err
}

// meet is for a row whose id belongs to someone whom it was not taken for.
func (e *enrolling) meet(holder store.Member, row *lms.Member) error {
	if holder.Role == api.Student {
		taken := idIsTaken.Text("id", row.ID).Text("known", holder.Person.Name).Text("name", row.Name)
		return Refuse(api.Conflict, e.roster.OnLineOf(row, taken))
	}
	e.warnings = append(e.warnings, rowIsStaff.Text("id", holder.RosterID))
	e.people = append(e.people, personOf(holder))
	return nil
}

func (e *enrolling) unlist(tx *store.Tx, missing []store.Member) error {
	if len(missing) > 0 {
		e.warnings = append(e.warnings, notListed.Int("count", len(missing)).Text("id", missing[0].RosterID))
	}
	for _, m := range missing {
		m.Place = 0
		if err := tx.SaveMember(&m); err != nil {
			return err
		}
	}
	return nil
}
