package judge

import (
	"encoding/json"
	"maps"
	"sync"

	"example.com/mazejudge/judge/internal/key"
)

// A Memo remembers one submission's runs, so that judging it again runs only
// what has changed. It may be stored as JSON. The zero value is empty.
//
// It holds the output of hidden cases, so it is not for students.
type Memo struct {
	mu    sync.Mutex
	known map[key.Key]json.RawMessage
	used  map[key.Key]json.RawMessage
	ran   bool
}

// Learned reports whether anything has been run since the memo was made or read.
func (m *Memo) Learned() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.ran
}

// KeepAll counts all that was read as used. It is for a memo that is stored after each stage, which uses only a part.
func (m *Memo) KeepAll() {
	m.mu.Lock()
	defer m.mu.Unlock()
	all := map[key.Key]json.RawMessage{}
	maps.Copy(all, m.known)
	maps.Copy(all, m.used)
	m.used = all
}

// MarshalJSON writes the results that have been used since the memo was made or read.
func (m *Memo) MarshalJSON() ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return json.Marshal(m.used)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (m *Memo) UnmarshalJSON(data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return json.Unmarshal(data, &m.known)
}

// The methods below do nothing on a nil memo.

// recall returns the value under a key, or nil if there is none or it cannot be right: a stored memo may be damaged.
func recall[T any](m *Memo, k key.Key, valid func(*T) bool) *T {
	if m == nil {
		return nil
	}
	m.mu.Lock()
	stored := m.used[k]
	if stored == nil {
		stored = m.known[k]
	}
	m.mu.Unlock()
	var value *T
	if json.Unmarshal(stored, &value) != nil || value == nil || !valid(value) {
		return nil
	}
	m.store(k, stored)
	return value
}

func remember[T any](m *Memo, k key.Key, value *T) {
	if m == nil {
		return
	}
	stored, _ := json.Marshal(value) // plain data cannot fail
	m.store(k, stored)
}

func (m *Memo) store(k key.Key, stored json.RawMessage) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.used == nil {
		m.used = map[key.Key]json.RawMessage{}
	}
	m.used[k] = stored
}

func (m *Memo) forget(k key.Key) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.known, k)
	delete(m.used, k)
}

func (m *Memo) noteRun() {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.ran = true
}
