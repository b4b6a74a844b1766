package class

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

// A directory finds roster members by id. Names are never used: namesakes must stay apart.
type directory struct {
	exact map[string]*member
	loose map[string]*member // nil for a key that several members share
}

// looseKey ignores the leading zeros that a spreadsheet drops.
func looseKey(id string) string { return strings.TrimLeft(strings.ToLower(id), "0") }

func newDirectory(r *roster) *directory {
	d := &directory{exact: map[string]*member{}, loose: map[string]*member{}}
	if r == nil {
		return d
	}
	for _, m := range r.members {
		d.exact[strings.ToLower(m.id)] = m
		d.addLoose(m.id, m)
		for _, alias := range m.aliases {
			d.addLoose(alias, m)
		}
	}
	return d
}

func (d *directory) addLoose(id string, m *member) {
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

func (d *directory) knows(id string) bool { return d.findTyped(id) != nil }

// findExact is for a platform's own number, which must not be taken for another kind of id.
func (d *directory) findExact(id string) *member { return d.exact[strings.ToLower(id)] }

// findTyped is for a name that people typed, which may hold an id among other things, as in "20260001-张三".
func (d *directory) findTyped(name string) *member {
	whole := cmp.Or(d.findExact(name), d.loose[looseKey(name)])
	if whole != nil {
		return whole
	}
	var found *member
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

// A student is one row of the grades.
type student struct {
	id, name string
	member   *member // nil if not on the roster
	handIn   *handIn // nil if nothing was submitted
}

// enrol returns everyone on the roster in its order, then every submission that is not on it.
func enrol(r *roster, d *directory, down *download) []*student {
	var students []*student
	byMember := map[*member]*student{}
	if r != nil {
		for _, m := range r.members {
			byMember[m] = &student{id: m.id, name: m.name, member: m}
			students = append(students, byMember[m])
		}
	}
	find := d.findExact
	if down.layout.hasTypedIDs() {
		find = d.findTyped
	}
	for _, h := range down.handIns {
		if s, enrolled := byMember[find(h.id)]; enrolled {
			s.receive(h)
		} else {
			students = append(students, &student{id: h.id, name: h.name, handIn: h})
		}
	}
	return students
}

// receive gives a student a hand-in. A second one becomes a folder inside the first.
func (s *student) receive(h *handIn) {
	if s.handIn == nil {
		s.handIn = h
		s.name = cmp.Or(s.name, h.name)
		if !strings.EqualFold(h.id, s.id) {
			h.notes = append(h.notes, submittedAs.Text("id", h.id))
		}
		return
	}
	for _, entry := range h.entries {
		entry.Path = path.Join(h.id, entry.Path)
		s.handIn.entries = append(s.handIn.entries, entry)
	}
	s.handIn.notes = append(s.handIn.notes, alsoSubmittedAs.Text("id", h.id))
}
