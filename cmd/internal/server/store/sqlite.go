package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	_ "modernc.org/sqlite" // the driver

	"example.com/mazejudge/cmd/internal/disk"
)

// databaseFile is the one in a data folder.
const databaseFile = "mazejudge.db"

// Holds reports whether a file is the database, or one of its logs.
func (l Location) Holds(file string) bool {
	isInFolder := l.Folder != "" && disk.Same(filepath.Dir(file), l.Folder)
	return isInFolder && strings.HasPrefix(filepath.Base(file), databaseFile)
}

// IsMissing reports whether it is a folder that holds no database.
func (l Location) IsMissing() bool {
	_, err := os.Stat(filepath.Join(l.Folder, databaseFile))
	return l.URL == "" && errors.Is(err, fs.ErrNotExist)
}

func openFolder(ctx context.Context, folder string) (*engine, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, disk.Blame(err)
	}
	return openSQLite(ctx, filepath.Join(folder, databaseFile))
}

func openSQLite(ctx context.Context, file string) (*engine, error) {
	file, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	e := &engine{
		dialect:     goose.DialectSQLite3,
		hasTable:    "SELECT count(*) FROM sqlite_master WHERE name = $1",
		exclusively: func(ctx context.Context, do func() error) error { return withLockFile(ctx, file+".lock", do) },
	}
	// Two processes that both turn a new file to WAL do not wait for each other.
	err = e.exclusively(ctx, func() error { return e.connectSQLite(ctx, file) })
	return e, err
}

func (e *engine) connectSQLite(ctx context.Context, file string) error {
	if err := createPrivate(file); err != nil {
		return disk.Blame(err)
	}
	e.writer = sqlitePool(file, "immediate", "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(1)")
	e.writer.SetMaxOpenConns(1) // as River advises
	e.reader = sqlitePool(file, "deferred", "query_only(1)")
	const readers = 8
	e.reader.SetMaxOpenConns(readers)
	e.reader.SetMaxIdleConns(readers)
	e.river = riversqlite.New(e.writer)
	e.close = func() { _ = errors.Join(e.reader.Close(), e.writer.Close()) } // all is on the disk already
	err := e.writer.PingContext(ctx)
	if err != nil {
		e.close()
	}
	return Failed(err)
}

// createPrivate comes first, since SQLite would let others read a file of its own making. Its logs take the same mode.
// It never opens a file that is there: closing that would drop the locks which this process holds on it.
func createPrivate(file string) error {
	created, err := os.OpenFile(file, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	switch {
	case errors.Is(err, fs.ErrExist):
		return nil
	case err != nil:
		return err
	}
	return created.Close()
}

func sqlitePool(file, lock string, pragmas ...string) *sql.DB {
	waits := fmt.Sprintf("busy_timeout(%d)", patience.Milliseconds()/2)
	settings := url.Values{"_txlock": {lock}, "_pragma": append([]string{waits}, pragmas...)}
	name := url.URL{Scheme: "file", Path: filepath.ToSlash(file), RawQuery: settings.Encode()}
	pool, _ := sql.Open("sqlite", name.String()) // the driver is linked, and nothing is opened yet
	return pool
}

func withLockFile(ctx context.Context, name string, do func() error) error {
	lock := flock.New(name)
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return disk.Blame(err)
	}
	defer func() { _ = lock.Unlock() }() // the end of the process unlocks it too
	return do()
}
