// Package store keeps all that the server knows, in SQLite or in PostgreSQL, with the same SQL for both.
//
// One transaction writes at a time, on PostgreSQL as on SQLite. So a check and the write
// that follows it need no further lock, and a new row's id is the highest so far plus one.
package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"sync/atomic"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver"
	"golang.org/x/sync/semaphore"
)

// A Location has either the folder of an SQLite database, or the URL of a PostgreSQL one.
type Location struct{ Folder, URL string }

// A Store may be used from any number of goroutines.
type Store struct {
	*engine
	// writing keeps waiting writers from taking up the connections that readers need.
	writing      *semaphore.Weighted
	writeFailed  atomic.Bool
	schemaIsOurs bool
}

// An engine is all that differs between the two databases.
type engine struct {
	writer, reader *sql.DB
	river          riverdriver.Driver[*sql.Tx]
	dialect        goose.Dialect
	// beginWrite is the statement that keeps other writers out, if the transaction does not do so itself.
	beginWrite string
	snapshot   sql.TxOptions
	// hasTable counts the tables with one name.
	hasTable string
	// exclusively keeps other processes from migrating meanwhile.
	exclusively func(ctx context.Context, migrate func() error) error
	close       func()
}

// patience bounds a transaction, so that a database that hangs gives a refusal too.
const patience = 20 * time.Second

// Open makes the database's tables, or brings them up to date.
func Open(ctx context.Context, where Location) (*Store, error) {
	s, err := connect(ctx, where)
	if err != nil {
		return nil, err
	}
	if err := s.exclusively(ctx, func() error { return s.migrate(ctx) }); err != nil {
		s.Close()
		return nil, err
	}
	s.schemaIsOurs = true
	return s, nil
}

func connect(ctx context.Context, where Location) (*Store, error) {
	if where.URL != "" {
		return newStore(openPostgres(ctx, where.URL))
	}
	return newStore(openFolder(ctx, where.Folder))
}

func newStore(e *engine, err error) (*Store, error) {
	if err != nil {
		return nil, err
	}
	return &Store{engine: e, writing: semaphore.NewWeighted(1)}, nil
}

// Close ends the connections.
func (s *Store) Close() { s.close() }

// River returns the driver through which the queue shares this database.
func (s *Store) River() riverdriver.Driver[*sql.Tx] { return s.river }

// Read gives do one moment of the database.
func (s *Store) Read(ctx context.Context, do func(*Tx) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return s.read(ctx, do)
}

// Fetch is [Store.Read] for what returns something.
func Fetch[T any](ctx context.Context, s *Store, do func(*Tx) (T, error)) (T, error) {
	return returning(ctx, s.Read, do)
}

// Change is [Store.Write] for what returns something.
func Change[T any](ctx context.Context, s *Store, do func(*Tx) (T, error)) (T, error) {
	return returning(ctx, s.Write, do)
}

// A Transaction is Read, Write or Rehearse.
type Transaction func(context.Context, func(*Tx) error) error

func returning[T any](ctx context.Context, within Transaction, do func(*Tx) (T, error)) (result T, err error) {
	err = within(ctx, func(tx *Tx) (err error) {
		result, err = do(tx)
		return err
	})
	return result, err
}

func (s *Store) read(ctx context.Context, do func(*Tx) error) error {
	tx, err := s.reader.BeginTx(ctx, &s.snapshot)
	if err != nil {
		return Failed(err)
	}
	defer func() { _ = tx.Rollback() }() // nothing was written
	return do(&Tx{ctx: ctx, SQL: tx})
}

// Write keeps all that do writes, or none of it. If it returns nil, that is on the disk.
// It goes on when ctx ends, so that a caller who has gone cuts no commit short.
func (s *Store) Write(ctx context.Context, do func(*Tx) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	err := s.write(ctx, do)
	_, isDatabases := errors.AsType[*Failure](err)
	if isDatabases {
		s.writeFailed.Store(true)
	}
	return err
}

var errRehearsed = errors.New("it was only rehearsed")

// Rehearse is [Store.Write], but keeps nothing.
func (s *Store) Rehearse(ctx context.Context, do func(*Tx) error) error {
	err := s.Write(ctx, func(tx *Tx) error { return cmp.Or(do(tx), errRehearsed) })
	if errors.Is(err, errRehearsed) {
		return nil
	}
	return err
}

func (s *Store) write(ctx context.Context, do func(*Tx) error) error {
	if err := s.writing.Acquire(ctx, 1); err != nil {
		return Failed(err)
	}
	defer s.writing.Release(1)
	sqlTx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return Failed(err)
	}
	defer func() { _ = sqlTx.Rollback() }() // it does nothing after a commit
	tx := &Tx{ctx: ctx, SQL: sqlTx}
	if err := s.prepare(tx); err != nil {
		return err
	}
	if err := do(tx); err != nil {
		return err
	}
	return Failed(sqlTx.Commit())
}

func (s *Store) prepare(tx *Tx) error {
	if s.beginWrite != "" {
		if err := tx.exec(s.beginWrite); err != nil {
			return err
		}
	}
	if !s.schemaIsOurs {
		return nil
	}
	// Another machine may have been upgraded while this process ran.
	version, err := tx.schemaVersion()
	return cmp.Or(err, refuseNewer(version))
}
