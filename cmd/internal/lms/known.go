package lms

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// A Known is a student of an earlier roster, who may have another id in the next sheet.
type Known struct {
	ID, Name string
	// Keys are what [Roster.KeysOf] gave.
	Keys []string
}

// KeysOf returns what identifies a member in other sheets: a student number, a login, a mail address.
// A platform's own number is marked, since it must not be taken for a student number.
func (r *Roster) KeysOf(m *Member) []string {
	keys := append([]string{m.mail}, m.aliases...)
	switch r.kind {
	case moodleWorksheet:
		keys = append(keys, "moodle:"+m.ID)
	case canvasGradebook:
		keys = append(keys, "canvas:"+m.ID)
	case blackboardGradebook, brightspaceGradebook, plainRoster, unknownSheet:
	}
	isNoKey := func(key string) bool { return !strings.ContainsFunc(looseKey(key), isAlphanumeric) }
	return slices.DeleteFunc(keys, isNoKey)
}

// An Index finds known students by their ids and keys.
type Index struct {
	known []Known
	byKey map[string][]int
}

// NewIndex keeps the list.
func NewIndex(known []Known) Index {
	byKey := map[string][]int{}
	for at, k := range known {
		for _, key := range append([]string{k.ID}, k.Keys...) {
			byKey[looseKey(key)] = append(byKey[looseKey(key)], at)
		}
	}
	return Index{known: known, byKey: byKey}
}

// Named returns the places of the students for whom a typed id may stand. Whoever has that very id is the only one.
func (x Index) Named(id string) []int {
	places := x.byKey[looseKey(id)]
	exact := slices.IndexFunc(places, func(at int) bool { return strings.EqualFold(x.known[at].ID, id) })
	switch {
	case exact >= 0:
		return places[exact : exact+1]
	case len(places) == 0 && strings.HasPrefix(id, "Participant"):
		places = x.byKey[participant().ReplaceAllString(id, "moodle:$2")]
	}
	return slices.Compact(slices.Clone(places))
}

// Recognise returns each member's place among the known students. It leaves out a member of whom it is not sure.
func (r *Roster) Recognise(x Index) map[*Member]int {
	known, byKey := x.known, x.byKey
	withID := func(m *Member, isSame func(Known) bool) []int {
		return slices.DeleteFunc(slices.Clone(byKey[looseKey(m.ID)]), func(at int) bool { return !isSame(known[at]) })
	}
	found := pairing{places: map[*Member]int{}, isTaken: map[int]bool{}}
	withKeys := func(m *Member) (places []int) {
		for _, key := range r.KeysOf(m) {
			places = append(places, byKey[looseKey(key)]...)
		}
		return places
	}
	if !r.isFilledIn() { // the ids are the teacher's own
		found.add(r.Members, func(m *Member) []int {
			return withID(m, func(k Known) bool { return strings.EqualFold(k.ID, m.ID) })
		})
	}
	found.add(r.Members, withKeys)
	found.add(r.Members, func(m *Member) []int { return withID(m, func(k Known) bool { return r.bearsOut(m, k) }) })
	return found.places
}

// bearsOut reports whether more than a number says that two are one student. A spreadsheet may have dropped its
// zeros, and a platform's number may be another's by chance: Moodle's are as small as those of seats.
func (r *Roster) bearsOut(m *Member, k Known) bool {
	if k.Name == "" {
		return r.kind == canvasGradebook && len(k.Keys) == 0
	}
	return isSameName(m.Name, k.Name)
}

// MayDiffer reports whether a member who was recognised has both another id and another name, with only a shared
// key between them. That may be a placeholder, such as one mail address for all who have none.
func (r *Roster) MayDiffer(m *Member, k Known) bool {
	isKnownID := func(id string) bool { return looseKey(id) == looseKey(k.ID) }
	return !NamesFit(m.Name, k.Name) && !isKnownID(m.ID) && !slices.ContainsFunc(r.KeysOf(m), isKnownID)
}

// KeysAfter returns a known student's keys, with those of a member. A new mail address replaces the old.
func (r *Roster) KeysAfter(m *Member, keys []string) []string {
	isReplaced := func(key string) bool { return m.mail != "" && strings.Contains(key, "@") }
	all := append(slices.DeleteFunc(slices.Clone(keys), isReplaced), r.KeysOf(m)...)
	slices.Sort(all)
	return slices.Compact(all)
}

// NamesFit reports whether two names may be one student's. An empty one fits any.
// Either may lack its accents, or have more beside it, as a Chinese name has in "李四 (Li Si)".
func NamesFit(a, b string) bool {
	a, b = withoutAccents(a), withoutAccents(b)
	return a == "" || b == "" || isSameName(a, b) || isWordOf(a, b) || isWordOf(b, a)
}

func withoutAccents(name string) string {
	plain, _, _ := transform.String(runes.Remove(runes.In(unicode.Mn)), norm.NFD.String(name)) // removing cannot fail
	return plain
}

func isWordOf(short, long string) bool {
	words := strings.FieldsFunc(long, func(r rune) bool { return !isAlphanumeric(r) })
	return slices.ContainsFunc(words, func(word string) bool { return squashed(word) == squashed(short) })
}

// isSameName allows for another order, and for a middle name.
func isSameName(a, b string) bool {
	isWithin := func(short, long string) bool {
		isMissing := func(word string) bool { return !strings.Contains(squashed(long), squashed(word)) }
		words := strings.Fields(short)
		return len(words) > 1 && !slices.ContainsFunc(words, isMissing)
	}
	return haveSameLetters(a, b) || isWithin(a, b) || isWithin(b, a)
}

// A pairing joins members and known students, one to one.
type pairing struct {
	places  map[*Member]int
	isTaken map[int]bool
}

// add pairs each member who is left with the one student who is left and fits, unless that fits another too.
func (p pairing) add(members []*Member, fitting func(*Member) []int) {
	claims := map[int][]*Member{}
	for _, m := range members {
		_, isPaired := p.places[m]
		if isPaired {
			continue
		}
		places := slices.DeleteFunc(fitting(m), func(at int) bool { return p.isTaken[at] })
		if len(places) > 0 && slices.Min(places) == slices.Max(places) {
			claims[places[0]] = append(claims[places[0]], m)
		}
	}
	for at, claimants := range claims {
		if len(claimants) == 1 {
			p.places[claimants[0]] = at
			p.isTaken[at] = true
		}
	}
}
