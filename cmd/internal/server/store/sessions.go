package store

import "time"

// A TokenHash is all that is kept of a browser's cookie, or of a ticket's secret.
type TokenHash []byte

// mostSessions is for one person. A new one ends the one that would end first.
const mostSessions = 20

// AddSession signs a browser in until a time.
func (tx *Tx) AddSession(token TokenHash, person PersonID, until time.Time) error {
	err := tx.exec(`DELETE FROM sessions WHERE person_id = $1 AND token_hash NOT IN
		(SELECT token_hash FROM sessions WHERE person_id = $1 ORDER BY ends_at DESC LIMIT $2)`, person, mostSessions-1)
	if err != nil {
		return err
	}
	return tx.exec("INSERT INTO sessions (token_hash, person_id, ends_at) VALUES ($1, $2, $3)",
		[]byte(token), person, asTime(&until))
}

// PersonWithSession may return [ErrNotFound].
func (tx *Tx) PersonWithSession(token TokenHash, now time.Time) (Person, error) {
	return one(tx, (*Person).columns, `SELECT p.id, p.login, p.name FROM sessions s JOIN people p ON p.id = s.person_id
		WHERE s.token_hash = $1 AND s.ends_at > $2`, []byte(token), asTime(&now))
}

// EndSession signs one browser out.
func (tx *Tx) EndSession(token TokenHash) error {
	return tx.exec("DELETE FROM sessions WHERE token_hash = $1", []byte(token))
}

// endSessionsOf takes an empty hash to end them all. It must not be nil, which is NULL.
func (tx *Tx) endSessionsOf(person PersonID, but TokenHash) error {
	return tx.exec("DELETE FROM sessions WHERE person_id = $1 AND token_hash <> $2", person, []byte(but))
}
