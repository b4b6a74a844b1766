package main

import (
	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var (
	restoreShort = message.Define("server.help-restore", "Fill an empty database from a backup")
	restoreLong  = message.Define("server.help-restore-long",
		`Fill a new data folder or an empty PostgreSQL database from a backup of either.
Access codes stay valid, and submissions that were waiting are judged.`)
)

func restoreCommand() *cobra.Command {
	var f databaseFlags
	command := &cobra.Command{
		Use:     "restore FILE",
		Short:   cli.Words(restoreShort),
		Long:    cli.Words(restoreLong),
		Example: "  mazejudge-server restore monday.backup --data new-course",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return f.withScratch(func(where store.Location, scratch string) error {
				return store.Restore(command.Context(), where, scratch, args[0])
			})
		},
	}
	f.add(command)
	return command
}
