package store

import "time"

// AddTicket remembers something until a time, for whoever has a secret. It forgets the tickets that have ended.
func AddTicket[T any](tx *Tx, token TokenHash, until time.Time, content T) error {
	if err := tx.exec("DELETE FROM tickets WHERE ends_at <= $1", asTime(new(time.Now()))); err != nil {
		return err
	}
	return tx.exec("INSERT INTO tickets (token_hash, ends_at, content) VALUES ($1, $2, $3)",
		[]byte(token), asTime(&until), asJSON(&content))
}

// Ticket returns [ErrNotFound] once it has ended.
func Ticket[T any](tx *Tx, token TokenHash) (T, error) {
	return one(tx, fromJSON[T], "SELECT content FROM tickets WHERE token_hash = $1 AND ends_at > $2",
		[]byte(token), asTime(new(time.Now())))
}

// EndTicket is for one that works only once.
func (tx *Tx) EndTicket(token TokenHash) error {
	return tx.exec("DELETE FROM tickets WHERE token_hash = $1", []byte(token))
}
