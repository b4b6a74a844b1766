package store

import (
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/judge/message"
)

// A backup is an SQLite database with our tables, packed with gzip. So the migrations serve old backups too.
// It has no jobs: the queue makes those again from the submissions that wait.

var (
	noDatabase = message.Define("server.no-database", "there is no data of mazejudge-server there, so nothing is saved")
	notABackup = message.Define("server.not-a-backup", "{file} is no backup of mazejudge-server, or is damaged ({cause})")
	noTables   = message.Define("server.no-tables", "it has none of the tables")
	notEmpty   = message.Define("server.not-empty",
		"that database is in use already, and nothing is changed; restore into a new folder or a new database")
)

// Backup writes one moment of a database, which may be serving. It changes nothing there, not even an older format.
// scratch is an empty folder with room for the unpacked data.
func Backup(ctx context.Context, where Location, scratch string, w io.Writer) error {
	if where.IsMissing() {
		return noDatabase.Err(message.BadInput)
	}
	source, err := connect(ctx, where)
	if err != nil {
		return err
	}
	defer source.Close()
	file := filepath.Join(scratch, databaseFile)
	if err := source.read(ctx, func(tx *Tx) error { return source.copyToFile(tx, file) }); err != nil {
		return err
	}
	return pack(file, w)
}

func (s *Store) copyToFile(from *Tx, file string) error {
	version, err := s.versionIn(from)
	switch {
	case err != nil:
		return err
	case version == 0:
		return noDatabase.Err(message.BadInput)
	}
	backup, err := newStore(openSQLite(from.ctx, file))
	if err != nil {
		return err
	}
	defer backup.Close()
	if err := backup.migrateTo(from.ctx, version); err != nil {
		return err
	}
	err = backup.write(from.ctx, func(to *Tx) error { return copyTables(to, from, to) })
	if err != nil {
		return err
	}
	// Closing would move the log into the file too, but would not say if that fails.
	_, err = backup.writer.ExecContext(from.ctx, "PRAGMA wal_checkpoint(TRUNCATE)")
	return Failed(err)
}

func pack(file string, w io.Writer) error {
	data, err := os.Open(file)
	if err != nil {
		return err
	}
	defer data.Close()
	packer := gzip.NewWriter(w)
	if _, err := io.Copy(packer, data); err != nil {
		return err
	}
	return packer.Close()
}

// Restore fills an empty database from a backup, wholly or not at all. scratch is as for Backup.
func Restore(ctx context.Context, where Location, scratch, file string) error {
	backup, err := openBackup(ctx, file, filepath.Join(scratch, databaseFile))
	if err != nil {
		return err
	}
	defer backup.Close()
	target, err := Open(ctx, where)
	if err != nil {
		return err
	}
	defer target.Close()
	return backup.read(ctx, func(from *Tx) error {
		return target.write(ctx, func(to *Tx) error { return restoreInto(to, from) })
	})
}

func restoreInto(to, from *Tx) error {
	isUsed, err := one(to, itself[bool], "SELECT EXISTS (SELECT 1 FROM people) OR EXISTS (SELECT 1 FROM platforms)")
	switch {
	case err != nil:
		return err
	case isUsed:
		return notEmpty.Err(message.BadInput)
	}
	if err := to.exec("DELETE FROM tool"); err != nil { // a server may have started here once
		return err
	}
	if err := copyTables(from, from, to); err != nil {
		return err
	}
	if err := to.exec("UPDATE passbacks SET state = $1 WHERE state = $2", Restored, Delivered); err != nil {
		return err
	}
	return to.exec("UPDATE submissions SET taken_by = 0, taken_until = 0 WHERE taken_by > 0")
}

// openBackup unpacks a backup, and brings that copy up to date.
func openBackup(ctx context.Context, file, unpacked string) (*Store, error) {
	if err := unpack(file, unpacked); err != nil {
		return nil, err
	}
	backup, err := newStore(openSQLite(ctx, unpacked))
	if err != nil {
		return nil, notABackup.Text("file", file).Wrap(message.BadInput, cmp.Or(errors.Unwrap(err), err))
	}
	version, err := Fetch(ctx, backup, backup.versionIn)
	if err == nil && version == 0 {
		err = notABackup.Text("file", file).Part("cause", noTables).Err(message.BadInput)
	}
	if err == nil {
		err = backup.migrateTo(ctx, schemaVersion)
	}
	if err != nil {
		backup.Close()
		return nil, err
	}
	return backup, nil
}

func unpack(file, unpacked string) error {
	packed, err := os.Open(file)
	if err != nil {
		return disk.Blame(err)
	}
	defer packed.Close()
	err = disk.StreamSecret(unpacked, func(w io.Writer) error {
		data, err := gzip.NewReader(packed)
		if err != nil {
			return err
		}
		_, err = io.Copy(w, data) // this checks the sum
		return err
	})
	_, isOfDisk := errors.AsType[*fs.PathError](err)
	if err == nil || isOfDisk {
		return disk.Blame(err)
	}
	return notABackup.Text("file", file).Wrap(message.BadInput, err)
}
