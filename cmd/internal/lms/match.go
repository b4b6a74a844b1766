package lms

import (
	"cmp"
	"path"
	"strings"
	"unicode"

	"example.com/mazejudge/judge/message"
)

var (
	submittedAs     = message.Define("match.submitted-as", "submitted as {id}")
	alsoSubmittedAs = message.Define("match.also-submitted-as", "also submitted as {id}")
)

// A Directory finds roster members by id. Names are never used: namesakes must stay apart.
type Directory struct {
	exact map[string]*Member
	loose map[string]*Member // nil for a key that several members share
}

// looseKey ignores the leading zeros that a spreadsheet drops.
func looseKey(id string) string { return strings.TrimLeft(strings.ToLower(id), "0") }

// NewDirectory takes a roster, which may be nil.
func NewDirectory(r *Roster) *Directory {
	d := &Directory{exact: map[string]*Member{}, loose: map[string]*Member{}}
	if r == nil {
		return d
	}
	for _, m := range r.members {
		d.exact[strings.ToLower(m.ID)] = m
		d.addLoose(m.ID, m)
		for _, alias := range m.aliases {
			d.addLoose(alias, m)
		}
	}
	return d
}

func (d *Directory) addLoose(id string, m *Member) {
	key := looseKey(id)
	if key == "" {
		return
	}
	if other, taken := d.loose[key]; taken && other != m {
		d.loose[key] = nil
		return
	}
	d.loose[key] = m
}

// Knows reports whether an id is on the roster.
func (d *Directory) Knows(id string) bool { return d.findTyped(id) != nil }

// findExact is for a platform's own number, which must not be taken for another kind of id.
func (d *Directory) findExact(id string) *Member { return d.exact[strings.ToLower(id)] }

// findTyped is for a name that people typed, which may hold an id among other things, as in "20260001-张三".
func (d *Directory) findTyped(name string) *Member {
	whole := cmp.Or(d.findExact(name), d.loose[looseKey(name)])
	if whole != nil {
		return whole
	}
	var found *Member
	for part := range strings.FieldsFuncSeq(name, endsAnID) {
		m := d.loose[looseKey(part)]
		if m == nil || !couldBeAnID(part) {
			continue
		}
		if found != nil && found != m {
			return nil
		}
		found = m
	}
	return found
}

func endsAnID(r rune) bool { return r > unicode.MaxASCII || !isAlphanumeric(r) }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func couldBeAnID(part string) bool {
	const shortest = 4 // the 3 of "hw-3" is nobody's number
	return len(part) >= shortest && strings.ContainsAny(part, "0123456789")
}

// A Student is one row of the grades.
type Student struct {
	ID, Name string
	Member   *Member // nil if not on the roster
	HandIn   *HandIn // nil if nothing was submitted
}

// Enrol returns everyone on the roster in its order, then every submission that is not on it.
func Enrol(r *Roster, d *Directory, down *Download) []*Student {
	var students []*Student
	byMember := map[*Member]*Student{}
	if r != nil {
		for _, m := range r.members {
			byMember[m] = &Student{ID: m.ID, Name: m.Name, Member: m}
			students = append(students, byMember[m])
		}
	}
	find := d.findExact
	if down.Layout.hasTypedIDs() {
		find = d.findTyped
	}
	for _, h := range down.HandIns {
		if s, enrolled := byMember[find(h.ID)]; enrolled {
			s.receive(h)
		} else {
			students = append(students, &Student{ID: h.ID, Name: h.Name, HandIn: h})
		}
	}
	return students
}

// receive gives a student a hand-in. A second one becomes a folder inside the first.
func (s *Student) receive(h *HandIn) {
	if s.HandIn == nil {
		s.HandIn = h
		s.Name = cmp.Or(s.Name, h.Name)
		if !strings.EqualFold(h.ID, s.ID) {
			h.Notes = append(h.Notes, submittedAs.Text("id", h.ID))
		}
		return
	}
	for _, entry := range h.Entries {
		entry.Path = path.Join(h.ID, entry.Path)
		s.HandIn.Entries = append(s.HandIn.Entries, entry)
	}
	s.HandIn.Notes = append(s.HandIn.Notes, alsoSubmittedAs.Text("id", h.ID))
}
