package lms

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// squashed leaves out what Moodle drops from a name when it makes a file's name of it.
func squashed(name string) string {
	return strings.Map(func(r rune) rune {
		if !isAlphanumeric(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFC.String(name))
}

// teamsOf returns the cells that may name a member's group. A translated worksheet does not say which that is.
func (r *Roster) teamsOf(m *Member) []string {
	if !r.isTranslated() {
		return []string{m.team}
	}
	cells := r.cellsBeforeGrade(m)
	return cells[min(1, len(cells)):] // the first is the name, or the status
}

func (r *Roster) membersByTeam() map[string][]*Member {
	teams := map[string][]*Member{}
	if r.kind != moodleWorksheet {
		return teams
	}
	for _, m := range r.Members {
		for _, name := range r.teamsOf(m) {
			if name != "" {
				teams[squashed(name)] = appendOnce(teams[squashed(name)], m)
			}
		}
	}
	return teams
}

// HasTeams reports whether the roster is a worksheet that names groups. It may be nil.
func (r *Roster) HasTeams() bool { return r.IsWorksheet() && r.table.Has("Group") }

// isByTeams reports whether the numbers in Moodle's names may be those of groups, which look like students'.
func (d *Directory) isByTeams(senders []Sender) bool {
	if d.roster == nil {
		return false
	}
	if d.roster.HasTeams() {
		return true
	}
	agreeing, differing := 0, 0
	for _, s := range senders {
		if s.Layout != Moodle {
			continue
		}
		if !s.HasNumber() || len(d.teams[squashed(s.Name)]) > 0 {
			return true
		}
		m := d.Exact(s.ID)
		switch {
		case m == nil || m.Name == "":
		case namesAgree(s, m):
			agreeing++
		default:
			differing++
		}
	}
	return agreeing == 0 && differing > 1 && !areBlind(senders)
}

// areBlind reports whether several senders all have one name, which is Moodle's word for a participant.
func areBlind(senders []Sender) bool {
	isNamed := func(s Sender) bool { return s.Layout == Moodle && s.Name != senders[0].Name }
	return senders[0].Name == "Participant" || len(senders) > 1 && !slices.ContainsFunc(senders, isNamed)
}

func haveSameLetters(a, b string) bool {
	letters := func(name string) []rune { return slices.Sorted(slices.Values([]rune(squashed(name)))) }
	return slices.Equal(letters(a), letters(b))
}

// namesAgree is content with one word, since a roster may order or shorten a name in its own way.
func namesAgree(s Sender, m *Member) bool {
	const shortestWord = 2 // bytes; the A of "Team A" is no name
	if haveSameLetters(s.Name, m.Name) {
		return true
	}
	return slices.ContainsFunc(strings.Fields(m.Name), func(word string) bool {
		isSame := func(other string) bool { return squashed(other) == squashed(word) }
		return len(squashed(word)) >= shortestWord && slices.ContainsFunc(strings.Fields(s.Name), isSame)
	})
}

func (d *Directory) matchTeam(s Sender) Match {
	members := d.membersOfTeam(s.Name)
	if len(members) > 0 {
		return Match{Members: members, IsTeam: true}
	}
	// Before 4.1, Moodle gave each member a copy, as "Team A-Ada Park" with the participant's own number.
	m := d.Exact(s.ID)
	if m != nil && d.isOwnCopy(s, m) {
		return Match{Members: []*Member{m}}
	}
	return Match{Doubt: maybeTeam.Text("name", s.Name)}
}

func (d *Directory) isOwnCopy(s Sender, m *Member) bool {
	if m.Name != "" {
		return strings.HasSuffix(squashed(s.Name), squashed(m.Name))
	}
	return m.team != "" && strings.HasPrefix(s.Name, m.team+"-")
}

// membersOfTeam returns none where the name fits two groups, such as "1.1" and "11", and is exactly neither.
func (d *Directory) membersOfTeam(name string) []*Member {
	members := d.teams[squashed(name)]
	isOfAnother := func(m *Member) bool { return m.team != members[0].team }
	if !slices.ContainsFunc(members, isOfAnother) {
		return members
	}
	return slices.DeleteFunc(slices.Clone(members), func(m *Member) bool { return m.team != name })
}
