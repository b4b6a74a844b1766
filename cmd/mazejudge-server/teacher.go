package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"golang.org/x/term"

	"example.com/mazejudge/cmd/internal/cli"

	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var (
	teacherShort = message.Define("server.help-teacher", "Make a teacher, or give one a new access code")
	teacherLong  = message.Define("server.help-teacher-long",
		`Print a new access code for a teacher, who may make courses. It is shown only this once.
The teacher's old code ends. The server may be running.`)
	firstTeacher = message.Define("server.first-teacher",
		"this is the first teacher in that database; if there should be others, check --data or --database")
	nameHelp = message.Define("server.help-name", "the teacher's `NAME`")
)

func teacherCommand() *cobra.Command {
	var f databaseFlags
	var name string
	command := &cobra.Command{
		Use:     "teacher ID",
		Short:   cli.Words(teacherShort),
		Long:    cli.Words(teacherLong),
		Example: `  mazejudge-server teacher ada --name "Ada Park" --data course`,
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return f.makeTeacher(command.Context(), args[0], name)
		},
	}
	f.add(command)
	command.Flags().StringVar(&name, "name", "", cli.Words(nameHelp))
	return command
}

func (f *databaseFlags) makeTeacher(ctx context.Context, id, name string) error {
	s, err := f.open(ctx)
	if err != nil {
		return err
	}
	defer s.Close()
	wasUsed, err := store.Fetch(ctx, s, (*store.Tx).HasPeople)
	if err != nil {
		return err
	}
	code, err := office.MakeTeacher(ctx, s, id, name)
	if err != nil {
		return err
	}
	if !wasUsed && term.IsTerminal(int(os.Stderr.Fd())) { // a script gets the code alone
		cli.Tell(firstTeacher)
	}
	_, err = fmt.Println(code)
	return err
}
