package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"time"
)

// A jsonColumn holds a value as JSON. NULL, as from an outer join, leaves the value as it is.
type jsonColumn[T any] struct{ content *T }

func asJSON[T any](content *T) jsonColumn[T] { return jsonColumn[T]{content} }

func (c jsonColumn[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(c.content)
	return string(text), err
}

func (c jsonColumn[T]) Scan(stored value) error {
	var text sql.Null[[]byte]
	if err := text.Scan(stored); err != nil || !text.Valid {
		return err
	}
	return json.Unmarshal(text.V, c.content)
}

// A timeColumn holds microseconds since 1970, and 0 for no time.
type timeColumn struct{ moment *time.Time }

func asTime(moment *time.Time) timeColumn { return timeColumn{moment} }

func (c timeColumn) Value() (driver.Value, error) {
	if c.moment.IsZero() {
		return int64(0), nil
	}
	return c.moment.UnixMicro(), nil
}

func (c timeColumn) Scan(stored value) error {
	var micros sql.NullInt64
	err := micros.Scan(stored)
	if micros.Int64 != 0 {
		*c.moment = time.UnixMicro(micros.Int64).UTC()
	}
	return err
}

func asNumber(truth bool) int {
	if truth {
		return 1
	}
	return 0
}
