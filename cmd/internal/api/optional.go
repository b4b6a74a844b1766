package api

import "encoding/json"

// An Optional is a key that keeps its value if it is left out, and is cleared by null.
type Optional[T any] struct {
	IsGiven bool
	Value   T // the zero value for null
}

// Given returns a key that has a value.
func Given[T any](value T) Optional[T] { return Optional[T]{IsGiven: true, Value: value} }

// Or returns the key's value, or the one to keep if it was left out.
func (o Optional[T]) Or(kept T) T {
	if o.IsGiven {
		return o.Value
	}
	return kept
}

// IfGiven returns nil if the key was left out.
func (o Optional[T]) IfGiven() *T {
	if !o.IsGiven {
		return nil
	}
	return &o.Value
}

// MarshalJSON writes the value.
func (o Optional[T]) MarshalJSON() ([]byte, error) { return json.Marshal(o.Value) }

// UnmarshalJSON is called only for a key that is there.
func (o *Optional[T]) UnmarshalJSON(data []byte) error {
	*o = Optional[T]{IsGiven: true}
	if string(data) == "null" {
		return nil
	}
	return json.Unmarshal(data, &o.Value)
}
