package lms

import (
	"slices"
	"strings"
	"unicode"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

var (
	fitsSeveral = message.Define("match.fits-several",
		"the work handed in as {id} fits {students} alike; say whose it is with --same-as")
	maybeTeam = message.Define("match.maybe-team", "the download seems to be by teams, and the roster has no group "+
		"called {name:quoted}; give Moodle's worksheet with --roster, or use --same-as")
	otherName = message.Define("match.other-name", "the work with this number is named {name:quoted}, and may be "+
		"a team's; give Moodle's worksheet with --roster, or say whose it is with --same-as")
	teamMisread = message.Define("match.team-misread",
		"an older mazejudge may have given this row another team's work; grade the download again")
)

// A Directory finds roster members by id. A person's name is never enough: namesakes must stay apart.
type Directory struct {
	roster *Roster
	exact  map[string]*Member
	loose  map[string][]*Member // by id or alias
	teams  map[string][]*Member
}

// looseKey ignores the leading zeros that a spreadsheet drops.
func looseKey(id string) string { return strings.TrimLeft(strings.ToLower(id), "0") }

// NewDirectory takes a roster, which may be nil.
func NewDirectory(r *Roster) *Directory {
	d := &Directory{roster: r, exact: map[string]*Member{}, loose: map[string][]*Member{}}
	if r == nil {
		return d
	}
	for _, m := range r.Members {
		d.exact[strings.ToLower(m.ID)] = m
		for _, id := range append([]string{m.ID}, m.aliases...) {
			key := looseKey(id)
			if key != "" {
				d.loose[key] = appendOnce(d.loose[key], m)
			}
		}
	}
	d.teams = r.membersByTeam()
	return d
}

// appendOnce is for a list that is filled in one member after the other.
func appendOnce(members []*Member, m *Member) []*Member {
	if len(members) > 0 && members[len(members)-1] == m {
		return members
	}
	return append(members, m)
}

// Knows reports whether an id is on the roster.
func (d *Directory) Knows(id string) bool { return len(d.Find(id)) > 0 }

// Exact returns the member who has this very id, or nil.
func (d *Directory) Exact(id string) *Member { return d.exact[strings.ToLower(id)] }

// Named returns the members for whom an id stands as a whole, such as a student number or "Participant 7".
func (d *Directory) Named(id string) []*Member {
	found := d.loose[looseKey(id)]
	exact := d.Exact(id)
	if exact == nil && len(found) == 0 && d.roster.IsWorksheet() {
		m := d.Exact(participant().ReplaceAllString(id, "$2"))
		if m != nil && strings.EqualFold(m.row.Cell(d.roster.idColumn), id) {
			exact = m
		}
	}
	isAnothersAlias := func(m *Member) bool { return m != exact && looseKey(m.ID) != looseKey(id) }
	if exact != nil && !slices.ContainsFunc(found, isAnothersAlias) {
		return []*Member{exact}
	}
	return found
}

// Find is for a name that people typed, which may hold an id among other things, as in "20260001-张三".
func (d *Directory) Find(name string) []*Member {
	found := d.Named(name)
	if len(found) > 0 {
		return found
	}
	for part := range strings.FieldsFuncSeq(name, endsAnID) {
		members := d.loose[looseKey(part)]
		if len(members) == 0 || !couldBeAnID(part) {
			continue
		}
		if found != nil && !slices.Equal(found, members) {
			return nil
		}
		found = members
	}
	return found
}

func endsAnID(r rune) bool { return r > unicode.MaxASCII || !isAlphanumeric(r) }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func couldBeAnID(part string) bool {
	const shortest = 4 // the 3 of "hw-3" is nobody's number
	return len(part) >= shortest && strings.ContainsAny(part, "0123456789")
}

// A Match says whose a sender's work is. It has no member if the sender is not on the roster.
type Match struct {
	Members []*Member
	// IsTeam says that the work is that of all the members.
	IsTeam bool
	// Doubt says why a person must decide whose the work is. The members are then those whose it may be.
	Doubt message.Message
}

// MatchAll matches the senders of one assignment. They are taken together, since only so are teams seen.
func (d *Directory) MatchAll(senders []Sender) []Match {
	isByTeams := d.isByTeams(senders)
	hasNames := len(senders) > 0 && !areBlind(senders)
	matches := make([]Match, len(senders))
	for i, s := range senders {
		match := d.matchOne(s)
		// Only the worksheet says whether Moodle's numbers are those of students.
		restsOnName := s.Layout == Moodle && hasNames && !d.roster.IsWorksheet() && len(match.Members) == 1
		switch {
		case s.Layout == Moodle && isByTeams:
			match = d.matchTeam(s)
		case s.Layout == Unknown && d.roster.HasTeams():
			match.Doubt = teamMisread
		case restsOnName && match.Members[0].Name != "" && !namesAgree(s, match.Members[0]):
			match.Doubt = otherName.Text("name", s.Name)
		}
		matches[i] = match
	}
	return matches
}

func (d *Directory) matchOne(s Sender) Match {
	if !s.Doubt.IsZero() {
		return Match{Doubt: s.Doubt}
	}
	members := d.candidates(s)
	if len(members) < 2 {
		return Match{Members: members}
	}
	const mostNamed = 5
	var names []string
	for _, m := range members[:min(len(members), mostNamed)] {
		names = append(names, m.ID)
	}
	return Match{Members: members, Doubt: fitsSeveral.Text("id", s.ID).Part("students", locale.And(names...))}
}

// candidates never takes a platform's own number for another kind of id.
func (d *Directory) candidates(s Sender) []*Member {
	exact := d.Exact(s.ID)
	numbersDiffer := s.Layout == Brightspace && d.roster != nil && d.roster.kind == brightspaceGradebook
	isTyped := s.Layout == Plain || s.Layout == Blackboard
	switch {
	case exact != nil && !isTyped && !numbersDiffer:
		return []*Member{exact}
	case s.Layout == Brightspace: // some schools put the student's number into the name
		return d.Find(s.Name)
	case isTyped, s.Layout == Unknown:
		return d.Find(s.ID)
	}
	return nil
}
