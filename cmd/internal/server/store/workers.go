package store

import (
	"slices"
	"time"
)

// Heartbeat is how often a worker says that it is there. One that misses three is taken for dead.
const Heartbeat = 20 * time.Second

func earliestAlive(now time.Time) timeColumn { return asTime(new(now.Add(-3 * Heartbeat))) }

// SawWorker notes that a worker is there, and which languages it takes.
func (tx *Tx) SawWorker(id string, languages []string, now time.Time) error {
	return tx.exec(`INSERT INTO workers (id, languages, seen_at) VALUES ($1, $2, $3)
		ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at`, id, asJSON(&languages), asTime(&now))
}

// ForgetWorker is for one that stops.
func (tx *Tx) ForgetWorker(id string) error { return tx.exec("DELETE FROM workers WHERE id = $1", id) }

// ForgetDeadWorkers is for those that could not say so.
func (tx *Tx) ForgetDeadWorkers(now time.Time) error {
	return tx.exec("DELETE FROM workers WHERE seen_at < $1", earliestAlive(now))
}

// Workers has the languages of each.
type Workers [][]string

// Workers returns those that are alive.
func (tx *Tx) Workers(now time.Time) (Workers, error) {
	return all(tx, fromJSON[[]string], "SELECT languages FROM workers WHERE seen_at >= $1", earliestAlive(now))
}

// Lacks reports whether there are workers, and none has a language.
func (w Workers) Lacks(language string) bool {
	hasIt := func(languages []string) bool { return slices.Contains(languages, language) }
	return len(w) > 0 && !slices.ContainsFunc(w, hasIt)
}
