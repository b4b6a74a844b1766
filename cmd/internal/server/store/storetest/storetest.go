// Package storetest runs a test on both databases.
package storetest

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/store"
)

// Kinds has, by its name, what makes an empty database of each kind.
var Kinds = map[string]func(*testing.T) store.Location{"sqlite": SQLite, "postgres": Postgres}

// Each runs a test once on each kind, side by side.
func Each(t *testing.T, test func(t *testing.T, where store.Location)) {
	t.Parallel()
	for name, empty := range Kinds {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, empty(t))
		})
	}
}

// SQLite returns a data folder that is not there yet.
func SQLite(t *testing.T) store.Location {
	return store.Location{Folder: filepath.Join(t.TempDir(), "data")}
}

// Postgres returns an empty database, which is dropped after the test.
func Postgres(t *testing.T) store.Location {
	server := os.Getenv(rig.PostgresVariable)
	if server == "" {
		Lacking(t, "a PostgreSQL server's URL in "+rig.PostgresVariable)
	}
	address, drop, err := rig.NewDatabase(t.Context(), server)
	Must(t, err)
	t.Cleanup(func() { Must(t, drop()) })
	return store.Location{URL: address}
}

// Open closes the store after the test.
func Open(t *testing.T, where store.Location) *store.Store {
	s, err := store.Open(t.Context(), where)
	Must(t, err)
	t.Cleanup(s.Close)
	return s
}

// Lacking skips a test that this machine cannot run. CI must be able to run them all.
func Lacking(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal("CI lacks " + what)
	}
	t.Skip("this test needs " + what)
}

// Must ends the test at an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
