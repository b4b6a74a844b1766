package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/judge/message"
)

var (
	teacherShort = message.Define("server.help-teacher", "Make a teacher, or give one a new access code")
	teacherLong  = message.Define("server.help-teacher-long",
		`Print a new access code for a teacher, who may make courses. It is shown only this once.
The teacher's old code ends. The server may be running.`)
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
			s, err := f.open(command.Context())
			if err != nil {
				return err
			}
			defer s.Close()
			code, err := office.MakeTeacher(command.Context(), s, args[0], name)
			if err == nil {
				_, err = fmt.Println(code)
			}
			return err
		},
	}
	f.add(command)
	command.Flags().StringVar(&name, "name", "", cli.Words(nameHelp))
	return command
}
