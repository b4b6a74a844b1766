package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"time"
)

// Check returns an error if the database cannot be read, or still cannot be written.
func (s *Store) Check(ctx context.Context) error {
	if s.writeFailed.Load() {
		return s.checkWriting(ctx)
	}
	return s.Read(ctx, func(tx *Tx) error {
		version, err := tx.schemaVersion()
		return cmp.Or(err, refuseNewer(version))
	})
}

// checkWriting alone ends the doubt, since a small write may still fit on a full disk.
// Its row is of a worker that is long dead, which a sweep removes if this does not.
func (s *Store) checkWriting(ctx context.Context) error {
	probe := rand.Text()
	filler := make([]string, 2000) // about the room of a submission
	for i := range filler {
		filler[i] = rand.Text()
	}
	if err := s.Write(ctx, func(tx *Tx) error { return tx.SawWorker(probe, filler, time.Time{}) }); err != nil {
		return err
	}
	// Within one transaction, SQLite would never put the row on the disk.
	if err := s.Write(ctx, func(tx *Tx) error { return tx.ForgetWorker(probe) }); err != nil {
		return err
	}
	s.writeFailed.Store(false)
	return nil
}
