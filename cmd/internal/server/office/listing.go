package office

import (
	"cmp"
	"time"

	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
)

// applyRoster makes a course's people those of its platform's roster, as that was at a time.
func applyRoster(tx *store.Tx, course store.CourseID, people []lti.Person, at time.Time) error {
	all, membersErr := tx.Members(course)
	launches, launchesErr := tx.LastLaunches(course)
	if err := cmp.Or(membersErr, launchesErr); err != nil {
		return err
	}
	unlisted := map[lti.Subject]store.Member{}
	for _, m := range all {
		unlisted[m.Subject] = m
	}
	accounts := &accounts{tx: tx, course: course}
	for _, person := range eachOnce(people) {
		old := unlisted[person.Subject]
		delete(unlisted, person.Subject)
		if launches[old.ID].After(at) { // what that has said is newer
			continue
		}
		if err := accounts.save(old, new(asListed(old, person)), person); err != nil {
			return err
		}
	}
	for _, m := range unlisted {
		if !isGone(m, at.Sub(launches[m.ID])) {
			continue
		}
		m.ListedAs = "" // they may still be let in, as a manager is
		if err := remove(tx, m); err != nil {
			return err
		}
	}
	return nil
}

// eachOnce also leaves out those whose id cannot be stored. Pages overlap if someone is enrolled between two.
func eachOnce(people []lti.Person) []lti.Person {
	isSeen := map[lti.Subject]bool{}
	var once []lti.Person
	for _, person := range people {
		if !isSeen[person.Subject] && isPlatformsID(string(person.Subject)) {
			once = append(once, person)
		}
		isSeen[person.Subject] = true
	}
	return once
}

// asListed lets a launch's role stand until the roster changes its word, since Moodle lists a non-editing teacher
// as a learner. A launch's name stands too, since that roster has every name in the Western order.
func asListed(m store.Member, person lti.Person) store.Member {
	hasChanged := m.ListedAs != "" && m.ListedAs != person.Role
	if m.ID == 0 || m.HasLeft || hasChanged {
		m.Role = person.Role
	}
	m.ListedAs = person.Role
	m.Person.Name = cmp.Or(m.Person.Name, asLine(person.Name))
	return m
}

// isGone reports whether a member whom the roster lacks has left. A platform lets in some whom it never lists,
// such as its managers and Canvas's test student.
func isGone(m store.Member, sinceLaunch time.Duration) bool {
	switch {
	case !m.IsFromPlatform(), m.HasLeft:
		return false
	case m.ListedAs != "":
		return sinceLaunch >= 0
	}
	return !m.Role.IsStaff() && sinceLaunch > ShortStay
}
