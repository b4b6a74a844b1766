// Mazejudge-server takes submissions all term, and judges them.
package main

import (
	"time"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/judge/message"
)

// version is set by the release build.
var version string

var (
	rootShort = message.Define("server.help", "Take submissions all term, and judge them")
	rootLong  = message.Define("server.help-long", `Take submissions all term, and judge them.

Every command takes --data or --database. MAZEJUDGE_DATABASE does in place of the
second, and keeps its password off the command line.

Exit codes: 0 done, 2 wrong usage or unreadable input, 3 the machine or the database failed.`)
	forServing = message.Define("server.help-for-serving", "To run it:")
	forKeeping = message.Define("server.help-for-keeping", "To look after it:")
)

func program() cli.Program {
	return cli.Program{Name: "mazejudge-server", Version: version, Root: newRoot, TimeToTidy: 40 * time.Second}
}

func main() {
	color.NoColor = true // a report's text goes to a student, not to this terminal
	program().Main()
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:     "mazejudge-server",
		Short:   cli.Words(rootShort),
		Long:    cli.Words(rootLong),
		Example: "  mazejudge-server serve --data course",
	}
	cli.AddGroup(root, cli.Words(forServing), serveCommand(), workCommand())
	cli.AddGroup(root, cli.Words(forKeeping), teacherCommand(), platformCommand(), backupCommand(), restoreCommand())
	return root
}
