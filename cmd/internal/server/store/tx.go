package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/mazejudge/judge/message"
)

// A Tx is one transaction. Its methods are the queries.
type Tx struct {
	ctx context.Context
	// SQL is for the queue, whose jobs are committed with the rest.
	SQL *sql.Tx
}

// Context ends when the transaction must.
func (tx *Tx) Context() context.Context { return tx.ctx }

// ErrNotFound says that there is no such row.
var ErrNotFound = errors.New("no such row")

// A Failure is the database's: it is stopped, say, or its disk is full.
type Failure struct{ cause error }

var databaseFailed = message.Define("server.database-failed", "the database cannot be used: {cause}")

func (f *Failure) Error() string { return f.Message().String() }
func (f *Failure) Unwrap() error { return f.cause }

// Message returns what the error says.
func (f *Failure) Message() message.Message { return databaseFailed.Part("cause", message.Of(f.cause)) }

// Failed marks an error as the database's. It returns nil for nil.
func Failed(err error) error {
	if err == nil {
		return nil
	}
	return &Failure{cause: err}
}

// A value is an argument of a statement, or the address of a result. database/sql gives these no type.
type value = any

func (tx *Tx) exec(statement string, args ...value) error {
	_, err := tx.SQL.ExecContext(tx.ctx, statement, args...)
	return Failed(err)
}

// all returns a query's rows. columns says where each column of one goes.
func all[T any](tx *Tx, columns func(*T) []value, query string, args ...value) ([]T, error) {
	rows, err := tx.SQL.QueryContext(tx.ctx, query, args...)
	if err != nil {
		return nil, Failed(err)
	}
	defer rows.Close()
	var found []T
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, Failed(err)
		}
		found = append(found, row)
	}
	return found, Failed(rows.Err())
}

// one returns a query's first row, or [ErrNotFound].
func one[T any](tx *Tx, columns func(*T) []value, query string, args ...value) (row T, err error) {
	err = tx.SQL.QueryRowContext(tx.ctx, query, args...).Scan(columns(&row)...)
	if errors.Is(err, sql.ErrNoRows) {
		return row, ErrNotFound
	}
	return row, Failed(err)
}

// itself and fromJSON are the columns of a row that has only one.
func itself[T any](row *T) []value   { return []value{row} }
func fromJSON[T any](row *T) []value { return []value{asJSON(row)} }

func nextID[ID ~int64](tx *Tx, table string) (ID, error) {
	return one(tx, itself[ID], "SELECT coalesce(max(id), 0) + 1 FROM "+table)
}

// Fold returns a name as it is compared. The databases' own lower() differ beyond ASCII.
func Fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }
