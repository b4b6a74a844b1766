package store

// A PersonID is a row of people.
type PersonID int64

// A Person is whoever holds one access code.
type Person struct {
	ID PersonID
	// Login is empty unless the server's operator made this person, as a teacher.
	Login string
	Name  string
}

// A CodeHash is all that is kept of an access code.
type CodeHash []byte

func (p *Person) columns() []value { return []value{&p.ID, &p.Login, &p.Name} }

// PersonWithCode may return [ErrNotFound].
func (tx *Tx) PersonWithCode(code CodeHash) (Person, error) {
	return one(tx, (*Person).columns, "SELECT id, login, name FROM people WHERE code_hash = $1", []byte(code))
}

// CodesIn returns the code of each person of a course who has one.
func (tx *Tx) CodesIn(course CourseID) (map[PersonID]CodeHash, error) {
	type holder struct {
		person PersonID
		code   []byte
	}
	columns := func(h *holder) []value { return []value{&h.person, &h.code} }
	holders, err := all(tx, columns, `SELECT p.id, p.code_hash FROM members m JOIN people p ON p.id = m.person_id
		WHERE m.course_id = $1 AND p.code_hash IS NOT NULL`, course)
	codes := map[PersonID]CodeHash{}
	for _, h := range holders {
		codes[h.person] = h.code
	}
	return codes, err
}

// Teacher may return [ErrNotFound].
func (tx *Tx) Teacher(login string) (Person, error) {
	return one(tx, (*Person).columns, "SELECT id, login, name FROM people WHERE folded = $1", Fold(login))
}

// HasPeople reports whether anyone has been made yet.
func (tx *Tx) HasPeople() (bool, error) {
	next, err := nextID[PersonID](tx, "people")
	return next > 1, err
}

// SavePerson gives a new person an id.
func (tx *Tx) SavePerson(p *Person) (err error) {
	if p.ID == 0 {
		p.ID, err = nextID[PersonID](tx, "people")
	}
	if err != nil {
		return err
	}
	return tx.exec(`INSERT INTO people (id, login, folded, name) VALUES ($1, $2, nullif($3, ''), $4)
		ON CONFLICT (id) DO UPDATE SET name = excluded.name`, p.ID, p.Login, Fold(p.Login), p.Name)
}

// SetCode replaces a person's code, and signs them out.
func (tx *Tx) SetCode(person PersonID, code CodeHash) error {
	return tx.SetOwnCode(person, code, TokenHash{})
}

// SetOwnCode is SetCode, but keeps the session in which they ask for it.
func (tx *Tx) SetOwnCode(person PersonID, code CodeHash, kept TokenHash) error {
	if err := tx.endSessionsOf(person, kept); err != nil {
		return err
	}
	return tx.exec("UPDATE people SET code_hash = $2 WHERE id = $1", person, []byte(code))
}

// RevokeCode leaves a person with none, and signs them out.
func (tx *Tx) RevokeCode(person PersonID) error {
	if err := tx.endSessionsOf(person, TokenHash{}); err != nil {
		return err
	}
	return tx.exec("UPDATE people SET code_hash = NULL WHERE id = $1", person)
}
