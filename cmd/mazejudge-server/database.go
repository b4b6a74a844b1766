package main

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

const databaseVariable = "MAZEJUDGE_DATABASE"

var (
	dataHelp      = message.Define("server.help-data", "keep everything in the folder `DIR`, with SQLite")
	databaseHelp  = message.Define("server.help-database", "keep everything in the PostgreSQL database at `URL`")
	noData        = message.Define("server.no-data", "{folder} has no data of mazejudge-server; check --data")
	whichDatabase = message.Define("server.which-database",
		"say where the data is: --data DIR, or --database URL, or MAZEJUDGE_DATABASE")
)

// databaseFlags are shared by all commands.
type databaseFlags struct {
	data, database string
	mustExist      bool
}

func (f *databaseFlags) add(command *cobra.Command) {
	command.Flags().StringVar(&f.data, "data", "", cli.Words(dataHelp))
	command.Flags().StringVar(&f.database, "database", "", cli.Words(databaseHelp))
	command.MarkFlagsMutuallyExclusive("data", "database")
}

// location also takes the variable out of the environment, which a compiler gets when it is asked for its version.
func (f *databaseFlags) location() (store.Location, error) {
	address := cmp.Or(f.database, os.Getenv(databaseVariable))
	if err := os.Unsetenv(databaseVariable); err != nil {
		return store.Location{}, err
	}
	switch {
	case f.data != "":
		return store.Location{Folder: f.data}, nil
	case address != "":
		return store.Location{URL: address}, nil
	}
	return store.Location{}, cli.UsageMistake{Err: whichDatabase.Err(message.BadInput)}
}

func (f *databaseFlags) open(ctx context.Context) (*store.Store, error) {
	where, err := f.location()
	switch {
	case err != nil:
		return nil, err
	case f.mustExist && where.IsMissing():
		return nil, noData.Text("folder", where.Folder).Err(message.BadInput)
	}
	return store.Open(ctx, where)
}
