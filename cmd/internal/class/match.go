package class

import (
	"cmp"
	"path"
	"strings"
	"unicode"
)

// A directory finds roster members by id. Names are never used: namesakes must stay apart.
type directory struct {
	exact map[string]*member
	loose map[string]*member // nil for a key that several members share
}

// looseKey ignores the leading zeros that a spreadsheet drops.
func looseKey(id string) string { return strings.TrimLeft(strings.ToLower(id), "0") }

func newDirectory(r *roster) *directory {
	d := &directory{map[string]*member{}, map[string]*member{}}
	if r == nil {
		return d
	}
	for _, m := range r.members {
		d.exact[strings.ToLower(m.id)] = m
		for _, id := range append([]string{m.id}, m.aliases...) {
			if other, taken := d.loose[looseKey(id)]; taken && other != m {
				d.loose[looseKey(id)] = nil
			} else if looseKey(id) != "" {
				d.loose[looseKey(id)] = m
			}
		}
	}
	return d
}

func (d *directory) knows(id string) bool { return d.find(id, true) != nil }

// find looks an id up. A name that people typed may hold it among other things, as in "20260001-张三".
func (d *directory) find(id string, typed bool) *member {
	if m := d.exact[strings.ToLower(id)]; m != nil || !typed {
		return m // a platform's own number must not be taken for another kind
	}
	if m := d.loose[looseKey(id)]; m != nil {
		return m
	}
	var found *member
	for _, part := range strings.FieldsFunc(id, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		const shortest = 4 // the 3 of "hw-3" is nobody's number
		if m := d.loose[looseKey(part)]; m != nil && len(part) >= shortest && strings.ContainsAny(part, "0123456789") {
			if found != nil && found != m {
				return nil
			}
			found = m
		}
	}
	return found
}

// A student is one row of the grades.
type student struct {
	id, name string
	member   *member // nil if not on the roster
	handIn   *handIn // nil if nothing was submitted
}

// enrol returns everyone on the roster in its order, then every submission that is not on it.
func enrol(r *roster, d *directory, down *download) (students []*student) {
	byMember := map[*member]*student{}
	if r != nil {
		for _, m := range r.members {
			byMember[m] = &student{id: m.id, name: m.name, member: m}
			students = append(students, byMember[m])
		}
	}
	for _, h := range down.handIns {
		s := byMember[d.find(h.id, down.layout == "plain" || down.layout == "blackboard")]
		switch {
		case s == nil:
			students = append(students, &student{id: h.id, name: h.name, handIn: h})
		case s.handIn == nil:
			s.handIn, s.name = h, cmp.Or(s.name, h.name)
			if !strings.EqualFold(h.id, s.id) {
				h.notes = append(h.notes, "submitted as "+h.id)
			}
		default:
			for _, entry := range h.entries {
				entry.Path = path.Join(h.id, entry.Path)
				s.handIn.entries = append(s.handIn.entries, entry)
			}
			s.handIn.notes = append(s.handIn.notes, "also submitted as "+h.id)
		}
	}
	return students
}
