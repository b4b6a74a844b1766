package main

import (
	"slices"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var noLanguageWorks = message.Define("doctor.no-language", "no language works here")

var (
	doctorShort = message.Define("help.doctor", "Show which languages work here, and the isolation in force")
	doctorLong  = message.Define("help.doctor-long",
		"Build and run a small program in each language, and say how to get what is missing.")
	doctorJSONHelp = message.Define("help.doctor-json", "print the result as JSON")
)

func doctorCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:     "doctor",
		Short:   words(doctorShort),
		Long:    words(doctorLong),
		Example: "  mazejudge doctor",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			j, err := judge.New(command.Context(), judge.Options{})
			if err != nil {
				return err
			}
			defer j.Close()
			checkup, err := j.Doctor(command.Context())
			if err != nil {
				return err
			}
			text := func() string { return report.Checkup(locales.Text, checkup) }
			if err := show(asJSON, report.CheckupIn(locales.Data, *checkup), text); err != nil {
				return err
			}
			if !slices.ContainsFunc(checkup.Languages, func(l judge.LanguageCheckup) bool { return l.OK }) {
				return noLanguageWorks.Err(message.MachineLacks)
			}
			return nil
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, words(doctorJSONHelp))
	return command
}
