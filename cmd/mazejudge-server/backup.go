package main

import (
	"context"
	"io"
	"os"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var (
	backupShort = message.Define("server.help-backup", "Save everything into one file")
	backupLong  = message.Define("server.help-backup-long",
		`Save one moment of the database into a file, while the server runs.
Keep the file private: it has the grades, the programs and the hidden cases.`)
	notOverData = message.Define("server.not-over-data", "{file} is one of the database's own files; name another")
)

func backupCommand() *cobra.Command {
	var f databaseFlags
	command := &cobra.Command{
		Use:     "backup FILE",
		Short:   cli.Words(backupShort),
		Long:    cli.Words(backupLong),
		Example: "  mazejudge-server backup monday.backup --data course",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return f.withScratch(func(where store.Location, scratch string) error {
				return backUp(command.Context(), where, scratch, args[0])
			})
		},
	}
	f.add(command)
	return command
}

func backUp(ctx context.Context, where store.Location, scratch, file string) error {
	if where.Holds(file) {
		return notOverData.Text("file", file).Err(message.BadInput)
	}
	return disk.Blame(disk.StreamSecret(file, func(w io.Writer) error { return store.Backup(ctx, where, scratch, w) }))
}

// withScratch lends a private folder for the unpacked data.
func (f *databaseFlags) withScratch(do func(where store.Location, scratch string) error) error {
	where, err := f.location()
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "mazejudge-backup-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	return do(where, scratch)
}
