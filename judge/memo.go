package judge

import (
	"encoding/json"
	"sync"

	"example.com/mazejudge/judge/internal/cache"
)

// A Memo remembers one submission's runs, so that judging it again runs only
// what has changed. It may be stored as JSON. The zero value is empty.
//
// It holds the output of hidden cases, so it is not for students.
type Memo struct {
	mu    sync.Mutex
	known map[cache.Key]json.RawMessage
	used  map[cache.Key]json.RawMessage
	fresh int
}

// Learned reports whether anything has been run since the memo was made or read.
func (m *Memo) Learned() bool { return m.fresh > 0 }

// MarshalJSON writes the results that have been used since the memo was made or read.
func (m *Memo) MarshalJSON() ([]byte, error) { return json.Marshal(m.used) }

// UnmarshalJSON reads what MarshalJSON wrote.
func (m *Memo) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &m.known) }

// remember returns the value under a key, or else computes and stores it. The memo may be nil.
func remember[T any](m *Memo, key cache.Key, compute func() (T, error)) (value T, err error) {
	if m == nil {
		return compute()
	}
	m.mu.Lock()
	stored, found := m.used[key]
	if !found {
		stored, found = m.known[key]
	}
	m.mu.Unlock()
	if found = found && json.Unmarshal(stored, &value) == nil; !found {
		if value, err = compute(); err != nil {
			return value, err
		}
		if stored, err = json.Marshal(value); err != nil {
			return value, err
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.used == nil {
		m.used = map[cache.Key]json.RawMessage{}
	}
	if m.used[key] = stored; !found {
		m.fresh++
	}
	return value, nil
}

// knows reports whether the memo holds a value under the key.
func (m *Memo) knows(key cache.Key) bool {
	if m == nil {
		return false
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.known[key] != nil || m.used[key] != nil
}
